// Joins what was typed here with what was saved elsewhere meanwhile, question by question. No typed text is dropped.
import type { Draft } from "../../rules/questions.ts";
import {
  type Content,
  fingerprint,
  type Item,
  linesOf,
  newItem,
  type QuizDraft,
  savedDraft,
  savedForm,
} from "./draft.ts";

function isSame(a: Draft, b: Draft): boolean {
  return fingerprint(savedForm(a)) === fingerprint(savedForm(b));
}

function wordsOf(draft: Draft): Set<string> {
  return new Set(
    [draft.text, draft.imageId, ...linesOf(draft)]
      .join(" ")
      .toLowerCase()
      .match(/[\p{L}\p{N}]+/gu),
  );
}

/** The share of the shorter one's words that the other has too. */
function likeness(a: Set<string>, b: Set<string>): number {
  return [...a].filter((word) => b.has(word)).length / Math.max(1, Math.min(a.size, b.size));
}

/** Below it, an edited question counts as one deleted and one added, which loses nothing. */
const LEAST_LIKENESS = 0.5;

/**
 * Gives each question the key of the item that it came from: an equal one among `known` or `others`, or else the most
 * alike of `known`.
 */
export function identify(questions: Draft[], known: Item[], others: Item[] = []): Item[] {
  const keys = new Map<number, string>();
  const taken = new Set<string>();
  function pair(at: number, key: string): void {
    if (keys.has(at) || taken.has(key)) return;
    keys.set(at, key);
    taken.add(key);
  }
  const prints = questions.map((question) => fingerprint(savedForm(question)));
  for (const { key, question } of [...known, ...others]) {
    const print = fingerprint(savedForm(question));
    const at = prints.findIndex((each, at) => each === print && !keys.has(at));
    if (at >= 0) pair(at, key);
  }
  const left = known.flatMap(({ key, question }, place) =>
    taken.has(key) ? [] : { key, place, words: wordsOf(question) },
  );
  const guesses = questions.flatMap((question, at) => {
    const own = wordsOf(question);
    return keys.has(at)
      ? []
      : left.map(({ key, place, words }) => ({
          at,
          key,
          gap: Math.abs(place - at),
          score: likeness(own, words),
        }));
  });
  for (const { at, key, score } of guesses.sort((a, b) => b.score - a.score || a.gap - b.gap))
    if (score >= LEAST_LIKENESS) pair(at, key);
  return questions.map((question, at) => ({ key: keys.get(at) ?? newItem(question).key, question }));
}

const COMMON = ["text", "imageId", "seconds", "points", "explanation"] as const;
const NO_COMMON = {
  text: "",
  imageId: undefined,
  seconds: undefined,
  points: undefined,
  explanation: undefined,
};

/** Each side's changes, or nothing if both changed the same part. The kind and its answers are one part. */
function mergeQuestion(base: Draft, mine: Draft, theirs: Draft): Draft | undefined {
  function sideFor(part: (draft: Draft) => unknown): Draft | undefined {
    const [was, here, there] = [base, mine, theirs].map((draft) => fingerprint([part(savedForm(draft))]));
    if (there === was || there === here) return mine;
    return here === was ? theirs : undefined;
  }
  let merged = sideFor((draft) => ({ ...draft, ...NO_COMMON }));
  for (const field of COMMON) {
    const side = sideFor((draft) => draft[field]);
    merged = merged && side && { ...merged, [field]: side[field] };
  }
  return merged;
}

/** The keys of `first` in their order, and those that only `second` has, each after the one that it follows there. */
function interleave(first: string[], second: string[]): string[] {
  const order = [...first];
  let next = 0;
  for (const key of second) {
    if (!order.includes(key)) {
      // After what the other side added at the same place.
      while (next < order.length && !second.includes(order[next] ?? "")) next++;
      order.splice(next, 0, key);
    }
    next = order.indexOf(key) + 1;
  }
  return order;
}

export interface Merged {
  draft: QuizDraft;
  /** What was saved elsewhere, with the keys of `draft`. It is the base of the next merge. */
  base: QuizDraft;
  /** Of questions that both sides changed in the same part. Both versions are kept, one after the other. */
  doubled: number;
  /** Theirs, if both sides changed the title. */
  otherTitle?: string;
}

/** `base` is what the server had when `mine` was last in step with it. */
export function merge(base: QuizDraft, mine: QuizDraft, saved: Content): Merged {
  const theirs = identify(saved.questions, base.items, mine.items);
  const byKey = (items: Item[]) => new Map(items.map(({ key, question }) => [key, question]));
  const [before, here, there] = [byKey(base.items), byKey(mine.items), byKey(theirs)];
  const keptIn = (keys: Iterable<string>): string =>
    [...keys].filter((key) => before.has(key) && here.has(key)).join();
  const isReordered = keptIn(here.keys()) !== keptIn(before.keys());
  const [myKeys, theirKeys] = [[...here.keys()], [...there.keys()]];
  const renamed = new Map<string, string>();

  const items = (isReordered ? interleave(myKeys, theirKeys) : interleave(theirKeys, myKeys)).flatMap(
    (key): Item[] => {
      const [was, own, other] = [before.get(key), here.get(key), there.get(key)];
      if (!own || !other) {
        // An edit outweighs a deletion.
        const question = own ?? other;
        return question && !(was && isSame(was, question)) ? [{ key, question }] : [];
      }
      const question = was ? mergeQuestion(was, own, other) : own;
      if (question) return [{ key, question }];
      const copy = newItem(other);
      renamed.set(key, copy.key);
      return [{ key, question: own }, copy];
    },
  );

  const myTitle = savedDraft({ title: mine.title, items: [] }).title;
  const isTitleTheirs = myTitle === base.title && saved.title !== base.title;
  return {
    draft: { title: isTitleTheirs ? saved.title : mine.title, items },
    base: {
      title: saved.title,
      items: theirs.map(({ key, question }) => ({ key: renamed.get(key) ?? key, question })),
    },
    doubled: renamed.size,
    otherTitle: isTitleTheirs || [base.title, myTitle].includes(saved.title) ? undefined : saved.title,
  };
}
