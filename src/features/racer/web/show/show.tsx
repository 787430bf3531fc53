import { Button } from "@mantine/core";
import { type ReactNode, useEffect, useEffectEvent, useMemo, useRef } from "react";
import { must } from "#kernel/must.ts";
import { range } from "#kernel/numbers.ts";
import { currentLanguage, Icon, MuteButton, t, useNow } from "#platform/public/ui.ts";
import { useUser } from "#site/public/client.ts";
import type { RaceView } from "../../contract.ts";
import { COUNTDOWN_MS, showMs } from "../../rules/race.ts";
import { SECTORS } from "../../rules/track.ts";
import { type Cue, playCue } from "../road/drive-sound.ts";
import { Field } from "./field.tsx";
import { liveries } from "./liveries.ts";
import classes from "./show.module.css";
import { commentary, type Runner, raceTimeAt, runnersAt, spreadOut } from "./timeline.ts";

const GREEN_MS = 700;

/** Plays the cue when it or its `count` changes. */
function useCue(cue: Cue | false, count = 0): void {
  const heard = cue && `${cue} ${count}`;
  const play = useEffectEvent(() => cue && playCue(cue));
  useEffect(() => {
    if (heard) play();
  }, [heard]);
}

function Lights({ elapsed }: { elapsed: number }): ReactNode {
  const [isGreen, isGone] = [elapsed >= COUNTDOWN_MS, elapsed > COUNTDOWN_MS + GREEN_MS];
  const count = Math.min(3, Math.ceil((COUNTDOWN_MS - elapsed) / 1000));
  useCue(!isGone && (isGreen ? "go" : "countdown"), count);
  if (isGone) return null;
  return (
    <div className={classes.lights} aria-hidden="true">
      {range(3).map((light) => (
        <span key={light} data-light={isGreen ? "green" : elapsed >= (light * COUNTDOWN_MS) / 3 && "red"} />
      ))}
      <b>{isGreen ? t("GO") : count}</b>
    </div>
  );
}

function RunningOrder({
  race,
  runners,
  colours,
  mySeat,
}: {
  race: RaceView;
  runners: Runner[];
  colours: string[];
  mySeat: number;
}): ReactNode {
  return (
    <ul
      className={classes.order}
      aria-label={t("Running order")}
      style={{ height: `calc(${runners.length} * var(--row))` }}
    >
      {runners
        .map((runner, at) => ({ ...runner, at }))
        .sort((a, b) => a.seat - b.seat)
        .map(({ seat, at, gap, isHome, spin }) => (
          <li key={seat} aria-current={seat === mySeat} style={{ transform: `translateY(${at * 100}%)` }}>
            <b style={{ borderColor: colours[seat] }}>{at + 1}</b>
            <span>
              {race.users[seat]?.username} {race.users[seat]?.house && <small>{t("driver|house")}</small>}
            </span>
            {isHome && <Icon name="flag" size={15} />}
            {spin > 0
              ? t("Spin!")
              : at > 0 &&
                `+${(gap / 1000).toLocaleString(currentLanguage(), { minimumFractionDigits: 1, maximumFractionDigits: 1 })}`}
          </li>
        ))}
    </ul>
  );
}

/** Plays a race's split times, as if its first light had come on at `startedAt`. */
export function RaceShow({
  race,
  startedAt,
  onEnd,
}: {
  race: RaceView;
  startedAt: number;
  onEnd(): void;
}): ReactNode {
  const userId = useUser()?.id;
  const stage = useRef<HTMLDivElement>(null);
  const elapsed = useNow(0) - startedAt;
  const [lines, colours, shown] = useMemo(
    () => [commentary(race), liveries(race.users), spreadOut(race.replay)] as const,
    [race],
  );
  const time = raceTimeAt(race, elapsed);
  const runners = runnersAt(race, shown, time);
  const scene = {
    race,
    colours,
    mySeat: race.users.findIndex((entrant) => entrant.userId === userId),
  };
  const lap = Math.min(race.map.laps, Math.floor(must(runners[0]).done / SECTORS) + 1);
  useCue(must(runners.find(({ seat }) => seat === scene.mySeat) ?? runners[0]).isHome && "finish");

  const end = useEffectEvent(onEnd);
  const endsAt = startedAt + showMs(race.map);
  useEffect(() => {
    stage.current?.scrollIntoView({ block: "nearest" });
    const timer = setTimeout(() => end(), endsAt - Date.now());
    return () => clearTimeout(timer);
  }, [endsAt]);

  return (
    <div ref={stage} className={classes.stage}>
      <Field {...scene} runnersNow={() => runnersAt(race, shown, raceTimeAt(race, Date.now() - startedAt))}>
        <Lights elapsed={elapsed} />
      </Field>
      <div className={classes.tower}>
        <header>
          <strong>{t("Lap {lap} of {laps}", { lap, laps: race.map.laps })}</strong>
          <MuteButton size={30} />
          <Button variant="default" size="compact-md" onClick={onEnd}>
            {t("Skip")}
          </Button>
        </header>
        <RunningOrder {...scene} runners={runners} />
        <p role="status">
          {time > 0 ? t(lines.findLast(({ at }) => at <= time)?.text ?? []) : t("On the grid")}
        </p>
      </div>
    </div>
  );
}
