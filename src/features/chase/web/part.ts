import { lazy } from "react";
import type { WebFeature } from "#platform/ui/part.ts";

export const chase: WebFeature = {
  name: "chase",
  position: 5,
  routes: {
    "/chase": lazy(() => import("./title-page.tsx")),
    "/chase/games/:id": lazy(() => import("./replay-page.tsx")),
  },
  navigation: { label: "Monster Chase", to: "/chase" },
  card: {
    title: "Monster Chase",
    blurb: "Catch the rabbit while monsters hunt you. Every high score comes with its replay.",
    action: "Start running",
  },
  Art: lazy(() => import("./art/pictures.tsx")),
  ProfileSection: lazy(() => import("./profile-section.tsx")),
};
