import type { ReactNode } from "react";
import { t } from "#platform/public/ui.ts";
import { MEDALS, type Medal } from "../../rules/driving/medals.ts";
import { countOf } from "../../rules/driving/rewards.ts";
import classes from "./driving.module.css";

export const METALS: Record<Medal, string> = {
  bronze: "#e09552",
  silver: "#cdd6e4",
  gold: "#ffcf40",
  author: "#3fd68f",
};

/** Each has a mark of its own, since colour alone does not tell them apart. */
const MARKS: Record<Medal, string> = {
  bronze: "M11.5 23l4.5-4 4.5 4",
  silver: "M11.5 21l4.5-4 4.5 4M11.5 25.5l4.5-4 4.5 4",
  gold: "M16 15.5l1.6 3.7 4 .4-3 2.6.9 3.9-3.5-2-3.5 2 .9-3.9-3-2.6 4-.4z",
  author: "M11 25l-.8-7 3.4 2.6L16 16l2.4 4.6 3.4-2.6-.8 7z",
};

/** Decoration: the words beside it name it. */
export function MedalIcon({
  medal,
  size = 28,
  isWon = true,
}: {
  medal: Medal;
  size?: number;
  isWon?: boolean;
}): ReactNode {
  return (
    <svg aria-hidden="true" viewBox="0 0 32 33" width={size} className={classes.medal} data-won={isWon}>
      <path d="M6 0h8l6 12h-8z" fill="#3b55a8" />
      <path d="M26 0h-8l-6 12h8z" fill="#ec5e04" />
      <circle cx={16} cy={21} r={10.5} fill={METALS[medal]} stroke="#10162f55" strokeWidth={1.5} />
      <path
        d={MARKS[medal]}
        fill="none"
        stroke="#10162f"
        strokeWidth={1.7}
        strokeLinejoin="round"
        strokeLinecap="round"
      />
    </svg>
  );
}

export function describeMedal(medal: Medal): string {
  return t(
    "{medal, select, bronze {Bronze medal} silver {Silver medal} gold {Gold medal} other {Author medal}}",
    { medal },
  );
}

/** All four, with those up to `best` won. */
export function MedalRow({ best, size }: { best: Medal | null; size?: number }): ReactNode {
  return (
    <span role="img" aria-label={best ? describeMedal(best) : t("No medal yet")} className={classes.medalRow}>
      {MEDALS.map((medal, at) => (
        <MedalIcon key={medal} medal={medal} size={size} isWon={at < countOf(best)} />
      ))}
    </span>
  );
}
