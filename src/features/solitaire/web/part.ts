import { lazy } from "react";
import type { WebFeature } from "#platform/ui/part.ts";

export const solitaire: WebFeature = {
  name: "solitaire",
  position: 1,
  routes: {
    "/solitaire": lazy(() => import("./lobby-page.tsx")),
    "/solitaire/:gameID": lazy(() => import("./game-page.tsx")),
  },
  navigation: { label: "Solitaire", to: "/solitaire" },
  card: {
    title: "Solitaire",
    blurb: "Klondike, drawing one or three. Put a game down on your laptop and pick it up on your phone.",
    action: "To the table",
  },
  Art: lazy(() => import("./cards/art.tsx")),
  HomeAction: lazy(() => import("./continue.tsx")),
  ProfileSection: lazy(() => import("./profile-section.tsx")),
};
