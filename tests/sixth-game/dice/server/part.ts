import { randomInt } from "node:crypto";
import { z } from "zod";
import { requireAccount } from "#platform/accounts/server/users.ts";
import { noteProgress } from "#platform/challenges/server/progress.ts";
import { callerOf } from "#platform/http/access.ts";
import { newId } from "#platform/ids.ts";
import { postScore } from "#platform/leaderboards/server/scores.ts";
import type { Feature } from "#platform/part.ts";
import type { Services } from "#platform/services.ts";
import { collection } from "#platform/store/store.ts";

const rolls = collection<{ id: string; userId: string; score: number }>("diceRolls", { fields: ["userId"] });

const challenge = { key: "dice", game: "Dice", title: "Roll the die", link: "/dice", goal: 1, reward: 10 };

function roll({ store, clock, calendar }: Services, userId: string): Promise<{ score: number }> {
  const [id, score, at] = [newId(), 1 + randomInt(6), clock.now()];
  return store.transaction(userId, async (tx) => {
    await requireAccount(tx, userId);
    await tx.insert(rolls, { id, userId, score });
    await postScore(tx, calendar, {
      board: "dice",
      reference: id,
      userId,
      score,
      tieBreak: 0,
      postedAt: at,
      link: "/dice",
      columns: {},
    });
    await noteProgress(tx, calendar, challenge, { userId, at, reached: 1 });
    return { score };
  });
}

export const dice: Feature = {
  name: "dice",
  position: 6,
  collections: [rolls],
  pages: ["/dice"],
  boards: [{ id: "dice", game: "Dice", title: "Best roll", play: "/dice", membersOnly: false, columns: [] }],
  challenge,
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
