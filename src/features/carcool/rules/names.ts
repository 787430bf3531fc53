import { fold } from "#kernel/text.ts";

export interface CarName {
  brand: string;
  model: string;
}

const GAPS = /[\s\p{Pd}\p{Cf}−]+/gu;

/** The same for spellings that differ only in case, accents, spaces or hyphens. */
export function nameKey(name: string): string {
  return fold(name).replace(GAPS, "");
}

export function carKey({ brand, model }: CarName): string {
  return `${nameKey(brand)} ${nameKey(model)}`;
}

/** The words of a search, as they would stand in a key. */
export function searchWords(text: string): string[] {
  return text.split(/\s+/).map(nameKey).filter(Boolean);
}

export function fullName({ brand, model }: CarName): string {
  return `${brand} ${model}`;
}

/** How `known` spells the name, if it has it. */
export function spellingIn(known: readonly string[], name: string): string | undefined {
  const key = nameKey(name);
  return known.find((each) => nameKey(each) === key);
}

/** In the order that people expect (A4 before A10), each once, in its first spelling. */
export function sortedNames(names: readonly string[]): string[] {
  const byKey = new Map(names.toReversed().map((name) => [nameKey(name), name]));
  return [...byKey.values()].sort(new Intl.Collator("en", { numeric: true }).compare);
}

/** The names that hold what was typed, those that begin with it first. */
export function matching(names: readonly string[], typed: string): string[] {
  const key = nameKey(typed);
  const isLater = (name: string): number => Number(!nameKey(name).startsWith(key));
  return names.filter((name) => nameKey(name).includes(key)).sort((a, b) => isLater(a) - isLater(b));
}
