// Who gets which prompts, which answers meet, and who judges them.
import { must } from "#kernel/must.ts";
import { range, sum } from "#kernel/numbers.ts";
import { pick, type Random, shuffled } from "#kernel/random.ts";
import { textKey } from "#kernel/text.ts";
import { TUNING } from "./tuning.ts";

export interface Answer {
  /** Among the round's prompts. */
  prompt: number;
  text: string;
  /** The house's answers have none. */
  author?: string;
}

/** Two answers to one prompt. */
export type Pair = [Answer, Answer];

/**
 * The players sit in a ring, and each shares a prompt with either neighbour. Neighbours begin with the same one, so that
 * their answers still meet if both only manage one.
 */
export function promptsAt(seat: number, seats: number, prompts: number): [number, number] {
  const ring = Math.max(seats, TUNING.fewestPlayers);
  // Where the ring closes, the last prompt must not be the first again.
  const promptAfter = (at: number): number => (at === ring - 1 && at % prompts === 0 ? 1 : at % prompts);
  const [left, right] = [promptAfter((seat + ring - 1) % ring), promptAfter(seat)];
  return seat % 2 === 0 ? [right, left] : [left, right];
}

export function areTwins([a, b]: Pair): boolean {
  return textKey(a.text) === textKey(b.text);
}

/** Answers that suit any prompt equally badly. One stands in for an answer that is missing, and bots give them. */
export interface House {
  houseAnswers?: string[];
}

export function houseAnswerFor(
  taken: readonly Answer[],
  { houseAnswers = ["…"] }: House,
  random: Random,
): string {
  const texts = new Set(taken.map(({ text }) => text));
  const fresh = houseAnswers.filter((text) => !texts.has(text));
  return pick(fresh.length > 0 ? fresh : houseAnswers, random);
}

/** On either side, since a fixed one would tell which is the house's. */
export function againstHouse(answer: Answer, taken: readonly Answer[], house: House, random: Random): Pair {
  const text = houseAnswerFor([answer, ...taken], house, random);
  return inEitherOrder([answer, { prompt: answer.prompt, text }], random);
}

function inEitherOrder([a, b]: Pair, random: Random): Pair {
  return random(2) === 0 ? [a, b] : [b, a];
}

function byPrompt<Item extends Answer>(answers: readonly Item[]): Item[][] {
  const prompts = [...new Set(answers.map(({ prompt }) => prompt))];
  return prompts.map((prompt) => answers.filter((answer) => answer.prompt === prompt));
}

/** Each answer meets another to its prompt, or else the house's. The prompts take turns. */
export function pairUp(answers: readonly Answer[], house: House, random: Random): Pair[] {
  const groups = byPrompt(shuffled(answers, random));
  const pairs: Pair[] = [];
  for (const turn of range(Math.ceil(Math.max(0, ...groups.map(({ length }) => length)) / 2)))
    for (const group of groups) {
      const [a, b] = group.slice(2 * turn);
      if (a) pairs.push(b ? [a, b] : againstHouse(a, pairs.flat(), house, random));
    }
  return pairs;
}

/** The screen has time for only so many pairs, and shows no prompt twice. */
export function needsHeats(pairs: readonly Pair[]): boolean {
  return pairs.length > Math.min(TUNING.mostWithoutHeats, byPrompt(pairs.flat()).length);
}

export function isAuthor(pair: Pair, player: string | null): boolean {
  return pair.some(({ author }) => author === player);
}

/** The pairs that a player judges: from `first` on, none of their own, and no prompt twice. */
export function ballotsFrom(pairs: readonly Pair[], first: number, player: string): number[] {
  const ballots = new Map<number, number>();
  for (let ahead = 0; ahead < pairs.length && ballots.size < TUNING.ballots; ahead++) {
    const at = (first + ahead) % pairs.length;
    const pair = must(pairs[at]);
    if (!isAuthor(pair, player) && !ballots.has(pair[0].prompt)) ballots.set(pair[0].prompt, at);
  }
  return [...ballots.values()];
}

/** With no votes, a pair is a draw. */
export function shareOf(votes: number, cast: number): number {
  return cast === 0 ? 0.5 : votes / cast;
}

export interface Judged extends Answer {
  votes: number;
  /** For either answer of its pair. */
  cast: number;
  /** How many voters liked it best of all that they saw. */
  favourites: number;
}

/** Beating a weak answer is easy, so being a favourite counts double. Few votes say little, so each starts from a draw. */
function meritOf({ votes, cast, favourites }: Judged): number {
  return (votes + 2 * favourites + 1) / (cast + 2);
}

/** The two best answers to a prompt make its pair. The best pairs go to the screen, and the very best goes last. */
export function finalsOf(judged: readonly Judged[], house: House, random: Random): Pair[] {
  const ranked = shuffled(judged, random).sort((a, b) => meritOf(b) - meritOf(a));
  const best = byPrompt(ranked)
    .map(([first, ...others]) => {
      const key = textKey(must(first).text);
      return [must(first), ...others.filter(({ text }) => textKey(text) !== key).slice(0, 1)];
    })
    .sort((a, b) => sum(b.map(meritOf)) - sum(a.map(meritOf)))
    .slice(0, TUNING.finals);
  const finals: Pair[] = [];
  for (const answers of best) {
    const [a, b] = answers.map(({ prompt, text, author }) => ({ prompt, text, author }));
    finals.unshift(
      b ? inEitherOrder([must(a), b], random) : againstHouse(must(a), finals.flat(), house, random),
    );
  }
  return finals;
}
