import { lazy } from "react";
import { routesOf, type WebPart } from "#platform/public/client.ts";
import { PAGES } from "../pages.ts";

export const live: WebPart = {
  routes: routesOf(PAGES, {
    room: lazy(async () => ({ default: (await import("./pages.tsx")).RoomPage })),
    replay: lazy(async () => ({ default: (await import("./pages.tsx")).ReplayPage })),
  }),
};
