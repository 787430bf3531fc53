// The index of a `searched` field: for every three characters in a row, the documents that have them. It only narrows
// a query, whose conditions are still tested on each candidate.
import type { QueryPlan } from "../plan.ts";
import type { CollectionShape } from "../store.ts";
import type { Connection } from "./connection.ts";
import type { SchemaObject } from "./sql.ts";

/** With more, a walk along the query's own index fills a page sooner. */
const MOST_CANDIDATES = 2000;
/** More would hardly narrow it further. */
const MOST_CLAUSES = 12;

export const TEXT_INDEX_OBJECT = /^_[a-zA-Z\d]+_text_(numbers|trigrams|terms|insert|update|delete)$/;

function namesOf({ name }: CollectionShape): Record<"numbers" | "trigrams" | "terms", string> {
  return {
    numbers: `_${name}_text_numbers`,
    trigrams: `_${name}_text_trigrams`,
    terms: `_${name}_text_terms`,
  };
}

/** With the space, every two characters begin a trigram. */
function textOf(row: string, field: string): string {
  return `json_extract(${row}.doc, '$.${field}') || ' '`;
}

export function textIndexObjects(collection: CollectionShape): SchemaObject[] {
  const { name: table, searchedField: field } = collection;
  if (!field) return [];
  const { numbers, trigrams, terms } = namesOf(collection);
  const numberOf = (row: string): string => `(SELECT number FROM "${numbers}" WHERE id = ${row}.id)`;
  const add = `INSERT INTO "${trigrams}" (rowid, text) VALUES (${numberOf("new")}, ${textOf("new", field)})`;
  const remove = `INSERT INTO "${trigrams}" ("${trigrams}", rowid, text) VALUES ('delete', ${numberOf("old")}, ${textOf("old", field)})`;
  const options = "content='', detail=none, columnsize=0, tokenize='trigram case_sensitive 1'";
  const tables = {
    // The documents' own row numbers may change when the file is rewritten.
    [numbers]: `CREATE TABLE "${numbers}" (number INTEGER PRIMARY KEY, id TEXT NOT NULL UNIQUE)`,
    [trigrams]: `CREATE VIRTUAL TABLE "${trigrams}" USING fts5(text, ${options})`,
    [terms]: `CREATE VIRTUAL TABLE "${terms}" USING fts5vocab('${trigrams}', 'row')`,
  };
  const triggers = {
    insert: `BEGIN INSERT INTO "${numbers}" (id) VALUES (new.id); ${add}; END`,
    update: `WHEN ${textOf("old", field)} IS NOT ${textOf("new", field)} BEGIN ${remove}; ${add}; END`,
    delete: `BEGIN ${remove}; DELETE FROM "${numbers}" WHERE id = old.id; END`,
  };
  return [
    ...Object.entries(tables).map(([name, sql]): SchemaObject => ({ type: "table", name, table: name, sql })),
    ...Object.entries(triggers).map(([event, action]): SchemaObject => {
      const name = `_${table}_text_${event}`;
      return {
        type: "trigger",
        name,
        table,
        sql: `CREATE TRIGGER "${name}" AFTER ${event} ON "${table}" ${action}`,
      };
    }),
  ];
}

/** Indexes the documents afresh. */
export function fillTextIndex(connection: Connection, collection: CollectionShape): void {
  const { name, searchedField: field } = collection;
  if (!field) return;
  const { numbers, trigrams } = namesOf(collection);
  for (const sql of [
    `INSERT INTO "${trigrams}" ("${trigrams}") VALUES ('delete-all')`,
    // Otherwise the parts of a deleted name would stay until the index is next merged.
    `INSERT INTO "${trigrams}" ("${trigrams}", rank) VALUES ('secure-delete', 1)`,
    `DELETE FROM "${numbers}"`,
    `INSERT INTO "${numbers}" (id) SELECT id FROM "${name}"`,
    `INSERT INTO "${trigrams}" (rowid, text) SELECT number, ${textOf("stored", field)} FROM "${numbers}" JOIN "${name}" AS stored USING (id) ORDER BY number`,
  ])
    connection.run(sql);
}

function quoted(trigram: string): string {
  return `"${trigram.replaceAll('"', '""')}"`;
}

/** What a text that contains this part must match. One character narrows nothing. */
function clausesFor(connection: Connection, terms: string, part: string): string[] {
  const characters = [...part];
  if (characters.length !== 2)
    return characters.slice(2).map((_, at) => quoted(characters.slice(at, at + 3).join("")));
  const known = connection.all<string>(
    `SELECT term FROM "${terms}" WHERE term >= ? AND term <= ?`,
    part,
    `${part}\u{10ffff}`,
  );
  return [`(${(known.length > 0 ? known : [`${part} `]).map(quoted).join(" OR ")})`];
}

/** The ids of the documents that may match, as JSON, where the index can narrow the query to few. */
export function findCandidates(
  connection: Connection,
  collection: CollectionShape,
  { conditions }: QueryPlan,
): string | undefined {
  const parts = conditions
    .filter(({ field, operator }) => operator === "contains" && field === collection.searchedField)
    .map(({ value }) => String(value))
    // A NUL would end the index's query.
    .filter((part) => [...part].length > 1 && !part.includes("\0"));
  if (parts.length === 0) return undefined;
  const { numbers, trigrams, terms } = namesOf(collection);
  const clauses = parts
    .slice(0, MOST_CLAUSES)
    .flatMap((part) => clausesFor(connection, terms, part).slice(0, MOST_CLAUSES));
  return (
    connection.one<string | null>(
      `WITH found AS MATERIALIZED (SELECT rowid AS number FROM "${trigrams}" WHERE "${trigrams}" MATCH ? LIMIT ${MOST_CANDIDATES + 1})
       SELECT CASE WHEN (SELECT count(*) FROM found) <= ${MOST_CANDIDATES}
       THEN (SELECT json_group_array(id) FROM found CROSS JOIN "${numbers}" USING (number)) END`,
      clauses.join(" AND "),
    ) ?? undefined
  );
}
