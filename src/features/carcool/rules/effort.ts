import { fold } from "#kernel/text.ts";

/** How many different words make a rating's text count for the day's challenge. */
export const REVIEW_WORDS = 5;

/** It finds the words also in scripts that put no spaces between them. */
export function isReview(text: string): boolean {
  const words = new Set<string>();
  for (const { segment } of new Intl.Segmenter("en", { granularity: "word" }).segment(text)) {
    if (/\p{L}/u.test(segment)) words.add(fold(segment));
    if (words.size >= REVIEW_WORDS) return true;
  }
  return false;
}
