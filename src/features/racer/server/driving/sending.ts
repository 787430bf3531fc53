// A drive arrives as inputs. It is replayed, and what comes of that is its time.
import { must } from "#kernel/must.ts";
import type { Services } from "#platform/public/server.ts";
import type { Reader, Transaction } from "#platform/public/store.ts";
import { type Arrival, defineRuns, type Proof, spareMs } from "#play/public/server.ts";
import type { DriveResult } from "../../driving/contract.ts";
import { isSameLine } from "../../rules/driving/ghost.ts";
import { type LapOutcome, physicsOf } from "../../rules/driving/lap.ts";
import { medalFor } from "../../rules/driving/medals.ts";

import type { DriveSetup } from "../../tasks.ts";
import { trimDrives } from "./account.ts";
import { countLap, endOf, scoreOf } from "./attempts.ts";
import {
  attempts,
  type Drive,
  drives,
  LIMITS,
  lapMarks,
  markId,
  recordingId,
  sentId,
  timeRanking,
} from "./collections.ts";
import { medalGhostsOf, readRecording, unpackRecording } from "./ghosts.ts";
import { award } from "./medals.ts";
import { tellBeaten } from "./notices.ts";
import { qualify } from "./qualifying.ts";
import { refusal } from "./refusals.ts";
import { postTime, toTime } from "./times.ts";
import { noteLap } from "./today.ts";
import { type FoundTrack, findTrack } from "./tracks.ts";

export const MODE = "time-trial";

async function loadOwnDrive(reader: Reader, userId: string, id: string): Promise<Drive> {
  const drive = await reader.get(drives, id);
  if (!drive) throw refusal("racer/no-such-drive");
  if (drive.userId !== userId) throw refusal("racer/not-your-drive");
  return drive;
}

/** On each side of a lap's time. A copy with a small change ends within milliseconds of its original. */
const NEIGHBOURS_COMPARED = 4;

/** Whether it follows the line of a medal's ghost, or of another player's ranked lap. */
async function isCopy(
  services: Services,
  { userId }: Drive,
  track: FoundTrack,
  { outcome: { timeMs }, packed }: Proof<LapOutcome>,
): Promise<boolean> {
  if (timeMs === undefined) return false;
  const { store } = services;
  const { ghost } = await unpackRecording(packed);
  if ((await medalGhostsOf(services, track)).some((medal) => isSameLine(ghost, medal))) return true;
  const [trackId, query] = [track.id, { by: "timeMs", limit: NEIGHBOURS_COMPARED } as const];
  const neighbours = [
    ...(await store.find(lapMarks, { ...query, where: { trackId, timeMs: { gte: timeMs } } })),
    ...(await store.find(lapMarks, { ...query, where: { trackId, timeMs: { lt: timeMs } }, sort: "desc" })),
  ];
  for (const mark of neighbours) {
    const other = mark.userId !== userId && (await readRecording(store, must(mark.driveId)));
    if (other && isSameLine(ghost, other.ghost)) return true;
  }
  return false;
}

type Judged = Proof<LapOutcome> & { isCopy: boolean };

/** A contest's and a race's laps count there, and stay off the track's board. */
async function count(
  tx: Transaction,
  services: Services,
  drive: Drive,
  track: FoundTrack,
  timeMs: number,
): Promise<Partial<DriveResult> | undefined> {
  const { id, userId, attemptId, raceId } = drive;
  if (attemptId) return countLap(tx, services, drive, timeMs);
  if (raceId) return qualify(tx, services, { userId, raceId, timeMs }, track.medals);
  const at = must(drive.sentAt);
  const figures = {
    track: track.id,
    timeMs,
    class: drive.class,
    ...(await noteLap(tx, drive, track, timeMs)),
  };
  await services.endings.announce(tx, {
    game: "racer",
    id,
    userId,
    at,
    link: `/racer/drives/${id}`,
    assisted: false,
    paysNothing: track.kind === "user",
    result: {
      mode: MODE,
      won: false,
      score: scoreOf(track.medals.author, timeMs),
      tieBreak: timeMs,
      figures,
    },
  });
  const time = toTime(drive, timeMs);
  const before = await timeRanking.rowOf(tx, time.board, userId);
  const posted = await postTime(tx, time);
  if (posted.improved) await tellBeaten(tx, services, time, before);
  return posted;
}

