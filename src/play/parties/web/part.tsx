import { lazy, type ReactNode } from "react";
import { msg } from "#kernel/messages.ts";
import { routesOf, type WebPart } from "#platform/public/client.ts";

import { PAGES } from "../pages.ts";
import { useFollowed } from "./following.ts";

const Guide = lazy(() => import("./guide.tsx"));
const DoorPage = lazy(() => import("./door-page.tsx"));

function Companion(): ReactNode {
  const followed = useFollowed();
  return followed && <Guide key={followed.partyId} {...followed} />;
}

export const parties: WebPart = {
  routes: routesOf(PAGES, {
    parties: lazy(() => import("./parties-page.tsx")),
    party: lazy(() => import("./party-page.tsx")),
    door: DoorPage,
    join: DoorPage,
    screen: lazy(() => import("./screen/screen-page.tsx")),
  }),
  openPaths: [PAGES.door, PAGES.join, PAGES.screen],
  navigation: { label: msg("Party"), to: PAGES.parties },
  Companion,
  GroupSection: lazy(() => import("./group-section.tsx")),
  Waiting: lazy(() => import("./waiting.tsx")),
};
