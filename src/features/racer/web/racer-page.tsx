import type { ReactNode } from "react";
import { Link, useLocation } from "react-router";
import { msg } from "#kernel/messages.ts";
import { Page, type PageProps, Tabs, t } from "#platform/public/ui.ts";
import { PAGES } from "../pages.ts";
import classes from "./racer.module.css";

/** The shop opens sorted by level, so that the cars a driver can buy come first. */
export const SHOP = "/shop/cars/all?by=price&sort=asc";

const TABS = {
  [msg("noun|Race")]: PAGES.paddock,
  [msg("Tracks")]: PAGES.trials,
  [msg("Garage")]: PAGES.garage,
};

/** What each tab holds, and the paths that belong there. */
const PLACES = [
  { tab: PAGES.paddock, label: msg("Quick Race"), to: PAGES.paddock, paths: /^\/racer\/?$/ },
  { tab: PAGES.paddock, label: msg("Races"), to: PAGES.races, paths: /^\/races\// },
  { tab: PAGES.paddock, label: msg("Maps"), to: PAGES.tracks, paths: /^\/(racer\/)?maps/ },
  { tab: PAGES.paddock, label: msg("Career"), to: PAGES.driver, paths: /^\/profile(\/ledger)?\/?$/ },
  { tab: PAGES.trials, label: msg("Time trials"), to: PAGES.trials, paths: /^\/tracks(?!\/user-)/ },
  {
    tab: PAGES.trials,
    label: msg("Members' tracks"),
    to: PAGES.userTracks,
    paths: /^\/(racer|tracks)\/user-/,
  },
  { tab: PAGES.trials, label: msg("Editor"), to: PAGES.editor, paths: /^\/racer\/editor/ },
  { tab: PAGES.garage, label: msg("My cars"), to: PAGES.garage, paths: /^\/profile\/cars/ },
  { tab: PAGES.garage, label: msg("noun|Shop"), to: SHOP, paths: /^\/shop\// },
  { tab: PAGES.garage, label: msg("Jobs"), to: PAGES.jobs, paths: /^\/jobs\// },
];

export function RacerTabs(): ReactNode {
  const { pathname } = useLocation();
  const here = PLACES.find(({ paths }) => paths.test(pathname));
  const current = here?.tab ?? PAGES.paddock;
  return (
    <div className={classes.tabs}>
      <Tabs name={t("Racer")} links={TABS} current={current} />
      <nav aria-label={t("In this tab")} className={classes.places}>
        {PLACES.filter(({ tab }) => tab === current).map(({ label, to }) => (
          <Link key={to} to={to} aria-current={to === here?.to ? "page" : undefined}>
            {t(label)}
          </Link>
        ))}
      </nav>
    </div>
  );
}

export function RacerPage(props: PageProps): ReactNode {
  return <Page {...props} tabs={<RacerTabs />} />;
}
