import { DAY, MINUTE } from "#platform/public/shared.ts";
import { collection } from "#platform/public/store.ts";
import { Ranking } from "#play/public/server.ts";
import type { CarClass, DrivenCar, DriveResult } from "../../driving/contract.ts";
import type { Design } from "../../rules/driving/course.ts";
import type { InputRun } from "../../rules/driving/lap.ts";
import type { Medal, MedalTimes } from "../../rules/driving/medals.ts";
import type { Layout } from "../../rules/editor/layout.ts";

export const LIMITS = {
  /** Room for a run in every tick of five minutes, laid out by a pretty-printer. */
  bodyBytes: 1024 * 1024,
  unsentDrives: 200,
  startsPerMinute: 300,
  savesPerMinute: 120,
  /** For a drive that was never sent, or is not ranked. */
  keptFor: 7 * DAY,
  /** The most that a player has of the sent drives that are kept only so long. */
  expiringDrives: 200,
  /** Once a player has so many sent drives, a ranked lap is kept for good only if it is a best or wins a medal. */
  keptDrives: 1000,
  /** An attempt in an event. In a live contest it lasts as long as the round. */
  window: 5 * MINUTE,
  publishedTracks: 20,
  /** Each try costs seconds of a worker, and leaves a road that is kept for good. */
  publishingsPerDay: 30,
};

/** A day's track, a race map's or a member's. It is kept for good, so that whatever was driven on it still opens. */
export interface MadeTrack {
  id: string;
  /** A member's has its name in its `UserTrack`. */
  name: string;
  design: Design;
  medals: MedalTimes;
  /** That win each medal. A map on which the bots got stuck has none. */
  laps?: Record<Medal, InputRun[]>;
  /** The version that its medals were set with. */
  physics: number;
  endsAt?: number;
}

/** Publishes the `MadeTrack` of the same id, which a member drew. Without it, that track is removed. Neither ever changes. */
export interface UserTrack {
  id: string;
  userId: string;
  name: string;
  /** The name, folded. */
  search: string;
  layout: Layout;
  medals: MedalTimes;
  createdAt: number;
}

export interface Edition {
  trackId: string;
  version: number;
  physics: number;
}

/** Once it has a `result`, its `Recording` is the blob `recordingId(id)`. */
export interface Drive extends Edition {
  id: string;
  userId: string;
  class: CarClass;
  car: DrivenCar;
  createdAt: number;
  attemptId?: string;
  raceId?: string;
  /** A `received` one is an attempt's, came in time, and waits as the blob `sentId(id)` to be replayed. */
  state: "unsent" | "received" | "judged";
  sentAt?: number;
  fingerprint?: string;
  result?: DriveResult;
  /** Staff took it off its board. */
  isStruck?: true;
  /** A ranked one is kept for good. */
  expiresAt?: number;
}

/** Whose a ranked lap is. */
export interface LapMark {
  /** The track and the fingerprint. */
  id: string;
  userId: string;
  /** To find the laps of about the same time. A mark from before lines were compared has none of these. */
  trackId?: string;
  timeMs?: number;
  driveId?: string;
}

export interface BestTime {
  /** The board and the user. */
  id: string;
  board: string;
  userId: string;
  timeMs: number;
  key: string;
  driveId: string;
  model: string | null;
  at: number;
}

export interface TrackMedal {
  /** The user and the track, whatever its version. */
  id: string;
  userId: string;
  trackId: string;
  /** The best; it brings the easier ones. */
  medal: Medal;
  driveId: string;
  /** How many of them have been paid. */
  paid: number;
}

export interface TrialAttempt {
  id: string;
  userId: string;
  contestId: string;
  trackId: string;
  /** What its score is measured against. One from before members made tracks has none. */
  authorMs?: number;
  /** Its own end, which its contest's close may come before. */
  endsAt?: number;
  /** When nothing more can arrive, until it is over. */
  dueAt?: number;
  /** A `shut` one takes no more drives, and still replays those it has received. */
  state: "open" | "shut" | "over";
  /** Until its contest has closed, nobody else sees its drives. */
  isSecret?: true;
  received: number;
  laps: number;
  best?: { timeMs: number; driveId: string };
}

export const madeTracks = collection<MadeTrack>("madeTracks");
export const userTracks = collection<UserTrack>(
  "userTracks",
  { fields: ["userId", "createdAt"] },
  { fields: ["createdAt"] },
);
export const drives = collection<Drive>(
  "drives",
  { fields: ["userId", "state", "createdAt"] },
  { fields: ["attemptId", "state"] },
  { fields: ["expiresAt"] },
);
export const lapMarks = collection<LapMark>(
  "lapMarks",
  { fields: ["userId"] },
  { fields: ["trackId", "timeMs"] },
);
export const bestTimes = collection<BestTime>(
  "bestTimes",
  { fields: ["board", "key"] },
  { fields: ["userId"] },
);
export const timeRanking = new Ranking(bestTimes, { table: "board", key: "key" });
export const trackMedals = collection<TrackMedal>("trackMedals", { fields: ["userId"] });
export const attempts = collection<TrialAttempt>(
  "timeTrialAttempts",
  { fields: ["userId"] },
  { fields: ["dueAt"] },
);

export function recordingId(driveId: string): string {
  return `drive/${driveId}`;
}

export function sentId(driveId: string): string {
  return `drive/${driveId}/sent`;
}

export function boardOf({ trackId, version, physics }: Edition, carClass: CarClass): string {
  return `${trackId}/${version}.${physics}/${carClass}`;
}

/** Beside the board of a day's track: the laps from within the day that their players have bettered since. */
export function dayBoardOf(board: string): string {
  return `${board}/day`;
}

export function medalId(userId: string, trackId: string): string {
  return `${userId}/${trackId}`;
}

export function markId(trackId: string, fingerprint: string): string {
  return `${trackId}/${fingerprint}`;
}
