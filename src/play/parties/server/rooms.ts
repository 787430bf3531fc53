// A party, as a game that its whole room shares sees it.
import type { Services } from "#platform/public/server.ts";
import type { Rooms } from "../../room.ts";
import { LIMITS } from "../rules/limits.ts";
import { callRoll } from "./attendance.ts";
import { parties, roundOfContest, seatId, seats } from "./collections.ts";
import { playersOf } from "./context.ts";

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
      const partyId = partyIdOf(contestId);
      const players = await playersOf(reader, partyId);
      const roll = await callRoll(reader, services(), partyId, players);
      return players.map(({ userId, nickname = "" }) => ({
        userId,
        nickname,
        isPresent: roll.goneFor(userId) < LIMITS.goneMs,
      }));
    },
    async isScreen(reader, contestId, { tokens = [], screenOf }) {
      const party = await reader.get(parties, partyIdOf(contestId));
      return party !== undefined && (party.id === screenOf || tokens.includes(party.screenToken));
    },
  };
}
