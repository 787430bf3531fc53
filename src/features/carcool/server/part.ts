import type { Feature } from "#platform/part.ts";
import { check, exportAccount } from "./books.ts";
import { brandModels, cars, ratings } from "./collections.ts";
import { demo } from "./demo.ts";
import { challenge, deleteAccount } from "./rating.ts";
import { carRoutes, ratingRoutes } from "./routes.ts";
import { forgetUnknownBrands } from "./suggestions.ts";

export const carcool: Feature = {
  name: "carcool",
  position: 3,
  challenge,
  collections: [ratings, cars, brandModels],
  routes(api, services) {
    carRoutes(api, services);
    ratingRoutes(api, services);
  },
  pages: ["/allcars", "/car/:carId", "/rating/:id", "/newrating", "/user/:id", "/compare"],
  sweep: forgetUnknownBrands,
  deleteAccount,
  check,
  exportAccount,
  demo,
};
