import { range } from "#kernel/numbers.ts";
import { pick, type Random } from "#kernel/random.ts";

/** No vowel and no digit, so it spells nothing and holds no look-alikes; nor the letters that rude abbreviations need. */
const LETTERS = [..."BDHJMNPRTVWXZ"];
export const CODE_LENGTH = 6;

export function newCode(random: Random): string {
  return range(CODE_LENGTH)
    .map(() => pick(LETTERS, random))
    .join("");
}

export function readCode(typed: string): string {
  return typed
    .normalize("NFKC")
    .replace(/[\s\p{Pd}.]/gu, "")
    .toUpperCase();
}

/** In two halves, as people read it out. */
export function spaced(code: string): string {
  return `${code.slice(0, CODE_LENGTH / 2)} ${code.slice(CODE_LENGTH / 2)}`;
}
