import { lazy } from "react";
import { routesOf } from "#platform/public/client.ts";
import type { WebFeature } from "#play/public/client.ts";
import { PAGES } from "../pages.ts";

const Tile = lazy(() => import("./tile.tsx"));

export const solitaire: WebFeature = {
  name: "solitaire",
  position: 1,
  routes: routesOf(PAGES, {
    lobby: lazy(() => import("./lobby-page.tsx")),
    game: lazy(() => import("./game-page.tsx")),
  }),
  navigation: { label: "Solitaire", to: PAGES.lobby },
  card: {
    title: "Solitaire",
    blurb: "Klondike, FreeCell and Spider. Put a game down on your laptop and pick it up on your phone.",
    action: "To the table",
  },
  Art: lazy(() => import("./cards/art.tsx")),
  HomeAction: lazy(() => import("./game-list.tsx")),
  formats: {
    solitaire: { Tile },
    freecell: { Tile },
    spider: { Tile: lazy(async () => ({ default: (await import("./tile.tsx")).SpiderTile })) },
  },
  ProfileSection: lazy(() => import("./records.tsx")),
};
