import type { Accounts } from "#platform/accounts/server/context.ts";
import { accountCollections, accountsPart, createAccounts } from "#platform/accounts/server/part.ts";
import { auditLog } from "#platform/audit/log.ts";
import { createCalendar } from "#platform/calendar.ts";
import { type Clock, systemClock } from "#platform/clock.ts";
import { imagesPart } from "#platform/images/server/part.ts";
import { replacePortrait } from "#platform/images/server/uses.ts";
import { leaderboardsPart } from "#platform/leaderboards/server/part.ts";
import { createLog } from "#platform/log.ts";
import type { ServerPart } from "#platform/part.ts";
import { createRealtime } from "#platform/realtime/realtime.ts";
import type { Services } from "#platform/services.ts";
import type { Settings } from "#platform/settings.ts";
import { openStore } from "#platform/store/open.ts";
import type { CollectionShape } from "#platform/store/store.ts";
import { walletPart } from "#platform/wallet/server/wallet.ts";
import { createWorkers } from "#platform/workers/pool.ts";
import { features as allFeatures } from "./features.ts";

const PASSWORD_COST = 11;

/** What tests replace. */
export interface Options {
  clock?: Clock;
  passwordCost?: number;
  features?: readonly ServerPart[];
}

export interface Assembly {
  services: Services;
  accounts: Accounts;
  collections: readonly CollectionShape[];
  parts: readonly ServerPart[];
  close(): Promise<void>;
}

/** Opens the store and wires the parts together: all that the server and the other commands share. */
export async function assemble(settings: Settings, options: Options = {}): Promise<Assembly> {
  const { clock = systemClock, passwordCost = PASSWORD_COST, features = allFeatures } = options;
  // An account's data is removed in this order, so the features go before what they write to.
  const upper = [
    ...features,
    leaderboardsPart(features.flatMap(({ boards = [] }) => boards)),
    walletPart,
    imagesPart,
  ];
  const collections = [
    ...accountCollections,
    auditLog,
    ...upper.flatMap(({ collections = [] }) => collections),
  ];
  const store = await openStore(settings, {
    collections,
    migrations: upper.flatMap(({ migrations = [] }) => migrations),
  });
  const realtime = createRealtime(store);
  const services = {
    settings,
    store,
    realtime,
    workers: createWorkers(),
    clock,
    calendar: createCalendar(settings.TIME_ZONE),
    log: createLog(settings),
  };
  const accounts = createAccounts(services, { hooks: upper, passwordCost, replacePortrait });
  return {
    services,
    accounts,
    collections,
    parts: [accountsPart(accounts), ...upper],
    async close() {
      await services.workers.close();
      await realtime.close();
      await store.close();
    },
  };
}
