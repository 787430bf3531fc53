import { msg } from "#kernel/messages.ts";
import { defineRefusals } from "#platform/public/http.ts";
import { LIMITS } from "./collections.ts";

export const { refusal } = defineRefusals({
  "chase/too-fast": [400, "This game is longer than the time since it began."],
  "chase/secret": [403, "This game is part of an event or a duel, and can be watched once that has closed."],
  "chase/secret-today": [403, "This is a daily run, and can be watched once its day is over."],
  "chase/locked": [403, "That is still locked."],
  "chase/not-yours": [403, "This is someone else's game."],
  "chase/not-found": [
    404,
    msg("There is no such game. It may be deleted, or left unplayed for {limit} newer ones.", {
      limit: LIMITS.unplayedGames,
    }),
  ],
  "chase/not-finished": [404, "This game is not finished yet."],
  "chase/too-late": [
    409,
    "This run came too late, so only what had arrived before counts. A run must arrive within a minute of its own length (in survival, a little more for each pick), and before the close.",
  ],
  "chase/too-many-games": [
    409,
    msg("You have {limit} unfinished games of this mode. Finish or discard one first.", {
      limit: LIMITS.playedGames,
    }),
  ],
  "chase/takes-no-parts": [
    409,
    "Only an unfinished run in an event, in a duel or at a party is sent in parts.",
  ],
  "chase/other-inputs": [409, "This game was already saved, with other inputs."],
});
