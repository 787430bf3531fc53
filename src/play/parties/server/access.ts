// A party from outside: what its guests and its screen may use, and what a game learns of its room.

import { EMPTY_SCOPE, httpRefusal, type Scope } from "#platform/public/http.ts";
import type { Services } from "#platform/public/server.ts";
import { HOUR } from "#platform/public/shared.ts";
import { findOne, getInOrder, type Reader } from "#platform/public/store.ts";
import { imageUrl } from "#site/public/shared.ts";
import { isAttempt } from "../../contests/server/attempts.ts";
import { contests, setupId, setups } from "../../contests/server/collections.ts";
import type { Rooms } from "../../room.ts";
import { LIMITS } from "../rules/limits.ts";
import {
  isPresent,
  leaversOf,
  type Party,
  parties,
  refusal,
  roundId,
  roundOfContest,
  seatId,
  seats,
} from "./collections.ts";
import { recentRoll, rosterOf } from "./roster.ts";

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
  const held = own.filter(isPresent);
  const partyIds = held.map(({ partyId }) => partyId);
  return scopeOf(services, await getInOrder(store, parties, partyIds), userId);
}

async function findByScreen(reader: Reader, token: string): Promise<Party | undefined> {
  const party = await findOne(reader, parties, {
    where: { screenToken: token.slice(0, 100).toWellFormed() },
  });
  return party?.isDeleted ? undefined : party;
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

function partyIdOf(contestId: string): string {
  return roundOfContest(contestId)?.partyId ?? "";
}

export function partyRooms(services: () => Services): Rooms {
  return {
    async roleOf(reader, contestId, userId) {
      const partyId = partyIdOf(contestId);
      const state = (await reader.get(seats, seatId(partyId, userId)))?.state;
      if (state !== "playing" && state !== "watching") return undefined;
      return {
        isHost: (await reader.get(parties, partyId))?.hostId === userId,
        isPlayer: state === "playing",
      };
    },
    async playersOf(reader, contestId) {
      const party = await reader.get(parties, partyIdOf(contestId));
      if (!party) return [];
      const { players } = await rosterOf(reader, services(), party);
      const roll = await recentRoll(reader, services(), party.id);
      return players.map((seat) => ({
        userId: seat.userId,
        nickname: seat.nickname ?? "",
        isHost: seat.userId === party.hostId,
        isPresent: roll.goneFor(seat) < LIMITS.goneMs,
      }));
    },
    async leaversOf(reader, contestId) {
      return (await leaversOf(reader, partyIdOf(contestId))).map(({ userId }) => userId);
    },
    async settingsOf(reader, contestId) {
      const partyId = partyIdOf(contestId);
      const party = partyId ? await reader.get(parties, partyId) : undefined;
      return { allowsRudeWords: party?.allowRudeWords === true, showsOnlyTop: party?.ranking === "top" };
    },
    async isScreen(reader, contestId, { tokens = [], screenOf }) {
      const party = await reader.get(parties, partyIdOf(contestId));
      if (party?.isDemo) return true;
      return party !== undefined && (party.id === screenOf || tokens.includes(party.screenToken));
    },
  };
}
