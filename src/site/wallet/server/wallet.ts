import type { ListQuery } from "#platform/public/contract.ts";
import { defineRefusals, mapList, readList } from "#platform/public/http.ts";
import { defineFacts, type Fact, type Services, textOf } from "#platform/public/server.ts";
import { isoDate, type Translator } from "#platform/public/shared.ts";
import {
  BATCH,
  collection,
  type Migration,
  type Reader,
  sortable,
  type Transaction,
} from "#platform/public/store.ts";
import { requireAccount } from "../../accounts/server/users.ts";
import { type Ledger, OPENING_BALANCE } from "../contract.ts";

const reasonOf = defineFacts({
  "wallet/opened": "Welcome to Pitstop",
});

export interface Payment {
  userId: string;
  /** Negative for a charge. */
  amount: number;
  reason: Fact;
  /** What it was for, such as a race's id. */
  reference: string;
  at: number;
}

interface Wallet {
  /** The user's. */
  id: string;
  balance: number;
  rows: number;
}

interface Row extends Omit<Payment, "reason"> {
  id: string;
  /** An older row has a sentence. */
  reason: Fact | string;
  row: number;
  /** The wallet's, after this row. */
  balance: number;
}

export function rowId(userId: string, row: number): string {
  return `${userId}/${sortable(row, 9)}`;
}

export const wallets = collection<Wallet>("wallets");
export const ledgerRows = collection<Row>("ledger", {
  fields: ["userId", "row"],
});

const { refusal } = defineRefusals({
  "wallet/too-little-money": [409, "You do not have enough money for that."],
});

async function book(tx: Transaction, { id, balance, rows }: Wallet, payment: Payment): Promise<Wallet> {
  const wallet = { id, balance: balance + payment.amount, rows: rows + 1 };
  if (wallet.balance < 0) throw refusal("wallet/too-little-money");
  await tx.put(wallets, wallet);
  await tx.insert(ledgerRows, { id: rowId(id, rows), row: rows, balance: wallet.balance, ...payment });
  return wallet;
}

/** A wallet is opened when it is first needed. */
async function openWallet(tx: Transaction, userId: string, at: number): Promise<Wallet> {
  const gift = {
    userId,
    amount: OPENING_BALANCE,
    reason: reasonOf("wallet/opened"),
    reference: "opening",
    at,
  };
  return (await tx.get(wallets, userId)) ?? book(tx, { id: userId, balance: 0, rows: 0 }, gift);
}

/** The only way that money changes. Hold the account first. */
export async function pay(tx: Transaction, payment: Payment): Promise<void> {
  if (payment.amount !== 0) await book(tx, await openWallet(tx, payment.userId, payment.at), payment);
}

export async function readBalance(reader: Reader, userId: string): Promise<number> {
  return (await reader.get(wallets, userId))?.balance ?? OPENING_BALANCE;
}

/** Gives a function that tells the balance of each of those users. */
export async function readBalances(
  reader: Reader,
  userIds: readonly string[],
): Promise<(userId: string) => number> {
  const found = await reader.getMany(wallets, userIds);
  return (userId) => found.get(userId)?.balance ?? OPENING_BALANCE;
}

export async function readLedger(
  { store, clock }: Services,
  userId: string,
  query: ListQuery<"date">,
  { t }: Translator,
): Promise<Ledger> {
  if (!(await store.get(wallets, userId))) {
    await store.transaction(userId, async (tx) => {
      await requireAccount(tx, userId);
      await openWallet(tx, userId, clock.now());
    });
  }
  const rows = await readList(store, ledgerRows, { userId }, { ...query, by: "row" });
  return mapList(rows, (row) => ({ ...row, reason: t(textOf(row.reason)), date: isoDate(row.at) }));
}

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
