import type { CSSProperties, ReactNode } from "react";
import { formatNumber, t } from "#platform/public/ui.ts";
import type { MatchView } from "../contract.ts";
import classes from "./match.module.css";

/** It takes its size from the text around it. */
export function Leaders({
  leaders,
  userId,
  Face,
}: Pick<MatchView, "leaders"> & {
  userId?: string;
  Face?: (props: { userId: string }) => ReactNode;
}): ReactNode {
  if (leaders.length === 0) return null;
  return (
    <ol className={classes.leaders} aria-label={t("Top five")}>
      {leaders.map((row, at) => {
        const style: CSSProperties = { animationDelay: `${0.7 + 0.18 * (leaders.length - at)}s` };
        return (
          <li key={row.userId} style={style} data-own={row.userId === userId} data-first={row.place === 1}>
            <b>{row.place}</b>
            {Face && <Face userId={row.userId} />}
            <bdi>{row.nickname}</bdi>
            <b>{formatNumber(row.score)}</b>
          </li>
        );
      })}
    </ol>
  );
}
