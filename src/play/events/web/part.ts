import { lazy } from "react";
import { routesOf, type WebPart } from "#platform/public/client.ts";
import { PAGES } from "../pages.ts";

const Cabinet = lazy(() => import("./cabinet.tsx"));
const FormPage = lazy(() => import("./form-page.tsx"));

export const events: WebPart = {
  routes: routesOf(PAGES, {
    events: lazy(() => import("./events-page.tsx")),
    newEvent: FormPage,
    event: lazy(() => import("./event-page.tsx")),
    editEvent: FormPage,
    seasons: lazy(() => import("./seasons-page.tsx")),
    season: lazy(() => import("./season-page.tsx")),
  }),
  navigation: { label: "Events", to: PAGES.events },
  HeaderItem: lazy(() => import("./notices.tsx")),
  HomeTop: lazy(() => import("./home-section.tsx")),
  ProfileSection: Cabinet,
  PlayerSection: Cabinet,
};
