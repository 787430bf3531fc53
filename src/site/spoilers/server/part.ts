// Some games are settled when they start, and shown for a while after. Pages ask here what to keep back.
import { callerOf } from "#platform/public/http.ts";
import type { Services } from "#platform/public/server.ts";
import type { SitePart } from "../../part.ts";
import { type ShowView, showsReply } from "../contract.ts";

export type ShowReader = (services: Services, userId: string) => Promise<ShowView[]>;

/** Any game may change one of the `sharedBoards`, besides its feature's own. */
export function showReader(
  served: readonly (SitePart & { boards?: readonly { id: string }[] })[],
  sharedBoards: readonly { id: string }[],
): ShowReader {
  return async ({ store, clock }, userId) => {
    const views: ShowView[] = [];
    for (const part of served) {
      const boards = [...(part.boards ?? []), ...sharedBoards].map(({ id }) => id);
      for (const { endsAt, ...show } of (await part.spoilers?.(store, userId)) ?? [])
        views.push({ ...show, leftMs: endsAt - clock.now(), boards });
    }
    return views.filter(({ leftMs }) => leftMs > 0);
  };
}

export function showsPart(readShows: ShowReader): SitePart {
  return {
    name: "shows",
    routes(api, services) {
      api.get(
        "/api/shows",
        {
          config: { access: "user" },
          schema: {
            tags: ["Leaderboards"],
            summary: "The caller's games that are settled, but still being shown",
            response: { 200: showsReply },
          },
        },
        async (request) => ({ shows: await readShows(services, callerOf(request).id) }),
      );
    },
  };
}
