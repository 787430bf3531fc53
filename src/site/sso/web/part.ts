import { lazy } from "react";
import { routesOf, type WebPart } from "#platform/public/client.ts";
import { PAGES } from "../pages.ts";

export const sso: WebPart = {
  routes: routesOf(PAGES, {
    admin: lazy(() => import("./admin-page.tsx")),
    slip: lazy(() => import("./slip-page.tsx")),
  }),
  openPaths: [PAGES.slip],
};
