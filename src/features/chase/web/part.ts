import { createElement, lazy } from "react";
import { msg } from "#kernel/messages.ts";
import { routesOf } from "#platform/public/client.ts";
import type { WebFeature } from "#play/public/client.ts";
import { PAGES } from "../pages.ts";
import picture from "./play.webp";
import { olderRuns, survivalRuns } from "./unsent-runs.ts";

const ContinueRun = lazy(() => import("./survival/home-action.tsx"));

async function startRun(form: { daily?: true }): Promise<string> {
  return (await import("./survival/requests.ts")).beginRun(form);
}

export const chase: WebFeature = {
  name: "chase",
  position: 5,
  routes: routesOf(PAGES, {
    title: lazy(() => import("./title-page.tsx")),
    survival: lazy(() => import("./survival/lobby/lobby-page.tsx")),
    run: lazy(() => import("./survival/run-page.tsx")),
    replay: lazy(() => import("./replay-page.tsx")),
  }),
  navigation: { label: msg("Monster Chase"), to: PAGES.title },
  card: {
    title: msg("Monster Chase"),
    blurb: msg("Chase the golden monster through a horde, and last ten minutes. Every score has its replay."),
    action: msg("Start running"),
  },
  tiles: [{ title: msg("Survival"), to: PAGES.survival, picture, start: () => startRun({}) }],
  startDaily: () => startRun({ daily: true }),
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
  loadOffline: () => import("./offline/game.ts"),
  Waiting: () => survivalRuns.ids().length > 0 && createElement(ContinueRun),
  ProfileSection: lazy(() => import("./profile-section.tsx")),
  onLoad() {
    if (olderRuns.ids()[0]) import("./saving.ts").then(({ sendOlderRuns }) => sendOlderRuns());
  },
};
