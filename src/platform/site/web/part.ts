import { lazy } from "react";
import { routesOf, type WebPart } from "../../ui/part.ts";
import { PAGES } from "../pages.ts";

export const identity: WebPart = {
  routes: routesOf(PAGES, { identity: lazy(() => import("./identity-page.tsx")) }),
};
