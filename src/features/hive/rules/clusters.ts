// Which answers are the same.
import { must } from "#kernel/must.ts";
import { fold, textKey } from "#kernel/text.ts";

/** In English, German, Spanish, French and Portuguese. */
const ARTICLE =
  /^(?:(?:an?|the|some|my|your|der|die|das|eine?|el|l[ao]s|la|les?|un[ae]?|des|du|os?|as|uma?) |l['’])(?=.*[\p{L}\p{N}])/u;

const NUMBERS = "zero one two three four five six seven eight nine ten eleven twelve".split(" ");

/** A plural's ending and its singular's, the likeliest first. */
const ENDINGS: [RegExp, string][] = [
  [/([^s])s$/, "$1"],
  [/(.[sxzo]|[cs]h)es$/, "$1"],
  [/ies$/, "y"],
  [/ves$/, "f"],
  [/ves$/, "fe"],
  [/zzes$/, "z"],
  [/mice$/, "mouse"],
  [/geese$/, "goose"],
  [/teeth$/, "tooth"],
  [/feet$/, "foot"],
  [/children$/, "child"],
  [/people$/, "person"],
  [/^oxen$/, "ox"],
  [/^dice$/, "die"],
  [/men$/, "man"],
  [/(cact|fung|octop|hippopotam)i$/, "$1us"],
  // Bananen, Kartoffeln, limones, lápices, chevaux, gâteaux, limões, animais, nuvens.
  [/(...e[lr]?)n$/, "$1"],
  [/(...[lnrd])es$/, "$1"],
  [/ces$/, "z"],
  [/aux$/, "al"],
  [/([aeo]u)x$/, "$1"],
  [/[oa]es$/, "ao"],
  [/ais$/, "al"],
  [/(...e)ns$/, "$1m"],
];

function bareKey(text: string): string {
  const key = textKey(fold(text).replace(ARTICLE, ""));
  return NUMBERS.includes(key) ? String(NUMBERS.indexOf(key)) : key;
}

/**
 * A plural joins its singular only if someone gave that, and only the likeliest one. Cutting every answer down to a stem
 * would also put "cape" with "cap".
 */
function singularAmong(key: string, given: ReadonlySet<string>): string {
  for (const [ending, replacement] of key.length > 2 ? ENDINGS : []) {
    const singular = key.replace(ending, replacement);
    if (singular !== key && given.has(singular)) return singularAmong(singular, given);
  }
  return key;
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
export function clustersOf(answers: readonly Given[]): Cluster[] {
  const keys = new Map(answers.map(({ text }) => [text, bareKey(text)]));
  const given = new Set(keys.values());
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
