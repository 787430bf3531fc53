import { lazy } from "react";
import type { WebFeature } from "#platform/ui/part.ts";

export const racer: WebFeature = {
  name: "racer",
  position: 2,
  routes: {
    "/racer": lazy(() => import("./hub-page.tsx")),
    "/races/all": lazy(() => import("./races/races-page.tsx")),
    "/races/add": lazy(() => import("./races/new-race-page.tsx")),
    "/races/:id": lazy(() => import("./races/race-page.tsx")),
    "/shop/cars/all": lazy(() => import("./cars/shop-page.tsx")),
    "/shop/cars/add": lazy(() => import("./cars/new-car-page.tsx")),
    "/shop/cars/:id": lazy(() => import("./cars/shop-car-page.tsx")),
    "/maps/all": lazy(() => import("./maps/maps-page.tsx")),
    "/maps/add": lazy(() => import("./maps/new-map-page.tsx")),
    "/maps/:id": lazy(() => import("./maps/map-page.tsx")),
    "/profile": lazy(() => import("./driver/driver-page.tsx")),
    "/profile/ledger": lazy(() => import("./driver/ledger-page.tsx")),
    "/profile/cars": lazy(() => import("./cars/garage-page.tsx")),
    "/profile/cars/:model": lazy(() => import("./cars/garage-car-page.tsx")),
    "/jobs/all": lazy(() => import("./driver/jobs-page.tsx")),
  },
  navigation: { label: "Racer", to: "/racer" },
  card: {
    title: "Racer",
    blurb: "Start with a runabout, race your friends for money and respect, and end up in a prototype.",
    action: "To the grid",
  },
  Art: lazy(() => import("./art.tsx")),
  staffTools: [
    { label: "Stock the shop", text: "Add a car to Racer's shop.", to: "/shop/cars/all" },
    { label: "Look after the maps", text: "See Racer's maps, and draw a new one.", to: "/maps/all" },
  ],
  HeaderItem: lazy(() => import("./header-item.tsx")),
  HomeSection: lazy(() => import("./races/latest-races.tsx")),
  ProfileSection: lazy(() => import("./driver/profile-section.tsx")),
};
