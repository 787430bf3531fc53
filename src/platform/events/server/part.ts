import { isoDate } from "../../clock.ts";
import { everyItem, mapList, readList } from "../../http/lists.ts";
import type { ServerPart } from "../../part.ts";
import { NOTHING_TO_CONVERT } from "../../store/format.ts";
import { PAGES } from "../pages.ts";
import { deleteAccount, endSeries } from "./account.ts";
import { checkEvents } from "./check.ts";
import { catchUpAll } from "./closing.ts";
import { events, seasons } from "./collections.ts";
import { demo } from "./demo.ts";
import { fileRoutes, holdingRoutes, playingRoutes } from "./routes/events.ts";
import { seasonRoutes } from "./routes/seasons.ts";

export const eventsPart: ServerPart = {
  name: "events",
  collections: [events, seasons],
  migrations: [NOTHING_TO_CONVERT, NOTHING_TO_CONVERT],
  pages: PAGES,
  routes(api, services) {
    for (const routes of [holdingRoutes, playingRoutes, fileRoutes, seasonRoutes]) routes(api, services);
  },
  tick: catchUpAll,
  check: checkEvents,
  demo,
  onPowersEnded: endSeries,
  deleteAccount,
  exportAccount: ({ store }, holderId) => ({
    eventsHeld: everyItem(async (query) =>
      mapList(
        await readList(store, events, { holderId }, { ...query, by: "closesAt" }),
        ({ id, title, format, options, opensAt, closesAt }) => ({
          id,
          title,
          format,
          options,
          opensAt: isoDate(opensAt),
          closesAt: isoDate(closesAt),
        }),
      ),
    ),
  }),
};
