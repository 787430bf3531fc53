import { collection, type Migration } from "#platform/public/store.ts";

const BATCH = 100;
const ratings = collection<{ id: string; version?: number }>("ratings");

/** Starts every rating at version 1. */
export const numberVersions: Migration = {
  async step(tx, place = "") {
    const last = (await tx.find(ratings, { where: { id: { gt: place } }, by: "id", limit: BATCH })).at(
      -1,
    )?.id;
    if (last !== undefined)
      await tx.update(ratings, { id: { gt: place, lte: last } }, { set: { version: 1 } });
    return last;
  },
};
