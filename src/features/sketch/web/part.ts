import { lazy } from "react";
import { msg } from "#kernel/messages.ts";
import { listPickers, type WebFeature } from "#play/public/client.ts";

export const sketch: WebFeature = {
  name: "sketch",
  position: 7,
  routes: {},
  formats: {
    sketch: {
      Phone: lazy(() => import("./phone.tsx")),
      Screen: lazy(() => import("./screen.tsx")),
      Picture: lazy(() => import("./briefing.tsx")),
      loadBriefing: async () => (await import("./briefing.tsx")).briefing,
      souvenir: msg("The gallery"),
    },
  },
  pickers: listPickers,
};
