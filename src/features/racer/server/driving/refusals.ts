import { msg } from "#kernel/messages.ts";
import { defineRefusals } from "#platform/public/http.ts";
import { FAULTS } from "../../rules/editor/faults.ts";
import { LIMITS } from "./collections.ts";

export const { refusal } = defineRefusals({
  "racer/drive-of-what": [400, "Give one of track, attempt and race. A car goes with a track alone."],
  "racer/track-crosses": [400, FAULTS.crosses],
  "racer/track-tight": [400, FAULTS.tight],
  "racer/track-touches": [400, FAULTS.touches],
  "racer/track-short": [400, FAULTS.short],
  "racer/track-long": [400, FAULTS.long],
  "racer/track-unfinished": [400, "Finish a lap of the track as it is now, and then publish it."],
  "racer/track-too-hard": [
    400,
    "The bots that set the medals could not get round. Make the track shorter, wider or less icy.",
  ],
  "racer/not-your-track": [403, "Only its maker or a moderator can remove a track."],
  "racer/not-your-drive": [403, "This is someone else's drive."],
  "racer/not-your-attempt": [403, "This is someone else's attempt."],
  "racer/secret-drive": [403, "This is part of an event or a duel, and can be watched once that has closed."],
  "racer/no-such-track": [404, "There is no such track."],
  "racer/no-such-drive": [
    404,
    msg(
      "There is no such drive. One that is not ranked is kept for a week, or until {limit} newer ones follow it.",
      { limit: LIMITS.unsentDrives },
    ),
  ],
  "racer/no-such-attempt": [404, "There is no such attempt."],
  "racer/no-such-time": [404, "That time is not on the board any more."],
  "racer/no-ghost": [404, "There is no lap to show for that."],
  "racer/other-inputs": [409, "This drive was already sent, with other inputs. Start another."],
  "racer/old-version": [409, "The track has changed since this drive began. Reload, and start another."],
  "racer/track-removed": [409, "This track has been removed. Choose another."],
  "racer/attempt-over": [409, "The time for this attempt is up."],
});
