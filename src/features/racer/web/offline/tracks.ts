import { keptForOffline } from "#platform/public/client.ts";
import type { TrackView } from "../../driving/contract.ts";

export type KeptTrack = Pick<TrackView, "id" | "name" | "lesson" | "design" | "medals">;

export const keptTracks = keptForOffline<KeptTrack[]>("tracks");
/** By track: the quickest lap that was driven offline, in milliseconds. No board has it. */
export const keptBests = keptForOffline<Record<string, number>>("laps");
