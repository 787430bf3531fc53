import { inspectEach, type Reader, type Store } from "#platform/public/store.ts";
import { checkDues, type Due, publicUsers } from "#site/public/server.ts";
import { MEDALS } from "../../rules/driving/medals.ts";
import { countOf } from "../../rules/driving/rewards.ts";
import { bestTimes, boardOf, dayBoardOf, drives, timeRanking, trackMedals } from "./collections.ts";
import { keyOfTime } from "./times.ts";

async function medalsDue(reader: Reader, userId: string): Promise<Due[]> {
  return (await reader.find(trackMedals, { where: { userId } })).flatMap(({ id, trackId, paid }) =>
    MEDALS.map((medal, at) => ({
      what: `The ${medal} medal ${id}`,
      reference: `${trackId}/${medal}`,
      isPaid: at < paid,
    })),
  );
}

/** The records of an account that is being deleted or merged are passed over. */
export async function* checkDriving(store: Store): AsyncIterable<string> {
  yield* inspectEach(store, trackMedals, async (reader, { id, userId, trackId, medal, driveId, paid }) => {
    const user = (await publicUsers(reader, [userId])).get(userId);
    if (!user) return undefined;
    const drive = await reader.get(drives, driveId);
    if (drive?.userId !== userId || drive.trackId !== trackId || drive.result?.medal !== medal)
      return `The medal ${id} has no drive that won it.`;
    const due = user.guest ? 0 : countOf(medal);
    return paid !== due && `The medal ${id} counts ${paid} payments, where ${due} are due.`;
  });
  yield* checkDues(store, medalsDue, new RegExp(`/(${MEDALS.join("|")})$`));
  yield* inspectEach(store, bestTimes, async (reader, best) => {
    const { id, userId, timeMs, key, driveId } = best;
    const drive = await reader.get(drives, driveId);
    const board = drive ? boardOf(drive, drive.class) : "";
    const isProven =
      drive?.userId === userId &&
      [board, dayBoardOf(board)].includes(timeRanking.tableOf(best)) &&
      drive.result?.ranked &&
      drive.result.timeMs === timeMs &&
      key === keyOfTime(timeMs);
    return (
      !isProven &&
      (await publicUsers(reader, [userId])).has(userId) &&
      `The time ${id} has no drive that set it.`
    );
  });
}
