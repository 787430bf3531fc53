import { isoDate } from "../../clock.ts";
import { entries } from "../../contests/server/collections.ts";
import { deleteContest } from "../../contests/server/terms.ts";
import { everyItem, mapList, readList } from "../../http/lists.ts";
import type { ServerPart } from "../../part.ts";
import type { Services } from "../../services.ts";
import { updateSome } from "../../store/batches.ts";
import { NOTHING_TO_CONVERT } from "../../store/format.ts";
import { findOne } from "../../store/store.ts";
import { PAGES } from "../pages.ts";
import { checkEvents } from "./check.ts";
import { catchUpAll } from "./closing.ts";
import { events, seasons } from "./collections.ts";
import { demo } from "./demo.ts";
import { fileRoutes, holdingRoutes, playingRoutes } from "./routes/events.ts";
import { seasonRoutes } from "./routes/seasons.ts";
import { leaveSeasons } from "./seasons.ts";

/** An event outlasts its holder's account for as long as anyone has an entry in it. The entries have gone before this. */
async function deleteAccount({ store }: Services, userId: string): Promise<void> {
  while (
    await store.transaction(userId, (tx) =>
      updateSome(tx, events, { holderId: userId }, { set: { holderId: "" } }),
    )
  );
  for (const { id } of await store.find(events, { where: { holderId: "" } })) {
    await store.transaction(id, async (tx) => {
      if (await findOne(tx, entries, { where: { contestId: id } })) return;
      await tx.delete(events, { id });
      await deleteContest(tx, id);
      await leaveSeasons(tx, id);
    });
  }
}

export const eventsPart: ServerPart = {
  name: "events",
  collections: [events, seasons],
  migrations: [NOTHING_TO_CONVERT],
  pages: PAGES,
  routes(api, services) {
    for (const routes of [holdingRoutes, playingRoutes, fileRoutes, seasonRoutes]) routes(api, services);
  },
  tick: catchUpAll,
  check: checkEvents,
  demo,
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
