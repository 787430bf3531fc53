import { defineRefusals } from "../../http/refusal.ts";

export const { refusal } = defineRefusals({
  "leaderboards/not-found": [404, "There is no such board. /api/leaderboards names them all."],
  "leaderboards/no-such-entry": [404, "That entry is not on the board any more."],
});
