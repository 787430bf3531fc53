import type { Feature } from "#platform/public/server.ts";
import { NOTHING_TO_CONVERT } from "#platform/public/store.ts";
import { PAGES } from "../pages.ts";
import { check, exportAccount } from "./check-and-export.ts";
import { brandModels, cars, mergedCars, ratings } from "./collections.ts";
import { demo } from "./demo.ts";
import { importSteps, imports } from "./import/collections.ts";
import { deleteImportsOf, forgetOldImports } from "./import/history.ts";
import { importRoutes } from "./import/routes.ts";
import { joinTwins } from "./migrations/join-twins.ts";
import { numberVersions } from "./migrations/number-versions.ts";
import { challenge, deleteAccount } from "./rating.ts";
import { carRoutes, ratingRoutes } from "./routes.ts";
import { forgetUnknownBrands } from "./suggestions.ts";

export const carcool: Feature = {
  name: "carcool",
  position: 3,
  challenge,
  collections: [ratings, cars, mergedCars, brandModels, imports, importSteps],
  migrations: [joinTwins, numberVersions, NOTHING_TO_CONVERT],
  routes(api, services) {
    carRoutes(api, services);
    ratingRoutes(api, services);
    importRoutes(api, services);
  },
  pages: PAGES,
  async sweep(services) {
    await forgetUnknownBrands(services);
    await forgetOldImports(services);
  },
  async deleteAccount(services, userId) {
    await deleteAccount(services, userId);
    await deleteImportsOf(services, userId);
  },
  check,
  exportAccount,
  demo,
};
