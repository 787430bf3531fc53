// Where a match of Punchline stands, and what follows from that.
import type { Act, MatchContext } from "#kernel/match-game.ts";
import { type Hiding, isHidden } from "#kernel/match-writing.ts";
import { must } from "#kernel/must.ts";
import { seedOf } from "#kernel/text.ts";
import { type Answer, ballotsFrom, type House, type Pair, promptsAt, shareOf } from "./pairs.ts";
import { TUNING } from "./tuning.ts";

export interface Content extends House {
  /** `spare` are the two prompts of whoever joins while the others write. */
  rounds: { prompts: string[]; spare: string[] }[];
  /** Nothing is shown until the host says so. */
  waitsForHost: boolean;
}

export interface Award extends Answer {
  points: number;
  /** Which of the screen's pairs earned it. None for the heats. */
  pair?: number;
}

export interface State extends Hiding {
  /** From 0. */
  round: number;
  /** In a random order. */
  seats: string[];
  /** In order of arrival. */
  answers: Answer[];
  heats: Pair[];
  /** Those for the screen, of which it is `at` one. */
  pairs: Pair[];
  at: number;
  /** For either answer of that pair. */
  voters: [string[], string[]];
  awards: Award[];
  /** From earlier rounds. */
  banked: Record<string, number>;
  /** In this step the scores count only what the screen has shown. A match that is cut short never reaches it. */
  heldAt?: number;
}

export type Context = Pick<MatchContext<State, Content>, "state" | "content">;

export interface Written {
  prompt: number;
  text: string;
}

export interface Picked {
  ballot: number;
  side: 0 | 1;
}

export function valuesOf<Value>(acts: readonly Act[], action: string): (Value & { player: string })[] {
  return acts.flatMap((act) => (act.action === action ? { ...Object(act.value), player: act.player } : []));
}

export function promptText({ state, content }: Context, at: number): string {
  const { prompts, spare } = must(content.rounds[state.round]);
  return must([...prompts, ...spare][at]);
}

export function promptsOf({ state, content }: Context, player: string): [number, number] {
  const [{ length }, seat] = [must(content.rounds[state.round]).prompts, state.seats.indexOf(player)];
  return seat < 0 ? [length, length + 1] : promptsAt(seat, state.seats.length, length);
}

/** The seats spread the voters evenly over the pairs. A pair with a hidden answer is judged no more. */
export function ballotsOf(state: State, player: string): number[] {
  const { heats, seats } = state;
  const seat = seats.indexOf(player);
  const first = seat < 0 ? Math.abs(seedOf(player)) : Math.floor((seat * heats.length) / seats.length);
  return ballotsFrom(heats, first, player).filter(
    (at) => !heats[at]?.some(({ text }) => isHidden(state, text)),
  );
}

export function currentPair({ pairs, at }: State): Pair {
  return must(pairs[at]);
}

export function pointsFor({ round }: State, pot: number, votes: number, cast: number, bonus: number): number {
  return (10 * Math.round((pot * shareOf(votes, cast)) / 10) + bonus) * (round + 1);
}

export function isSweep(votes: number, cast: number): boolean {
  return votes === cast && votes >= TUNING.sweepVotes;
}

/** A hidden answer earns nothing. */
export function standingAwards(state: State): Award[] {
  return state.awards.filter(({ text }) => !isHidden(state, text));
}

export function totalsOf({ banked }: State, awards: readonly Award[]): Record<string, number> {
  const totals = new Map(Object.entries(banked));
  for (const { author, points } of awards) if (author) totals.set(author, (totals.get(author) ?? 0) + points);
  return Object.fromEntries(totals);
}
