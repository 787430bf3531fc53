import type { ReactNode } from "react";
import { t } from "#platform/public/ui.ts";
import type { PlayerView } from "../../contract.ts";
import classes from "./ceremony.module.css";
import { Fitted } from "./fitted.tsx";
import { Portrait } from "./portrait.tsx";

const MOST_NAMED = 4;

interface StarsProps {
  label: string;
  players: Pick<PlayerView, "userId" | "nickname">[];
  isCrowned: boolean;
}

/** One player, large, or the several who share a place. */
export function Stars({ label, players, isCrowned }: StarsProps): ReactNode {
  const named = players.length > MOST_NAMED ? players.slice(0, MOST_NAMED - 1) : players;
  return (
    <ul aria-label={label} className={classes.stars} data-count={Math.min(players.length, MOST_NAMED)}>
      {named.map(({ userId, nickname }) => (
        <li key={userId}>
          <span className={classes.portrait}>
            <Portrait id={userId} />
            {isCrowned && (
              <svg aria-hidden="true" viewBox="0 0 40 28" className={classes.crown}>
                <path d="M6 25 2 6l11 8 7-12 7 12 11-8-4 19z" />
              </svg>
            )}
          </span>
          <Fitted least={0.25}>{nickname}</Fitted>
        </li>
      ))}
      {named.length < players.length && (
        <li className={classes.more}>
          {t("and {count, number} more", { count: players.length - named.length })}
        </li>
      )}
    </ul>
  );
}
