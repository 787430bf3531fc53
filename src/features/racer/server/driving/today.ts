// What driving offers each day: its lap in the site's daily, and its challenge.
import { sortBy, uniqBy } from "es-toolkit";
import { msg } from "#kernel/messages.ts";
import type { Reader, Transaction } from "#platform/public/store.ts";
import {
  type ChallengeRule,
  type DailyRule,
  type GameEnd,
  noteDailyPlay,
  playsIn,
} from "#play/public/server.ts";
import { PAGES } from "../../pages.ts";
import { medalFor } from "../../rules/driving/medals.ts";
import { countOf } from "../../rules/driving/rewards.ts";
import type { Track } from "../../rules/driving/tracks.ts";
import { PHYSICS_VERSION } from "../../rules/driving/tuning.ts";
import {
  type BestTime,
  boardOf,
  type Drive,
  dayBoardOf,
  type MadeTrack,
  madeTracks,
  timeRanking,
} from "./collections.ts";

const [KEY, DAILY] = ["lap", "daily-"];

type DayTrack = Pick<MadeTrack, "id" | "endsAt">;

/** A day's track stays open after its day, but a later lap is no part of the daily. */
function dayOf({ id, endsAt = 0 }: DayTrack, drivenAt = Infinity): string | undefined {
  return id.startsWith(DAILY) && drivenAt < endsAt ? id.slice(DAILY.length) : undefined;
}

/** Whether a player's `slower` lap stays their result in the daily, since the `quicker` one came after the day. */
export async function staysInDaily(reader: Reader, slower: BestTime, quicker: BestTime): Promise<boolean> {
  const [trackId = ""] = slower.board.split("/");
  const track = trackId.startsWith(DAILY) && (await reader.get(madeTracks, trackId));
  return Boolean(track && dayOf(track, slower.at) && !dayOf(track, quicker.at));
}

export const daily: DailyRule = {
  key: KEY,
  title: msg("The lap"),
  link: "/tracks/daily/drive",
  unit: "milliseconds",
  membersOnly: false,
  hasOneTry: false,
  async results(reader, day, limit) {
    const track = await reader.get(madeTracks, DAILY + day);
    if (!track) return [];
    async function timesWith(physics: number): Promise<BestTime[]> {
      const board = boardOf({ trackId: DAILY + day, version: 1, physics }, "house");
      const found = await Promise.all(
        [board, dayBoardOf(board)].map((each) => timeRanking.find(reader, each, { gte: "" }, { limit })),
      );
      const inDay = found.flat().filter(({ at }) => track && dayOf(track, at));
      return uniqBy(sortBy(inDay, ["timeMs"]), ({ userId }) => userId).slice(0, limit);
    }
    // On the day of a release that changes the physics, the new board takes over with its first lap.
    const current = await timesWith(PHYSICS_VERSION);
    const isCurrent = track.physics === PHYSICS_VERSION || current.length > 0;
    const times = isCurrent ? current : await timesWith(track.physics);
    return times.map(({ userId, key, timeMs }) => ({ userId, key, value: timeMs }));
  },
  earlier: playsIn<Drive>("drives", async ({ trackId, attemptId, result, sentAt }, reader) => {
    const isLap = trackId.startsWith(DAILY) && result?.ranked && !attemptId;
    const track = isLap && (await reader.get(madeTracks, trackId));
    return track ? dayOf(track, sentAt) : undefined;
  }),
};

/** Notes a ranked lap for the daily, and gives the figures that the challenge reads. */
export async function noteLap(
  tx: Transaction,
  { userId, sentAt }: Drive,
  track: Pick<Track, "medals"> & DayTrack,
  timeMs: number,
): Promise<{ medals: number; day: string }> {
  const day = dayOf(track, sentAt);
  if (day) await noteDailyPlay(tx, { userId, day, key: KEY });
  return { medals: countOf(medalFor(track.medals, timeMs)), day: day ?? "" };
}

function hasMedals({ result }: GameEnd, least: number): boolean {
  return Number(result.figures.medals) >= least;
}

export const drivingChallenge: ChallengeRule = {
  key: "driving",
  game: msg("Time trials"),
  title: msg("Drive a lap in a bronze time"),
  link: PAGES.trials,
  goal: 1,
  reward: 200,
  progressOf: (end) => Number(hasMedals(end, 1)),
  harder: [
    {
      title: msg("Drive a silver time on the day's track"),
      goal: 1,
      reward: 300,
      progressOf: (end) => Number(hasMedals(end, 2) && end.result.figures.day !== ""),
    },
    {
      title: msg("Drive a lap in a silver time"),
      goal: 1,
      reward: 250,
      progressOf: (end) => Number(hasMedals(end, 2)),
    },
    {
      title: msg("Drive a lap in a gold time"),
      goal: 1,
      reward: 350,
      progressOf: (end) => Number(hasMedals(end, 3)),
    },
  ],
};
