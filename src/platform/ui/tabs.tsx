import type { ReactNode } from "react";
import { NavLink } from "react-router";
import { t } from "../languages/current.ts";
import classes from "./ui.module.css";

/** Links between the pages of one feature: each label, marked with `msg`, with its path. */
export function Tabs({ name, links }: { name: string; links: Record<string, string> }): ReactNode {
  const hasTabBelow = (path: string): boolean => Object.values(links).some((to) => to.startsWith(`${path}/`));
  return (
    <nav className={classes.tabs} aria-label={name}>
      {Object.entries(links).map(([label, to]) => (
        <NavLink key={to} to={to} end={hasTabBelow(to)}>
          {t(label)}
        </NavLink>
      ))}
    </nav>
  );
}
