import { pick, type Random } from "#kernel/random.ts";
import { fold } from "#kernel/text.ts";
import { splitName } from "./name-parts.ts";

export const USERNAME_LENGTH = { min: 2, max: 24 };
export const PASSWORD_LENGTH = { minCharacters: 8, maxBytes: 72 };

const MOST_DIGITS = 6;
/** Ann-L2 to Ann-L5 are tried in turn. After that, a random number finds a free name sooner. */
const COUNTED_ATTEMPTS = 4;

const ADJECTIVES = "Swift Turbo Lucky Brave Nimble Mighty Sunny Clever Rapid Jolly Bold Cosmic".split(" ");
const ANIMALS = "Otter Falcon Badger Gecko Panda Lynx Heron Bison Koala Marten Puffin Zebra".split(" ");

/** Some scripts cannot be written without combining marks, so a letter may carry a few. */
const BETWEEN_DOTS = /^(?:\p{L}\p{M}{0,4}|[\p{Nd}_-])+$/u;
/** Some letters and marks draw nothing, and would make two names look the same. */
const UNSEEN = /\p{Default_Ignorable_Code_Point}/u;

export function isUsername(text: string): boolean {
  const { length } = [...text];
  return (
    length >= USERNAME_LENGTH.min &&
    length <= USERNAME_LENGTH.max &&
    text.split(".").every((part) => BETWEEN_DOTS.test(part)) &&
    !UNSEEN.test(text)
  );
}

/**
 * The alphabets whose letters pass for those of others, and what each may stand beside. Latin's companions are those
 * that Unicode's "highly restrictive" level allows it (UTS #39).
 */
const ALPHABETS = Object.entries({
  Latin: ["Han", "Hiragana", "Katakana", "Hangul", "Bopomofo"],
  Cyrillic: [],
  Greek: [],
  Armenian: [],
}).map(([script, companions]) => {
  const allowed = [script, ...companions, "Common", "Inherited"].map((each) => `\\p{Script=${each}}`);
  return {
    letter: new RegExp(`\\p{Script=${script}}`, "u"),
    stranger: new RegExp(`[^${allowed.join("")}]`, "u"),
  };
});

/** As `boss` does when its o is Cyrillic. */
export function mixesAlphabets(text: string): boolean {
  const plain = text.normalize("NFKC");
  return ALPHABETS.some(({ letter, stranger }) => letter.test(plain) && stranger.test(plain));
}

/** One key for all spellings of a username or an e-mail address that differ in case or Unicode form. */
export function identityKey(text: string): string {
  // By way of upper case, ß meets ss, and a final sigma the ordinary one.
  return text.trim().normalize("NFKC").toLowerCase().toUpperCase().toLowerCase().normalize("NFKC");
}

/** Not of a script in which one sign can be a whole family name. */
function initialOf(word = ""): string | undefined {
  const [letter] = word.match(/^(?![\p{Script=Han}\p{Script=Hangul}])\p{L}\p{M}*/u) ?? [];
  return letter?.toUpperCase();
}

/**
 * A username made from a person's name, with room for a number: Ann-L for Ann Lee. Strangers see it, so it has only the
 * initial of the family name, which is `lastName` where that is known. Not every name gives one.
 */
export function usernameStem(name: string, lastName?: string): string | undefined {
  const { given, family } = splitName(name, lastName);
  if (!given) return undefined;
  const initial = initialOf(family[0]);
  const isFamilyName = (word: string): boolean => family.some((each) => fold(each) === fold(word));
  const pieces = given.split("-");
  const forms = [pieces, pieces.slice(0, 1)].filter((form) => !form.some(isFamilyName));
  return [...forms.map((form) => form.join("-")), initialOf(given)]
    .flatMap((form) => (form ? [initial ? `${form}-${initial}` : form, form] : []))
    .filter((stem) => stem.length <= USERNAME_LENGTH.max - MOST_DIGITS)
    .find((stem) => isUsername(stem) && !mixesAlphabets(stem));
}

export function inventedStem(random: Random): string {
  return `${pick(ADJECTIVES, random)}${pick(ANIMALS, random)}`;
}

/** One made from the name, or an invented one. Later attempts add a number. */
export function suggestUsername(name: string, attempt: number, random: Random, lastName?: string): string {
  const stem = usernameStem(name, lastName);
  const number = (digits: number): number => random(10 ** Math.min(digits, MOST_DIGITS));
  if (!stem) return `${inventedStem(random)}${number(2 + attempt)}`;
  if (attempt === 0) return stem;
  return `${stem}${attempt <= COUNTED_ATTEMPTS ? attempt + 1 : number(attempt - COUNTED_ATTEMPTS + 1)}`;
}
