// What the holder of an event and the site's staff do with it.

import { msg, nested } from "#kernel/messages.ts";
import { badInput, type Caller, hasRole } from "#platform/public/http.ts";
import { commitChange, defineFacts, type Services } from "#platform/public/server.ts";
import { DAY, HOUR } from "#platform/public/shared.ts";
import { newId, type Transaction } from "#platform/public/store.ts";
import { about, audit, DELETED, groups, requireAccount, users } from "#site/public/server.ts";
import { formatOf, loadContest } from "../../contests/server/context.ts";
import { strikeEntry } from "../../contests/server/settling.ts";
import { chooseGame, isSameGame, saveTerms } from "../../contests/server/terms.ts";
import type { EventEdit, EventView, NewEvent } from "../contract.ts";
import { DAYS_BETWEEN, LIMITS, type Repeat } from "../rules/limits.ts";
import { type Schedule, type Window, windowOf } from "../rules/schedule.ts";
import { loadVisible } from "./audience.ts";
import {
  EVERYONE,
  type Event,
  eventQuota,
  events,
  isInSeason,
  isInStaffHands,
  refusal,
  statusOf,
} from "./collections.ts";
import { withNewcomer } from "./newcomers.ts";
import { toEventView, whyNotChange } from "./views.ts";

type Verb = "created" | "edited" | "cancelled" | "closed";

const act = defineFacts({
  "events/created": "Created the event {title}",
  "events/created:prizes": "Created the event {title}, with prizes of {prizes}",
  "events/edited": "Edited the event {title}",
  "events/edited:prizes": "Edited the event {title}, with prizes of {prizes}",
  "events/cancelled": "Cancelled the event {title}",
  "events/cancelled:prizes": "Cancelled the event {title}, with prizes of {prizes}",
  "events/closed": "Closed the event {title}",
  "events/closed:prizes": "Closed the event {title}, with prizes of {prizes}",
  "events/struck": "Struck the entry of {player} from the event {title}",
});

export async function saveEvent(tx: Transaction, services: Services, event: Event): Promise<Event> {
  const { id, isSettled, closesAt, schedule, nextId } = event;
  await saveTerms(tx, services, id, event);
  await tx.put(events, {
    ...event,
    audience: event.groupId ?? EVERYONE,
    openUntil: isSettled ? 0 : closesAt,
    dueAt: schedule && !nextId ? windowOf(services.calendar, schedule).closesAt : undefined,
  });
  return event;
}

/** The fields that no event takes over from a form, or from the one before it. */
export function freshFields(
  now: number,
): Pick<
  Event,
  "id" | "link" | "createdAt" | "admittedIds" | "version" | "isCancelled" | "closedEarly" | "isSettled"
> {
  const id = newId();
  return {
    id,
    link: `/events/${id}`,
    createdAt: now,
    admittedIds: undefined,
    version: 0,
    isCancelled: false,
    closedEarly: false,
    isSettled: false,
  };
}

function checkWindow(
  { clock, calendar }: Services,
  { opensAt, closesAt }: Window,
  repeat: Repeat | undefined,
): void {
  const now = clock.now();
  if (closesAt <= now) throw badInput({ closesAt: msg("The close is in the past. Choose a later time.") });
  if (closesAt <= opensAt) throw badInput({ closesAt: msg("It must close after it opens.") });
  if (closesAt > now + LIMITS.days * DAY) throw badInput({ closesAt: msg("It must close within a year.") });
  if (opensAt < now - LIMITS.days * DAY)
    throw badInput({ opensAt: msg("The opening is more than a year ago.") });
  // An hour to spare, since a form may count a week in hours, across a change of the clocks.
  if (repeat && closesAt > calendar.daysLater(opensAt, DAYS_BETWEEN[repeat]) + HOUR)
    throw badInput({
      repeat:
        repeat === "daily"
          ? msg("A daily event must close within a day of its opening.")
          : msg("A weekly event must close within a week of its opening."),
    });
}

