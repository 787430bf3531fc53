import type { ReactNode } from "react";
import { Link } from "react-router";
import { t } from "#platform/public/ui.ts";
import { useSiteNews } from "../../identity/web/news.ts";
import { PAGES } from "../pages.ts";
import { TITLES } from "../rules/kinds.ts";

/** To the notices that the site has. A page that must stay open, as a big screen must, gives a `target`. */
export function LegalLinks(props: { target?: "_blank"; className?: string }): ReactNode {
  return useSiteNews().legalNotices?.map((kind) => (
    <Link key={kind} to={PAGES[kind]} {...props}>
      {t(TITLES[kind])}
    </Link>
  ));
}
