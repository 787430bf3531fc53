// The upkeep of large tables' indexes.
import type { Services } from "#platform/public/server.ts";
import { findOne, inspectEach, NOTHING_TO_CONVERT, sweepEach } from "#platform/public/store.ts";
import type { PlayPart } from "../../part.ts";
import {
  beginIndex,
  changes,
  checkpoints,
  foldChanges,
  indexes,
  isIndexSound,
  type Table,
} from "./table-index.ts";

/** So few hardly slow a count, and wait for more. */
const CHANGES_LEFT_WAITING = 100;

export function rankingsPart(parts: readonly PlayPart[]): PlayPart {
  const rankings = parts.flatMap((part) => part.rankings ?? []);

  function tableOf(indexId: string): Table | undefined {
    const ranking = rankings.find(({ rows }) => indexId.startsWith(`${rows.name}/`));
    return ranking?.table(indexId.slice(ranking.rows.name.length + 1));
  }

  async function fold({ store, clock }: Services, indexId: string): Promise<void> {
    const table = tableOf(indexId);
    if (table) await store.transaction(indexId, (tx) => foldChanges(tx, table, clock.now()));
  }

  return {
    name: "rankings",
    collections: [indexes, checkpoints, changes],
    migrations: [NOTHING_TO_CONVERT],
    async tick(services) {
      const { store } = services;
      if (!(await findOne(store, changes, { skip: CHANGES_LEFT_WAITING }))) return;
      const some = await store.find(changes, { limit: CHANGES_LEFT_WAITING });
      for (const indexId of new Set(some.map((change) => change.indexId))) await fold(services, indexId);
    },
    async sweep(services) {
      const { store, clock } = services;
      for (const ranking of rankings) {
        for (const name of [...ranking.largeTables]) {
          ranking.largeTables.delete(name);
          const table = ranking.table(name);
          if (!(await store.get(indexes, table.indexId)))
            await store.transaction(table.indexId, (tx) => beginIndex(tx, table, clock.now()));
        }
      }
      const where = { dueAt: { lte: clock.now() } };
      await sweepEach(services, indexes, { where, by: "dueAt" }, ({ id }) => fold(services, id));
    },
    check: (store) =>
      inspectEach(store, indexes, async (reader, { id }) => {
        const table = tableOf(id);
        return (
          table &&
          !(await isIndexSound(reader, table)) &&
          `The index of the ranking ${id} miscounts its rows.`
        );
      }),
  };
}
