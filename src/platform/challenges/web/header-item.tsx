import type { ReactNode } from "react";
import { Link } from "react-router";
import { plural } from "../../ui/format.ts";
import { Icon } from "../../ui/icon.tsx";
import classes from "./challenges.module.css";
import { useChallenges } from "./queries.ts";

/** Shown while a reward is waiting. */
export default function HeaderItem(): ReactNode {
  const waiting = useChallenges().data?.challenges.filter(({ done, claimed }) => done && !claimed).length;
  if (!waiting) return null;
  const label = `${plural(waiting, "reward")} to claim`;
  return (
    <Link to="/challenges" className={classes.waiting} aria-label={label} title={label}>
      <Icon name="cup" size={18} />
    </Link>
  );
}
