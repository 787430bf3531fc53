// Reads a list as people paste it: from a document, a spreadsheet, a chat or a web page.
import { cleanLine, textKey } from "#kernel/text.ts";
import { type Kind, LIMITS } from "./limits.ts";

export const REASONS = ["heading", "repeat", "too-long", "too-many"] as const;

export interface Skipped {
  text: string;
  reason: (typeof REASONS)[number];
}

export interface Pasted {
  items: string[];
  skipped: Skipped[];
  /** Of a table, whose cells all count. */
  columns: number;
}

const LINE_BREAK = /\r\n|[\r\v\f\x85\u2028\u2029]/g;
/** A spreadsheet quotes a cell that holds a line break or a quotation mark. */
const CELL = /(?:"((?:[^"]|"")*)"[ ,;]*|([^\t\n]*))(\t|\n|$)/y;
/** U+F0xx are Word's, from its symbol fonts. */
const BULLET = /^(?:[•◦▪▫■□●○‣⁃·・➢➤►☐☑✓✔\uf000-\uf0ff]\s*|[-–—*+>]\s+|[-–*](?=\p{L})|\[[ x]?\]\s*)+/iu;
const NUMBERING = /^(?:[(#]?\d{1,3}(?:\.?\)|[.:](?!\d)|\s+[-–—]\s|[．、）])|#\d{1,3}\s|\(?[a-z]\)\s)\s*/i;
const BARE_NUMBER = /^(\d{1,3})(?:[\s,;]+|$)/;
const COLUMN_NAME =
  /^(?:#|no\.?|nr\.?|number|(?:list of |my |our )?(?:words?|terms?|vocabulary|prompts?|questions?|category|categories)(?: list)?):?$/i;
const COMMA = /[,;，、；،|]/;

function rowsOf(text: string): string[][] {
  const [rows, cell]: [string[][], RegExp] = [[], new RegExp(CELL)];
  let row: string[] = [];
  for (let found = cell.exec(text); found; found = cell.exec(text)) {
    const [, quoted, plain = "", end] = found;
    row.push(cleanLine(quoted?.replaceAll('""', '"') ?? plain).replace(/\s+/g, " "));
    if (end === "\t") continue;
    if (row.some(Boolean)) rows.push(row.filter(Boolean));
    if (end === "") break;
    row = [];
  }
  return rows;
}

/** "1 cat" is numbered only where "2 dog" follows, so that "7 dwarfs" keeps its number. */
function withoutCounting(rows: string[][]): string[][] {
  const numbers = rows.flatMap(([first = ""]) => BARE_NUMBER.exec(first)?.[1] ?? []).map(Number);
  const isCounted =
    numbers.length > Math.max(1, rows.length / 2) &&
    numbers.every((number, at) => at === 0 || number === (numbers[at - 1] ?? 0) + 1);
  return isCounted ? rows.map(([first = "", ...rest]) => [first.replace(BARE_NUMBER, ""), ...rest]) : rows;
}

function withoutMarks(text: string): string {
  return text
    .replace(/^[\s,;]+|[\s,;]+$/g, "")
    .replace(BULLET, "")
    .replace(NUMBERING, "")
    .replace(/^(\*\*|`)(.+)\1$/, "$2")
    .trim();
}

/** The items of a cell that lists several: "Pets: cat, dog, and fish." */
function partsOf(cell: string): string[] {
  const parts = cell.split(COMMA);
  return parts.map((part, at) => {
    const unlabelled = at === 0 && parts.length > 1 ? part.replace(/^[^:]+: /, "") : part;
    return withoutMarks(at > 0 ? unlabelled.replace(/^\s*(?:and|or|&) /i, "") : unlabelled)
      .replace(/^\[?["“'‘](.+)["”'’]\]?$/, "$1")
      .replace(/^([^.]+)[.。]$/, "$1");
  });
}

function isHeading(kind: Kind, row: string[], isAtTop: boolean): boolean {
  const [first = ""] = row;
  if (/^#{1,6} \D/.test(first) || /^sep=.?$/i.test(first)) return true;
  // A prompt may well end in a colon.
  if (kind === "words" && row.length === 1 && first.endsWith(":")) return true;
  const names = row.flatMap((cell) => cell.split(COMMA)).flatMap((name) => withoutMarks(name) || []);
  return isAtTop && names.length > 0 && names.every((name) => COLUMN_NAME.test(name));
}

export function readPaste(kind: Kind, pasted: string): Pasted {
  const skipped: Skipped[] = [];
  function skip(text: string, reason: Skipped["reason"]): void {
    if (skipped.length < LIMITS.skipped) skipped.push({ text: text.slice(0, 200).toWellFormed(), reason });
  }

  const body: string[][] = [];
  for (const row of rowsOf(pasted.replace(/^\ufeff/, "").replace(LINE_BREAK, "\n"))) {
    if (isHeading(kind, row, body.length === 0)) skip(row.join(" "), "heading");
    else body.push(row);
  }
  // Word puts a tab after each bullet, and its second level's is the letter o.
  const rows = withoutCounting(body).map((row) =>
    row.flatMap((cell, at) =>
      at === 0 && row.length > 1 && /^(?:o|[a-z]\.)$/.test(cell) ? [] : withoutMarks(cell) || [],
    ),
  );
  const cells = rows.flat();
  // A sentence has commas of its own. Categories are parted by them only where several stand on the only line.
  const isParted =
    kind === "words" ||
    (kind === "categories" && cells.length === 1 && String(cells[0]).split(COMMA).length > 2);

  const items = new Map<string, string>();
  for (const item of isParted ? cells.flatMap(partsOf) : cells) {
    if (!/[\p{L}\p{N}\p{So}]/u.test(item)) continue;
    const key = textKey(item);
    if (item.length > LIMITS.item[kind]) skip(item, "too-long");
    else if (items.has(key)) skip(item, "repeat");
    else if (items.size === LIMITS.items) skip(item, "too-many");
    else items.set(key, item);
  }
  const columns = rows.length > 1 ? Math.max(1, ...rows.map(({ length }) => length)) : 1;
  return { items: [...items.values()], skipped, columns };
}
