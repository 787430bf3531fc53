import type { ReactNode } from "react";
import { msg } from "#kernel/messages.ts";
import { t } from "#platform/public/ui.ts";
import { formatGap, formatLap } from "../times.ts";
import type { DrivingGame, Gauges } from "./game.ts";
import classes from "./play.module.css";
import type { Warning } from "./warnings.ts";

const WARNINGS: Record<Warning, string> = {
  "wrong-way": msg("Wrong way"),
  missed: msg("Missed a checkpoint"),
  stuck: msg("Stuck? Brake to reverse"),
  ramming: msg("Ramming costs you power"),
};

export function WarningLine({ warning }: { warning?: Warning }): ReactNode {
  return (
    warning && (
      <div className={classes.warning} role="alert">
        {t(WARNINGS[warning])}
      </div>
    )
  );
}

export function Speed({ gauges, children }: { gauges: Gauges; children?: ReactNode }): ReactNode {
  return (
    <div className={classes.speed}>
      <b ref={gauges.speedometer} /> {t("km/h")}
      {children}
    </div>
  );
}

export function Gap({ ms }: { ms: number }): ReactNode {
  return (
    <span className={classes.gap} data-ahead={ms <= 0}>
      {formatGap(ms)}
    </span>
  );
}

export function Hud({ game, note }: { game: DrivingGame; note: ReactNode }): ReactNode {
  const { gauges, status } = game;
  const { course, rivals } = game.circuit;
  const { phase, count, warning, gates, split } = status;
  const isDriving = phase === "driving";
  return (
    <div className={classes.hud}>
      <div className={classes.timing}>
        <b ref={gauges.timer} role="timer" aria-label={t("Lap time")} />
        <small>
          {gates < course.gates.length
            ? t("Checkpoint {passed} of {all}", { passed: gates, all: course.gates.length - 1 })
            : t("Finished")}
        </small>
        <div role="status" aria-label={t("Split")}>
          {split && (
            <div key={gates} className={classes.split} data-stays={!isDriving}>
              {formatLap(split.timeMs)} {split.gapMs !== undefined && <Gap ms={split.gapMs} />}
            </div>
          )}
        </div>
      </div>
      <div className={classes.targets}>
        {rivals.map(({ label, colour, ghost }) => (
          <div key={colour}>
            <i style={{ background: colour }} />
            <span>{label}</span> {ghost.timeMs !== null && formatLap(ghost.timeMs)}
          </div>
        ))}
        {note}
      </div>
      <Speed gauges={gauges} />
      {(count > 0 || isDriving) && (
        <div key={count} className={classes.count} data-go={isDriving} aria-hidden={isDriving}>
          {count || t("Go!")}
        </div>
      )}
      <WarningLine warning={isDriving ? warning : undefined} />
    </div>
  );
}
