import { defineRefusals } from "#platform/public/http.ts";
import { LIMITS } from "./collections.ts";

export const { refusal } = defineRefusals({
  "racer/drive-of-what": [400, "Give one of track, attempt and race. A car goes with a track alone."],
  "racer/not-your-drive": [403, "This is someone else's drive."],
  "racer/not-your-attempt": [403, "This is someone else's attempt."],
  "racer/secret-drive": [403, "This is part of an event, and can be watched once that has closed."],
  "racer/no-such-track": [404, "There is no such track."],
  "racer/no-such-drive": [
    404,
    `There is no such drive. One that is not ranked is kept for a week, or until ${LIMITS.unsentDrives} newer ones follow it.`,
  ],
  "racer/no-such-attempt": [404, "There is no such attempt."],
  "racer/no-such-time": [404, "That time is not on the board any more."],
  "racer/no-ghost": [404, "There is no lap to show for that."],
  "racer/other-inputs": [409, "This drive was already sent, with other inputs. Start another."],
  "racer/old-version": [409, "The track has changed since this drive began. Reload, and start another."],
  "racer/track-removed": [409, "This track has been removed. Choose another."],
  "racer/attempt-over": [409, "The time for this attempt is up."],
});
