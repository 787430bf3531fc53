import { lazy } from "react";
import { routesOf, type WebPart } from "#platform/public/client.ts";
import { PAGES } from "../pages.ts";

const Bell = lazy(() => import("./bell.tsx"));
const InboxPage = lazy(() => import("./inbox-page.tsx"));

export function noticesFor(parts: readonly WebPart[]): WebPart {
  const kinds = new Map(parts.flatMap(({ notices = {} }) => Object.entries(notices)));
  return {
    routes: routesOf(PAGES, { inbox: () => <InboxPage kinds={kinds} /> }),
    HeaderItem: () => <Bell kinds={kinds} />,
  };
}
