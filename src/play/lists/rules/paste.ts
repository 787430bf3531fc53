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
  /** Of a table whose header names no column as the list, so that every cell counts. */
  columns: number;
}

const LINE_BREAK = /\r\n|[\r\v\f\x85\u2028\u2029]/g;
/** Around what a chat program shows as code. */
const FENCE = /^```.*$/gm;
/** U+F0xx are Word's, from its symbol fonts. */
const BULLET = /^(?:[•◦▪▫■□●○‣⁃·・➢➤►☐☑✓✔\uf000-\uf0ff]\s*|[-–—*+>]\s+|[-–*](?=\p{L})|\[[ x]?\]\s*)+/iu;
const NUMBERING = /^(?:[(#]?\d{1,3}(?:\.?\)|[.:](?!\d)|\s+[-–—]\s|[．、）])|#\d{1,3}\s|\(?[a-z]\)\s)\s*/i;
const BARE_NUMBER = /^(\d{1,3})(?:[\s,;]+|$)/;
/** Anchored at the start, so that a long run of commas is read once. */
const BETWEEN_COMMAS = /^[\s,;]*(.*[^\s,;])?/;
const CAPITAL = /^\p{Lu}/u;
const COMMA = /[,;，、；،|]/;

/** In English, German, Spanish, French and Portuguese. */
const COLUMN_NAMES: Record<Kind, RegExp> = {
  words:
    /^(?:words?|terms?|vocabulary|wort|wörter|wortliste|begriffe?|vokabeln?|palabras?|términos?|vocabul[aá]rio|mots?|termes?|vocabulaire|palavras?|termos?)(?: list)? ?:?$/i,
  prompts:
    /^(?:prompts?|questions?|fragen?|aufgaben?|preguntas?|consignas?|frases?|phrases?|perguntas?) ?:?$/i,
  categories: /^(?:category|[ck]at[eé]gorie[sn]?|categor[ií]as?) ?:?$/i,
};
/** How far down a table's header may stand, below titles and notes. */
const HEADER_ROWS = 5;

/** A spreadsheet quotes a cell that holds a line break or a quotation mark. A quote that does not end its cell is text. */
function rowsOf(text: string, delimiter: string, most = Infinity): string[][] {
  const cell = new RegExp(`(?:"((?:[^"]|"")*)" *|([^${delimiter}\\n]*))([${delimiter}\\n]|$)`, "y");
  const rows: string[][] = [];
  let row: string[] = [];
  for (let found = cell.exec(text); found; found = cell.exec(text)) {
    const [, quoted, plain = "", end] = found;
    row.push(cleanLine(quoted?.replaceAll('""', '"') ?? plain).replace(/\s+/g, " "));
    if (end === delimiter) continue;
    if (row.some(Boolean)) rows.push(row);
    if (end === "" || rows.length === most) break;
    row = [];
  }
  return rows;
}

/** The column that a header names as the list, such as "Word" in "No., Word, Hint", and the rows down to that header. */
function namedColumn(kind: Kind, text: string): { above: string[][]; cells: string[] } | undefined {
  for (const delimiter of ["\t", ";", ",", "|"]) {
    for (const [at, row] of rowsOf(text, delimiter, HEADER_ROWS).entries()) {
      const column = row.findIndex((cell) => COLUMN_NAMES[kind].test(cell));
      const name = row[column];
      if (name === undefined) continue;
      const rows = rowsOf(text, delimiter);
      const [above, below] = [rows.slice(0, at + 1), rows.slice(at + 1)];
      if (below.length === 0) continue;
      // "word" may also be one of the words: between commas, or on a line below others that are written alike.
      const isTable = row.length > 1 && (delimiter === "\t" || CAPITAL.test(name));
      if (isTable && below.every(({ length }) => length <= row.length))
        return { above, cells: below.map((each) => each[column] ?? "") };
      const standsOut =
        kind !== "words" || (CAPITAL.test(name) && !below.some(([first = ""]) => CAPITAL.test(first)));
      const isFirst = rows.slice(0, at).every((each) => isHeading(kind, each));
      if (row.length === 1 && delimiter === "\t" && (standsOut || isFirst))
        return { above, cells: below.flat() };
    }
  }
  return undefined;
}

/** "1 cat" is numbered only where "2 dog" follows, so that "7 dwarfs" keeps its number. */
function withoutCounting(rows: string[][]): string[][] {
  const numbers = rows.flatMap(([first = ""]) => BARE_NUMBER.exec(first)?.[1] ?? []).map(Number);
  const isCounted =
    numbers.length > Math.max(1, rows.length / 2) &&
    numbers.every((number, at) => at === 0 || number === (numbers[at - 1] ?? 0) + 1);
  if (!isCounted) return rows;
  return rows.map(([first = "", ...rest]) => [
    ...rowsOf(first.replace(BARE_NUMBER, ""), "\t").flat(),
    ...rest,
  ]);
}

function withoutMarks(text: string): string {
  return (BETWEEN_COMMAS.exec(text)?.[1] ?? "")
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

function isHeading(kind: Kind, [first = "", ...rest]: string[]): boolean {
  // A prompt may well end in a colon.
  return /^#{1,6} \D|^sep=.?$/.test(first) || (kind === "words" && rest.length === 0 && first.endsWith(":"));
}

export function readPaste(kind: Kind, pasted: string): Pasted {
  const skipped: Skipped[] = [];
  function skip(text: string, reason: Skipped["reason"]): void {
    if (skipped.length < LIMITS.skipped) skipped.push({ text: text.slice(0, 200).toWellFormed(), reason });
  }

  const text = pasted
    .replace(/^\ufeff/, "")
    .replace(LINE_BREAK, "\n")
    .replace(FENCE, "");
  const named = namedColumn(kind, text);
  for (const row of named?.above ?? []) skip(row.join(" ").trim(), "heading");
  const body: string[][] = [];
  for (const cells of named?.cells.map((cell) => [cell]) ?? rowsOf(text, "\t")) {
    const row = cells.filter(Boolean);
    if (isHeading(kind, row)) skip(row.join(" "), "heading");
    else if (row.length > 0) body.push(row);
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
