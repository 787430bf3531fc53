import { lazy } from "react";
import type { WebPart } from "../../ui/part.ts";

export const accounts: WebPart = {
  routes: {
    "/login": lazy(() => import("./login-page.tsx")),
    "/signup": lazy(() => import("./signup-page.tsx")),
    "/recover": lazy(() => import("./recover-page.tsx")),
    "/setup": lazy(() => import("./setup-page.tsx")),
    "/user/edit": lazy(() => import("./edit-page.tsx")),
  },
};
