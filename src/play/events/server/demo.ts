import type { Caller } from "#platform/public/http.ts";
import type { Services } from "#platform/public/server.ts";
import { DAY, HOUR, isoDate, systemClock } from "#platform/public/shared.ts";
import { findOne } from "#platform/public/store.ts";
import { startAttempt } from "../../contests/server/attempts.ts";
import { settleAllDue } from "../../contests/server/settling.ts";
import type { DemoVisit } from "../../part.ts";
import { type Event, events, seasons } from "./collections.ts";
import { closeEvent, holdEvent } from "./holding.ts";
import { createSeason, editSeason } from "./seasons.ts";
import { withStatus } from "./views.ts";

/** The first visitor of each day closes the last round, and holds an event in each of three formats, as a round of the one season. */
async function holdRound(services: Services, host: Caller): Promise<void> {
  const { store, formats } = services;
  const season =
    (await findOne(store, seasons, { by: "createdAt" })) ??
    (await createSeason(services, host, { title: "Demo season", eventIds: [] }));
  const playable = [...formats.all.values()]
    .filter(({ id, demo }) => demo && formats.isOffered(id))
    .slice(0, 3);
  const eventIds = [...season.eventIds];
  const round = 1 + Math.floor(season.eventIds.length / playable.length);
  for (const [at, { id: format, title }] of playable.entries()) {
    // By the real clock, or a server that runs beside the demo would close it under its players.
    const closesAt = isoDate(systemClock.now() + DAY + at * 8 * HOUR);
    const form = {
      title: `${title} Cup, round ${round}`,
      format,
      closesAt,
      attempts: 2,
      prizes: [300, 200, 100],
      official: true,
    };
    eventIds.push((await holdEvent(services, host, form)).id);
  }
  await editSeason(services, host, season.id, { eventIds });
}

export async function demo(services: Services, visit: DemoVisit): Promise<void> {
  const { store, clock, formats } = services;
  if (![...formats.all.values()].some(({ id, demo }) => demo && formats.isOffered(id))) return;
  const open = (): Promise<Event[]> =>
    store.find(events, { where: withStatus("open", clock.now()), by: "closesAt" });
  const host: Caller = { ...visit.player, role: "admin" };
  for (const { id, opensAt } of await open())
    if (clock.now() - opensAt > DAY) await closeEvent(services, host, id);
  await settleAllDue(services);
  if ((await open()).length === 0) await holdRound(services, host);
  for (const { id, format } of await open()) {
    if (visit.random(4) === 0) continue;
    const { gameId } = await startAttempt(services, id, visit.player.id);
    await formats.all.get(format)?.demo?.(services, visit, gameId);
  }
}
