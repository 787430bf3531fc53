import { msg } from "#kernel/messages.ts";
import { defineRefusals } from "#platform/public/http.ts";
import { dailyQuota } from "#platform/public/server.ts";
import { collection, type Reader } from "#platform/public/store.ts";
import type { Terms } from "../../contests/server/collections.ts";
import type { Status } from "../contract.ts";
import { LIMITS } from "../rules/limits.ts";
import type { Schedule } from "../rules/schedule.ts";

/** Its contest has the same id, and a copy of its terms. */
export interface Event extends Terms {
  title: string;
  id: string;
  /** Counts its edits. */
  version: number;
  /** Empty once that account is deleted. */
  holderId: string;
  /** Whoever last changed its prizes, made it official or made it repeat. Its series ends with their powers too. */
  sponsorId?: string;
  /** It is for that group alone. It stays when the group is deleted, so that the event stays closed. */
  groupId?: string;
  /** Its `groupId`, or `EVERYONE`, since no query can ask for a field that is absent. */
  audience?: string;
  /** Absent from those of format 30. */
  createdAt?: number;
  /** The newcomers who were let in, until it is settled. */
  admittedIds?: string[];
  prizes: number[];
  official: boolean;
  isCancelled: boolean;
  /** When a cancelled one would have closed. */
  plannedCloseAt?: number;
  closedEarly: boolean;
  schedule?: Schedule;
  nextId?: string;
  /** The leaders by which prizes are paid. They are fixed before the first payment, so a strike moves no money. */
  paidBy?: string[];
  /** Too few scored in it for trophies. It is fixed with `paidBy`, so that a rival who leaves takes no trophy away. */
  isTooSmall?: boolean;
  /** Its games are closed and, unless it was cancelled, its prizes paid. */
  isSettled: boolean;
  /** Its close, and 0 once it is settled, so that no clock that is set back lists it as open again. */
  openUntil?: number;
  /** When the next of its series is to follow it. */
  dueAt?: number;
}

export interface Season {
  id: string;
  version: number;
  title: string;
  eventIds: string[];
  createdAt: number;
  isEnded: boolean;
  endedAt?: number;
}

export const EVERYONE = "everyone";

export const events = collection<Event>(
  "events",
  { fields: ["closesAt"] },
  { fields: ["audience", "closesAt"] },
  { fields: ["audience", "isCancelled", "closesAt"] },
  { fields: ["audience", "isCancelled", "openUntil"] },
  { fields: ["holderId", "closesAt"] },
  { fields: ["sponsorId"] },
  { fields: ["dueAt"] },
  { fields: ["isCancelled", "openUntil"] },
);
/** It counts those that are still open too. */
export const eventQuota = dailyQuota(events, {
  owner: "holderId",
  by: "closesAt",
  most: 100,
  what: msg("events of its own"),
});
export const seasons = collection<Season>("seasons", { fields: ["createdAt"] }, { fields: ["isEnded"] });

export const { refusal } = defineRefusals({
  "events/not-yours": [403, "Only its holder and the site's staff can change an event."],
  "events/not-your-report": [403, "Only its holder and the site's staff can read an event's report."],
  "events/admins-only": [403, "Only an admin can set prizes, or change an event that has any."],
  "events/staff-only": [
    403,
    "Only the site's staff can make an event official, or change one that is official or in a season.",
  ],
  "events/account-too-new": [
    403,
    "Your account was made after this event opened. Ask its holder or the site's staff to let you in.",
  ],
  "events/not-found": [404, "There is no such event."],
  "events/no-such-season": [404, "There is no such season."],
  "events/too-many": [
    409,
    msg("You hold {most} events that have not closed, or that repeat. Close or cancel one first.", {
      most: LIMITS.held,
    }),
  ],
  "events/too-many-for-group": [
    409,
    msg(
      "You hold {most} events for this group that have not closed, or that repeat. Close or cancel one first.",
      { most: LIMITS.heldForGroup },
    ),
  ],
  "events/begun": [409, "Someone has played, so whom this event is for can no longer be changed."],
  "events/too-many-admitted": [
    409,
    msg("An event lets in up to {most} newcomers.", { most: LIMITS.admitted }),
  ],
  "events/over": [409, "This event is over, and can no longer be changed."],
  "events/not-open": [409, "This event has not opened yet. Cancel it instead."],
  "events/stale-version": [409, "Someone has changed this in the meantime. Reload the page to see how."],
  "events/season-ended": [409, "This season has ended, and can no longer be changed."],
});

export async function loadEvent(reader: Reader, id: string): Promise<Event> {
  const event = await reader.get(events, id);
  if (!event) throw refusal("events/not-found");
  return event;
}

export function statusOf({ isCancelled, isSettled, opensAt, closesAt }: Event, now: number): Status {
  if (isCancelled) return "cancelled";
  if (isSettled || now >= closesAt) return "closed";
  return now < opensAt ? "upcoming" : "open";
}

/** Whether its results count for more than itself, so that its holder must not steer them. */
export async function isInStaffHands(reader: Reader, { id, official }: Event): Promise<boolean> {
  return official || isInSeason(reader, id);
}

export async function isInSeason(reader: Reader, id: string): Promise<boolean> {
  const running = await reader.find(seasons, { where: { isEnded: false } });
  return running.some(({ eventIds }) => eventIds.includes(id));
}

export function isFinal({ isSettled, isCancelled }: Event): boolean {
  return isSettled && !isCancelled;
}

/** Whether anyone who is still here has held one. */
export async function hasEvents(reader: Reader): Promise<boolean> {
  return (await reader.count(events, { holderId: { gt: "" } }, 1)) > 0;
}
