import type { Feature } from "#platform/part.ts";
import { boards } from "./boards.ts";
import { exportAccount, scoreBehind } from "./books.ts";
import { games, openGames } from "./collections.ts";
import { demo } from "./demo.ts";
import { deleteAccount, mergeAccount } from "./games.ts";
import { challenge } from "./play.ts";
import { routes } from "./routes.ts";

export const chase: Feature = {
  name: "chase",
  position: 5,
  challenge,
  collections: [openGames, games],
  routes,
  pages: ["/chase", "/chase/games/:id"],
  boards,
  mergeAccount,
  deleteAccount,
  exportAccount,
  scoreBehind,
  demo,
};
