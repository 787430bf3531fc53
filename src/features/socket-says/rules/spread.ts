// How a score compares with other players' bests.
import { type Message, msg } from "#kernel/messages.ts";
import { sum } from "#kernel/numbers.ts";

/** Bests are counted for each score up to this one, which stands for the higher ones too. */
export const HIGHEST_COUNTED = 20;

/** `bests` counts the players whose best is 1 round, 2 rounds, and so on. */
export function comparison(bests: readonly number[], score: number): Message | string {
  const players = sum(bests);
  if (players === 0) return msg("Nobody else has a score here yet.");
  const beaten = sum(bests.slice(0, Math.max(0, Math.min(score, HIGHEST_COUNTED) - 1)));
  return msg(
    "That beats the best of {beaten, number} of {players, plural, one {# other player} other {# other players}}.",
    { beaten, players },
  );
}
