import { lazy } from "react";
import { msg } from "#kernel/messages.ts";
import { routesOf } from "#platform/public/client.ts";
import type { WebFeature } from "#play/public/client.ts";
import { PAGES } from "../pages.ts";
import picture from "./play.webp";

export const socketSays: WebFeature = {
  name: "socket-says",
  position: 4,
  routes: routesOf(PAGES, {
    intro: lazy(() => import("./intro-page.tsx")),
    game: lazy(() => import("./game-page.tsx")),
  }),
  navigation: { label: msg("Socket Says"), to: PAGES.intro },
  card: {
    title: msg("Socket Says"),
    blurb: msg(
      "Watch the pads light up, and repeat the growing sequence. Alone, in a duel, or in a terminal.",
    ),
    action: msg("Play"),
  },
  formats: {
    "socket-says": {
      Phone: lazy(() => import("./room/phone.tsx")),
      Screen: lazy(() => import("./room/screen.tsx")),
      Picture: lazy(() => import("./room/briefing.tsx")),
      loadBriefing: async () => (await import("./room/briefing.tsx")).briefing,
      clocklessPhases: ["ready", "show", "result", "finish"],
    },
  },
  tiles: [{ title: msg("Socket Says"), to: `${PAGES.intro}?play`, picture }],
  Art: lazy(() => import("./art.tsx")),
  ProfileSection: lazy(() => import("./own-games.tsx")),
};
