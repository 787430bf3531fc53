import type { ListQuery } from "#platform/public/contract.ts";
import { readList } from "#platform/public/http.ts";
import { commitChange, type Services } from "#platform/public/server.ts";
import { isoDate } from "#platform/public/shared.ts";
import type { Reader } from "#platform/public/store.ts";
import { holdAccount, publicUsers, requireAccount } from "#site/public/server.ts";
import type { BlockList } from "../contract.ts";
import { blockId, blockQuota, blocks, duels, refusal } from "./collections.ts";
import { entriesOf, turnDown } from "./playing.ts";

/** It also declines those of that player's duels which the user has not begun. */
export function block(services: Services, userId: string, blockedId: string): Promise<void> {
  if (blockedId === userId) throw refusal("duels/yourself");
  return commitChange(services.store, userId, async (tx) => {
    const id = blockId(userId, blockedId);
    if (await tx.get(blocks, id)) return;
    await requireAccount(tx, userId);
    if (!(await holdAccount(tx, blockedId))) throw refusal("duels/no-such-player");
    await blockQuota.require(tx, userId);
    await tx.insert(blocks, { id, userId, blockedId, at: services.clock.now() });
    for (const duel of await tx.find(duels, { where: { challengerId: blockedId, isOpen: true } }))
      if (duel.opponentId === userId && !(await entriesOf(tx, duel)).opponent)
        await turnDown(tx, services, duel);
  });
}

export async function hasBlocked(reader: Reader, userId: string, otherId: string): Promise<boolean> {
  return (await reader.get(blocks, blockId(userId, otherId))) !== undefined;
}

export async function unblock({ store }: Services, userId: string, blockedId: string): Promise<void> {
  await commitChange(store, userId, (tx) =>
    tx.delete(blocks, { id: blockId(userId, blockedId) }).then(() => {}),
  );
}

export async function listBlocks(
  reader: Reader,
  userId: string,
  query: ListQuery<"date">,
): Promise<BlockList> {
  const list = await readList(reader, blocks, { userId }, { ...query, by: "at" });
  const people = await publicUsers(
    reader,
    list.items.map(({ blockedId }) => blockedId),
  );
  const items = list.items.flatMap(({ blockedId, at }) => {
    const user = people.get(blockedId);
    return user ? { user, date: isoDate(at) } : [];
  });
  return { ...list, items };
}
