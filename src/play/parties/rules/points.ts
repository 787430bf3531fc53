const POINTS = { firstRound: 1000, moreEachRound: 250, lastPlace: 0.1, fewestSteps: 4 };

/** What first place earns. Each round is worth more than the one before, so that the lead can change late. */
export function worthOf(round: number): number {
  return POINTS.firstRound + POINTS.moreEachRound * (round - 1);
}

/** In even steps from the round's worth down to a tenth of it. A result of nothing earns that tenth, whatever its place. */
export function pointsFor(round: number, players: number, place: number, hasScored: boolean): number {
  const behind = hasScored ? (place - 1) / Math.max(players - 1, POINTS.fewestSteps) : 1;
  return Math.round(worthOf(round) * (1 - (1 - POINTS.lastPlace) * behind));
}

export interface Finish {
  place: number;
  scored: boolean;
}

/** What each of a round's players gets. With nobody scoring there is no place, and nothing to earn. */
export function awardsFor(
  { number, isPractice }: { number: number; isPractice?: boolean },
  finishes: readonly Finish[],
): { place: number | undefined; points: number }[] {
  const isVoid = !finishes.some(({ scored }) => scored);
  return finishes.map(({ place, scored }) => ({
    place: isVoid ? undefined : place,
    points: isVoid || isPractice ? 0 : pointsFor(number, finishes.length, place, scored),
  }));
}
