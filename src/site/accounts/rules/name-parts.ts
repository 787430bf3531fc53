// Which part of a person's name is the given name, and which the family's.
import { fold } from "#kernel/text.ts";

export interface NameParts {
  /** The first given name, such as Ann or Anne-Marie. */
  given?: string;
  /** The words of the family name, without particles such as van der. */
  family: string[];
}

function oneOf(list: string): (word?: string) => boolean {
  const words = new Set(list.split(" "));
  return (word = "") => words.has(fold(word));
}

const isParticle = oneOf("van von vom zu der den ten ter de del della di da das dos du la le al el bin ibn");
const isTitle = oneOf("mr mrs ms miss mx dr prof herr frau mme");
export const isSuffix = oneOf("jr sr ii iii iv phd");
/** Common family names that lead even in Latin letters, and are seldom a given name. */
const isLeadingFamilyName = oneOf("nguyen tran pham huynh phan wang zhang liu huang zhao zhou xu wu choi");

const SLAVIC_FAMILY_NAME = /^.{3,}(?:[оеё]ва?|ский|ская|енко)$/iu;
const PATRONYMIC = /(?:вич|вна)$/iu;
const EAST_ASIAN = /^[\p{Script=Han}\p{Script=Hangul}\p{scx=Hiragana}\p{scx=Katakana}]+$/u;
/** With no space to show it: the kana after the kanji, or else the last two signs, but never the first. */
const EAST_ASIAN_GIVEN =
  /(?<=\p{Script=Han})[\p{Script=Hiragana}\p{Script=Katakana}ー]+$|(?<=.)[\p{Script=Han}\p{Script=Hangul}]{1,2}$/u;

function wordsOf(text: string): string[] {
  const words = text.replace(/['’]/g, "").match(/\p{L}[\p{L}\p{M}]*(?:-[\p{L}\p{M}]+)*/gu) ?? [];
  return words.filter((word, at) => at === 0 || !isSuffix(word));
}

function partsOf(given: string[], family: string[]): NameParts {
  const pieces = family.flatMap((word) => word.split("-"));
  const proper = pieces.filter((piece) => !isParticle(piece));
  return { given: given.find((word) => !isTitle(word)) ?? given[0], family: proper[0] ? proper : pieces };
}

/** It may be a whole name all the same, as ann-lee, AnnLee and 王小明 are. */
function splitWord(word: string): NameParts {
  if (EAST_ASIAN.test(word)) return { given: word.match(EAST_ASIAN_GIVEN)?.[0], family: [] };
  const pieces = word.split(/-|(?<=\p{Ll}{2})(?=\p{Lu})/u);
  return partsOf(pieces.slice(0, 1), pieces.slice(1));
}

function leadsWithFamilyName([first = "", second = "", third = ""]: string[]): boolean {
  if (SLAVIC_FAMILY_NAME.test(first) || PATRONYMIC.test(third)) return true;
  return isLeadingFamilyName(first) || (EAST_ASIAN.test(first + second) && !/^\p{scx=Kana}+$/u.test(first));
}

/** Without `lastName`, the order is taken from a comma, from capitals as in GIRARD Léa, or from the language. */
export function splitName(fullName: string, lastName = ""): NameParts {
  const name = fullName.normalize("NFC").replace(/\([^)]*\)/g, " ");
  const words = wordsOf(name);
  const others = (family: string[]): string[] =>
    words.filter((word) => !family.some((each) => fold(each) === fold(word)));

  const known = wordsOf(lastName.normalize("NFC"));
  if (others(known).length < words.length) return partsOf(others(known), known);

  const beforeComma = wordsOf(name.split(/[,，]/)[0] ?? "");
  if (beforeComma[0] && beforeComma.length < words.length)
    return partsOf(words.slice(beforeComma.length), beforeComma);

  const [first, second] = words;
  if (!first) return { family: [] };
  if (!second) return splitWord(first);
  const capitals = words.filter((word) => /^[\p{Lu}\p{M}-]{2,}$/u.test(word));
  // Two capitals alone may be a given name, as in TJ Miller, so neither word is safe to show.
  if (capitals.length === 1 && capitals[0] === first && first.length === 2)
    return partsOf([first.charAt(0)], words.slice(-1));
  if (capitals[0] && others(capitals)[0]) return partsOf(others(capitals), capitals);
  if (leadsWithFamilyName(words))
    return partsOf(isLeadingFamilyName(first) ? words.slice(-1) : [second], [first]);
  return partsOf(words.slice(0, -1), words.slice(-1));
}
