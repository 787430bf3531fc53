// The clock, the scores and the news. They read a state that changes in place, so they look again by themselves.
import type { ReactNode } from "react";
import { formatNumber, formatOrdinal, formatSeconds, t, useNow } from "#platform/public/ui.ts";
import { isCalm, isPlaying, runnersOf, type State, TUNING } from "../../rules/arena/state.ts";
import { TICKS_PER_SECOND } from "../../rules/classic/tuning.ts";
import classes from "./arena.module.css";
import { colorOf, nameOf, type Shown } from "./stage.ts";

const LOOK_EVERY_MS = 150;
const URGENT_SECONDS = 10;

type Props = Pick<Shown, "state" | "seats" | "seat">;

function Clock({ state }: { state: State }): ReactNode {
  const left = Math.max(0, Math.ceil((TUNING.roundTicks - state.tick) / TICKS_PER_SECOND));
  return (
    <b
      role="timer"
      aria-label={t("Time left")}
      className={classes.clock}
      data-urgent={left <= URGENT_SECONDS}
    >
      {formatSeconds(left)}
    </b>
  );
}

function newsOf({ state, seats, seat }: Props): string {
  const [last] = runnersOf(state);
  if (state.tick === 0) return "";
  if (!isPlaying(state)) return t("Time is up!");
  if (isCalm(state)) {
    if (state.hunt === 0) return t("Catch the golden rabbit!");
    if (state.survivor < 0) return t("All caught! Everyone runs again.");
    return t("{name} got away! Everyone runs again.", { name: nameOf(seats, state.survivor) });
  }
  if (state.lastStand > 0 && last)
    return last.id === seat
      ? t("You are the last one. Hold out!")
      : t("{name} is the last one!", { name: nameOf(seats, last.id) });
  const own = seat === undefined ? undefined : state.players[seat];
  if (own?.isMonster && own.stunned > 0) return t("You are a monster. Catch the others!");
  if (state.monsterPace < 100) return t("Snail! The monsters are slower.");
  return state.monsterPace > 100 ? t("Frenzy! The monsters are faster.") : "";
}

export function News(props: Props): ReactNode {
  useNow(LOOK_EVERY_MS);
  const news = newsOf(props);
  return (
    <div role="status" className={classes.news}>
      {news && <p key={news}>{news}</p>}
    </div>
  );
}

/** Beside the whole arena. It never goes below the fifth place. */
export function Board({ state, seats }: Props): ReactNode {
  useNow(LOOK_EVERY_MS);
  const runners = runnersOf(state).length;
  const monsters = state.players.length - runners;
  return (
    <div className={classes.board}>
      <Clock state={state} />
      <div className={classes.sides}>
        <i style={{ flexGrow: runners }} />
        <i style={{ flexGrow: monsters }} />
      </div>
      <p>
        <span>{t("{count, plural, one {# runner} other {# runners}}", { count: runners })}</span>
        <span>{t("{count, plural, one {# monster} other {# monsters}}", { count: monsters })}</span>
      </p>
      <ol aria-label={t("The leaders")}>
        {state.leaders.map(({ seat, score, place }) => (
          <li key={seat}>
            <span style={{ background: colorOf(seat) }}>{formatNumber(place)}</span>
            <bdi>{nameOf(seats, seat)}</bdi>
            <b>{formatNumber(score)}</b>
          </li>
        ))}
      </ol>
    </div>
  );
}

/** Over the close-up. */
export function OwnPanel({ state, seat }: { state: State; seat: number }): ReactNode {
  useNow(LOOK_EVERY_MS);
  const { score = 0, place = 1, isMonster } = state.players[seat] ?? {};
  return (
    <div className={classes.panel} data-monster={isMonster}>
      <Clock state={state} />
      <span>{isMonster ? t("Catch the runners") : t("Catch the rabbit")}</span>
      <b>
        <output aria-label={t("Score")} aria-live="off">
          {formatNumber(score)}
        </output>
        {score > 0 && <small>{formatOrdinal(place)}</small>}
      </b>
    </div>
  );
}
