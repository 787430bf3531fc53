import type { ServerPart } from "#platform/part.ts";
import { boards } from "./boards.ts";
import { games, openGames } from "./collections.ts";
import { deleteAccount, mergeAccount } from "./games.ts";
import { routes } from "./routes.ts";

export const chase: ServerPart = {
  collections: [openGames, games],
  routes,
  pages: ["/chase", "/chase/games/:id"],
  boards,
  mergeAccount,
  deleteAccount,
};
