import { BATCH, type Migration } from "#platform/public/store.ts";
import { ledgerRows, rowId } from "./wallet.ts";

/** In the order of ids, each row follows the one before it in its wallet. */
export const addRunningBalance: Migration = {
  async step(tx, after = "") {
    const rows = await tx.find(ledgerRows, { where: { id: { gt: after } }, by: "id", limit: BATCH });
    for (const row of rows) {
      const before = row.row === 0 ? undefined : await tx.get(ledgerRows, rowId(row.userId, row.row - 1));
      await tx.put(ledgerRows, { ...row, balance: (before?.balance ?? 0) + row.amount });
    }
    return rows.at(-1)?.id;
  },
};
