import { z } from "zod";
import { date, listOf, listQuery } from "../http/contract.ts";

export const OPENING_BALANCE = 2000;

export const ledgerQuery = listQuery(["date"], "desc");
export const ledger = listOf(
  z.object({ id: z.string(), amount: z.int(), reason: z.string(), reference: z.string(), date }),
);
export type Ledger = z.output<typeof ledger>;
