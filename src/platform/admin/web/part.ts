import { lazy } from "react";
import type { WebPart } from "../../ui/part.ts";

/** Its first page leads to the staff tools of the `features`. */
export function adminFor(features: readonly WebPart[]): WebPart {
  const tools = features.flatMap(({ staffTools = [] }) => staffTools);
  return {
    routes: {
      "/admin": lazy(async () => ({ default: (await import("./tools-page.tsx")).toolsPage(tools) })),
      "/admin/users": lazy(() => import("./users-page.tsx")),
      "/admin/users/:id": lazy(() => import("./user-page.tsx")),
      "/admin/audit": lazy(() => import("./audit-page.tsx")),
      "/admin/boards": lazy(() => import("./boards-page.tsx")),
    },
  };
}
