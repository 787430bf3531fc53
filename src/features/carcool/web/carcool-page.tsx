import type { ReactNode } from "react";
import { msg } from "#kernel/messages.ts";
import { Page, type PageProps, Tabs, t } from "#platform/public/ui.ts";

const LINKS = {
  [msg("All cars")]: "/allcars",
  [msg("Table")]: "/cartable",
  [msg("Compare")]: "/compare",
  [msg("Lists")]: "/lists",
  [msg("Rate a car")]: "/newrating",
  [msg("Import")]: "/ratings/import",
};

export function CarcoolPage(props: PageProps): ReactNode {
  return <Page {...props} tabs={<Tabs name={t("Carcool")} links={LINKS} />} />;
}
