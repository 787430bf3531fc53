import { fold } from "#kernel/text.ts";

export const LIMITS = { name: 60, people: 1000, groups: 1000, groupsOfOne: 200 };

const WORD_FOR_CLASS = /^(class|klasse|klas|classe|clase|turma|form) ?(?=\d)/;

/** The same for 7b, 7 B, 07-b and Class 7b. Numbers stay apart, so 1-11 is not 11-1. */
export function groupKey(name: string): string {
  const plain = fold(name.replace(/[ºª°]/g, " ")).replace(WORD_FOR_CLASS, "");
  const parts = plain.match(/\p{N}+|[\p{L}\p{M}+#]+/gu) ?? [plain];
  return parts.map((part) => (/^\d/.test(part) ? `(${part.replace(/^0+(?=.)/, "")})` : part)).join("");
}

const collator = new Intl.Collator("en", { numeric: true });

/** 7b comes before 10a. */
export function byName(a: { name: string }, b: { name: string }): number {
  return collator.compare(a.name, b.name);
}
