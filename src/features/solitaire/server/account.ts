import type { Services } from "#platform/public/server.ts";
import { findOne, type Transaction, updateSome } from "#platform/public/store.ts";
import { combine } from "../rules/record.ts";
import { MODES } from "../rules/variant.ts";
import { games, lines, players, reviews, stepRange, steps } from "./collections.ts";
import { loadPlayer, recordOf } from "./players.ts";

export async function mergeAccount(tx: Transaction, guestId: string, heirId: string): Promise<boolean> {
  if (await updateSome(tx, games, { userId: guestId }, { set: { userId: heirId } })) return true;
  const guest = await loadPlayer(tx, guestId);
  const heir = { ...(await loadPlayer(tx, heirId)) };
  for (const mode of MODES) heir[mode] = combine(recordOf(heir, mode), recordOf(guest, mode));
  await tx.put(players, { ...heir, settings: { ...guest.settings, ...heir.settings } });
  await tx.delete(players, { id: guestId });
  return false;
}

/** One transaction for each game, so that a large account blocks no other writer. */
export async function deleteAccount({ store }: Services, userId: string): Promise<void> {
  async function deleteOneGame(tx: Transaction): Promise<boolean> {
    const game = await findOne(tx, games, { where: { userId } });
    if (!game) return false;
    await tx.delete(games, { id: game.id });
    await tx.delete(lines, { id: game.id });
    await tx.delete(reviews, { id: game.id });
    await tx.delete(steps, { id: stepRange(game.id) });
    return true;
  }
  while (await store.transaction(userId, deleteOneGame));
  await store.transaction(userId, (tx) => tx.delete(players, { id: userId }));
}