async function rank(
  tx: Transaction,
  services: Services,
  drive: Drive,
  track: FoundTrack,
  { outcome: { timeMs }, fingerprint, isCopy }: Judged,
): Promise<Partial<DriveResult>> {
  const { id: driveId, userId, trackId } = drive;
  if (timeMs === undefined) return { reason: "unfinished" };
  if (spareMs(drive, must(drive.sentAt), timeMs) < 0) return { reason: "too-early" };
  const mark = await tx.get(lapMarks, markId(trackId, fingerprint));
  if (mark ? mark.userId !== userId : isCopy) return { reason: "copied" };
  const counted = await count(tx, services, drive, track, timeMs);
  if (!counted) return { reason: "too-late" };

  const medal = medalFor(track.medals, timeMs);
  const won = medal && track.pays ? await award(tx, services, { userId, trackId, medal, driveId }) : {};
  return { ...counted, ...won, medal: medal ?? null, ranked: true };
}

async function isKeptForGood(reader: Reader, userId: string, result: DriveResult): Promise<boolean> {
  if (!result.ranked) return false;
  if (result.improved || result.newMedals.length > 0) return true;
  return (await reader.count(drives, { userId, state: "judged" }, LIMITS.keptDrives)) < LIMITS.keptDrives;
}

async function save(
  tx: Transaction,
  services: Services,
  { run: { id, userId }, at: sentAt }: Arrival<Drive>,
  track: FoundTrack,
  proof: Judged,
): Promise<DriveResult> {
  const drive = { sentAt, ...(await loadOwnDrive(tx, userId, id)) };
  const { outcome, fingerprint, packed } = proof;
  const { timeMs, splits } = outcome;
  if (drive.result) {
    if (drive.fingerprint !== fingerprint) throw refusal("racer/other-inputs");
    return drive.result;
  }
  const result: DriveResult = {
    finished: timeMs !== undefined,
    timeMs: timeMs ?? null,
    splits,
    medal: null,
    reward: 0,
    ranked: false,
    reason: null,
    newMedals: [],
    rewardWaiting: 0,
    opened: [],
    improved: false,
    place: null,
    pace: null,
    ...(await rank(tx, services, drive, track, proof)),
  };
  const isKept = await isKeptForGood(tx, userId, result);
  const expiresAt = isKept ? undefined : services.clock.now() + LIMITS.keptFor;
  await tx.put(drives, { ...drive, state: "judged", fingerprint, result, expiresAt });
  await tx.putBlob(recordingId(id), Buffer.from(packed));
  const { trackId } = drive;
  // Two players who send the same lap at once write this same document, so the second finds the first's.
  if (isKept)
    await tx.put(lapMarks, { id: markId(trackId, fingerprint), userId, trackId, timeMs, driveId: id });
  else await trimDrives(tx, userId);
  return result;
}

export const runs = defineRuns<Drive, DriveSetup, LapOutcome, DriveResult>({
  feature: "racer",
  load: loadOwnDrive,
  // Qualifying laps compete for their race.
  transactionKeyOf: ({ raceId }) => raceId,
  async judge(services, arrival, replay) {
    const { trackId, version, physics, car } = arrival.run;
    const track = await findTrack(services, trackId);
    if (version !== track.version || physics !== physicsOf(car)) throw refusal("racer/old-version");
    const proof = await replay({ setup: { design: track.design, car } });
    const judged = { ...proof, isCopy: await isCopy(services, arrival.run, track, proof) };
    return (tx) => save(tx, services, arrival, track, judged);
  },
  contest: {
    async closeOf(reader, { attemptId }) {
      const attempt = attemptId ? await reader.get(attempts, attemptId) : undefined;
      return attempt && endOf(reader, attempt);
    },
    blobId: sentId,
    receivedAt: ({ state, sentAt }) => (state === "received" ? sentAt : undefined),
    async markReceived(tx, drive, sentAt) {
      if (drive.state !== "unsent") return false;
      const open = { id: must(drive.attemptId), state: "open" } as const;
      if (!(await tx.update(attempts, open, { increment: { received: 1 } }))) return false;
      await tx.put(drives, { ...drive, state: "received", sentAt });
      return true;
    },
    unmarkReceived: (tx, id) =>
      tx.update(drives, { id, state: "received" }, { set: { state: "unsent", sentAt: undefined } }),
    otherInputs: () => refusal("racer/other-inputs"),
  },
});
