import type { ReactNode } from "react";
import { formatOrdinal, t } from "#platform/public/ui.ts";
import { Portrait } from "#site/public/ui.ts";
import type { StandingRow } from "../contract.ts";
import classes from "./podium.module.css";

const NAMED = 3;

export interface Placed {
  place: number;
  user: StandingRow["user"];
  /** The result, in words. */
  says: string;
}

/** A step for each of the first three places that someone holds. Those who tie share one. */
export function Podium({ rows }: { rows: Placed[] }): ReactNode {
  return (
    <ol className={classes.podium} aria-label={t("Podium")}>
      {[1, 2, 3].map((place) => {
        const own = rows.filter((row) => row.place === place);
        const names = own
          .slice(0, NAMED)
          .map(({ user }) => user.username)
          .join(", ");
        return (
          own[0] && (
            <li key={place} data-place={place}>
              <div className={classes.faces}>
                {own.slice(0, NAMED).map(({ user }) => (
                  <Portrait key={user.id} user={user} size={own.length > 1 ? 44 : place === 1 ? 84 : 64} />
                ))}
              </div>
              <b>{own.length > NAMED ? t("{names} and more", { names }) : names}</b>
              <div className={classes.step}>
                <strong>{formatOrdinal(place)}</strong>
                {own[0].says}
              </div>
            </li>
          )
        );
      })}
    </ol>
  );
}
