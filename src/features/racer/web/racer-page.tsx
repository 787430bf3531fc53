import type { ReactNode } from "react";
import { mayActAs } from "#platform/accounts/web/member.tsx";
import { useUser } from "#platform/accounts/web/session.ts";
import { Page, type PageProps } from "#platform/ui/page.tsx";
import { Tabs } from "#platform/ui/tabs.tsx";

/** The cars within reach come first. */
export const SHOP = "/shop/cars/all?by=price&sort=asc";

const LINKS = {
  Paddock: "/racer",
  Races: "/races/all",
  Shop: SHOP,
  Garage: "/profile/cars",
  Jobs: "/jobs/all",
  Driver: "/profile",
};

export function RacerTabs(): ReactNode {
  return (
    <Tabs name="Racer" links={mayActAs(useUser(), "moderator") ? { ...LINKS, Maps: "/maps/all" } : LINKS} />
  );
}

export function RacerPage(props: PageProps): ReactNode {
  return <Page {...props} tabs={<RacerTabs />} />;
}
