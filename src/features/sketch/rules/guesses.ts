// How a guess is judged, and what the room is told of a word that it has yet to guess.
import { range } from "#kernel/numbers.ts";
import { seededRandom, shuffled } from "#kernel/random.ts";
import { fold, seedOf, textKey } from "#kernel/text.ts";
import { formsOf } from "#kernel/word-forms.ts";

export type Verdict = "right" | "close" | "wrong";

const MOST_HINTS = 3;
export const BLANK = "_";

/** The name to draw, and then the others that count. A list parts them by slashes, which "AC/DC" and "1/2" keep. */
export function namesOf(entry: string): [string, ...string[]] {
  const parts = /^[a-z\d]{1,2}\//i.test(entry) ? [] : entry.split("/").flatMap((name) => name.trim() || []);
  const [word = entry, ...others] = parts;
  return [word, ...others];
}

/** Insertions, deletions, replacements and swaps of neighbours. */
function editDistance(from: string[], to: string[]): number {
  let [earlier, last] = [range(0), range(to.length + 1)];
  from.forEach((letter, at) => {
    const row = [at + 1];
    to.forEach((other, column) => {
      const isSwap = letter === to[column - 1] && other === from[at - 1];
      row.push(
        Math.min(
          (last[column] ?? 0) + Number(letter !== other),
          (last[column + 1] ?? 0) + 1,
          (row[column] ?? 0) + 1,
          isSwap ? (earlier[column - 1] ?? 0) + 1 : Infinity,
        ),
      );
    });
    [earlier, last] = [last, row];
  });
  return last[to.length] ?? 0;
}

/** Anything that would give the word away if the room read it. */
function isClose(guess: string, name: string): boolean {
  const [given, wanted] = [textKey(guess), textKey(name)];
  const words = fold(name).split(/[ -]/).map(textKey);
  if (given.includes(wanted) && (wanted.length > 2 || !/^[a-z]+$/.test(wanted))) return true;
  if (fold(guess).split(" ").map(textKey).includes(wanted)) return true;
  if (given.length >= Math.min(4, Math.max(3, wanted.length / 2)) && wanted.includes(given)) return true;
  if (words.some((word) => word.length > 3 && given.includes(word))) return true;
  return editDistance([...given], [...wanted]) <= (wanted.length > 6 ? 2 : Number(wanted.length > 2));
}

/** An article or a plural makes no difference either. */
export function judge(guess: string, names: readonly string[], language?: string): Verdict {
  const given = [textKey(guess), ...formsOf(guess, language)];
  const keys = names.flatMap((name) => [textKey(name), formsOf(name, language)[0]]);
  if (keys.some((key) => given.includes(key))) return "right";
  return names.some((name) => isClose(guess, name)) ? "close" : "wrong";
}

function lettersOf(word: string): string[] {
  return word.match(/\P{M}\p{M}*/gu) ?? [];
}

/** The places of the letters that hints give away, in turn: the first letter, and at most a third of them all. */
function hintedPlaces(word: string): number[] {
  const [first = 0, ...rest] = lettersOf(word).flatMap((letter, at) => (/[ '’-]/.test(letter) ? [] : at));
  const most = Math.min(MOST_HINTS, Math.floor((rest.length + 1) / 3));
  return [first, ...shuffled(rest, seededRandom(seedOf(word)))].slice(0, most);
}

export function countHints(word: string): number {
  return hintedPlaces(word).length;
}

/** Such as `i__ ___a_`, after two hints. */
export function blanksOf(word: string, hints: number): string {
  const shown = hints > 0 ? hintedPlaces(word).slice(0, hints) : [];
  return lettersOf(word)
    .map((letter, at) => (shown.includes(at) || /[ '’-]/.test(letter) ? letter : BLANK))
    .join("");
}
