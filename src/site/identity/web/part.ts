import { lazy } from "react";
import { routesOf, type WebPart } from "#platform/public/client.ts";
import { PAGES } from "../pages.ts";

export const identity: WebPart = {
  routes: routesOf(PAGES, { identity: lazy(() => import("./identity-page.tsx")) }),
};
