// A party, as a game that its whole room shares sees it.
import type { Services } from "#platform/public/server.ts";
import type { Rooms } from "../../room.ts";
import { LIMITS } from "../rules/limits.ts";
import { recentRoll } from "./attendance.ts";
import { parties, roundOfContest, seatId, seats } from "./collections.ts";
import { rosterOf } from "./roster.ts";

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
    async isScreen(reader, contestId, { tokens = [], screenOf }) {
      const party = await reader.get(parties, partyIdOf(contestId));
      return party !== undefined && (party.id === screenOf || tokens.includes(party.screenToken));
    },
  };
}
