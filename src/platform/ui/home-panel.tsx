import type { ReactNode } from "react";
import { Link } from "react-router";
import classes from "./home-panel.module.css";

interface HomePanelProps {
  title: string;
  /** Where there is more. */
  more?: { label: string; to: string };
  /** It takes a whole row of the grid that it is in. */
  isWide?: boolean;
  children: ReactNode;
}

/** A `Panel` that is sparing with a phone's height. */
export function HomePanel({ title, more, isWide, children }: HomePanelProps): ReactNode {
  return (
    <section className={classes.panel} data-wide={isWide}>
      <div className={classes.head}>
        <h2>{title}</h2>
        {more && <Link to={more.to}>{more.label}</Link>}
      </div>
      {children}
    </section>
  );
}
