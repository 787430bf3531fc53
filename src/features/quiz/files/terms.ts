// A list of terms and their definitions, as Quizlet exports it. Each takes its wrong choices from the others.
import { msg } from "#kernel/messages.ts";
import { seededRandom, shuffled } from "#kernel/random.ts";
import { fold, seedOf, textKey } from "#kernel/text.ts";
import { LIMITS } from "../rules/questions.ts";
import { type Entry, type Line, linesOf } from "./entries.ts";

const WRONG_CHOICES = 3;
/** More than a quiz and its problems can use. */
const MOST_LINES = 500;
const LONGEST_LINE = 2000;
/** In the five languages of `vocabulary.ts`, folded. */
const HEADER =
  /^(term[eo]?s?|terminos?|words?|begriffe?|wort|palabras?|mots?|palavras?|front)\W+(definition(s|en)?|definicion|definicao|meanings?|bedeutung|significado|translations?|ubersetzung|traduccion|traduction|traducao|back)\W*$/;

/** A table's row has its sign several times. No table is parted by the last few, so a definition may have those too. */
const SIGNS = { table: ["\t", ";", ","], list: [" - ", " – ", " — ", " = ", ": "] };

function rowsOf(whole: string): Line[] {
  const rows: Line[] = [];
  for (const { text, line } of linesOf(whole)) {
    if (text.trim() && rows.push({ text: text.trim(), line }) === MOST_LINES) break;
  }
  const [only] = rows;
  // Quizlet can also part the rows with semicolons.
  const all =
    only && rows.length === 1 ? only.text.split(";", MOST_LINES).map((text) => ({ ...only, text })) : rows;
  return all.flatMap(({ text, line }) => (text.trim() ? { text: text.slice(0, LONGEST_LINE), line } : []));
}

/** What stands between term and definition in most rows, if it is such a list. */
export function separatorOf(whole: string): string | undefined {
  const rows = rowsOf(whole).map(({ text }) => text.replace(/"[^"]*"/g, "x"));
  const isMost = (test: (row: string) => boolean): boolean => rows.filter(test).length * 2 > rows.length;
  const isOnce = (sign: string): boolean => isMost((row) => row.split(sign).length === 2);
  if (isMost((row) => row.includes("\t"))) return isOnce("\t") ? "\t" : undefined;
  if (rows.length < 2) return undefined;
  // "a - b, c" is parted by whichever comes first.
  const comesFirst = (sign: string): boolean =>
    isMost(
      (row) => row.includes(sign) && !SIGNS.table.some((other) => row.split(sign, 1)[0]?.includes(other)),
    );
  return SIGNS.list.find(comesFirst) ?? SIGNS.table.find(isOnce);
}

function sidesOf(row: string, separator: string): [string, string] {
  const quoted = /^"(?:[^"]|"")*"/.exec(row)?.[0].length ?? 0;
  const at = row.indexOf(separator, quoted);
  const unquoted = (side: string): string =>
    /^"((?:[^"]|"")*)"$/.exec(side.trim())?.[1]?.replaceAll('""', '"') ?? side.trim();
  return at < 0 ? [row, ""] : [unquoted(row.slice(0, at)), unquoted(row.slice(at + separator.length))];
}

export function* termEntries(whole: string, separator: string): Iterable<Entry> {
  const rows = rowsOf(whole)
    .filter(({ text }, at) => at > 0 || !HEADER.test(fold(text)))
    .map(({ text, line }) => ({ line, sides: sidesOf(text, separator) }));
  const tooLong = (side: 0 | 1): number =>
    rows.filter(({ sides }) => sides.every(Boolean) && sides[side].length > LIMITS.choice).length;
  // Definitions that are too long to be choices are the questions.
  const isTurned = tooLong(1) > tooLong(0);
  const cards = rows.map(({ line, sides: [term, definition] }) => {
    const [text, answer] = isTurned ? [definition, term] : [term, definition];
    return { line, text, answer, asks: textKey(text), key: textKey(answer) };
  });
  const usable = cards.filter(({ text, answer }) => text && answer && answer.length <= LIMITS.choice);
  const answers = new Map(usable.map(({ key, answer }) => [key, answer]));
  // So that a dry run shows what is then saved.
  const random = seededRandom(seedOf(cards[0]?.text ?? ""));
  for (const { line, text, answer, asks } of cards) {
    if (!text || !answer) {
      yield { problem: msg("It needs both a term and a definition."), place: { line } };
      continue;
    }
    // A term that is listed twice has two right answers.
    const right = new Set(cards.flatMap((card) => (card.asks === asks ? card.key : [])));
    const others = [...answers].flatMap(([key, other]) => (right.has(key) ? [] : other));
    const choices = shuffled([answer, ...shuffled(others, random).slice(0, WRONG_CHOICES)], random);
    const kind =
      others.length > 0
        ? { type: "choice", choices, correct: [choices.indexOf(answer)] }
        : { type: "text", accepted: [answer] };
    yield { draft: { ...kind, text }, place: { line } };
  }
}
