import { createElement, lazy } from "react";
import { routesOf } from "#platform/public/client.ts";
import type { WebFeature } from "#play/public/client.ts";
import { PAGES } from "../pages.ts";
import { olderRuns, survivalRuns } from "./unsent-runs.ts";

const ContinueRun = lazy(() => import("./survival/home-action.tsx"));

export const chase: WebFeature = {
  name: "chase",
  position: 5,
  routes: routesOf(PAGES, {
    title: lazy(() => import("./title-page.tsx")),
    survival: lazy(() => import("./survival/lobby/lobby-page.tsx")),
    run: lazy(() => import("./survival/run-page.tsx")),
    replay: lazy(() => import("./replay-page.tsx")),
  }),
  navigation: { label: "Monster Chase", to: PAGES.title },
  card: {
    title: "Monster Chase",
    blurb: "Chase the golden monster through a horde, and last ten minutes. Every score has its replay.",
    action: "Start running",
  },
  Art: lazy(() => import("./art/pictures.tsx")),
  formats: {
    chase: {
      Tile: lazy(() => import("./tile.tsx")),
      Picture: lazy(() => import("./briefing.tsx")),
      loadBriefing: async () => (await import("./briefing.tsx")).briefing,
    },
    "chase-arena": {
      Picture: lazy(() => import("./arena/briefing.tsx")),
      loadBriefing: async () => (await import("./arena/briefing.tsx")).briefing,
      live: {
        Player: lazy(async () => ({ default: (await import("./arena/room.tsx")).Player })),
        Screen: lazy(async () => ({ default: (await import("./arena/room.tsx")).Screen })),
        Replay: lazy(async () => ({ default: (await import("./arena/room.tsx")).Replay })),
      },
    },
    "chase-survival": {
      Tile: lazy(() => import("./survival/tile.tsx")),
      Picture: lazy(() => import("./survival/briefing.tsx")),
      loadBriefing: async () => (await import("./survival/briefing.tsx")).briefing,
    },
  },
  HomeAction: () => survivalRuns.ids().length > 0 && createElement(ContinueRun),
  loadOffline: () => import("./offline/game.ts"),
  ProfileSection: lazy(() => import("./profile-section.tsx")),
  onLoad() {
    if (olderRuns.ids()[0]) import("./saving.ts").then(({ sendOlderRuns }) => sendOlderRuns());
  },
};
