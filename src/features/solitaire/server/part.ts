import type { Feature } from "#play/public/server.ts";
import { PAGES } from "../pages.ts";
import { exportAccount, OWNED } from "./account.ts";
import { check, scoreBehind } from "./check.ts";
import { dailyDeals, lines, reviews, steps } from "./collections.ts";
import { daily } from "./daily.ts";
import { demo } from "./demo.ts";
import { formats } from "./format.ts";
import { migrations } from "./migrations.ts";
import { puzzleRoutes } from "./puzzles.ts";
import { boards, challenge } from "./results.ts";
import { playRoutes, readRoutes, settingsRoutes } from "./routes.ts";
import { solverRoutes } from "./solver-routes.ts";

export const solitaire: Feature = {
  name: "solitaire",
  position: 1,
  challenge,
  daily,
  hasDailySince: async (reader, day) => (await reader.count(dailyDeals, { id: { gte: day } }, 1)) > 0,
  collections: [...OWNED, steps, lines, reviews, dailyDeals],
  formats,
  migrations,
  routes(api, services) {
    playRoutes(api, services);
    readRoutes(api, services);
    settingsRoutes(api, services);
    solverRoutes(api, services);
    puzzleRoutes(api, services);
  },
  pages: PAGES,
  boards,
  check,
  exportAccount,
  scoreBehind,
  demo,
};
