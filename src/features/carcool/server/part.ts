import { NOTHING_TO_CONVERT } from "#platform/public/store.ts";
import type { Feature } from "#play/public/server.ts";
import { PAGES } from "../pages.ts";
import { OWNED } from "./account.ts";
import { check } from "./check.ts";
import { brandModels, cars, formerNames, mergedCars } from "./collections.ts";
import { demo } from "./demo.ts";
import { guessFormat } from "./guess/format.ts";
import { forgetOldImports } from "./import/history.ts";
import { importRoutes } from "./import/routes.ts";
import { lookingRoutes } from "./looking/routes.ts";
import { guessesToMatches } from "./migrations/guesses-to-matches.ts";
import { joinTwins } from "./migrations/join-twins.ts";
import { moveUnreadToNotices } from "./migrations/move-unread.ts";
import { numberVersions } from "./migrations/number-versions.ts";
import { orderImportSteps } from "./migrations/order-import-steps.ts";
import { recoverFormerNames } from "./migrations/recover-former-names.ts";
import { searchTrims } from "./migrations/search-trims.ts";
import { challenge } from "./rating.ts";
import { carRoutes, ratingRoutes } from "./routes.ts";
import { forgetUnknownBrands } from "./suggestions.ts";
import { commentNotices } from "./talking/comments.ts";
import { demoTalk } from "./talking/demo.ts";
import { commentRoutes, listRoutes } from "./talking/routes.ts";

export const carcool: Feature = {
  name: "carcool",
  position: 3,
  challenge,
  formats: [guessFormat],
  collections: [...OWNED, cars, formerNames, mergedCars, brandModels],
  migrations: [
    joinTwins,
    numberVersions,
    NOTHING_TO_CONVERT,
    orderImportSteps,
    moveUnreadToNotices,
    recoverFormerNames,
    guessesToMatches,
    searchTrims,
  ],
  routes(api, services) {
    carRoutes(api, services);
    ratingRoutes(api, services);
    importRoutes(api, services);
    lookingRoutes(api, services);
    commentRoutes(api, services);
    listRoutes(api, services);
  },
  pages: PAGES,
  async sweep(services) {
    await forgetUnknownBrands(services);
    await forgetOldImports(services);
  },
  notices: commentNotices,
  check,
  async demo(services, visit) {
    await demo(services, visit);
    await demoTalk(services, visit);
  },
};
