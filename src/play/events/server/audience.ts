// Whom an event is for. To everyone else, a group's event and its games do not exist.

import type { List, ListQuery } from "#platform/public/contract.ts";
import { MAX_LIST_LENGTH } from "#platform/public/contract.ts";
import { type Caller, hasRole, type Subject } from "#platform/public/http.ts";
import type { Services } from "#platform/public/server.ts";
import { DAY } from "#platform/public/shared.ts";
import type { Reader, Where } from "#platform/public/store.ts";
import { groups } from "#site/public/server.ts";
import { entries, entryId } from "../../contests/server/collections.ts";
import { refusal as contestRefusal } from "../../contests/server/context.ts";
import { EVERYONE, type Event, events, refusal } from "./collections.ts";

/** A week, and a day to prepare it. */
const SHORT_EVENT = 8 * DAY;

/** Its holder keeps it after leaving the group, and an admin sees all. */
export async function isVisible(
  reader: Reader,
  { groupId, holderId }: Event,
  userId: string | undefined,
): Promise<boolean> {
  return groupId === undefined || userId === holderId || groups.has(reader, groupId, userId);
}

export async function loadVisible(reader: Reader, id: string, userId: string | undefined): Promise<Event> {
  const event = await reader.get(events, id);
  if (!event || !(await isVisible(reader, event, userId))) throw refusal("events/not-found");
  return event;
}

/** Its holder, the site's staff and its group's leaders. */
export async function isInCharge(
  reader: Reader,
  { holderId, groupId }: Event,
  caller: Caller | undefined,
): Promise<boolean> {
  if (!caller) return false;
  if (caller.id === holderId || hasRole(caller, "moderator")) return true;
  return groupId !== undefined && groups.leads(reader, groupId, caller.id);
}

export async function requireVisible(
  { store }: Services,
  subject: Subject,
  userId: string | undefined,
): Promise<void> {
  const event = subject.kind === "contest" && (await store.get(events, subject.id));
  if (event && !(await isVisible(store, event, userId))) throw contestRefusal("contests/not-found");
}

/**
 * One page of the events for everyone and for those groups, by their close. It reads the groups' up to that page, and
 * of the others only as many as could be on it.
 */
export async function listFor(
  reader: Reader,
  groupIds: readonly string[],
  where: Where<Event>,
  { page, size, sort }: Omit<ListQuery<string>, "by">,
): Promise<List<Event>> {
  const [start, limit] = [(page - 1) * size, page * size];
  const count = (audience: string): Promise<number> =>
    reader.count(events, { ...where, audience }, MAX_LIST_LENGTH);
  const find = (audience: string, skip: number, limit: number): Promise<Event[]> =>
    reader.find(events, { where: { ...where, audience }, by: "closesAt", sort, skip, limit });

  const [totalForAll = 0, ...totals] = await Promise.all([EVERYONE, ...groupIds].map(count));
  const ofGroups = (
    await Promise.all(groupIds.map((id, at) => (totals[at] ? find(id, 0, limit) : [])))
  ).flat();
  const skip = Math.max(0, start - ofGroups.length);
  const merged = [...ofGroups, ...(skip < totalForAll ? await find(EVERYONE, skip, limit - skip) : [])].sort(
    (a, b) => (sort === "asc" ? 1 : -1) * (a.closesAt - b.closesAt || (a.id < b.id ? -1 : 1)),
  );
  const total = Math.min(
    MAX_LIST_LENGTH,
    totals.reduce((sum, each) => sum + each, totalForAll),
  );
  return { items: merged.slice(start - skip, limit - skip), page, size, total };
}

/**
 * For an event on something that has answers, such as a quiz that `authorId` shares: who holds it, and whether it keeps
 * the answers from that user. It always does from its players. It does from the whole site only where that is brief, or
 * is the author's own doing, or has prizes. Otherwise one member could take a shared thing from all others for a year.
 */
export async function secrecyOfEvent(
  reader: Reader,
  id: string,
  { userId, authorId }: { userId: string; authorId?: string },
): Promise<{ holderId?: string; isSecret: boolean }> {
  const event = await reader.get(events, id);
  if (!event) return { isSecret: false };
  const { holderId, groupId, prizes, schedule, closesAt, createdAt = event.opensAt } = event;
  if (groupId) return { holderId, isSecret: (await groups.roleOf(reader, groupId, userId)) === "member" };
  const isBrief = closesAt - createdAt <= SHORT_EVENT && !schedule?.turn;
  const isFromAll = isBrief || holderId === authorId || prizes.length > 0;
  return { holderId, isSecret: isFromAll || (await reader.get(entries, entryId(id, userId))) !== undefined };
}
