import { z } from "zod";
import { date, listOf, listQuery } from "#platform/public/contract.ts";
import { show } from "../spoilers/contract.ts";

export const OPENING_BALANCE = 2000;

export const ledgerQuery = listQuery(["date"], "desc");
export const ledger = listOf(
  z.object({
    id: z.string(),
    amount: z.int(),
    reason: z.string(),
    reference: z.string(),
    date,
    balance: z.int().describe("After this row"),
  }),
);
export type Ledger = z.output<typeof ledger>;

export const wallet = z.object({
  balance: z.int(),
  onShow: z
    .array(show)
    .describe("Games that have paid, for a page that does not want to give their results away"),
});
export type WalletView = z.output<typeof wallet>;
