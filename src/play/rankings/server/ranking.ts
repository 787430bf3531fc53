import { sharedPlaces } from "#kernel/places.ts";
import type { List, ListQuery } from "#platform/public/contract.ts";
import { type DeclaredCollection, type OwnerRules, owned } from "#platform/public/server.ts";
import {
  type Collection,
  type Field,
  newId,
  type Range,
  type Reader,
  type Transaction,
  type Where,
} from "#platform/public/store.ts";
import type { PublicUser } from "#site/public/contract.ts";
import { isSuspended, publicUsers } from "#site/public/server.ts";
import { END, resultIn, withoutId } from "../keys.ts";
import {
  changes,
  countAhead,
  indexes,
  type LoggedChange,
  MOST_COUNTED,
  pointBefore,
  type Table,
  UNCAPPED,
} from "./table-index.ts";

/** A suspended player's rows are filed under another name than their table's, so every count leaves them out for free. */
const SUSPENDED = "suspended/";
const ROWS_DELETED_AT_ONCE = 25;

/** One player's row in one table. Its id is `rowId(table, userId)`. */
export interface RankedRow {
  id: string;
  userId: string;
  /** See `keys.ts`. A row without one has been struck, and has no place. */
  key?: string;
}

export interface Placed<Row> {
  row: Row;
  user: PublicUser;
  /** Equal results share one: 1, 2, 2, 4. */
  place: number;
  /** Its line in the table: 1, 2, 3, 4. */
  position: number;
}

export type PageQuery = Omit<ListQuery<string>, "by">;

export function rowId(table: string, userId: string): string {
  return `${table}/${userId}`;
}

/** The name under which a table's suspended players wait. */
export function suspendedFrom(table: string): string {
  return SUSPENDED + table;
}

/**
 * Any number of tables in one collection, each with a row for a player. A table exists from its first row on. Every
 * write that adds or removes a row, or changes its key, must come through here, since a large table's index follows it.
 */
export class Ranking<Row extends RankedRow> {
  readonly rows: Collection<Row>;
  /** Those that a reader has found slow to count, until the sweep gives them an index. */
  readonly largeTables = new Set<string>();
  readonly #fields: { table: Field<Row>; key: Field<Row> };

  /** The collection needs an index on these two fields, and one that begins with `userId`. */
  constructor(rows: Collection<Row>, fields: { table: Field<Row>; key: Field<Row> & "key" }) {
    this.rows = rows;
    this.#fields = fields;
  }

