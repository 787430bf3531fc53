// For `pitstop check`: whether the ledger holds what other records say was paid.

import { inspectEach, type Reader, type Store } from "#platform/public/store.ts";
import { users } from "../../accounts/server/collections.ts";
import { ledgerRows } from "./wallet.ts";

/** Something that pays once, or not at all. */
export interface Due {
  /** It begins a sentence. */
  what: string;
  reference: string;
  isPaid: boolean;
  /** Where the record keeps it. */
  amount?: number;
}

/** Reads each member's ledger once. A payment whose reference fits `pattern` must belong to one of their dues. */
export function checkDues(
  store: Store,
  duesOf: (reader: Reader, userId: string) => Promise<Due[]>,
  pattern?: RegExp,
): AsyncIterable<string> {
  return inspectEach(store, users, async (reader, { id: userId, guest, status }) => {
    if (guest || status !== "active") return undefined;
    const dues = await duesOf(reader, userId);
    if (dues.length === 0 && !pattern) return undefined;
    const payments = new Map<string, number[]>();
    for (const { reference, amount } of await reader.find(ledgerRows, { where: { userId } }))
      payments.set(reference, [...(payments.get(reference) ?? []), amount]);

    for (const { what, reference, isPaid, amount } of dues) {
      const paid = payments.get(reference) ?? [];
      payments.delete(reference);
      const due = isPaid ? (amount ?? "one payment") : "nothing";
      if (paid.length !== Number(isPaid) || paid.some((each) => each !== (amount ?? each)))
        return `${what} is due ${due}, but was paid [${paid.join(", ")}].`;
    }
    const stray = [...payments.keys()].find((reference) => pattern?.test(reference));
    return stray && `The ledger of ${userId} has a payment for ${stray}, which nothing has earned.`;
  });
}
