import type { Migration } from "#platform/public/store.ts";
import { games, lines } from "./collections.ts";

const BATCH = 100;

/** A game in progress that has a line for its hints to follow has had a hint. */
const markHintedGames: Migration = {
  async step(tx, place = "") {
    const found = await tx.find(lines, { where: { id: { gt: place } }, by: "id", limit: BATCH });
    for (const { id } of found) await tx.update(games, { id }, { set: { hinted: true } });
    return found.at(-1)?.id;
  },
};

export const migrations = [markHintedGames];
