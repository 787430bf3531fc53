import { lazy } from "react";
import { routesOf, type WebPart } from "#platform/public/client.ts";
import { PAGES } from "../pages.ts";

const Today = lazy(() => import("./today.tsx"));

export const challenges: WebPart = {
  routes: routesOf(PAGES, { challenges: lazy(() => import("./challenges-page.tsx")) }),
  HeaderItem: lazy(() => import("./header-item.tsx")),
  Art: lazy(() => import("./art.tsx")),
  HomeSection: Today,
  ProfileSection: Today,
};
