import { lazy } from "react";
import { routesOf } from "#platform/public/client.ts";
import type { WebFeature } from "#play/public/client.ts";
import { PAGES } from "../pages.ts";

export const dice: WebFeature = {
  name: "dice",
  position: 6,
  routes: routesOf(PAGES, { dice: lazy(() => import("./dice-page.tsx")) }),
  navigation: { label: "Dice", to: PAGES.dice },
  card: { title: "Dice", blurb: "One die. No skill.", action: "Try your luck" },
};
