/** What `sendCsv` puts an apostrophe before, here after any apostrophes of its own. */
const LIKE_A_FORMULA = /^'*[=+\-@＝＋－＠]/;

/** For a CSV file that will be read again: keeps a text's own apostrophe apart from the one that guards a formula. */
export function guardedText(text: string): string {
  return LIKE_A_FORMULA.test(text) ? `'${text}` : text;
}

export function unguardedText(cell: string): string {
  return cell.startsWith("'") && LIKE_A_FORMULA.test(cell) ? cell.slice(1) : cell;
}

/** The whole number in 7, 7.0 or 7,0. */
export function wholeInCell(cell: string): number | undefined {
  const digits = /^'?\+?(\d{1,15})(?:[.,]0*)?$/.exec(cell.normalize("NFKC"))?.[1];
  return digits === undefined ? undefined : Number(digits);
}

const MONTH = "(?:jan|feb|mar|mär|mrz|apr|ma[iy]|jun|jul|aug|sept?|o[ck]t|nov|de[cz])\\.?";
const DATE = new RegExp(
  `^(?:${[
    String.raw`\d{4}([-/])\d\d?\1\d\d?(?:[T ][\d:.]+Z?)?`,
    String.raw`\d\d?([-/.])\d\d?\2(?:19|20)?\d\d`,
    String.raw`\d\d?(?:-|\. ?)${MONTH}(?:[- ]\d{2,4})?`,
    String.raw`${MONTH}[- ]\d\d`,
  ].join("|")})$`,
  "i",
);

/** A workbook's date, or one as a spreadsheet writes it to CSV. It makes them unasked of what is typed as 9-3 or 1.8. */
export function isDateCell(cell: string): boolean {
  return DATE.test(cell);
}

/** A for 0, and AA for 26. */
export function letterOf(column: number): string {
  return (column < 26 ? "" : letterOf(Math.floor(column / 26) - 1)) + String.fromCharCode(65 + (column % 26));
}

export function columnOf(letters: string): number {
  return [...letters.toUpperCase()].reduce((sum, letter) => sum * 26 + letter.charCodeAt(0) - 64, 0) - 1;
}
