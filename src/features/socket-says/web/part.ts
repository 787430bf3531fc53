import { lazy } from "react";
import { routesOf, type WebFeature } from "#platform/public/client.ts";
import { PAGES } from "../pages.ts";

export const socketSays: WebFeature = {
  name: "socket-says",
  position: 4,
  routes: routesOf(PAGES, {
    intro: lazy(() => import("./intro-page.tsx")),
    game: lazy(() => import("./game-page.tsx")),
  }),
  navigation: { label: "Socket Says", to: PAGES.intro },
  card: {
    title: "Socket Says",
    blurb: "A memory game for your terminal. Repeat the growing sequence, alone or in a duel.",
    action: "Get the game",
  },
  Art: lazy(() => import("./art.tsx")),
  ProfileSection: lazy(() => import("./own-games.tsx")),
};
