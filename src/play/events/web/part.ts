import { lazy } from "react";
import { msg } from "#kernel/messages.ts";
import { type NoticeKind, routesOf, type WebPart } from "#platform/public/client.ts";
import { t } from "#platform/public/ui.ts";
import { PAGES } from "../pages.ts";
import { type EventNoticeKind, sentenceOf } from "../rules/notices.ts";

const Cabinet = lazy(() => import("./cabinet.tsx"));
const FormPage = lazy(() => import("./form-page.tsx"));

function noticeKind(kind: EventNoticeKind, action: string): NoticeKind {
  return {
    words: (values) => ({ title: t(sentenceOf(kind, values)), action: t(action) }),
    isPassing: true,
  };
}

export const events: WebPart = {
  routes: routesOf(PAGES, {
    events: lazy(() => import("./events-page.tsx")),
    newEvent: FormPage,
    event: lazy(() => import("./event-page.tsx")),
    editEvent: FormPage,
    seasons: lazy(() => import("./seasons-page.tsx")),
    season: lazy(() => import("./season-page.tsx")),
  }),
  navigation: { label: msg("Events"), to: PAGES.events },
  notices: {
    "events/opened": {
      ...noticeKind("opened", msg("event|Play it")),
      isSeenAt: ({ pathname }, { link }) => pathname === link,
    },
    "events/overtaken": noticeKind("overtaken", msg("See the standings")),
    "events/won": { ...noticeKind("won", msg("See the podium")), refreshes: ["wallet"] },
  },
  Waiting: lazy(() => import("./waiting.tsx")),
  GroupSection: lazy(() => import("./group-section.tsx")),
  ProfileSection: Cabinet,
  PlayerSection: Cabinet,
};
