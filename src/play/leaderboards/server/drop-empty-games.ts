import { BATCH, collection, type Migration } from "#platform/public/store.ts";
import type { BoardRule } from "../../part.ts";

/** Format 1 ranked games of no points on every board. Where one is a player's best, there is no next best to step up. */
export function dropEmptyGames(boards: readonly BoardRule[]): Migration[] {
  const concerned = new Set(boards.flatMap(({ id, needsScore }) => (needsScore ? id : [])));
  return ["boardBests", "boardEntries"].map((name) => {
    const rows = collection<{ id: string; board: string; score: number }>(name);
    return {
      async step(tx, place = "") {
        const batch = await tx.find(rows, { where: { id: { gt: place } }, by: "id", limit: 5 * BATCH });
        await tx.deleteMany(
          rows,
          batch.flatMap(({ id, board, score }) => (score === 0 && concerned.has(board) ? id : [])),
        );
        return batch.at(-1)?.id;
      },
    };
  });
}
