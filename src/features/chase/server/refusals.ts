import { defineRefusals } from "#platform/public/http.ts";
import { LIMITS } from "./collections.ts";

export const { refusal } = defineRefusals({
  "chase/too-fast": [400, "This game is longer than the time since it began."],
  "chase/secret": [403, "This game is part of an event, and can be watched once that has closed."],
  "chase/not-yours": [403, "This is someone else's game."],
  "chase/not-found": [
    404,
    `There is no such game. It may be deleted, or left unfinished for ${LIMITS.openGames} newer ones.`,
  ],
  "chase/not-finished": [404, "This game is not finished yet."],
  "chase/too-late": [
    409,
    "This run came too late to count. A run must arrive within a minute of its own length, and before the close.",
  ],
  "chase/other-inputs": [409, "This game was already saved, with other inputs."],
});
