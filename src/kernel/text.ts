/** One key for spellings that differ in case, accents or spacing. It also sorts the same in every database. */
export function fold(text: string): string {
  return text
    .normalize("NFKD")
    .replace(/[\u0300-\u036f]/g, "")
    .toUpperCase()
    .toLowerCase()
    .replace(/\s+/g, " ")
    .trim();
}

/** Letters whose stroke or ligature Unicode does not take apart. */
const PLAIN_LETTERS: Record<string, string> = { ł: "l", ø: "o", đ: "d", ð: "d", ħ: "h", æ: "ae", œ: "oe" };

/** Equal for two texts that differ only in case, accents, spacing and punctuation. A number keeps its sign and its point. */
export function textKey(text: string): string {
  const folded = fold(text).replace(/[łøđðħæœ]/g, (letter) => PLAIN_LETTERS[letter] ?? letter);
  const sign = /^[-−] ?\d/.test(folded) ? "-" : "";
  // Before three digits, it may only part the thousands.
  const decimal = /^[-−]? ?(\d+)[.,](\d{1,2}|\d{4,})\.?$/.exec(folded);
  if (decimal) return `${sign}${decimal[1]}.${decimal[2]}`;
  return sign + (folded.replace(/[\p{P}\p{Z}\p{C}−`ʻʼ]/gu, "") || text.trim());
}

/** Control characters, and those that turn the direction of the text around them. */
const INVISIBLE = /[\p{Cc}\u202a-\u202e\u2066-\u2069]/gu;

/** Zero-width characters stay among others, since emoji and some scripts need them. U+2800 is Braille's blank. */
const DRAWS_SOMETHING = /[^\s\p{Cc}\p{Default_Ignorable_Code_Point}\u2800]/u;

/** Whether it is text that shows nothing. */
export function isBlank(input: unknown): boolean {
  return typeof input === "string" && !DRAWS_SOMETHING.test(input);
}

function trimmed(text: string): string {
  return isBlank(text) ? "" : text.trim();
}

/** One line of a user's text: as typed, but trimmed and without control characters. If it shows nothing, it is empty. */
export function cleanLine(text: string): string {
  return trimmed(
    text
      .toWellFormed()
      .replace(/[\t\r\n]+/g, " ")
      .replace(INVISIBLE, ""),
  );
}

/** Likewise, but its line breaks stay, as `\n` whichever system typed them. */
export function cleanParagraphs(text: string): string {
  return trimmed(
    text
      .toWellFormed()
      .split(/\r\n|[\r\n]/)
      .map((each) => each.replaceAll("\t", " ").replace(INVISIBLE, ""))
      .join("\n"),
  );
}

/** A seed that follows from a text, for what should look the same every time. Not for anything secret. */
export function seedOf(text: string): number {
  return [...text].reduce((seed, letter) => (Math.imul(seed, 31) + (letter.codePointAt(0) ?? 0)) | 0, 7);
}
