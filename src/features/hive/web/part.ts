import { lazy } from "react";
import { listPickers, type WebFeature } from "#play/public/client.ts";

export const hive: WebFeature = {
  name: "hive",
  position: 9,
  routes: {},
  pickers: listPickers,
  formats: {
    hive: {
      Phone: lazy(() => import("./phone.tsx")),
      Screen: lazy(() => import("./screen.tsx")),
      Picture: lazy(() => import("./briefing.tsx")),
      loadBriefing: async () => (await import("./briefing.tsx")).briefing,
    },
  },
};
