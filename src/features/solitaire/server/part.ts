import type { ServerPart } from "#platform/part.ts";
import { deleteAccount, mergeAccount } from "./account.ts";
import { games, players, steps } from "./collections.ts";
import { boards } from "./results.ts";
import { playRoutes, readRoutes } from "./routes.ts";

export const solitaire: ServerPart = {
  collections: [games, steps, players],
  routes(api, services) {
    playRoutes(api, services);
    readRoutes(api, services);
  },
  pages: ["/solitaire", "/solitaire/:gameID"],
  boards,
  mergeAccount,
  deleteAccount,
};
