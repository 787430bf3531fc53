import { randomInt } from "node:crypto";
import { z } from "zod";
import { commitChange, type Services, totalQuota } from "#platform/public/server.ts";
import { collection, newId } from "#platform/public/store.ts";
import { contestCloseOf, type Format } from "#play/public/server.ts";
import { requireAccount } from "#site/public/server.ts";
import { PAGES } from "../pages.ts";

interface Roll {
  id: string;
  userId: string;
  /** Absent until it is thrown. */
  score?: number;
  contestId?: string;
  /** In a contest: what the die will show. */
  fate?: number;
}

export const rolls = collection<Roll>("diceRolls", { fields: ["userId"] });
export const rollQuota = totalQuota(rolls, { owner: "userId", most: 10_000, what: "rolls" });

/** Throws the die of a contest that waits for the player, or else a new one. */
export function roll({ store, clock, endings }: Services, userId: string): Promise<{ score: number }> {
  const at = clock.now();
  return commitChange(store, userId, async (tx) => {
    await requireAccount(tx, userId);
    await rollQuota.require(tx, userId);
    const waiting = (await tx.find(rolls, { where: { userId } })).find(({ fate }) => fate);
    const isInTime = waiting?.contestId && at < (await contestCloseOf(tx, waiting.contestId));
    const { id = newId(), contestId, fate: score = 1 + randomInt(6) } = isInTime ? waiting : {};
    await tx.put(rolls, { id, userId, score, contestId });
    const result = { mode: "die", won: score === 6, score, tieBreak: 0, figures: {} };
    await endings.announce(tx, {
      game: "dice",
      id,
      userId,
      at,
      link: PAGES.dice,
      assisted: false,
      contestId,
      result,
    });
    return { score };
  });
}

export const format: Format<{ sides: 6 | 20 }, number> = {
  id: "dice",
  title: "Dice",
  options: z.strictObject({ sides: z.literal([6, 20]).default(6).meta({ title: "Sides" }) }),
  columns: [{ key: "pips", label: "Pips", kind: "number" }],
  describe: ({ sides }) => `Everyone throws the same die of ${sides} sides.`,
  makeSetup: async (_services, { sides }) => 1 + randomInt(sides),
  async start(tx, _services, { userId, contestId, setup }) {
    const id = newId();
    await tx.insert(rolls, { id, userId, contestId, fate: setup });
    return { gameId: id, link: `${PAGES.dice}?contest=${contestId}` };
  },
  async standingOf(reader, id) {
    const score = (await reader.get(rolls, id))?.score ?? 0;
    return { score, tieBreak: 0, figures: { pips: score } };
  },
  close: ({ store }, id) =>
    store.transaction(id, async (tx) => void (await tx.update(rolls, { id }, { set: { fate: undefined } }))),
};
