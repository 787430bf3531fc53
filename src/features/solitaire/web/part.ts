import { lazy } from "react";
import { msg } from "#kernel/messages.ts";
import { routesOf } from "#platform/public/client.ts";
import type { WebFeature, WebFormat } from "#play/public/client.ts";
import { PAGES } from "../pages.ts";
import type { VariantId } from "../rules/variants.ts";
import picture from "./play.webp";

const Tile = lazy(() => import("./tile.tsx"));
const loadHome = () => import("./home.tsx");
const loadPictures = () => import("./briefing.tsx");

function formatOf(variant: VariantId): WebFormat {
  return {
    Tile,
    Picture: lazy(async () => ({ default: (await loadPictures()).PICTURES[variant] })),
    loadBriefing: async () => (await loadPictures()).briefingOf(variant),
  };
}

export const solitaire: WebFeature = {
  name: "solitaire",
  position: 1,
  routes: routesOf(PAGES, {
    lobby: lazy(() => import("./lobby-page.tsx")),
    puzzle: lazy(() => import("./puzzle-page.tsx")),
    game: lazy(() => import("./game-page.tsx")),
  }),
  navigation: { label: msg("Solitaire"), to: PAGES.lobby },
  card: {
    title: msg("Solitaire"),
    blurb: msg("Klondike, FreeCell and Spider. Put a game down on your laptop and pick it up on your phone."),
    action: msg("To the table"),
  },
  tiles: [
    { title: msg("Solitaire"), to: PAGES.lobby, picture, start: async () => (await loadHome()).startGame() },
  ],
  startDaily: async () => (await loadHome()).startDaily(),
  Art: lazy(() => import("./cards/art.tsx")),
  Waiting: lazy(loadHome),
  formats: {
    solitaire: formatOf("klondike"),
    freecell: formatOf("freecell"),
    spider: {
      ...formatOf("spider"),
      Tile: lazy(async () => ({ default: (await import("./tile.tsx")).SpiderTile })),
    },
  },
  loadOffline: () => import("./offline/game.ts"),
  ProfileSection: lazy(() => import("./records.tsx")),
};
