import { lazy } from "react";
import { routesOf, type WebPart } from "#platform/public/client.ts";
import { PAGES } from "../pages.ts";

export const accounts: WebPart = {
  routes: routesOf(PAGES, {
    login: lazy(() => import("./login-page.tsx")),
    signup: lazy(() => import("./signup-page.tsx")),
    recover: lazy(() => import("./recover-page.tsx")),
    welcome: lazy(() => import("./welcome-page.tsx")),
    setup: lazy(() => import("./setup-page.tsx")),
    editProfile: lazy(() => import("./edit-page.tsx")),
  }),
  openPaths: Object.values(PAGES).filter((path) => path !== PAGES.editProfile),
};
