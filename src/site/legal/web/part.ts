import { lazy } from "react";
import { routesOf, type WebPart } from "#platform/public/client.ts";
import { PAGES } from "../pages.ts";

const NoticePage = lazy(() => import("./notice-page.tsx"));

export const legal: WebPart = {
  routes: routesOf(PAGES, {
    legal: NoticePage,
    privacy: NoticePage,
    editor: lazy(() => import("./editor-page.tsx")),
  }),
  openPaths: [PAGES.legal, PAGES.privacy],
};
