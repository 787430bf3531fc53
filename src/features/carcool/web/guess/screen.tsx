// Guess the score on the big screen. Every size is in ems.
import type { ReactNode } from "react";
import { formatNumber, t } from "#platform/public/ui.ts";
import { type MatchProps, useBeats } from "#play/public/client.ts";
import { Face, type JingleName, useJingle, useTune } from "#play/public/ui.ts";
import type { GuessView, Reveal } from "../../rules/guess.ts";
import { Gauge, Total } from "./gauge.tsx";
import classes from "./guess.module.css";
import { Showroom } from "./showroom.tsx";

/** After the total come the closest guesses, and then the standings. */
const BEATS_MS = [1500, 5000];
const JINGLES: Record<string, JingleName> = {
  rate: "shuffle",
  guess: "step",
  drumroll: "roll",
  reveal: "winner",
};

function Plate({ view: { car, number, of } }: { view: GuessView }): ReactNode {
  return (
    <div className={classes.stand}>
      <Showroom car={car} />
      <div className={classes.plate}>
        <small>{t("Car {number} of {of}", { number, of })}</small>
        <h2>
          <bdi>{car.name}</bdi>
        </h2>
        {car.line && <p>{t(car.line)}</p>}
      </div>
    </div>
  );
}

function Closest({ closest, names }: Pick<Reveal, "closest"> & { names: Record<string, string> }): ReactNode {
  useJingle("tally");
  return (
    <ol className={classes.closest} aria-label={t("Closest guesses")}>
      {closest.map(({ player, guess, points }, at) => (
        <li key={player} style={{ animationDelay: `${0.25 * at}s` }}>
          <Face userId={player} size="1.5em" />
          <bdi>{names[player]}</bdi>
          <span>{guess}</span>
          <b>+{formatNumber(points)}</b>
        </li>
      ))}
    </ol>
  );
}

function Revealed({ match, leaders, reveal }: Omit<MatchProps, "act"> & { reveal: Reveal }): ReactNode {
  const beats = useBeats(match, BEATS_MS);
  // After the first car, the standings are the closest guesses over again.
  const isStandings = beats === 2 && Object(match.view).number > 1;
  if (beats === 0 || reveal.closest.length === 0) return null;
  return (
    <>
      <h2>{isStandings ? t("Standings") : t("Closest")}</h2>
      {isStandings ? leaders : <Closest closest={reveal.closest} names={match.names} />}
    </>
  );
}

export default function Screen({ match, leaders }: Omit<MatchProps, "act">): ReactNode {
  const view: GuessView = Object(match.view);
  const [{ phase, step, paused, ended }, { spread, reveal }] = [match, view];
  useTune((phase === "rate" || phase === "guess") && !paused && !ended && "race");
  useJingle(!ended && (reveal?.total === null ? "nobody" : JINGLES[phase]), step);
  const club = reveal?.club !== undefined && (
    <p className={classes.club}>{t("The club gave it {club}", { club: reveal.club })}</p>
  );

  if (!spread)
    return (
      <div className={classes.wall}>
        <Plate view={view} />
        <div key={step} className={classes.ask}>
          <h2>{reveal ? t("Nobody rated it") : phase === "rate" ? t("Rate it!") : t("Now guess!")}</h2>
          {phase === "rate" && <p>{t("One mark for the weekend, and one for every day.")}</p>}
          {phase === "guess" && <p>{t("What did the whole room give it, out of 100?")}</p>}
          {phase === "guess" && <b className={classes.total}>?</b>}
          {club}
        </div>
      </div>
    );
  return (
    <div className={classes.wall} data-reveals>
      <Plate view={view} />
      <div className={classes.verdict}>
        <h2>{t("The room gave it")}</h2>
        <Total reveal={reveal} />
        {club}
      </div>
      <div className={classes.winners}>
        {reveal && <Revealed match={match} leaders={leaders} reveal={reveal} />}
      </div>
      <div className={classes.measure}>
        <Gauge spread={spread} reveal={reveal} />
        <p>{reveal && reveal.struck.length > 0 && t("The highest and the lowest ratings do not count.")}</p>
      </div>
    </div>
  );
}
