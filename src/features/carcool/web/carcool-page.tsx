import type { ReactNode } from "react";
import { Page, type PageProps, Tabs } from "#platform/public/ui.ts";

const LINKS = {
  "All cars": "/allcars",
  Table: "/cartable",
  Compare: "/compare",
  Lists: "/lists",
  "Rate a car": "/newrating",
  Import: "/ratings/import",
};

export function CarcoolPage(props: PageProps): ReactNode {
  return <Page {...props} tabs={<Tabs name="Carcool" links={LINKS} />} />;
}
