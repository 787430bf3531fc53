import { lazy } from "react";
import { routesOf } from "#platform/public/client.ts";
import type { WebFeature } from "#play/public/client.ts";
import { PAGES } from "../pages.ts";

export const carcool: WebFeature = {
  name: "carcool",
  position: 3,
  routes: routesOf(PAGES, {
    cars: lazy(() => import("./cars-page.tsx")),
    car: lazy(() => import("./car-page.tsx")),
    rating: lazy(() => import("./rating-page.tsx")),
    table: lazy(() => import("./table/table-page.tsx")),
    lists: lazy(() => import("./talking/lists-page.tsx")),
    list: lazy(() => import("./talking/list-page.tsx")),
    sharedList: lazy(() => import("./talking/shared-page.tsx")),
    compare: lazy(() => import("./compare-page.tsx")),
    newRating: lazy(() => import("./form/new-page.tsx")),
    importRatings: lazy(() => import("./import/import-page.tsx")),
    editRating: lazy(() => import("./form/edit-page.tsx")),
  }),
  navigation: { label: "Carcool", to: PAGES.cars },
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
  notices: {
    "carcool/commented": {
      words: ({ username, car, text }, count) => ({
        title: `${username} commented on your rating of the ${car}`,
        quote: String(text),
        action: count > 1 ? `Read ${count} new comments` : "Read it",
      }),
      pages: /^\/(|allcars|cartable|lists|(car|rating|players)\/[^/]+)$/,
      isSeenAt: ({ pathname, search }, { values }) =>
        pathname === `/rating/${values.ratingId}` &&
        Number(new URLSearchParams(search).get("comments") ?? 1) === values.page,
      refreshes: ["comments"],
    },
  },
  PlayerSection: lazy(() => import("./looking/taste.tsx")),
  formats: {
    "carcool-guess": {
      Phone: lazy(() => import("./guess/phone.tsx")),
      Screen: lazy(() => import("./guess/screen.tsx")),
      Picture: lazy(() => import("./guess/briefing.tsx")),
      loadBriefing: async () => (await import("./guess/briefing.tsx")).briefing,
      clocklessPhases: ["drumroll", "reveal"],
      souvenir: "The cars and their scores",
    },
  },
  HomeSection: lazy(() => import("./home-section.tsx")),
  ProfileSection: lazy(() => import("./profile-section.tsx")),
};
