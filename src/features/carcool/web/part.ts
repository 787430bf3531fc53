import { lazy } from "react";
import { msg } from "#kernel/messages.ts";
import { type NoticeKind, routesOf } from "#platform/public/client.ts";
import { t } from "#platform/public/ui.ts";
import type { WebFeature } from "#play/public/client.ts";
import { PAGES } from "../pages.ts";

const aboutComments: Omit<NoticeKind, "words"> = {
  pages: /^\/(allcars|cartable|lists|(car|rating)\/[^/]+)$/,
  isSeenAt: ({ pathname, search }, { values }) =>
    pathname === `/rating/${values.ratingId}` &&
    Number(new URLSearchParams(search).get("comments") ?? 1) === values.page,
  refreshes: ["comments"],
};

function readThem(count: number): string {
  return t("{count, plural, one {Read it} other {Read # new comments}}", { count });
}

const aboutListComments: typeof aboutComments = {
  ...aboutComments,
  isSeenAt: ({ pathname, search }, { values }) =>
    pathname === values.path && Number(new URLSearchParams(search).get("comments") ?? 1) === values.page,
};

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
  navigation: { label: msg("Carcool"), to: PAGES.cars },
  card: {
    title: msg("Carcool"),
    blurb: msg("Rate the real cars you have driven in ten categories, and settle which one is best."),
    action: msg("Browse the cars"),
  },
  Art: lazy(() => import("./art.tsx")),
  staffTools: [
    {
      label: msg("Tidy Carcool"),
      text: msg("Open a car to rename or merge it, or a rating to remove it."),
      to: "/allcars?by=date",
    },
  ],
  notices: {
    "carcool/commented": {
      ...aboutComments,
      words: ({ username, car, text }, count) => ({
        title: t("{username} commented on your rating of the {car}", { username, car }),
        quote: String(text),
        action: readThem(count),
      }),
    },
    "carcool/list-commented": {
      ...aboutListComments,
      words: ({ username, list, text }, count) => ({
        title: t("{username} commented on your list {list}", { username, list }),
        quote: String(text),
        action: readThem(count),
      }),
    },
    "carcool/list-answered": {
      ...aboutListComments,
      words: ({ username, list, text }, count) => ({
        title: t("{username} answered in a thread about the list {list}", { username, list }),
        quote: String(text),
        action: readThem(count),
      }),
    },
    "carcool/answered": {
      ...aboutComments,
      words: ({ username, car, text }, count) => ({
        title: t("{username} answered in a thread about the {car}", { username, car }),
        quote: String(text),
        action: readThem(count),
      }),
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
      souvenir: msg("The cars and their scores"),
    },
  },
  HomeSection: lazy(() => import("./home-section.tsx")),
  ProfileSection: lazy(() => import("./profile-section.tsx")),
};
