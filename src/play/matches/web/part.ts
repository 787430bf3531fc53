import { lazy } from "react";
import { routesOf, type WebPart } from "#platform/public/client.ts";
import { PAGES } from "../pages.ts";

export const matches: WebPart = {
  routes: routesOf(PAGES, {
    match: lazy(() => import("./match-page.tsx")),
    report: lazy(() => import("./report-page.tsx")),
  }),
};
