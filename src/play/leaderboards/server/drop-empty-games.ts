import { BATCH, collection, type Migration } from "#platform/public/store.ts";

/** Every id on a Socket Says board lies between these. */
const [FIRST, LAST] = ["socket-says-", "socket-says."];

function dropFrom(name: string): Migration {
  const rows = collection<{ id: string; score: number }>(name);
  return {
    async step(tx, place = FIRST) {
      const batch = await tx.find(rows, { where: { id: { gt: place, lt: LAST } }, by: "id", limit: BATCH });
      await tx.deleteMany(
        rows,
        batch.flatMap(({ id, score }) => (score === 0 ? id : [])),
      );
      return batch.at(-1)?.id;
    },
  };
}

/** Format 1 ranked Socket Says games of no rounds. Where one is a player's best, there is no next best to step up. */
export const dropEmptyGames = [dropFrom("boardBests"), dropFrom("boardEntries")];
