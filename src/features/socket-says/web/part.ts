import { lazy } from "react";
import type { WebFeature } from "#platform/ui/part.ts";

export const socketSays: WebFeature = {
  name: "socket-says",
  position: 4,
  routes: {
    "/socket-says": lazy(() => import("./intro-page.tsx")),
    "/socket-says/games/:id": lazy(() => import("./game-page.tsx")),
  },
  navigation: { label: "Socket Says", to: "/socket-says" },
  card: {
    title: "Socket Says",
    blurb: "A memory game for your terminal. Repeat the growing sequence, alone or in a duel.",
    action: "Get the game",
  },
  Art: lazy(() => import("./art.tsx")),
  ProfileSection: lazy(() => import("./own-games.tsx")),
};
