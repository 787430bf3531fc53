import { fold } from "#kernel/text.ts";

export interface CarName {
  brand: string;
  model: string;
}

/** By the key of the short form. */
const FULL_BRANDS = new Map([
  ["vw", "Volkswagen"],
  ["chevy", "Chevrolet"],
  ["mercedes", "Mercedes-Benz"],
]);

export const SHORT_BRANDS = [...FULL_BRANDS.keys()];

/**
 * The same for spellings that differ only in case, accents, spaces, apostrophes, dots or hyphens. Between digits the
 * last two count: Saab made both a 93 and a 9-3. Keys are stored, so a change here needs a migration.
 */
export function nameKey(name: string): string {
  return fold(name)
    .replace(/[\s\p{Cf}'‘’ʼ`′]+/gu, "")
    .replace(/[\p{Pd}−]+/gu, "-")
    .replace(/(\d[.-](?=\d))|[.-]/g, "$1");
}

/** Volkswagen for VW, and any other brand as it is. */
export function fullBrand(brand: string): string {
  return FULL_BRANDS.get(nameKey(brand)) ?? brand;
}

export function brandKeyOf(brand: string): string {
  return nameKey(fullBrand(brand));
}

export function carKey({ brand, model }: CarName): string {
  return `${brandKeyOf(brand)} ${nameKey(model)}`;
}

/** Each number follows its length, so that 504 comes before 3008 in a database too. */
export function sortKeyOf({ brand, model }: CarName): string {
  const withLength = (_: string, digits: string): string => String(digits.length).padStart(3, "0") + digits;
  return [fullBrand(brand), model]
    .map((name) => nameKey(fold(name).replace(/0*(\d+)/g, withLength)))
    .join(" ");
}

export function isSpeltAlike(one: CarName, other: CarName): boolean {
  return one.brand === other.brand && one.model === other.model;
}

/** The words of a search, as they would stand in a key. "Mercedes" stays short, to find Mercedes-AMG too. */
export function searchWords(text: string): string[] {
  return text
    .split(/\s+/)
    .map((word) => (brandKeyOf(word).includes(nameKey(word)) ? nameKey(word) : brandKeyOf(word)))
    .filter(Boolean);
}

export function fullName({ brand, model }: CarName): string {
  return `${brand} ${model}`;
}

/** What a rating is about, such as "2019 Honda Civic Type R". */
export function versionName(
  car: CarName,
  { year, trim }: { year?: number | null; trim?: string | null },
): string {
  return [year, fullName(car), trim].filter(Boolean).join(" ");
}

/** How `known` spells the name, if it has it. */
export function spellingIn(known: readonly string[], name: string): string | undefined {
  const key = nameKey(name);
  return known.find((each) => nameKey(each) === key);
}

const BY_NUMBER = new Intl.Collator("en", { numeric: true });

/** In the order that people expect (A4 before A10), each once, in its first spelling. */
export function sortedNames(names: readonly string[]): string[] {
  const byKey = new Map(names.toReversed().map((name) => [nameKey(name), name]));
  return [...byKey.values()].sort(BY_NUMBER.compare);
}

/** The names that hold what was typed, those that begin with it first. */
export function matching(names: readonly string[], typed: string): string[] {
  const key = nameKey(typed);
  const isLater = (name: string): number => Number(!nameKey(name).startsWith(key));
  return names.filter((name) => nameKey(name).includes(key)).sort((a, b) => isLater(a) - isLater(b));
}
