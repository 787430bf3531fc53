import { setImmediate } from "node:timers/promises";
import { msg } from "#kernel/messages.ts";
import type { Reader } from "#platform/public/store.ts";
import type { TablePart } from "../../looking-contract.ts";
import { CATEGORIES } from "../../rules/marks.ts";
import {
  columnsFor,
  inNameOrder,
  rank,
  type TableChoice,
  type TableRow,
  toTenths,
} from "../../rules/table.ts";
import { trimWords } from "../../rules/tally.ts";
import { cars } from "../collections.ts";

/** The cars that are read before other requests get a turn. */
const PART = 500;

export async function readTablePart(reader: Reader, after = ""): Promise<TablePart> {
  const found = await reader.find(cars, { where: { id: { gt: after } }, by: "id", limit: PART });
  return {
    rows: found.map(({ id, brand, model, key, sortKey, tally }) => ({
      id,
      brand,
      model,
      key,
      trims: trimWords(tally.trims) || undefined,
      sortKey,
      count: tally.count,
      sums: CATEGORIES.map((category) => tally.sums[category]),
    })),
    next: found[PART - 1]?.id ?? null,
  };
}

type Cells = (string | number)[];

export async function tableAsCells(
  reader: Reader,
  choice: TableChoice,
): Promise<{ heading: string[]; rows: AsyncIterable<Cells> }> {
  const all: TableRow[] = [];
  for (let after: string | null = ""; after !== null; await setImmediate()) {
    const part = await readTablePart(reader, after);
    all.push(...part.rows);
    after = part.next;
  }
  const [named, columns] = [inNameOrder(all), columnsFor(choice.weights)];
  async function* rows(): AsyncIterable<Cells> {
    await setImmediate();
    for (const row of rank(named, choice))
      yield [row.brand, row.model, ...columns.map(({ read }) => toTenths(read(row)))];
  }
  return { heading: [msg("Brand"), msg("Model"), ...columns.map(({ label }) => label)], rows: rows() };
}
