const IN_A_WORD = "[\\p{L}\\p{M}\\p{N}_]";
/** Scripts that put no space between words. */
const UNSPACED = /^[\p{Script=Han}\p{Script=Hiragana}\p{Script=Katakana}\p{Script=Thai}]{2,}$/u;

function patternOf(word: string): string {
  const literal = word.replace(/[\\^$.*+?()[\]{}|/]/g, "\\$&");
  return UNSPACED.test(word) ? literal : `(?<!${IN_A_WORD}[-.]?)${literal}(?![-.]?${IN_A_WORD})`;
}

/** Replaces each of the words in any case, but not within a longer one: Ann is not in Anna, nor in Ann-L. */
export function redact(text: string, words: readonly string[], replacement: string): string {
  const longestFirst = words.filter(Boolean).sort((a, b) => b.length - a.length);
  if (longestFirst.length === 0) return text;
  return text.replace(new RegExp(longestFirst.map(patternOf).join("|"), "giu"), () => replacement);
}
