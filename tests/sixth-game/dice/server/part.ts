import { randomInt } from "node:crypto";
import { z } from "zod";
import { callerOf } from "#platform/public/http.ts";
import { commitChange, type Feature, requireAccount, type Services } from "#platform/public/server.ts";
import { collection, newId } from "#platform/public/store.ts";
import { PAGES } from "../pages.ts";

const rolls = collection<{ id: string; userId: string; score: number }>("diceRolls", { fields: ["userId"] });

function roll({ store, clock, endings }: Services, userId: string): Promise<{ score: number }> {
  const [id, score, at] = [newId(), 1 + randomInt(6), clock.now()];
  return commitChange(store, userId, async (tx) => {
    await requireAccount(tx, userId);
    await tx.insert(rolls, { id, userId, score });
    const result = { mode: "die", won: score === 6, score, tieBreak: 0, figures: {} };
    await endings.announce(tx, { game: "dice", id, userId, at, link: PAGES.dice, assisted: false, result });
    return { score };
  });
}

export const dice: Feature = {
  name: "dice",
  position: 6,
  collections: [rolls],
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
  routes(api, services) {
    const schema = { summary: "Roll the die", response: { 200: z.object({ score: z.int() }) } };
    api.post("/dice/rolls", { config: { access: "user" }, schema }, (request) =>
      roll(services, callerOf(request).id),
    );
  },
  scoreBehind: async (reader, id) => (await reader.get(rolls, id))?.score,
  deleteAccount: ({ store }, userId) =>
    store.transaction(userId, async (tx) => void (await tx.delete(rolls, { userId }))),
};
