import { sum } from "#kernel/numbers.ts";
import { type Api, callerOf } from "#platform/public/http.ts";
import { owned, readerOf, type Services, textOf } from "#platform/public/server.ts";
import { inEnglish, isoDate } from "#platform/public/shared.ts";
import { inspectEach, NOTHING_TO_CONVERT, type Store } from "#platform/public/store.ts";
import type { SitePart } from "../../part.ts";
import type { ShowReader } from "../../spoilers/server/part.ts";
import { ledger, ledgerQuery, wallet } from "../contract.ts";
import { PAGES } from "../pages.ts";
import { addRunningBalance, ledgerRows, readBalance, readLedger, wallets } from "./wallet.ts";

const tags = ["Wallet"];
const config = { access: "user" } as const;

function walletRoutes(api: Api, services: Services, readShows: ShowReader): void {
  api.get(
    "/api/wallet",
    { config, schema: { tags, summary: "The caller's money", response: { 200: wallet } } },
    async (request) => {
      const { id } = callerOf(request);
      // In this order, so that no prize is in the balance without its show.
      return { balance: await readBalance(services.store, id), onShow: await readShows(services, id) };
    },
  );

  api.get(
    "/api/wallet/ledger",
    {
      config,
      schema: { tags, summary: "Every change of money", querystring: ledgerQuery, response: { 200: ledger } },
    },
    (request) => readLedger(services, callerOf(request).id, request.query, readerOf(request)),
  );
}

async function* check(store: Store): AsyncIterable<string> {
  yield* inspectEach(store, wallets, async (reader, { id, balance, rows }) => {
    const amounts = (await reader.find(ledgerRows, { where: { userId: id } })).map(({ amount }) => amount);
    const isRight = balance >= 0 && balance === sum(amounts) && rows === amounts.length;
    return (
      !isRight &&
      `The wallet of ${id} has a balance of ${balance} from ${rows} rows, but its ledger has ${amounts.length} that add up to ${sum(amounts)}.`
    );
  });
  yield* inspectEach(
    store,
    ledgerRows,
    async (reader, { id, userId }) =>
      !(await reader.get(wallets, userId)) && `The ledger row ${id} has no wallet.`,
  );
}

export function walletPart(readShows: ShowReader): SitePart {
  return {
    name: "wallet",
    routes: (api, services) => walletRoutes(api, services, readShows),
    pages: PAGES,
    migrations: [addRunningBalance, NOTHING_TO_CONVERT],
    check,
    collections: [
      // With all its rows at once, so that a balance always agrees with its ledger.
      owned(wallets, {
        owner: "id",
        quota: "One",
        onMerge: "drop",
        onDelete: (tx, { id }) => tx.delete(ledgerRows, { userId: id }),
      }),
      owned(ledgerRows, {
        owner: "userId",
        quota:
          "Income follows from races, jobs, medals, challenges and prizes, and each purchase loses money",
        onMerge: "drop",
        exported: {
          name: "ledger",
          by: "row",
          view: ({ amount, reason, reference, at }) => ({
            amount,
            reason: inEnglish(textOf(reason)),
            reference,
            date: isoDate(at),
          }),
        },
      }),
    ],
  };
}
