import { collection, type Migration } from "#platform/public/store.ts";

const BATCH = 200;
const openGames = collection<{ id: string; contestId?: string; isPlayed?: true }>("chaseOpenGames");

/** Up to format 30 the server was not told which open games were played, so any of them may wait in a browser. */
export const presumePlayed: Migration = {
  async step(tx, place = "") {
    const batch = await tx.find(openGames, { where: { id: { gt: place } }, by: "id", limit: BATCH });
    await tx.putMany(
      openGames,
      batch.flatMap((game) => (game.contestId ? [] : { ...game, isPlayed: true as const })),
    );
    return batch.at(-1)?.id;
  },
};

const survivalGames = collection<{ id: string; level: number }>("chaseSurvivalGames");

/** Runs under the first rules had no relics, and nobody counted their dashes. */
export const addRelics: Migration = {
  async step(tx, place = "") {
    const batch = await tx.find(survivalGames, { where: { id: { gt: place } }, by: "id", limit: BATCH });
    const nothing = { relics: [], feats: [], dashes: 0, unhurtTicks: 0 };
    await tx.putMany(
      survivalGames,
      batch.map((game) => ({ ...nothing, offers: game.level - 1, ...game })),
    );
    return batch.at(-1)?.id;
  },
};
