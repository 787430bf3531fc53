import { type Clock, systemClock } from "#platform/clock.ts";
import { createDowntime } from "#platform/downtime.ts";
import { LocalNetwork } from "#platform/http/local-network.ts";
import { createLog } from "#platform/log.ts";
import { createRealtime } from "#platform/realtime/realtime.ts";
import type { Services } from "#platform/services.ts";
import type { Settings } from "#platform/settings.ts";
import { collectionsOf } from "#platform/store/format.ts";
import { type IfMissing, openStore } from "#platform/store/open.ts";
import type { CollectionShape } from "#platform/store/store.ts";
import { createWorkers, type Workers } from "#platform/workers/pool.ts";
import { hasEvents } from "#play/events/server/collections.ts";
import type { Feature, PlayPart } from "#play/part.ts";
import { partyRooms } from "#play/parties/server/access.ts";
import type { Plugin } from "#play/plugins/server/loading.ts";
import { withRemovedPlugins } from "#play/plugins/server/part.ts";
import type { Accounts } from "#site/accounts/server/context.ts";
import { deleteUnusedGuest } from "#site/accounts/server/deletion.ts";
import { accountsPart, createAccounts } from "#site/accounts/server/part.ts";
import { adminPart } from "#site/admin/server/part.ts";
import { openSite } from "#site/identity/server/record.ts";
import { replacePortrait } from "#site/images/server/uses.ts";
import { ssoPart } from "#site/sso/server/part.ts";
import { allFeatures, listParts } from "./parts.ts";

const PASSWORD_COST = 11;

/** What tests and commands replace. */
export interface Options {
  clock?: Clock;
  passwordCost?: number;
  features?: readonly Feature[];
  /** Only a server loads those of PLUGINS, so the other commands work whatever has become of them. */
  plugins?: readonly Plugin[];
  ifMissing?: IfMissing;
  workers?: Workers;
}

export interface Assembly {
  services: Services;
  accounts: Accounts;
  collections: readonly CollectionShape[];
  parts: readonly PlayPart[];
  /** Those of `parts` that FEATURES leaves on. */
  served: readonly PlayPart[];
  switchedOff: readonly string[];
  close(): Promise<void>;
}

/** Opens the store and wires the parts together: all that the server and the other commands share. */
export async function assemble(settings: Settings, options: Options = {}): Promise<Assembly> {
  const { clock = systemClock, passwordCost = PASSWORD_COST } = options;
  const { upper, switchedOff, schema, formats } = listParts(settings, options.features, options.plugins);
  const log = createLog(settings);
  const store = await openStore(settings, schema, log, options.ifMissing);
  const realtime = createRealtime(store, clock);
  const site = await openSite(store, settings);
  const services: Services = {
    settings,
    site,
    privacy: site,
    network: new LocalNetwork(),
    store,
    realtime,
    workers: options.workers ?? createWorkers(),
    clock,
    downtime: createDowntime(store, clock, log),
    calendar: site.calendar,
    deleteUnusedGuest: (userId, isNeeded) =>
      deleteUnusedGuest(accounts, options.features ?? allFeatures, userId, isNeeded),
    hasDailySince: async (day) =>
      (await Promise.all(upper.map((part) => part.hasDailySince?.(store, day)))).some(Boolean),
    async requireVisible(subject, userId) {
      for (const part of upper) await part.requireVisible?.(services, subject, userId);
    },
    async moveLinks(move) {
      for (const part of upper) await part.moveLinks?.(services, move);
    },
    log,
    formats: await withRemovedPlugins(store, formats),
    rooms: partyRooms(() => services),
    endings: {
      async announce(tx, end) {
        for (const part of upper) await part.onGameEnd?.(tx, services, end);
      },
      async withdraw(tx, end) {
        for (const part of upper) await part.onGameWithdrawn?.(tx, services, end);
      },
      broadcast(tx, game, figures) {
        for (const part of upper) part.onGameBroadcast?.(tx, services, game, figures);
      },
      async settled(contestId) {
        for (const part of upper) await part.onContestSettled?.(services, contestId);
      },
      async progress(tx, game) {
        for (const part of upper) await part.onGameProgress?.(tx, services, game);
      },
    },
  };
  const accounts = createAccounts(services, { hooks: upper, passwordCost, replacePortrait });
  const parts = [
    accountsPart(accounts),
    adminPart(accounts, { hasEvents, parts: upper }),
    ssoPart(accounts),
    ...upper,
  ];
  return {
    services,
    accounts,
    collections: collectionsOf(schema),
    parts,
    served: parts.filter((part) => !switchedOff.some((feature) => feature === part)),
    switchedOff: switchedOff.map(({ name }) => name),
    async close() {
      await services.workers.close();
      await realtime.close();
      await store.close();
    },
  };
}