/** A series counts from the last edit of its times. */
function scheduleOf(
  before: Partial<Event>,
  window: Window,
  repeat: Repeat | undefined,
): Schedule | undefined {
  const isSame =
    before.schedule?.repeat === repeat &&
    before.opensAt === window.opensAt &&
    before.closesAt === window.closesAt;
  return isSame ? before.schedule : repeat && { repeat, first: window, turn: 0 };
}

/** The event as this caller's form would leave it. */
function applyForm(services: Services, caller: Caller, before: Event, form: EventEdit): Event {
  const {
    title = before.title,
    attempts = before.attempts,
    official = before.official,
    format = before.format,
  } = form;
  const given = form.prizes ?? before.prizes;
  const prizes = given.slice(0, given.findLastIndex((amount) => amount > 0) + 1);
  if (prizes.length > 0 && !hasRole(caller, "admin")) throw refusal("events/admins-only");
  if (official !== before.official && !hasRole(caller, "moderator")) throw refusal("events/staff-only");

  const game = chooseGame(services, format, form.options ?? (format === before.format ? before.options : {}));
  const { isLiveOnly, title: name } = formatOf(services, game);
  if (isLiveOnly)
    throw badInput({
      format: msg("{game} is for parties only. Choose another game, or host a party.", {
        game: nested(name),
      }),
    });
  const window = {
    opensAt: form.opensAt ? Date.parse(form.opensAt) : before.opensAt,
    closesAt: form.closesAt ? Date.parse(form.closesAt) : before.closesAt,
  };
  const repeat = form.repeat === undefined ? before.schedule?.repeat : (form.repeat ?? undefined);
  checkWindow(services, window, repeat);
  const isSponsoring =
    prizes.join() !== before.prizes.join() ||
    (official && !before.official) ||
    (repeat && repeat !== before.schedule?.repeat);
  return {
    ...before,
    sponsorId: isSponsoring ? caller.id : before.sponsorId,
    title,
    attempts,
    official,
    prizes,
    groupId: form.groupId === undefined ? before.groupId : (form.groupId ?? undefined),
    ...game,
    ...window,
    schedule: scheduleOf(before, window, repeat),
  };
}

/** What staff do with an event goes in the audit log, unless any holder could have done it. */
async function auditStaff(
  tx: Transaction,
  { clock }: Services,
  caller: Caller,
  event: Event,
  verb: Verb,
): Promise<void> {
  if (event.holderId === caller.id && event.prizes.length === 0 && !(await isInStaffHands(tx, event))) return;
  const prizes = event.prizes.join(", ");
  if (hasRole(caller, "moderator"))
    await audit(
      tx,
      caller,
      clock.now(),
      act(prizes ? `events/${verb}:prizes` : `events/${verb}`, { title: event.title, prizes }),
    );
}

/** It counts those that have not closed, and those that closed early and have their next still to come. */
async function requireRoom(tx: Transaction, { holderId, groupId }: Event, now: number): Promise<void> {
  const since = now - (DAYS_BETWEEN.weekly + 1) * DAY;
  const lately = await tx.find(events, { where: { holderId, closesAt: { gt: since } } });
  const held = lately.filter(
    (each) => each.groupId === groupId && (each.closesAt > now || (each.schedule && !each.nextId)),
  );
  if (held.length >= (groupId ? LIMITS.heldForGroup : LIMITS.held))
    throw refusal(groupId ? "events/too-many-for-group" : "events/too-many");
}

/** For an edit that changes whom it is for. */
async function requireMovable(tx: Transaction, caller: Caller, edited: Event, now: number): Promise<void> {
  if (edited.groupId) await groups.requireLeader(tx, edited.groupId, caller.id);
  if ((await loadContest(tx, edited.id)).hasBegun) throw refusal("events/begun");
  if (await isInSeason(tx, edited.id))
    throw badInput({ groupId: msg("This event counts for a season, whose table everyone sees.") });
  await requireRoom(tx, edited, now);
}

