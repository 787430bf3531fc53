import { lazy } from "react";
import type { WebPart } from "../../ui/part.ts";

export const leaderboards: WebPart = {
  routes: { "/leaderboards": lazy(() => import("./boards-page.tsx")) },
  navigation: { label: "Leaderboards", to: "/leaderboards" },
  HomeSection: lazy(() => import("./todays-leaders.tsx")),
};
