import type { ReactNode } from "react";
import { must } from "#kernel/must.ts";
import { formatOrdinal, t } from "#platform/public/ui.ts";
import { StartLights } from "../../road/start-lights.tsx";
import { Speed, WarningLine } from "./hud.tsx";
import classes from "./play.module.css";
import type { RaceGame } from "./race-game.ts";

/** The middle of the screen is left to the road. */
export function RaceHud({ game, laps }: { game: RaceGame; laps: number }): ReactNode {
  const { status, gauges, isAssisted } = game;
  const { own, entrants, namedPlaces = entrants.length } = game.race;
  if (!status) return null;
  const { lights, order, lap, isTowed, isFinished, warning, flag } = status;
  const place = order.indexOf(own) + 1;
  return (
    <div className={classes.hud} data-assisted={isAssisted}>
      <div className={classes.standing}>
        <strong
          key={place}
          role="img"
          aria-label={t("Place {place} of {cars}", { place, cars: order.length })}
        >
          {formatOrdinal(place)}
        </strong>
        <small>{isFinished ? t("Finished") : t("Lap {lap} of {laps}", { lap, laps })}</small>
        <b ref={gauges.timer} role="timer" aria-label={t("Race time")} />
      </div>
      <ol className={classes.order} aria-label={t("The order")}>
        {order.map(
          (car, at) =>
            (at < namedPlaces || car === own) && (
              <li key={car} data-own={car === own} data-near={Math.abs(at + 1 - place) <= 1}>
                <b>{at + 1}</b>
                <i style={{ background: must(entrants[car]).colour }} />
                <span>{must(entrants[car]).name}</span>
              </li>
            ),
        )}
      </ol>
      <Speed gauges={gauges}>{isTowed && <em>{t("Slipstream")}</em>}</Speed>
      <StartLights lit={lights} />
      <div className={classes.calls} role="status">
        {lights !== undefined && isAssisted && <p>{t("Just steer. The car does the rest.")}</p>}
        {lap === laps && laps > 1 && !isFinished && <p data-brief>{t("Final lap")}</p>}
        {isFinished && !status.isOver && (
          <p data-large>
            {t("You finish {place, selectordinal, one {#st} two {#nd} few {#rd} other {#th}}", { place })}
          </p>
        )}
        {flag !== undefined && (
          <p aria-hidden="true">{t("The race ends in {seconds} s", { seconds: flag })}</p>
        )}
      </div>
      <WarningLine warning={warning} />
    </div>
  );
}
