import { lazy } from "react";
import { routesOf, type WebPart } from "#platform/public/client.ts";
import { PAGES } from "../pages.ts";

export const daily: WebPart = {
  routes: routesOf(PAGES, { daily: lazy(() => import("./daily-page.tsx")) }),
  HomeSection: lazy(() => import("./card.tsx")),
};
