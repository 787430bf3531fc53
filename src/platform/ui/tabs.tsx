import type { ReactNode } from "react";
import { Link, NavLink } from "react-router";
import { t } from "../languages/current.ts";
import classes from "./ui.module.css";

interface TabsProps {
  name: string;
  /** Each label, marked with `msg`, with its path. */
  links: Record<string, string>;
  /** The path of the tab that holds this page, where the address does not tell. */
  current?: string;
}

/** Links between the pages of one feature. */
export function Tabs({ name, links, current }: TabsProps): ReactNode {
  const hasTabBelow = (path: string): boolean => Object.values(links).some((to) => to.startsWith(`${path}/`));
  return (
    <nav className={classes.tabs} aria-label={name}>
      {Object.entries(links).map(([label, to]) =>
        current ? (
          <Link key={to} to={to} aria-current={to === current ? "page" : undefined}>
            {t(label)}
          </Link>
        ) : (
          <NavLink key={to} to={to} end={hasTabBelow(to)}>
            {t(label)}
          </NavLink>
        ),
      )}
    </nav>
  );
}
