import type { Feature } from "#platform/public/server.ts";
import { NOTHING_TO_CONVERT } from "#platform/public/store.ts";
import { PAGES } from "../pages.ts";
import { exportAccount, scoreBehind } from "./check-and-export.ts";
import { games, openGames } from "./collections.ts";
import { demo } from "./demo.ts";
import { format } from "./format.ts";
import { deleteAccount, mergeAccount } from "./games.ts";
import { boards, challenge } from "./results.ts";
import { routes } from "./routes.ts";

export const chase: Feature = {
  name: "chase",
  position: 5,
  challenge,
  migrations: [NOTHING_TO_CONVERT],
  formats: [format],
  collections: [openGames, games],
  routes,
  pages: PAGES,
  boards,
  mergeAccount,
  deleteAccount,
  exportAccount,
  scoreBehind,
  demo,
};
