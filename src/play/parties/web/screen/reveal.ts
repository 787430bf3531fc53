// How long the screen takes over a result. Phones keep it back for as long.
import { sum } from "#kernel/numbers.ts";
import type { PartyView } from "../../contract.ts";
import { contendersOf, stepsOf, winnersOf } from "./order.ts";

export const DRUM_ROLL_MS = 3000;
export const RESULT_MS = { winner: 4000, oldTable: 900, counting: 1400, rest: 300 };

export interface Beat {
  ms: number;
  name: "shuffle" | "step" | "roll" | "champion";
  /** The best place that is known by now. */
  reveals: number;
}

export function ceremonyOf(party: Pick<PartyView, "teams" | "players">): Beat[] {
  const places = stepsOf(contendersOf(party)).map(({ place }) => place);
  if (places.length === 0) return [];
  return [
    { ms: 1500, name: "shuffle", reveals: 4 },
    ...places.filter((place) => place > 1).map((place): Beat => ({ ms: 2300, name: "step", reveals: place })),
    { ms: DRUM_ROLL_MS, name: "roll", reveals: 2 },
    { ms: 3200, name: "champion", reveals: 1 },
  ];
}

/** So that the screen is first, though its news came a little later. */
const HEAD_START_MS = 600;

/** From the last round's points, or the party's end, until the screen has shown all of it. */
export function revealMsOf(party: Pick<PartyView, "status" | "rounds" | "teams" | "players">): number {
  const round = party.rounds.at(-1);
  if (!round?.final) return 0;
  if (party.status === "ended") {
    const untilChampion = sum(ceremonyOf(party).map(({ ms, name }) => (name === "champion" ? 0 : ms)));
    return untilChampion && untilChampion + HEAD_START_MS;
  }
  if (winnersOf(round).length === 0) return 0;
  return HEAD_START_MS + (round.practice ? RESULT_MS.winner : sum(Object.values(RESULT_MS)));
}
