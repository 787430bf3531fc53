import { lazy } from "react";
import { routesOf, type WebPart } from "#platform/public/client.ts";
import { PAGES } from "../pages.ts";

export const wallet: WebPart = {
  routes: routesOf(PAGES, { wallet: lazy(() => import("./wallet-page.tsx")) }),
  HeaderItem: lazy(() => import("./header-item.tsx")),
};