  #where(conditions: Record<string, string | Range<string>>): Where<Row> {
    return Object.assign<Where<Row>, object>({}, conditions);
  }

  #isSuspended(row: Row): boolean {
    return String(row[this.#fields.table]).startsWith(SUSPENDED);
  }

  /** Also while its player is suspended. */
  tableOf(row: Row): string {
    return String(row[this.#fields.table]).slice(this.#isSuspended(row) ? SUSPENDED.length : 0);
  }

  /** Best first, unless `sort` says otherwise. */
  find(
    reader: Reader,
    table: string,
    key: string | Range<string>,
    query: { sort?: "desc"; skip?: number; limit?: number } = {},
  ): Promise<Row[]> {
    const where = this.#where({ [this.#fields.table]: table, key });
    return reader.find(this.rows, { ...query, where, by: this.#fields.key });
  }

  table(name: string): Table {
    return {
      indexId: `${this.rows.name}/${name}`,
      count: (reader, gte, lt, cap = UNCAPPED) =>
        reader.count(this.rows, this.#where({ [this.#fields.table]: name, key: { gte, lt } }), cap),
      keyAfter: async (reader, gte, skip) =>
        (await this.find(reader, name, { gte }, { skip, limit: 1 }))[0]?.key,
    };
  }

  #placedKey(row: Row | undefined): string | undefined {
    return row && !this.#isSuspended(row) ? row.key : undefined;
  }

  /** The player's row, if it has a place. */
  async rowOf(reader: Reader, table: string, userId: string): Promise<Row | undefined> {
    const row = await reader.get(this.rows, rowId(table, userId));
    return this.#placedKey(row) === undefined ? undefined : row;
  }

  async #countAhead(reader: Reader, table: string, key: string): Promise<number> {
    const ahead = await countAhead(reader, this.table(table), key);
    if (ahead > MOST_COUNTED) this.largeTables.add(table);
    return ahead;
  }

  size(reader: Reader, table: string): Promise<number> {
    return this.#countAhead(reader, table, END);
  }

  /** The place that a row with this key has, or would have. Without a key, the place after the last. */
  async placeOf(reader: Reader, table: string, key = END): Promise<number> {
    return 1 + (await this.#countAhead(reader, table, resultIn(key)));
  }

  /** `rows` follow one another in a table. Without `ahead`, the first is taken to lead those with its very key. */
  async place(reader: Reader, rows: Row[], ahead?: number): Promise<Placed<Row>[]> {
    const [first] = rows;
    if (!first) return [];
    const [table, key] = [this.tableOf(first), first.key ?? END];
    const better = ahead === 0 ? 0 : (await this.placeOf(reader, table, key)) - 1;
    const before = ahead ?? (key === resultIn(key) ? better : await this.#countAhead(reader, table, key));
    const results = rows.map((row) => resultIn(row.key ?? END));
    const users = await publicUsers(
      reader,
      rows.map(({ userId }) => userId),
    );
    return sharedPlaces(results, before, better).flatMap((place, at) => {
      const row = rows[at];
      const user = row && users.get(row.userId);
      return row && user ? { row, user, place, position: before + at + 1 } : [];
    });
  }

  /** A table of those players alone, placed among themselves. It costs as much as they are many, whatever the table's size. */
  async among(reader: Reader, table: string, userIds: readonly string[]): Promise<Placed<Row>[]> {
    const found = await reader.getMany(
      this.rows,
      userIds.map((userId) => rowId(table, userId)),
    );
    const orderOf = (row: Row): string => `${row.key} ${row.id}`;
    const rows = [...found.values()].filter((row) => this.#placedKey(row) !== undefined);
    return this.place(
      reader,
      rows.sort((a, b) => (orderOf(a) < orderOf(b) ? -1 : 1)),
      0,
    );
  }

  async top(reader: Reader, table: string, limit: number): Promise<Placed<Row>[]> {
    return this.place(reader, await this.find(reader, table, { gte: "" }, { limit }), 0);
  }

  /** With `aroundUser`, the page that holds that player, if any does. */
  async page(
    reader: Reader,
    table: string,
    query: PageQuery,
    aroundUser?: string,
  ): Promise<List<Placed<Row>>> {
    const { size, sort } = query;
    const total = await this.size(reader, table);
    const own = aroundUser === undefined ? undefined : await this.#rowsAheadOf(reader, table, aroundUser);
    const page =
      own === undefined ? query.page : 1 + Math.floor((sort === "asc" ? own : total - 1 - own) / size);
    const end = sort === "asc" ? page * size : total - (page - 1) * size;
    const ahead = Math.max(0, end - size);
    if (end <= 0 || ahead >= total) return { items: [], page, size, total };

    const from = await pointBefore(reader, this.table(table), ahead);
    const rows = await this.find(
      reader,
      table,
      { gte: from.key },
      { skip: ahead - from.ahead, limit: end - ahead },
    );
    const items = await this.place(reader, rows, ahead);
    return { items: sort === "asc" ? items : items.reverse(), page, size, total };
  }

  async #rowsAheadOf(reader: Reader, table: string, userId: string): Promise<number | undefined> {
    const key = (await this.rowOf(reader, table, userId))?.key;
    if (key === undefined) return undefined;
    // Equal keys are listed by id.
    const equalsAhead = (await this.find(reader, table, key)).findIndex((row) => row.userId === userId);
    return (await this.#countAhead(reader, table, key)) + Math.max(0, equalsAhead);
  }

  #indexIdOf(row: Row): string {
    return this.table(this.tableOf(row)).indexId;
  }

  #changeOf(indexId: string, before: Row | undefined, after: Row | undefined): LoggedChange[] {
    const [oldKey, newKey] = [before, after]
      .map((row) => this.#placedKey(row))
      .map((key) => key && withoutId(key));
    return oldKey === newKey ? [] : [{ id: newId(), indexId, oldKey, newKey }];
  }

  async #inIndexedTables(reader: Reader, rows: Row[]): Promise<Row[]> {
    const found = await reader.getMany(
      indexes,
      rows.map((row) => this.#indexIdOf(row)),
    );
    return rows.filter((row) => found.has(this.#indexIdOf(row)));
  }

  /** Writes the row as it is. It only gets and writes by id, so a `small` transaction stays small. */
  async put(tx: Transaction, row: Row): Promise<void> {
    const indexId = this.#indexIdOf(row);
    if (await tx.get(indexes, indexId))
      for (const change of this.#changeOf(indexId, await tx.get(this.rows, row.id), row))
        await tx.insert(changes, change);
    await tx.put(this.rows, row);
  }

  /** As `put` for each, in a few round trips. */
  putMany(tx: Transaction, rows: Row[]): Promise<void> {
    return this.#file(tx, rows, false);
  }

  async #file(tx: Transaction, rows: Row[], isSuspended: boolean): Promise<void> {
    const filed = rows.map((row) => {
      const table = this.tableOf(row);
      return { ...row, [this.#fields.table]: isSuspended ? suspendedFrom(table) : table };
    });
    const indexed = await this.#inIndexedTables(tx, filed);
    if (indexed.length > 0) {
      const before = await this.#stored(tx, indexed);
      await tx.insertMany(
        changes,
        indexed.flatMap((row) => this.#changeOf(this.#indexIdOf(row), before.get(row.id), row)),
      );
    }
    await tx.putMany(this.rows, filed);
  }

  #stored(reader: Reader, rows: Row[]): Promise<Map<string, Row>> {
    return reader.getMany(
      this.rows,
      rows.map(({ id }) => id),
    );
  }

  /** Writes one player's rows. If the player is suspended, they wait out of sight. */
  async post(tx: Transaction, rows: Row[]): Promise<void> {
    if (rows[0]) await this.#file(tx, rows, await isSuspended(tx, rows[0].userId));
  }

  /** Posts those that beat the player's row in their table. Gives the rows that stand then, in the same order. */
  async postBest(tx: Transaction, rows: Row[]): Promise<Row[]> {
    const stored = await this.#stored(tx, rows);
    const bests = rows.map((row) => {
      const before = stored.get(row.id);
      return before && (before.key ?? END) <= (row.key ?? END) ? before : row;
    });
    await this.post(
      tx,
      rows.filter((row, at) => bests[at] === row),
    );
    return bests;
  }

  async #logRemoval(tx: Transaction, rows: Row[]): Promise<void> {
    const indexed = await this.#inIndexedTables(tx, rows);
    await tx.insertMany(
      changes,
      indexed.flatMap((row) => this.#changeOf(this.#indexIdOf(row), row, undefined)),
    );
  }

  /** `rows` were read in this transaction. */
  async remove(tx: Transaction, rows: Row[]): Promise<void> {
    await this.#logRemoval(tx, rows);
    await tx.deleteMany(
      this.rows,
      rows.map(({ id }) => id),
    );
  }

  /** A part's `onSuspension`: the player leaves every table, or returns. Nothing is lost. */
  readonly onSuspension = async (tx: Transaction, userId: string, isSuspended: boolean): Promise<void> =>
    this.#file(tx, await tx.find(this.rows, { where: this.#where({ userId }) }), isSuspended);

  /** For the part's `collections`: a player's rows go with their account. Without `onMerge`, so do a guest's. */
  owned(
    rules: Pick<OwnerRules<Row>, "owner" | "exported"> & {
      onMerge?(tx: Transaction, row: Row, heirId: string): Promise<unknown>;
    },
  ): DeclaredCollection {
    const { onMerge } = rules;
    const onDelete = (tx: Transaction, row: Row): Promise<void> => this.#logRemoval(tx, [row]);
    return owned(this.rows, {
      ...rules,
      quota: "One in each table",
      onDelete,
      onMerge: onMerge ? (tx, row, heirId) => onDelete(tx, row).then(() => onMerge(tx, row, heirId)) : "drop",
      batchSize: onMerge ? 1 : ROWS_DELETED_AT_ONCE,
    });
  }
}

/** What the upkeep of indexes needs of a ranking, whatever its rows. */
export type AnyRanking = Pick<Ranking<RankedRow>, "largeTables" | "table"> & { rows: { name: string } };
