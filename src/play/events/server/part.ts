import { convertEach, NOTHING_TO_CONVERT } from "#platform/public/store.ts";
import type { PlayPart } from "../../part.ts";
import { PAGES } from "../pages.ts";
import { deleteAccount, endSeries, ownedEvents } from "./account.ts";
import { requireVisible } from "./audience.ts";
import { checkEvents } from "./check.ts";
import { payPrizes, repeatAllDue } from "./closing.ts";
import { EVERYONE, type Event, seasons } from "./collections.ts";
import { demo } from "./demo.ts";
import { homeworkRoutes } from "./homework.ts";
import { eventNotices } from "./notices.ts";
import { fileRoutes, holdingRoutes, playingRoutes } from "./routes/events.ts";
import { seasonRoutes } from "./routes/seasons.ts";

const leaveClosingToContests = convertEach<Event>("events", (event) => ({
  ...event,
  isClosed: undefined,
  openUntil: event.isSettled ? 0 : event.closesAt,
  dueAt: event.schedule && !event.nextId ? event.dueAt : undefined,
}));

const addAudience = convertEach<Event>("events", (event) => ({ ...event, audience: EVERYONE }));

export const eventsPart: PlayPart = {
  name: "events",
  collections: [ownedEvents, seasons],
  migrations: [NOTHING_TO_CONVERT, NOTHING_TO_CONVERT, leaveClosingToContests, addAudience],
  pages: PAGES,
  routes(api, services) {
    for (const routes of [holdingRoutes, playingRoutes, fileRoutes, seasonRoutes, homeworkRoutes])
      routes(api, services);
  },
  requireVisible,
  tick: repeatAllDue,
  onContestSettled: payPrizes,
  check: checkEvents,
  notices: eventNotices,
  demo,
  onPowersEnded: endSeries,
  deleteAccount,
};
