// The `track` option of a format: one of the twelve, or one that a member made.
import { msg } from "#kernel/messages.ts";
import { must } from "#kernel/must.ts";
import { id } from "#platform/public/contract.ts";
import type { Reader } from "#platform/public/store.ts";
import { isUserTrack } from "../../rules/driving/tracks.ts";
import { refusal } from "./refusals.ts";
import { type FoundTrack, lookUpTrack, requireNotRemoved, STANDARD_TRACKS, standardTrack } from "./tracks.ts";

const USUAL_TRACK = must(STANDARD_TRACKS[0]);

/** Its field is the track picker. */
export const trackOption = id
  .toLowerCase()
  .refine((track) => isUserTrack(track) || standardTrack(track), msg("Choose one of the tracks."))
  .default(USUAL_TRACK.id)
  .meta({
    title: msg("Track"),
    picker: "track",
    enum: STANDARD_TRACKS.map((track) => track.id),
    description: "Besides these, the id of a member's track",
  });

/** Spread into a format that has the option. */
export const TRACK_CHECKS = {
  async requireUsable(reader: Reader, { track }: { track: string }): Promise<void> {
    const found = await lookUpTrack(reader, track);
    if (!found) throw refusal("racer/no-such-track");
    requireNotRemoved(found);
  },
  subjectOf: async (reader: Reader, { track }: { track: string }): Promise<string | undefined> =>
    isUserTrack(track) ? (await lookUpTrack(reader, track))?.name : undefined,
};

/** For `makeSetup`. A contest that was planned on a track since removed, as a repeating event's next, gets the usual one. */
export async function trackToPlay(reader: Reader, track: string): Promise<FoundTrack> {
  const found = await lookUpTrack(reader, track);
  return found && !found.isRemoved ? found : USUAL_TRACK;
}
