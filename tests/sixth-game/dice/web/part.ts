import { lazy } from "react";
import type { WebFeature } from "#platform/ui/part.ts";

export const dice: WebFeature = {
  name: "dice",
  position: 6,
  routes: { "/dice": lazy(() => import("./dice-page.tsx")) },
  navigation: { label: "Dice", to: "/dice" },
  card: { title: "Dice", blurb: "One die. No skill.", action: "Try your luck" },
};
