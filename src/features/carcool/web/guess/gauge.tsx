// The scale from 0 to 100 on which a car's total is revealed. It takes its size from the text around it.
import type { CSSProperties, ReactNode } from "react";
import { range } from "#kernel/numbers.ts";
import { t, useTimed } from "#platform/public/ui.ts";
import { type Reveal, type Tally, TOP_TOTAL } from "../../rules/guess.ts";
import classes from "./guess.module.css";

const TICKS = range(11).map((at) => (at * TOP_TOTAL) / 10);
const SPIN_EVERY_MS = 100;

function Bars({ tally, most, kind }: { tally: Tally; most: number; kind: string }): ReactNode {
  return tally.map(([value, count], at) => {
    const style: CSSProperties = {
      left: `${value}%`,
      height: `${30 + (70 * count) / most}%`,
      animationDelay: `${(1.2 * at) / tally.length}s`,
    };
    return <i key={value} data-kind={kind} style={style} />;
  });
}

function mostIn(...tallies: Tally[]): number {
  return Math.max(2, ...tallies.flat().map(([, count]) => count));
}

interface GaugeProps {
  spread: Tally;
  /** Without it, the needle swings. */
  reveal?: Reveal;
  /** The viewer's own. */
  guess?: number;
}

/** The guesses stand on it, and the ratings hang below it. The words beside it say what matters. */
export function Gauge({ spread, reveal, guess }: GaugeProps): ReactNode {
  const { ratings = [], struck = [], total } = reveal ?? {};
  return (
    <div className={classes.gauge} aria-hidden="true">
      <div className={classes.above}>
        <small>{t("Guesses")}</small>
        <Bars tally={spread} most={mostIn(spread)} kind="guess" />
        {guess !== undefined && <em style={{ left: `${guess}%` }}>{t("You")}</em>}
      </div>
      <div className={classes.scale}>
        {TICKS.map((tick) => (
          <span key={tick} style={{ left: `${tick}%` }}>
            {tick}
          </span>
        ))}
      </div>
      <div className={classes.below}>
        {reveal && <small>{t("Ratings")}</small>}
        <Bars tally={struck} most={mostIn(ratings, struck)} kind="struck" />
        <Bars tally={ratings} most={mostIn(ratings, struck)} kind="rating" />
      </div>
      <div
        className={classes.needle}
        data-swings={!reveal}
        style={{ transform: `translateX(${total ?? 50}%)` }}
      />
    </div>
  );
}

function Spinning(): ReactNode {
  return useTimed((now) => 10 + ((Math.floor(now / SPIN_EVERY_MS) * 37) % 89));
}

/** The room's total, which spins until it is known. */
export function Total({ reveal }: Pick<GaugeProps, "reveal">): ReactNode {
  const isStill = matchMedia("(prefers-reduced-motion: reduce)").matches;
  return (
    <b className={classes.total} data-known={reveal !== undefined} aria-hidden={!reveal}>
      {reveal ? reveal.total : isStill ? "?" : <Spinning />}
    </b>
  );
}
