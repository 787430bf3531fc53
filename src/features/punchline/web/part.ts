import { lazy } from "react";
import { listPickers, type WebFeature } from "#play/public/client.ts";

export const punchline: WebFeature = {
  name: "punchline",
  position: 8,
  routes: {},
  pickers: listPickers,
  formats: {
    punchline: {
      Phone: lazy(() => import("./phone.tsx")),
      Screen: lazy(() => import("./screen.tsx")),
      Picture: lazy(() => import("./briefing.tsx")),
      loadBriefing: async () => (await import("./briefing.tsx")).briefing,
    },
  },
};
