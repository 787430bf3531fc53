import { lazy } from "react";
import { routesOf, type WebPart } from "#platform/public/client.ts";
import { PAGES } from "../pages.ts";

export const leaderboards: WebPart = {
  routes: routesOf(PAGES, {
    boards: lazy(() => import("./boards-page.tsx")),
    board: lazy(() => import("./board-page.tsx")),
    moderation: lazy(() => import("./moderation-page.tsx")),
  }),
  navigation: { label: "Leaderboards", to: PAGES.boards },
  GroupSection: lazy(() => import("./group-section.tsx")),
  HomeSection: lazy(() => import("./todays-leaders.tsx")),
};
