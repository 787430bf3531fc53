// What happens to an event by itself. Every step may be cut short and run again, and run in two processes at once.

import { defineFacts, type Services } from "#platform/public/server.ts";
import { sweepEach } from "#platform/public/store.ts";
import { groups, holdAccount, pay, users } from "#site/public/server.ts";
import { placeWon } from "../../contests/rules/ranking.ts";
import { entries } from "../../contests/server/collections.ts";
import { loadContest } from "../../contests/server/context.ts";
import { winnersOf } from "../../contests/server/settling.ts";
import { TROPHY_RIVALS } from "../rules/limits.ts";
import { nextTurn, windowOf } from "../rules/schedule.ts";
import { type Event, events, loadEvent } from "./collections.ts";
import { freshFields, saveEvent } from "./holding.ts";
import { followInSeasons } from "./seasons.ts";

const reasonOf = defineFacts({
  "events/placed": "{place, selectordinal, one {#st} two {#nd} few {#rd} other {#th}} in {title}",
});

const PAYMENTS_AT_ONCE = 16;

/** An entry records its prize in the transaction that pays it. */
function payPrize(
  { store, clock }: Services,
  { id, title, prizes }: Event,
  entryId: string,
  userId: string,
  place: number,
): Promise<void> {
  const amount = prizes[place - 1] ?? 0;
  return store.transaction(userId, async (tx) => {
    const entry = await tx.get(entries, entryId);
    if (entry?.key === undefined || entry.prize !== undefined || !(await holdAccount(tx, userId))) return;
    await tx.put(entries, { ...entry, prize: amount });
    await pay(tx, {
      userId,
      amount,
      reason: reasonOf("events/placed", { place, title }),
      reference: id,
      at: clock.now(),
    });
  });
}

function update(services: Services, id: string, change: (event: Event) => Partial<Event>): Promise<Event> {
  return services.store.transaction(id, async (tx) => {
    const event = await loadEvent(tx, id);
    return saveEvent(tx, services, { ...event, ...change(event) });
  });
}

export async function payPrizes(services: Services, id: string): Promise<void> {
  if ((await services.store.get(events, id))?.isSettled !== false) return;
  const { leaders } = await loadContest(services.store, id);
  const event = await update(services, id, ({ paidBy = leaders }) => ({
    paidBy,
    isTooSmall: !placeWon(paidBy, paidBy?.[TROPHY_RIVALS - 1]),
  }));
  const winners = event.isCancelled
    ? []
    : await winnersOf(services.store, { id, leaders: event.paidBy }, event.prizes.length);
  while (winners.length > 0)
    await Promise.all(
      winners
        .splice(0, PAYMENTS_AT_ONCE)
        .map(({ entry, place }) => payPrize(services, event, entry.id, entry.userId, place)),
    );
  await update(services, id, () => ({ isSettled: true, admittedIds: undefined }));
}

function repeatEvent(services: Services, id: string): Promise<void> {
  const { store, clock, calendar } = services;
  return store.transaction(id, async (tx) => {
    const event = await loadEvent(tx, id);
    if (!event.schedule || event.nextId || windowOf(calendar, event.schedule).closesAt > clock.now()) return;
    const { holderId, groupId } = event;
    const mayHold =
      (await holdAccount(tx, holderId)) &&
      !(await tx.get(users, holderId))?.suspension &&
      (!groupId || ((await groups.nameOf(tx, groupId)) && (await groups.leads(tx, groupId, holderId))));
    if (!services.formats.isOffered(event.format) || !mayHold)
      return void (await saveEvent(tx, services, { ...event, schedule: undefined }));
    const schedule = nextTurn(calendar, event.schedule, clock.now());
    const next = {
      ...event,
      ...freshFields(clock.now()),
      ...windowOf(calendar, schedule),
      schedule,
      paidBy: undefined,
      isTooSmall: undefined,
    };
    await saveEvent(tx, services, next);
    await saveEvent(tx, services, { ...event, nextId: next.id });
    if (!groupId) await followInSeasons(tx, event.id, next.id);
  });
}

export function repeatAllDue(services: Services): Promise<void> {
  const where = { dueAt: { lte: services.clock.now() } };
  return sweepEach(services, events, { where, by: "dueAt" }, ({ id }) => repeatEvent(services, id));
}
