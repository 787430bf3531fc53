import type { ReactNode } from "react";
import { formatGap, formatLap } from "../times.ts";
import type { DrivingGame } from "./game.ts";
import classes from "./play.module.css";
import type { Warning } from "./warnings.ts";

const WARNINGS: Record<Warning, string> = {
  "wrong-way": "Wrong way",
  missed: "Missed a checkpoint",
  stuck: "Stuck? Brake to reverse, or restart",
};

export function Gap({ ms }: { ms: number }): ReactNode {
  return (
    <span className={classes.gap} data-ahead={ms <= 0}>
      {formatGap(ms)}
    </span>
  );
}

export function Hud({ game, note }: { game: DrivingGame; note: ReactNode }): ReactNode {
  const { timer, speedometer, status } = game;
  const { course, rivals } = game.circuit;
  const { phase, count, warning, gates, split } = status;
  const isDriving = phase === "driving";
  return (
    <div className={classes.hud}>
      <div className={classes.timing}>
        <b ref={timer} role="timer" aria-label="Lap time" />
        <small>
          {gates < course.gates.length ? `Checkpoint ${gates} of ${course.gates.length - 1}` : "Finished"}
        </small>
        <div role="status" aria-label="Split">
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
      <div className={classes.speed}>
        <b ref={speedometer} /> km/h
      </div>
      {(count > 0 || isDriving) && (
        <div key={count} className={classes.count} data-go={isDriving} aria-hidden={isDriving}>
          {count || "Go!"}
        </div>
      )}
      {isDriving && warning && (
        <div className={classes.warning} role="alert">
          {WARNINGS[warning]}
        </div>
      )}
    </div>
  );
}
