import { pick, type Random } from "#kernel/random.ts";

export const USERNAME_LENGTH = { min: 2, max: 24 };
export const PASSWORD_LENGTH = { minCharacters: 8, maxBytes: 72 };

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

/** A username made from a person's name, with room for a number. Not every name gives one. */
export function usernameStem(name: string): string | undefined {
  const words = name.normalize("NFC").match(/[\p{L}\p{M}\p{Nd}]+/gu) ?? [];
  const stem = [...words.join("-")].slice(0, USERNAME_LENGTH.max - 6).join("");
  return isUsername(stem) && !mixesAlphabets(stem) ? stem : undefined;
}

/** One made from the name, or an invented one. Later attempts add a number. */
export function suggestUsername(name: string, attempt: number, random: Random): string {
  const stem = usernameStem(name);
  const number = random(10 ** Math.min(2 + attempt, 6));
  if (!stem) return `${pick(ADJECTIVES, random)}${pick(ANIMALS, random)}${number}`;
  return attempt === 0 ? stem : `${stem}${number}`;
}
