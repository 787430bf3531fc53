import { lazy } from "react";
import { routesOf, type WebPart } from "#platform/public/client.ts";
import { PAGES } from "../pages.ts";

/** Its first page leads to the staff tools of the `features`. */
export function adminFor(features: readonly WebPart[]): WebPart {
  const tools = features.flatMap(({ staffTools = [] }) => staffTools);
  return {
    routes: routesOf(PAGES, {
      tools: lazy(async () => ({ default: (await import("./tools-page.tsx")).toolsPage(tools) })),
      users: lazy(() => import("./users-page.tsx")),
      user: lazy(() => import("./user-page.tsx")),
      invites: lazy(() => import("./invites/invites-page.tsx")),
      roster: lazy(() => import("./roster/roster-page.tsx")),
      audit: lazy(() => import("./audit-page.tsx")),
    }),
  };
}
