import type { ReactNode } from "react";
import { Page, type PageProps, Tabs } from "#platform/public/ui.ts";

/** The shop opens sorted by level, so that the cars a driver can buy come first. */
export const SHOP = "/shop/cars/all?by=price&sort=asc";

const LINKS = {
  Paddock: "/racer",
  "Time trials": "/tracks",
  Races: "/races/all",
  Maps: "/racer/maps",
  Shop: SHOP,
  Garage: "/profile/cars",
  Jobs: "/jobs/all",
  Driver: "/profile",
};

export function RacerTabs(): ReactNode {
  return <Tabs name="Racer" links={LINKS} />;
}

export function RacerPage(props: PageProps): ReactNode {
  return <Page {...props} tabs={<RacerTabs />} />;
}
