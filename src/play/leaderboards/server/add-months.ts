import { BATCH, collection, type Migration, sortable } from "#platform/public/store.ts";

interface Row {
  id: string;
  table: string;
  board: string;
  userId: string;
  day: string;
  score: number;
  key: string;
}

const rows = collection<Row>("boardBests");

function toMonth(day: Row): Row {
  const table = `${day.board}/month/${day.day.slice(0, 7)}`;
  return { ...day, table, id: `${table}/${day.userId}` };
}

/** A row of a board that adds up has its player's id at the end of its key. Days come in their order. */
function joined(month: Row | undefined, day: Row): Row {
  if (!month) return day;
  if (!day.key.endsWith(`.${day.userId}`)) return day.key < month.key ? day : month;
  const score = month.score + day.score;
  return { ...day, score, key: day.key.replace(/^\d+/, sortable(999_999_999_999 - score, 12)) };
}

/** Builds each board's months from its days. */
export const addMonths: Migration = {
  async step(tx, place = "") {
    const batch = await tx.find(rows, { where: { id: { gt: place } }, by: "id", limit: 5 * BATCH });
    const days = batch.filter(({ table, board }) => table.startsWith(`${board}/day/`)).map(toMonth);
    const months = await tx.getMany(
      rows,
      days.map(({ id }) => id),
    );
    for (const day of days) months.set(day.id, joined(months.get(day.id), day));
    await tx.putMany(rows, [...months.values()]);
    return batch.at(-1)?.id;
  },
};
