import { type ReactNode, useEffect, useMemo, useRef } from "react";
import { clamp } from "#kernel/numbers.ts";
import { formatNumber, formatSeconds, t, useNow } from "#platform/public/ui.ts";
import { fullHealthOf } from "../../rules/survival/build.ts";
import { awayFor, staysFor } from "../../rules/survival/golden.ts";
import { isBoss } from "../../rules/survival/spawning.ts";
import { lastTickOf, type Survival } from "../../rules/survival/state.ts";
import { MINUTE, SECOND } from "../../rules/survival/tuning.ts";
import { MonsterPicture } from "../horde/pictures.tsx";
import { Build } from "./build.tsx";
import classes from "./hud.module.css";
import type { SurvivalRecording, SurvivalView } from "./view.ts";
import { BESTIARY } from "./words.ts";

export const HUD_EVERY_MS = 100;
const LOW_HEALTH = 0.3;
/** For so long after a hit, the edges of the screen are red. */
const PAIN_TICKS = 15;

function Bar({ kind, share, children }: { kind: string; share: number; children: ReactNode }): ReactNode {
  return (
    <div className={classes.bar} data-kind={kind}>
      <i style={{ transform: `scaleX(${clamp(share, 0, 1).toFixed(3)})` }} />
      <span>{children}</span>
    </div>
  );
}

function Clock({ run }: { run: Survival }): ReactNode {
  const isOvertime = run.tick >= run.minutes * MINUTE;
  return (
    <div className={classes.clock} data-overtime={isOvertime}>
      <b role="timer" aria-label={t("Time survived")}>
        {formatSeconds(Math.floor(run.tick / SECOND))}
      </b>
      <small>
        {isOvertime
          ? t("{time} to win", { time: formatSeconds(Math.ceil((lastTickOf(run) - run.tick) / SECOND)) })
          : t("of {time}", { time: formatSeconds(run.minutes * 60) })}
      </small>
    </div>
  );
}

function GoldenBar({ run }: { run: Survival }): ReactNode {
  if (!run.golden)
    return (
      <Bar kind="away" share={1 - run.goldenIn / awayFor(run)}>
        {t("Golden monster in {seconds} s", { seconds: Math.max(1, Math.ceil(run.goldenIn / SECOND)) })}
      </Bar>
    );
  const seconds = Math.ceil(staysFor(run, run.golden) / SECOND);
  return (
    <Bar kind="golden" share={1}>
      {Number.isFinite(seconds)
        ? t("Catch it within {seconds} s!", { seconds })
        : run.golden.breath < 0
          ? t("It is out of breath!")
          : t("Catch the golden monster!")}
    </Bar>
  );
}

/** It looks at the run by its own clock, so that a frame of the game draws no component. */
export function Hud({
  recording,
  view,
}: {
  recording: SurvivalRecording;
  view: SurvivalView | undefined;
}): ReactNode {
  useNow(HUD_EVERY_MS);
  const run = recording.state;
  const [health, full] = [Math.max(0, Math.ceil(run.player.health)), Math.ceil(fullHealthOf(run))];
  const notice = view?.noticeAt(run);
  const { hurtAt } = run.player;
  // The run changes in place, and its build only when an offer is answered.
  const build = useMemo(() => <Build of={run} showsRoom />, [run, run.offers, run.offer]);
  const hud = useRef<HTMLElement>(null);
  useEffect(() => {
    const panels = [...(hud.current?.children ?? [])];
    const observer = new ResizeObserver(() => view?.keepClearOf(panels));
    for (const panel of panels) observer.observe(panel);
    return () => observer.disconnect();
  }, [view]);
  return (
    <section
      ref={hud}
      className={classes.hud}
      data-hurt={hurtAt > 0 && run.tick - hurtAt < PAIN_TICKS}
      aria-label={t("Status")}
    >
      <div className={classes.left}>
        <Bar kind={health < full * LOW_HEALTH ? "low" : "health"} share={health / full}>
          {t("Health {health} / {full}", { health, full })}
        </Bar>
        {build}
      </div>
      <Clock run={run} />
      <div className={classes.score}>
        <b title={t("Score")}>{formatNumber(run.score)}</b>
        <small>{t("Level {level}", { level: run.level })}</small>
      </div>
      <div className={classes.middle}>
        <GoldenBar run={run} />
        {run.monsters.filter(isBoss).map(({ id, kind, health, fullHealth }) => (
          <Bar key={id} kind="boss" share={health / fullHealth}>
            {t(BESTIARY[kind].name)}
          </Bar>
        ))}
        <div role="status">
          {notice && (
            <p key={notice.text} className={notice.motto ? classes.entrance : classes.notice}>
              <MonsterPicture kind={notice.kind} />
              {notice.motto ? <b>{notice.text}</b> : notice.text} {notice.motto}
            </p>
          )}
        </div>
      </div>
    </section>
  );
}
