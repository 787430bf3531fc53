import type { ServerPart } from "#platform/part.ts";
import { brandModels, cars, ratings } from "./collections.ts";
import { deleteAccount } from "./rating.ts";
import { carRoutes, ratingRoutes } from "./routes.ts";
import { forgetUnknownBrands } from "./suggestions.ts";

export const carcool: ServerPart = {
  collections: [ratings, cars, brandModels],
  routes(api, services) {
    carRoutes(api, services);
    ratingRoutes(api, services);
  },
  pages: ["/allcars", "/car/:carId", "/rating/:id", "/newrating", "/user/:id", "/compare"],
  sweep: forgetUnknownBrands,
  deleteAccount,
};
