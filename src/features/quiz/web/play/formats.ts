import { lazy } from "react";
import type { WebFeature } from "#play/public/client.ts";

export const formats: WebFeature["formats"] = {
  quiz: {
    Phone: lazy(() => import("./phone.tsx")),
    Screen: lazy(() => import("./screen.tsx")),
    Picture: lazy(() => import("./briefing.tsx")),
    loadBriefing: async () => (await import("./briefing.tsx")).briefing,
  },
};
