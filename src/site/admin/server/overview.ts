import { resolve } from "node:path";
import { sum } from "#kernel/numbers.ts";
import type { Api } from "#platform/public/http.ts";
import { readerOf, type Services } from "#platform/public/server.ts";
import { isoDate, type Translator } from "#platform/public/shared.ts";
import { diskOf, type Reader } from "#platform/public/store.ts";
import { users } from "../../accounts/server/collections.ts";
import { faultOf, sizesIn } from "../../backup/folder.ts";
import { backupState, dueAt, lastDownload, type Schedule } from "../../backup/state.ts";
import type { SitePart } from "../../part.ts";
import { type Overview, overview } from "../contract.ts";
import { PAGES } from "../pages.ts";
import { readDays } from "./activity.ts";
import { type Scheduled, whatNeedsAttention } from "./attention.ts";

const MOST_COUNTED = 100_000;

/** What the parts above this one know, which the assembly asks them. */
export interface Above {
  hasEvents(reader: Reader): Promise<boolean>;
  parts: readonly SitePart[];
}

async function readScheduled(services: Services, folder: string, state: Schedule): Promise<Scheduled> {
  const fault = await faultOf(folder);
  const [sizes, disk] = await Promise.all([sizesIn(folder, state.tag), diskOf(folder)]);
  return {
    ...state,
    folder: resolve(folder),
    fault,
    sizes,
    disk,
    due: dueAt(services, state, services.clock.now()),
  };
}

async function readOverview(
  services: Services,
  above: Above,
  isProxied: boolean,
  { t }: Translator,
): Promise<Overview> {
  const { store, settings, clock, site } = services;
  const [state, download, storage, members, days, event] = await Promise.all([
    store.get(backupState, "schedule"),
    store.get(lastDownload, "download"),
    store.usage(),
    store.count(users, { status: "active", guest: false }, MOST_COUNTED),
    readDays(services),
    above.hasEvents(store),
  ]);
  const scheduled =
    settings.BACKUP_DIR && state ? await readScheduled(services, settings.BACKUP_DIR, state) : undefined;
  const [last] = [state?.lastGood, download].flatMap((made) => made ?? []).sort((a, b) => b.at - a.at);
  const demos = await store.count(users, { isDemo: true }, MOST_COUNTED);
  const hasPeople = members - demos > 1;
  const fromParts = await Promise.all(above.parts.map((part) => part.attention?.(services) ?? []));
  return {
    days,
    members,
    storage,
    backups: {
      lastGood: last && { date: isoDate(last.at), bytes: last.bytes, isDownload: last === download },
      schedule: scheduled && {
        folder: scheduled.folder,
        keep: settings.BACKUP_KEEP,
        kept: scheduled.sizes.length,
        bytes: sum(scheduled.sizes),
        next: Number.isFinite(scheduled.due) ? isoDate(scheduled.due) : undefined,
        failedAt: scheduled.failure && isoDate(scheduled.failure.at),
        isRunning: scheduled.run !== undefined,
      },
    },
    attention: whatNeedsAttention({
      settings,
      now: clock.now(),
      scheduled,
      last,
      storage,
      hasPeople,
      isProxied,
    })
      .concat(...fromParts)
      .map(({ code, title, text }) => ({ code, title: t(title), text: t(text) })),
    checklist: {
      name: site.isNamed,
      logo: site.record.logoId !== undefined,
      people: hasPeople,
      event,
      backups: last !== undefined || (scheduled !== undefined && !scheduled.fault),
    },
  };
}

export function overviewRoute(api: Api, services: Services, above: Above): void {
  api.get(
    "/api/admin/overview",
    {
      config: { access: "admin", page: PAGES.tools },
      schema: {
        tags: ["Admin"],
        summary: "Play by day, storage, backups, and what needs attention",
        response: { 200: overview },
      },
    },
    ({ headers }) => readOverview(services, above, "x-forwarded-for" in headers, readerOf({ headers })),
  );
}
