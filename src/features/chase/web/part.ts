import { lazy } from "react";
import { routesOf, type WebFeature } from "#platform/public/client.ts";
import { PAGES } from "../pages.ts";
import { olderGameNames } from "./older-games.ts";

export const chase: WebFeature = {
  name: "chase",
  position: 5,
  routes: routesOf(PAGES, {
    title: lazy(() => import("./title-page.tsx")),
    replay: lazy(() => import("./replay-page.tsx")),
  }),
  navigation: { label: "Monster Chase", to: PAGES.title },
  card: {
    title: "Monster Chase",
    blurb: "Catch the rabbit while monsters hunt you. Every high score comes with its replay.",
    action: "Start running",
  },
  Art: lazy(() => import("./art/pictures.tsx")),
  formats: { chase: { Tile: lazy(() => import("./tile.tsx")) } },
  ProfileSection: lazy(() => import("./profile-section.tsx")),
  onLoad() {
    if (olderGameNames()[0]) import("./saving.ts").then(({ adoptOlderGames }) => adoptOlderGames());
  },
};
