// What a party's guests and its screen may use, on a site that is not open to all.

import { EMPTY_SCOPE, httpRefusal, type Scope } from "#platform/public/http.ts";
import type { Services } from "#platform/public/server.ts";
import { HOUR } from "#platform/public/shared.ts";
import { findOne, getInOrder, type Reader } from "#platform/public/store.ts";
import { imageUrl } from "#site/public/shared.ts";
import { isAttempt } from "../../contests/server/attempts.ts";
import { contests, setupId, setups } from "../../contests/server/collections.ts";
import { type Party, parties, roundId, seats } from "./collections.ts";
import { refusal } from "./context.ts";

/** Long enough to look at the podium. */
const AFTER_THE_END = HOUR;
const LATEST_SEATS = 10;

async function showsPicture(
  { store, formats }: Services,
  contestIds: string[],
  id: string,
): Promise<boolean> {
  for (const contest of await getInOrder(store, contests, contestIds)) {
    const format = formats.all.get(contest.format);
    const stored = format?.picturesOf && (await store.get(setups, setupId(contest.id, 1)));
    if (stored && format.picturesOf?.(stored.setup).includes(imageUrl(id))) return true;
  }
  return false;
}

/** On a private site: those parties' rounds, the pictures in them, and that player's own games there. */
function scopeOf(services: Services, found: readonly Party[], userId?: string): Scope | undefined {
  const now = services.clock.now();
  const going = found.filter(({ endedAt = now }) => now < endedAt + AFTER_THE_END);
  if (going.length === 0) return undefined;
  const contestIds = going.flatMap(({ id, rounds }) => rounds.map(({ number }) => roundId(id, number)));
  return {
    isEmpty: false,
    async includes(subject) {
      switch (subject.kind) {
        case "asset":
          return true;
        case "user":
          return subject.id === userId;
        case "contest":
          return contestIds.includes(subject.id);
        case "game":
          return userId !== undefined && isAttempt(services.store, userId, subject.id, contestIds);
        case "picture":
          return showsPicture(services, contestIds, subject.id);
      }
    },
    refusal: () => httpRefusal("auth/private-site"),
  };
}

export async function scopeOfGuest(services: Services, userId: string): Promise<Scope | undefined> {
  const { store, site } = services;
  // Where visitors may look at everything, so may the guest. The only games that are theirs to play are their rounds.
  if (!site.isPrivate)
    return {
      isEmpty: false,
      includes: async (subject) => subject.kind !== "game" || isAttempt(store, userId, subject.id),
      refusal: () => refusal("auth/party-only"),
    };
  const own = await store.find(seats, {
    where: { userId },
    by: "takenAt",
    sort: "desc",
    limit: LATEST_SEATS,
  });
  const held = own.filter(({ state }) => state === "playing" || state === "watching");
  const partyIds = held.map(({ partyId }) => partyId);
  return scopeOf(services, await getInOrder(store, parties, partyIds), userId);
}

function findByScreen(reader: Reader, token: string): Promise<Party | undefined> {
  return findOne(reader, parties, { where: { screenToken: token.slice(0, 100).toWellFormed() } });
}

export async function scopeOfScreen(services: Services, token: string): Promise<Scope> {
  const party = await findByScreen(services.store, token);
  return (party && scopeOf(services, [party])) ?? EMPTY_SCOPE;
}

/** The id of the party whose screen has that token. */
export async function findScreen(reader: Reader, token: string): Promise<string> {
  const party = await findByScreen(reader, token);
  if (!party) throw refusal("parties/no-such-screen");
  return party.id;
}
