import type { List } from "#platform/public/contract.ts";
import { type Caller, hasRole, readList } from "#platform/public/http.ts";
import type { Services } from "#platform/public/server.ts";
import { inEnglish, isoDate } from "#platform/public/shared.ts";
import type { Reader, Where } from "#platform/public/store.ts";
import { groups, publicUsers } from "#site/public/server.ts";
import { gameTextOf } from "../../contests/format.ts";
import { attemptInProgress } from "../../contests/server/attempts.ts";
import { entries, entryId } from "../../contests/server/collections.ts";
import { formatOf, loadContest } from "../../contests/server/context.ts";
import { winnersOf } from "../../contests/server/settling.ts";
import { countPlayers, ownPlace, resultOf } from "../../contests/server/standings.ts";
import type { EventsQuery, EventView, Status } from "../contract.ts";
import { isInCharge, listFor } from "./audience.ts";
import { type Event, events, isFinal, isInStaffHands, statusOf } from "./collections.ts";
import { barsNewcomers, isTooNew, whyNotAdmit } from "./newcomers.ts";

const WINNERS_NAMED = 3;

/** Why this caller may not edit, close or cancel it, if so. */
export async function whyNotChange(
  reader: Reader,
  event: Event,
  caller: Caller | undefined,
  now: number,
): Promise<`events/${"not-yours" | "admins-only" | "staff-only" | "over"}` | undefined> {
  if (!caller || !(await isInCharge(reader, event, caller))) return "events/not-yours";
  if (event.prizes.length > 0 && !hasRole(caller, "admin")) return "events/admins-only";
  if (!hasRole(caller, "moderator") && (await isInStaffHands(reader, event))) return "events/staff-only";
  return ["closed", "cancelled"].includes(statusOf(event, now)) ? "events/over" : undefined;
}

async function ownEntry(
  reader: Reader,
  services: Services,
  event: Event,
  userId: string,
): Promise<EventView["me"]> {
  const entry = await reader.get(entries, entryId(event.id, userId));
  if (!entry) return null;
  return {
    place: event.isCancelled ? null : await ownPlace(reader, entry),
    result: resultOf(services, event, entry),
    attempts: entry.attempts.length,
    playing: attemptInProgress(entry)?.link ?? null,
    prize: entry.prize ?? 0,
    struckFor: entry.struckFor ?? null,
  };
}

export async function toEventView(
  reader: Reader,
  services: Services,
  event: Event,
  caller: Caller | undefined,
): Promise<EventView> {
  const now = services.clock.now();
  const contest = await loadContest(reader, event.id);
  const [format, status] = [formatOf(services, event), statusOf(event, now)];
  const firsts = isFinal(event) ? await winnersOf(reader, contest, 1) : [];
  const winnerIds = firsts.slice(0, WINNERS_NAMED).map(({ entry }) => entry.userId);
  const isBarring = await barsNewcomers(reader, services, event);
  const mayAdmit = isBarring && (await whyNotAdmit(reader, event, caller, now)) === undefined;
  const admittedIds = (mayAdmit && event.admittedIds) || [];
  const people = await publicUsers(reader, [event.holderId, ...winnerIds, ...admittedIds]);
  const gameText = gameTextOf(format, await format.subjectOf?.(reader, event.options));
  const isAhead = status === "upcoming" || status === "open";
  return {
    ...event,
    options: { ...event.options },
    feature: format.feature,
    formatTitle: inEnglish(gameText),
    gameText,
    rules: inEnglish(format.describe(event.options)),
    rulesText: format.describe(event.options),
    columns: format.columns,
    opensAt: isoDate(event.opensAt),
    closesAt: isoDate(event.closesAt),
    leftMs: { upcoming: event.opensAt - now, open: event.closesAt - now, closed: 0, cancelled: 0 }[status],
    repeat: event.schedule?.repeat ?? null,
    groupId: event.groupId ?? null,
    groupName: (event.groupId && (await groups.nameOf(reader, event.groupId))) || null,
    status,
    final: isFinal(event),
    begun: contest.hasBegun,
    holder: people.get(event.holderId) ?? null,
    players: await countPlayers(reader, event.id),
    winners: winnerIds.flatMap((id) => people.get(id) ?? []),
    nextId: event.nextId ?? null,
    mayChange: (await whyNotChange(reader, event, caller, now)) === undefined,
    mayReport: format.match?.marks !== undefined && (await isInCharge(reader, event, caller)),
    barsNewcomers: isBarring,
    tooNew: isAhead && caller !== undefined && (await isTooNew(reader, services, event, caller.id)),
    mayAdmit,
    admitted: admittedIds.flatMap((id) => people.get(id) ?? []),
    me: caller ? await ownEntry(reader, services, event, caller.id) : null,
  };
}

export function withStatus(status: Status, now: number): Where<Event> {
  if (status === "cancelled") return { isCancelled: true };
  if (status === "closed") return { isCancelled: false, openUntil: { lte: now } };
  return {
    isCancelled: false,
    openUntil: { gt: now },
    opensAt: status === "open" ? { lte: now } : { gt: now },
  };
}

export async function listEvents(
  services: Services,
  { status, official, groupId, ...query }: EventsQuery,
  caller: Caller | undefined,
): Promise<List<EventView>> {
  const { store, clock } = services;
  const where = {
    ...(status && withStatus(status, clock.now())),
    ...(official !== undefined && { official }),
  };
  if (groupId) await groups.requireMember(store, groupId, caller?.id);
  const own = caller && !groupId ? await groups.membershipsOf(store, caller.id) : [];
  const list = await (groupId
    ? readList(store, events, { ...where, audience: groupId }, query)
    : listFor(
        store,
        own.map((each) => each.groupId),
        where,
        query,
      ));
  return {
    ...list,
    items: await Promise.all(list.items.map((event) => toEventView(store, services, event, caller))),
  };
}
