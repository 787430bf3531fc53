import { lazy } from "react";
import { msg } from "#kernel/messages.ts";
import { routesOf, type WebPart } from "#platform/public/client.ts";
import { PAGES } from "../pages.ts";

export const leaderboards: WebPart = {
  routes: routesOf(PAGES, {
    boards: lazy(() => import("./boards-page.tsx")),
    board: lazy(() => import("./board-page.tsx")),
    moderation: lazy(() => import("./moderation-page.tsx")),
  }),
  navigation: { label: msg("Leaderboards"), to: PAGES.boards },
  GroupSection: lazy(() => import("./group-section.tsx")),
};