export function holdEvent(
  services: Services,
  caller: Caller,
  form: NewEvent,
  language?: string,
): Promise<EventView> {
  return commitChange(services.store, caller.id, async (tx) => {
    const now = services.clock.now();
    const blank = {
      title: "",
      format: "",
      options: {},
      attempts: 1,
      prizes: [],
      official: false,
      opensAt: now,
      closesAt: now,
    };
    const event = applyForm(
      services,
      caller,
      { ...freshFields(now), ...blank, holderId: caller.id, language },
      form,
    );
    if (event.groupId) await groups.requireLeader(tx, event.groupId, caller.id);
    await formatOf(services, event).requireUsable?.(tx, event.options, caller.id, services);
    await requireAccount(tx, caller.id);
    await requireRoom(tx, event, now);
    await eventQuota.require(tx, services, caller.id);
    await auditStaff(tx, services, caller, event, "created");
    return toEventView(tx, services, await saveEvent(tx, services, event), caller);
  });
}

function changeEvent(
  services: Services,
  caller: Caller,
  id: string,
  verb: Verb,
  change: (event: Event, now: number, tx: Transaction) => Event | Promise<Event>,
): Promise<EventView> {
  return commitChange(services.store, id, async (tx) => {
    const [before, now] = [await loadVisible(tx, id, caller.id), services.clock.now()];
    const whyNot = await whyNotChange(tx, before, caller, now);
    if (whyNot) throw refusal(whyNot);
    const event = { ...(await change(before, now, tx)), version: before.version + 1 };
    if (event.sponsorId !== before.sponsorId) await requireAccount(tx, caller.id);
    await auditStaff(tx, services, caller, event, verb);
    return toEventView(tx, services, await saveEvent(tx, services, event), caller);
  });
}

export function editEvent(
  services: Services,
  caller: Caller,
  id: string,
  edit: EventEdit,
): Promise<EventView> {
  return changeEvent(services, caller, id, "edited", async (event, now, tx) => {
    if ((edit.version ?? event.version) !== event.version) throw refusal("events/stale-version");
    const edited = applyForm(services, caller, event, edit);
    if (edited.groupId !== event.groupId) await requireMovable(tx, caller, edited, now);
    if (!isSameGame(edited, event))
      await formatOf(services, edited).requireUsable?.(tx, edited.options, caller.id, services);
    // Moving the close forward on those who have played is an early close too.
    const isCutShort = edited.closesAt < event.closesAt && (await loadContest(tx, id)).hasBegun;
    return { ...edited, closedEarly: event.closedEarly || isCutShort };
  });
}

export function closeEvent(services: Services, caller: Caller, id: string): Promise<EventView> {
  return changeEvent(services, caller, id, "closed", (event, now) => {
    if (statusOf(event, now) !== "open") throw refusal("events/not-open");
    return { ...event, closesAt: now, closedEarly: true };
  });
}

/** Nobody wins anything, and its series ends. */
export function cancelEvent(services: Services, caller: Caller, id: string): Promise<EventView> {
  return changeEvent(services, caller, id, "cancelled", (event, now) => ({
    ...event,
    closesAt: now,
    plannedCloseAt: event.closesAt,
    isCancelled: true,
    schedule: undefined,
  }));
}

export function admitNewcomer(
  services: Services,
  caller: Caller,
  id: string,
  username: string,
): Promise<EventView> {
  return commitChange(services.store, id, async (tx) => {
    const event = await withNewcomer(tx, services, caller, await loadVisible(tx, id, caller.id), username);
    return toEventView(tx, services, await saveEvent(tx, services, event), caller);
  });
}

export function strikePlayer(
  services: Services,
  caller: Caller,
  { id, userId }: { id: string; userId: string },
  reason: string,
): Promise<void> {
  return commitChange(services.store, id, async (tx) => {
    const { title } = await loadVisible(tx, id, caller.id);
    await strikeEntry(tx, services, id, userId, reason);
    const player = await tx.get(users, userId);
    await audit(
      tx,
      caller,
      services.clock.now(),
      about(player?.status === "active" ? player : DELETED, act("events/struck", { title }), reason),
    );
  });
}
