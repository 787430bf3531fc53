// What a private site shows to a party's guests and to its screen.

import type { Authenticate, PartyGate, Reach } from "#platform/public/http.ts";
import type { Services } from "#platform/public/server.ts";
import { HOUR } from "#platform/public/shared.ts";
import { findOne, getInOrder } from "#platform/public/store.ts";
import { imageUrl } from "#site/public/shared.ts";
import { isAttempt } from "../../contests/server/attempts.ts";
import { contests, setupId, setups } from "../../contests/server/collections.ts";
import { PAGES } from "../pages.ts";
import { type Party, parties, roundId, seats } from "./collections.ts";

/** Long enough to look at the podium. */
const AFTER_THE_END = HOUR;
const LATEST_SEATS = 10;
const SCREEN_PAGE = new RegExp(PAGES.screen.replace(":token", "([\\w-]{1,100})"));

function reachOf(found: readonly Party[], now: number): Reach | undefined {
  const going = found.filter(({ endedAt = now }) => now < endedAt + AFTER_THE_END);
  if (going.length === 0) return undefined;
  return {
    partyIds: going.map(({ id }) => id),
    contestIds: going.flatMap(({ id, rounds }) => rounds.map(({ number }) => roundId(id, number))),
  };
}

async function reachOfGuest({ store, clock }: Services, userId: string): Promise<Reach | undefined> {
  const own = await store.find(seats, {
    where: { userId },
    by: "takenAt",
    sort: "desc",
    limit: LATEST_SEATS,
  });
  const held = own.filter(({ state }) => state === "playing" || state === "watching");
  const partyIds = held.map(({ partyId }) => partyId);
  return reachOf(await getInOrder(store, parties, partyIds), clock.now());
}

/** While the site is private every guest is a party's guest, or else an outsider, however they came to be one. */
export function confineGuests(services: Services, authenticate: Authenticate): Authenticate {
  return async (token) => {
    const caller = await authenticate(token);
    if (!caller?.guest || !services.site.isPrivate) return caller;
    const reach = await reachOfGuest(services, caller.id);
    return { ...caller, isPartyOnly: true, ...(reach ? { reach } : { isOutsider: true }) };
  };
}

async function showsPicture(
  { store, formats }: Services,
  { contestIds }: Reach,
  id: string,
): Promise<boolean> {
  for (const contest of await getInOrder(store, contests, contestIds)) {
    const format = formats.all.get(contest.format);
    const stored = format?.picturesOf && (await store.get(setups, setupId(contest.id, 1)));
    if (stored && format.picturesOf?.(stored.setup).includes(imageUrl(id))) return true;
  }
  return false;
}

export function partyGate(services: Services): PartyGate {
  const { store, clock } = services;
  return {
    async reachOfScreen(pageUrl) {
      const screenToken = SCREEN_PAGE.exec(pageUrl)?.[1];
      const party = screenToken && (await findOne(store, parties, { where: { screenToken } }));
      return party ? reachOf([party], clock.now()) : undefined;
    },
    isWithin: async (reach, id, userId) =>
      reach.partyIds.includes(id) ||
      reach.contestIds.includes(id) ||
      (userId !== undefined && (await isAttempt(store, userId, id, reach.contestIds))) ||
      showsPicture(services, reach, id),
  };
}
