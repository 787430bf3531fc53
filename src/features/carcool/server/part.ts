import { NOTHING_TO_CONVERT } from "#platform/public/store.ts";
import type { Feature } from "#play/public/server.ts";
import { PAGES } from "../pages.ts";
import { check, exportAccount } from "./check-and-export.ts";
import { brandModels, cars, mergedCars, ratings } from "./collections.ts";
import { demo } from "./demo.ts";
import { checkGuesses, deleteGuesses, exportGuesses, mergeGuesses } from "./guess/account.ts";
import { guessFormat } from "./guess/format.ts";
import { guessGames } from "./guess/games.ts";
import { guessRoutes } from "./guess/routes.ts";
import { importSteps, imports } from "./import/collections.ts";
import { deleteImportsOf, forgetOldImports } from "./import/history.ts";
import { importRoutes } from "./import/routes.ts";
import { lookingRoutes } from "./looking/routes.ts";
import { joinTwins } from "./migrations/join-twins.ts";
import { numberVersions } from "./migrations/number-versions.ts";
import { orderImportSteps } from "./migrations/order-import-steps.ts";
import { challenge, deleteAccount } from "./rating.ts";
import { carRoutes, ratingRoutes } from "./routes.ts";
import { forgetUnknownBrands } from "./suggestions.ts";
import { checkTalk, deleteTalk, exportTalk } from "./talking/account.ts";
import { carLists, comments } from "./talking/collections.ts";
import { demoTalk } from "./talking/demo.ts";
import { commentRoutes, listRoutes } from "./talking/routes.ts";

export const carcool: Feature = {
  name: "carcool",
  position: 3,
  challenge,
  formats: [guessFormat],
  collections: [comments, carLists, guessGames, ratings, cars, mergedCars, brandModels, imports, importSteps],
  migrations: [joinTwins, numberVersions, NOTHING_TO_CONVERT, orderImportSteps],
  routes(api, services) {
    carRoutes(api, services);
    ratingRoutes(api, services);
    importRoutes(api, services);
    lookingRoutes(api, services);
    commentRoutes(api, services);
    listRoutes(api, services);
    guessRoutes(api, services);
  },
  pages: PAGES,
  async sweep(services) {
    await forgetUnknownBrands(services);
    await forgetOldImports(services);
  },
  mergeAccount: mergeGuesses,
  async deleteAccount(services, userId) {
    for (const remove of [deleteTalk, deleteGuesses, deleteAccount, deleteImportsOf])
      await remove(services, userId);
  },
  async *check(store) {
    for (const inspect of [check, checkTalk, checkGuesses]) yield* inspect(store);
  },
  exportAccount: (...whose) => ({
    ...exportAccount(...whose),
    ...exportTalk(...whose),
    ...exportGuesses(...whose),
  }),
  async demo(services, visit) {
    await demo(services, visit);
    await demoTalk(services, visit);
  },
};
