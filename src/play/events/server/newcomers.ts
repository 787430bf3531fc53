// Where an event's setup is a secret and something is at stake, a new account may be a player's second, sent to scout.

import { msg } from "#kernel/messages.ts";
import { badInput, type Caller } from "#platform/public/http.ts";
import { defineFacts, type Services } from "#platform/public/server.ts";
import type { Reader, Transaction } from "#platform/public/store.ts";
import { about, audit, findByUsername, holdAccount, users } from "#site/public/server.ts";
import { formatOf } from "../../contests/server/context.ts";
import { LIMITS } from "../rules/limits.ts";
import { isInCharge } from "./audience.ts";
import { type Event, refusal, statusOf } from "./collections.ts";

const act = defineFacts({
  "events/admitted": "Let {player} into the event {title}",
});

/**
 * The demo's events are there for whoever signs up to try the site, and their holder could let nobody in. A group's
 * members were let in by its leaders.
 */
export async function barsNewcomers(reader: Reader, services: Services, event: Event): Promise<boolean> {
  if (event.groupId) return false;
  if (!(event.official || event.prizes.length > 0) || formatOf(services, event).isSetupPublic) return false;
  return !(await reader.get(users, event.holderId))?.isDemo;
}

/** A guest's account counts from their signing up. */
export async function isTooNew(
  reader: Reader,
  services: Services,
  event: Event,
  userId: string,
): Promise<boolean> {
  if (!(await barsNewcomers(reader, services, event)) || event.admittedIds?.includes(userId)) return false;
  const user = await reader.get(users, userId);
  // An opening may be dated back, but nobody could play before the event was made.
  const openedAt = Math.max(event.opensAt, event.createdAt ?? 0);
  return !user?.isVouchedFor && (user?.registeredAt ?? 0) > openedAt;
}

export async function whyNotAdmit(
  reader: Reader,
  event: Event,
  caller: Caller | undefined,
  now: number,
): Promise<`events/${"not-yours" | "over"}` | undefined> {
  if (!(await isInCharge(reader, event, caller))) return "events/not-yours";
  return ["closed", "cancelled"].includes(statusOf(event, now)) ? "events/over" : undefined;
}

/** The event with that player let in. The audit log has it, since it could be the holder's own second account. */
export async function withNewcomer(
  tx: Transaction,
  { clock }: Services,
  caller: Caller,
  event: Event,
  username: string,
): Promise<Event> {
  const whyNot = await whyNotAdmit(tx, event, caller, clock.now());
  if (whyNot) throw refusal(whyNot);
  const user = await findByUsername(tx, username);
  if (!user || user.isUnclaimed || !(await holdAccount(tx, user.id)))
    throw badInput({ username: msg("Nobody here has that username.") });
  const { admittedIds = [] } = event;
  if (admittedIds.includes(user.id)) return event;
  if (admittedIds.length >= LIMITS.admitted) throw refusal("events/too-many-admitted");
  await audit(tx, caller, clock.now(), about(user, act("events/admitted", { title: event.title })));
  return { ...event, admittedIds: [...admittedIds, user.id] };
}
