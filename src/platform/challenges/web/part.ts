import { lazy } from "react";
import type { WebPart } from "../../ui/part.ts";

const Today = lazy(() => import("./today.tsx"));

export const challenges: WebPart = {
  routes: { "/challenges": lazy(() => import("./challenges-page.tsx")) },
  HeaderItem: lazy(() => import("./header-item.tsx")),
  Art: lazy(() => import("./art.tsx")),
  HomeCard: Today,
  ProfileSection: Today,
};
