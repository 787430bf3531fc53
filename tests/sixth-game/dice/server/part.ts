import { z } from "zod";
import { callerOf } from "#platform/public/http.ts";
import { owned } from "#platform/public/server.ts";
import type { Feature } from "#play/public/server.ts";
import { PAGES } from "../pages.ts";
import { format, roll, rollQuota, rolls } from "./rolls.ts";

export const dice: Feature = {
  name: "dice",
  position: 6,
  collections: [owned(rolls, { owner: "userId", quota: rollQuota, onMerge: "move" })],
  pages: PAGES,
  boards: [
    { id: "dice", game: "Dice", title: "Best roll", play: PAGES.dice, membersOnly: false, columns: [] },
  ],
  challenge: {
    key: "dice",
    game: "Dice",
    title: "Roll the die",
    link: PAGES.dice,
    goal: 1,
    reward: 10,
    progressOf: () => 1,
  },
  formats: [format],
  routes(api, services) {
    const schema = { summary: "Roll the die", response: { 200: z.object({ score: z.int() }) } };
    api.post("/dice/rolls", { config: { access: "user" }, schema }, (request) =>
      roll(services, callerOf(request).id),
    );
  },
  scoreBehind: async (reader, id) => (await reader.get(rolls, id))?.score,
};
