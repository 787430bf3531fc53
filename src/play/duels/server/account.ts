// What becomes of duels when an account changes hands, goes, or is exported.

import { everyItem, mapList } from "#platform/public/http.ts";
import { owned, type Services } from "#platform/public/server.ts";
import { isoDate } from "#platform/public/shared.ts";
import { findOne, type Transaction } from "#platform/public/store.ts";
import { withdrawNotices } from "#site/public/server.ts";
import { entries } from "../../contests/server/collections.ts";
import { deleteContest } from "../../contests/server/terms.ts";
import { otherSide, SIDES, type Side } from "../rules/duel.ts";
import { blockId, blockQuota, blocks, type Duel, duels, GONE, playerOn, sideOf } from "./collections.ts";
import { subjectOf } from "./notices.ts";
import { callOff } from "./playing.ts";
import { findDuels } from "./views.ts";

export const ownedBlocks = owned(blocks, {
  owner: "userId",
  quota: blockQuota,
  async onMerge(tx, block, userId) {
    if (block.blockedId !== userId)
      await tx.put(blocks, { ...block, id: blockId(userId, block.blockedId), userId });
  },
  exported: {
    name: "blockedPlayers",
    by: "at",
    view: ({ blockedId, at }) => ({ userId: blockedId, date: isoDate(at) }),
  },
});

async function findAny(tx: Transaction, userId: string): Promise<[Duel, Side] | undefined> {
  for (const side of SIDES) {
    const duel = await findOne(tx, duels, { where: { [`${side}Id`]: userId } });
    if (duel) return [duel, side];
  }
  return undefined;
}

/** A duel stays for as long as one of its players does, since their game belongs to it. */
async function leave(tx: Transaction, services: Services, found: Duel, side: Side): Promise<void> {
  const duel = found.isOpen ? await callOff(tx, services, found, "cancelled") : found;
  await withdrawNotices(tx, subjectOf(duel), services);
  if (playerOn(duel, otherSide(side))) return tx.put(duels, { ...duel, [`${side}Id`]: GONE });
  await tx.delete(duels, { id: duel.id });
  if (!(await findOne(tx, entries, { where: { contestId: duel.id } }))) await deleteContest(tx, duel.id);
}

export async function mergeAccount(
  tx: Transaction,
  guestId: string,
  heirId: string,
  services: Services,
): Promise<boolean> {
  const against = await findOne(tx, blocks, { where: { blockedId: guestId } });
  if (against) {
    await tx.delete(blocks, { id: against.id });
    if (against.userId !== heirId)
      await tx.put(blocks, { ...against, id: blockId(against.userId, heirId), blockedId: heirId });
    return true;
  }
  const [duel, side] = (await findAny(tx, guestId)) ?? [];
  if (!duel || !side) return false;
  // Nobody duels with themselves.
  if (sideOf(duel, heirId)) await leave(tx, services, duel, side);
  else await tx.put(duels, { ...duel, [`${side}Id`]: heirId });
  return true;
}

export async function deleteAccount(services: Services, userId: string): Promise<void> {
  async function leaveOne(tx: Transaction): Promise<boolean> {
    const found = await findAny(tx, userId);
    if (found) await leave(tx, services, ...found);
    return found !== undefined;
  }
  while (await services.store.transaction(userId, leaveOne));
  await services.store.transaction(userId, (tx) => tx.delete(blocks, { blockedId: userId }));
}

export function exportAccount({ store }: Services, userId: string): Record<string, AsyncIterable<unknown>> {
  const view = (duel: Duel): object => {
    const { id, format, options, status = "open", winner, createdAt } = duel;
    const side = sideOf(duel, userId);
    const rivalId = side && playerOn(duel, otherSide(side));
    return { id, format, options, side, rivalId, status, winner, date: isoDate(createdAt) };
  };
  return { duels: everyItem(async (query) => mapList(await findDuels(store, userId, query), view)) };
}
