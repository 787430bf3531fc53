import { lazy } from "react";
import type { WebFeature } from "#platform/ui/part.ts";

export const carcool: WebFeature = {
  name: "carcool",
  position: 3,
  routes: {
    "/allcars": lazy(() => import("./cars-page.tsx")),
    "/car/:carId": lazy(() => import("./car-page.tsx")),
    "/rating/:id": lazy(() => import("./rating-page.tsx")),
    "/compare": lazy(() => import("./compare-page.tsx")),
    "/newrating": lazy(() => import("./form/new-page.tsx")),
    "/user/:id": lazy(() => import("./form/edit-page.tsx")),
  },
  navigation: { label: "Carcool", to: "/allcars" },
  card: {
    title: "Carcool",
    blurb: "Rate the real cars you have driven in ten categories, and settle which one is best.",
    action: "Browse the cars",
  },
  Art: lazy(() => import("./art.tsx")),
  staffTools: [
    {
      label: "Tidy Carcool",
      text: "Open a car to rename or merge it, or a rating to remove it.",
      to: "/allcars?by=date",
    },
  ],
  HomeSection: lazy(() => import("./home-section.tsx")),
  ProfileSection: lazy(() => import("./profile-section.tsx")),
};
