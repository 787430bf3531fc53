// What becomes of events when an account loses its powers, or goes.

import { owned, type Services } from "#platform/public/server.ts";
import { isoDate } from "#platform/public/shared.ts";
import { findOne, type Transaction, updateSome } from "#platform/public/store.ts";
import { entries } from "../../contests/server/collections.ts";
import { deleteContest } from "../../contests/server/terms.ts";
import { type Event, eventQuota, events, loadEvent } from "./collections.ts";
import { saveEvent } from "./holding.ts";
import { leaveSeasons } from "./seasons.ts";

/** Ends each series that the user holds or sponsors. Its current event runs to its close. */
export async function endSeries(tx: Transaction, services: Services, userId: string): Promise<void> {
  for (const role of [{ holderId: userId }, { sponsorId: userId }]) {
    for (const event of await tx.find(events, { where: { ...role, dueAt: { gte: 0 } } })) {
      if (event.schedule && !event.nextId)
        await saveEvent(tx, services, { ...event, schedule: undefined, version: event.version + 1 });
    }
  }
}

/** An event outlasts its holder's account for as long as anyone has an entry in it. The entries have gone before this. */
async function leaveWithoutHolder(tx: Transaction, event: Event): Promise<void> {
  const { id } = event;
  if (await findOne(tx, entries, { where: { contestId: id } }))
    return tx.put(events, { ...event, holderId: "" });
  await tx.delete(events, { id });
  await deleteContest(tx, id);
  await leaveSeasons(tx, id);
}

export const ownedEvents = owned(events, {
  owner: "holderId",
  quota: eventQuota,
  onMerge: "drop",
  onDelete: leaveWithoutHolder,
  exported: {
    name: "eventsHeld",
    by: "closesAt",
    view: ({ id, title, format, options, opensAt, closesAt }) => ({
      id,
      title,
      format,
      options,
      opensAt: isoDate(opensAt),
      closesAt: isoDate(closesAt),
    }),
  },
});

/** Takes the user out of other people's events, and deletes those that were kept only for the user's entry. */
export async function deleteAccount({ store }: Services, userId: string): Promise<void> {
  const set = { sponsorId: undefined };
  while (await store.transaction(userId, (tx) => updateSome(tx, events, { sponsorId: userId }, { set })));
  for (const { id, admittedIds } of await store.find(events, {
    where: { isCancelled: false, openUntil: { gt: 0 } },
  })) {
    if (!admittedIds?.includes(userId)) continue;
    await store.transaction(id, async (tx) => {
      const event = await loadEvent(tx, id);
      await tx.put(events, { ...event, admittedIds: event.admittedIds?.filter((each) => each !== userId) });
    });
  }
  for (const { id } of await store.find(events, { where: { holderId: "" } })) {
    await store.transaction(id, async (tx) => {
      const event = await tx.get(events, id);
      if (event) await leaveWithoutHolder(tx, event);
    });
  }
}
