import type { ReactNode } from "react";
import { t } from "#platform/public/ui.ts";
import type { ShownCluster } from "../rules/game.ts";
import classes from "./phone.module.css";

interface BarsProps {
  /** The largest first. */
  clusters: Pick<ShownCluster, "text" | "count" | "joined">[];
  /** How far they have grown. */
  size: number;
  /** The place of the player's own. */
  own?: number;
}

/** The clusters, on a phone. */
export function Bars({ clusters, size, own }: BarsProps): ReactNode {
  const largest = clusters[0]?.count ?? 1;
  return (
    <ol className={classes.bars} aria-label={t("The commonest answers")}>
      {clusters.map(({ text, count, joined }, place) => (
        <li key={text} data-own={place === own && count <= size}>
          <i style={{ transform: `scaleX(${Math.min(count, size) / largest})` }} />
          <bdi>{count <= size ? [text, ...joined].join(" + ") : "?"}</bdi>
          <b>{count <= size && count}</b>
        </li>
      ))}
    </ol>
  );
}
