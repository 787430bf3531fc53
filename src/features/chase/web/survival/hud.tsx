import { type ReactNode, useEffect, useRef } from "react";
import { clamp } from "#kernel/numbers.ts";
import { formatNumber, formatSeconds, useNow } from "#platform/public/ui.ts";
import { fullHealthOf } from "../../rules/survival/build.ts";
import { awayFor } from "../../rules/survival/golden.ts";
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
      <b role="timer" aria-label="Time survived">
        {formatSeconds(Math.floor(run.tick / SECOND))}
      </b>
      <small>
        {isOvertime
          ? `${formatSeconds(Math.ceil((lastTickOf(run) - run.tick) / SECOND))} to win`
          : `of ${formatSeconds(run.minutes * 60)}`}
      </small>
    </div>
  );
}

function GoldenBar({ run }: { run: Survival }): ReactNode {
  if (!run.golden)
    return (
      <Bar kind="away" share={1 - run.goldenIn / awayFor(run)}>
        Golden monster in {Math.max(1, Math.ceil(run.goldenIn / SECOND))} s
      </Bar>
    );
  return (
    <Bar kind="golden" share={1}>
      {run.golden.breath < 0 ? "It is out of breath!" : "Catch the golden monster!"}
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
  const hud = useRef<HTMLElement>(null);
  useEffect(() => {
    const panels = [...(hud.current?.children ?? [])];
    const observer = new ResizeObserver(() => view?.keepClearOf(panels));
    for (const panel of panels) observer.observe(panel);
    return () => observer.disconnect();
  }, [view]);
  return (
    <section ref={hud} className={classes.hud} aria-label="Status">
      <div className={classes.left}>
        <Bar kind={health < full * LOW_HEALTH ? "low" : "health"} share={health / full}>
          Health {health} / {full}
        </Bar>
        <Build of={run} showsRoom />
      </div>
      <Clock run={run} />
      <div className={classes.score}>
        <b title="Score">{formatNumber(run.score)}</b>
        <small>Level {run.level}</small>
      </div>
      <div className={classes.middle}>
        <GoldenBar run={run} />
        {run.monsters.filter(isBoss).map(({ id, kind, health, fullHealth }) => (
          <Bar key={id} kind="boss" share={health / fullHealth}>
            {BESTIARY[kind].name}
          </Bar>
        ))}
        <div role="status">
          {notice && (
            <p key={notice.text} className={classes.notice}>
              <MonsterPicture kind={notice.kind} />
              {notice.text}
            </p>
          )}
        </div>
      </div>
    </section>
  );
}
