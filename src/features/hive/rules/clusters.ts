// Which answers are the same.
import { must } from "#kernel/must.ts";
import { textKey } from "#kernel/text.ts";
import { formsOf } from "#kernel/word-forms.ts";

/**
 * A plural joins its singular only if someone gave that, and only the likeliest one. Cutting every answer down to a stem
 * would also put "cape" with "cap".
 */
function singularAmong(key: string, given: ReadonlyMap<string, string[]>): string {
  const singular = given.get(key)?.find((each) => given.has(each));
  return singular === undefined ? key : singularAmong(singular, given);
}

export interface Given {
  player: string;
  text: string;
}

/** The host's word that two answers mean the same, by their `textKey`. */
export interface Join {
  from: string;
  into: string;
}

export interface Cluster {
  /** Its commonest spelling. */
  text: string;
  answers: Given[];
  /** What the host has joined to it. `from` names the join. */
  joined: { from: string; text: string }[];
}

function groupsOf<Item>(items: readonly Item[], keyOf: (item: Item) => unknown): Item[][] {
  const groups = new Map<unknown, Item[]>();
  for (const item of items) {
    const key = keyOf(item);
    if (!groups.get(key)?.push(item)) groups.set(key, [item]);
  }
  return [...groups.values()];
}

/** The answers that fall together by themselves, in order of first arrival. */
export function clustersOf(answers: readonly Given[], language?: string): Cluster[] {
  const [keys, given] = [new Map<string, string>(), new Map<string, string[]>()];
  for (const text of new Set(answers.map((answer) => answer.text))) {
    const [key, ...others] = formsOf(text, language);
    keys.set(text, key);
    given.set(key, [...(given.get(key) ?? []), ...others]);
  }
  return groupsOf(answers, ({ text }) => singularAmong(must(keys.get(text)), given)).map((same) => {
    const [commonest] = groupsOf(same, ({ text }) => text.toLowerCase()).sort((a, b) => b.length - a.length);
    return { text: must(commonest?.[0]).text, answers: same, joined: [] };
  });
}

/** A join whose ends are not both there does nothing. */
export function withJoins(clusters: readonly Cluster[], joins: readonly Join[]): Cluster[] {
  const merged = clusters.map((cluster): Cluster | undefined => cluster);
  const places = new Map(
    clusters.flatMap(({ answers }, at) => answers.map(({ text }) => [textKey(text), at])),
  );
  for (const { from, into } of joins) {
    const [fromAt = -1, intoAt = -1] = [places.get(from), places.get(into)];
    const [part, whole] = [merged[fromAt], merged[intoAt]];
    if (!part || !whole || part === whole) continue;
    merged[fromAt] = undefined;
    merged[intoAt] = {
      text: whole.text,
      answers: [...whole.answers, ...part.answers],
      joined: [...whole.joined, { from, text: part.text }, ...part.joined],
    };
    for (const { text } of part.answers) places.set(textKey(text), intoAt);
  }
  return merged.flatMap((cluster) => cluster ?? []);
}
