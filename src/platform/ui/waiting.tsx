import type { ReactNode } from "react";
import { Link } from "react-router";
import { Icon, type IconName } from "./icon.tsx";
import classes from "./waiting.module.css";

interface WaitingProps {
  to: string;
  icon: IconName;
  title: string;
  /** A few words more, such as how long is left. */
  detail?: string;
  /** Other people wait for it, so it comes first. */
  isUrgent?: boolean;
}

/** One thing in the home page's row of what waits for this person. */
export function WaitingItem({ to, icon, title, detail, isUrgent }: WaitingProps): ReactNode {
  return (
    <li className={classes.item} data-urgent={isUrgent || undefined}>
      <Link to={to}>
        <Icon name={icon} />
        <span>
          <b>{title}</b> {detail && <small>{detail}</small>}
        </span>
      </Link>
    </li>
  );
}
