import { lazy } from "react";
import { routesOf, type WebPart } from "#platform/public/client.ts";
import { PAGES } from "../pages.ts";

/** A group's page shows the `GroupSection` of each of these parts. */
export function groupsFor(parts: readonly WebPart[]): WebPart {
  return {
    routes: routesOf(PAGES, {
      groups: lazy(() => import("./groups-page.tsx")),
      group: lazy(async () => ({ default: (await import("./group-page.tsx")).groupPage(parts) })),
    }),
  };
}
