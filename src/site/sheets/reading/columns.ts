import { type Message, msg, nested, type Value } from "#kernel/messages.ts";
import { columnOf, letterOf } from "../cells.ts";
import type { SheetOptions } from "../contract.ts";
import { bareHeadingKey, headingKey } from "./header.ts";

/** Something that a sheet may have a column for. */
export interface SheetField<Key extends string = string> {
  key: Key;
  /** Marked with `msg`. */
  label: string;
  /** What else its column may be called, the likeliest first. */
  names?: readonly string[];
  isRequired?: boolean;
  /** How to tell its column among those that have no name. */
  clue?: { pattern: RegExp } | { examples: readonly string[] } | { beside: Key };
}

/** The first filled cells of each column that has no name, by its number from 0. */
export type Unnamed = ReadonlyMap<number, readonly string[]>;

export interface Assignment {
  /** By the field's key. */
  columns: Map<string, number>;
  /** A sentence for each thing that the sheet's owner has to settle. */
  doubts: Message[];
}

export function namesOf({ key, label, names = [] }: SheetField): string[] {
  return [key, label, ...names].map(headingKey);
}

/** "A or B or C", as a value of a message. */
export function eitherOf(choices: readonly Value[]): Value {
  return choices.reduce((one, other) => msg("{one} or {other}", { one, other }));
}

function labelsOf(fields: readonly SheetField[]): Message {
  return fields
    .map(({ label }) => nested(label))
    .reduce((list, last) => ({ id: "{list}, {last}", values: { list, last } }));
}

function columnsCalled(headings: readonly string[], names: readonly string[]): number[] {
  for (const keyOf of [headingKey, bareHeadingKey]) {
    const keys = headings.map(keyOf);
    const name = names.find((each) => each && keys.includes(each));
    if (name) return keys.flatMap((key, at) => (key === name ? at : []));
  }
  return [];
}

function columnsMeant(headings: readonly string[], given: string | number): number[] {
  const named = typeof given === "string" ? columnsCalled(headings, [headingKey(given)]) : [];
  if (named.length > 0) return named;
  const column = /^[a-z]{1,2}$/i.test(String(given)) ? columnOf(String(given)) : Number(given) - 1;
  return column in headings ? [column] : [];
}

function columnsFitting({ clue }: SheetField, unnamed: Unnamed, columns: Assignment["columns"]): number[] {
  if (!clue) return [];
  const taken = new Set(columns.values());
  const free = [...unnamed].filter(([at, cells]) => !taken.has(at) && cells.length > 0);
  if ("beside" in clue) {
    const neighbour = columns.get(clue.beside);
    const sides = neighbour === undefined ? [] : [neighbour + 1, neighbour - 1];
    return sides.filter((side) => free.some(([at]) => at === side)).slice(0, 1);
  }
  const examples = new Set("examples" in clue ? clue.examples.map(headingKey) : []);
  const fits = (cell: string): boolean =>
    "pattern" in clue ? clue.pattern.test(cell) : examples.has(headingKey(cell));
  return free.filter(([, cells]) => cells.filter(fits).length * 2 >= cells.length).map(([at]) => at);
}

/**
 * Those that were `given` come first, and the other fields take the columns that bear their names. If that leaves a
 * required field without one, the cells of the `unnamed` columns decide.
 */
export function assignColumns(
  headings: readonly string[],
  fields: readonly SheetField[],
  given: SheetOptions["columns"] = {},
  unnamed: Unnamed = new Map(),
): Assignment {
  const columns = new Map<string, number>();
  const doubts: Message[] = [];
  const settled = new Set<SheetField>();
  function take({ key, label }: SheetField, [column, ...others]: number[]): void {
    if (column === undefined) return;
    if (others.length === 0) columns.set(key, column);
    else
      doubts.push(
        msg("{field} could be column {letters}.", {
          field: nested(label),
          letters: eitherOf([column, ...others].map(letterOf)),
        }),
      );
  }

  for (const [name, column] of Object.entries(given)) {
    const field = fields.find((each) => namesOf(each).includes(headingKey(name)));
    if (!field) {
      doubts.push(
        msg('There is no field "{name}". The fields are {fields}.', {
          name,
          fields: fields.map(({ key }) => key).join(", "),
        }),
      );
      continue;
    }
    settled.add(field);
    if (column === null || column === "") continue;
    const meant = columnsMeant(headings, column);
    if (meant.length === 0)
      doubts.push(msg('There is no column "{column}" for {field}.', { column, field: nested(field.label) }));
    take(field, meant);
  }
  for (const field of fields.filter((each) => !settled.has(each))) {
    const taken = new Set(columns.values());
    const free = headings.map((heading, at) => (taken.has(at) ? "" : heading));
    take(field, columnsCalled(free, namesOf(field)));
  }
  const open = fields.filter((field) => !settled.has(field) && !columns.has(field.key));
  if (open.some(({ isRequired }) => isRequired)) {
    // A column that is known by its own cells must not be taken for being beside another.
    const isRelative = ({ clue }: SheetField): number => Number(clue !== undefined && "beside" in clue);
    for (const field of open.sort((one, other) => isRelative(one) - isRelative(other)))
      take(field, columnsFitting(field, unnamed, columns));
  }
  const missing = fields.filter(({ key, isRequired }) => isRequired && !columns.has(key));
  if (missing.length > 0)
    doubts.push(msg("No column was found for {fields}.", { fields: labelsOf(missing) }));
  else if (columns.size === 0 && doubts.length === 0)
    doubts.push(msg("No column was found for any of {fields}.", { fields: labelsOf(fields) }));
  return { columns, doubts };
}
