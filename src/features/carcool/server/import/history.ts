import type { List, ListQuery } from "#platform/public/contract.ts";
import { mapList, readList } from "#platform/public/http.ts";
import type { Services } from "#platform/public/server.ts";
import { DAY, isoDate } from "#platform/public/shared.ts";
import { deleteAll, inspectEach, type Reader, type Store, sweepEach } from "#platform/public/store.ts";
import type { PastImport } from "../../import/contract.ts";
import { type Import, importSteps, imports } from "./collections.ts";

const UNDOABLE_FOR = 90 * DAY;
const SWEPT_AT_ONCE = 20;

export function toPastImport({ id, fileName, created, updated, status, createdAt }: Import): PastImport {
  return { id, fileName, created, updated, status, dateCreated: isoDate(createdAt) };
}

export async function listImports(
  reader: Reader,
  userId: string,
  query: ListQuery<"date">,
): Promise<List<PastImport>> {
  const list = await readList(
    reader,
    imports,
    { userId, listedAt: { gte: 0 } },
    { ...query, by: "listedAt" },
  );
  return mapList(list, toPastImport);
}

export function forgetOldImports(services: Services): Promise<void> {
  const { store, clock } = services;
  const where = { createdAt: { lte: clock.now() - UNDOABLE_FOR } };
  return sweepEach(services, imports, { where, limit: SWEPT_AT_ONCE }, async ({ id }) => {
    await deleteAll(store, id, importSteps, { importId: id });
    await deleteAll(store, id, imports, { id });
  });
}

export function checkImports(store: Store): AsyncIterable<string> {
  return inspectEach(
    store,
    importSteps,
    async (reader, { importId }) =>
      !(await reader.get(imports, importId)) && `The import ${importId} is gone, but what undoes it is not.`,
  );
}
