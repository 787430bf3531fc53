import { ActionIcon, Button, Group, VisuallyHidden } from "@mantine/core";
import { useWindowEvent } from "@mantine/hooks";
import { type ReactNode, useEffect, useRef } from "react";
import { Link } from "react-router";
import {
  Icon,
  MuteButton,
  PageTitle,
  PlayButton,
  PlayScreen,
  Stick,
  useWakeLock,
  Volume,
} from "#platform/public/ui.ts";
import { KEYS } from "./controls.ts";
import { HowTo } from "./how-to.tsx";
import { Hud } from "./hud.tsx";
import { Pedals } from "./pedals.tsx";
import classes from "./play.module.css";
import { type Circuit, type Stints, useStints } from "./use-stints.ts";

const RESTART_KEYS = ["r", "backspace", "delete", "enter"];

export interface DriveScreenProps {
  title: string;
  /** What to know before the first lap. */
  lead: ReactNode;
  circuit: Circuit;
  back: { label: string; to: string };
  /** Above the road, as a contest's strip is. */
  strip?: ReactNode;
  /** How the last lap went: at length when it has just ended, and in a line that stays. */
  result: ReactNode;
  note: ReactNode;
  /** Beside Again. */
  onward?: ReactNode;
  /** Below it. */
  extra?: ReactNode;
  /** In place of the result, once the circuit is closed. */
  closing?: ReactNode;
  /** In the pause. */
  settings?: ReactNode;
}

function useKeys({ controls, status: { phase }, restart, pause, togglePause }: Stints): void {
  useWindowEvent("blur", pause);
  useWindowEvent("visibilitychange", () => document.hidden && pause());
  useWindowEvent("keyup", ({ code, timeStamp }) => code in KEYS && controls.key(code, false, timeStamp));
  useWindowEvent("keydown", (event) => {
    const { code, target, repeat, timeStamp } = event;
    const key = event.key.toLowerCase();
    const isOn = (selector: string): boolean =>
      target instanceof Element && target.closest(selector) !== null;
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    if ((key === "escape" || key === "p") && !repeat) togglePause();
    // The panels' own controls keep their keys.
    if (isOn("input, select, [role=slider]")) return;
    if (isOn("a, button") && (key === "enter" || (key === " " && phase !== "driving" && !repeat))) return;
    if (code in KEYS) controls.key(code, true, timeStamp);
    else if (!RESTART_KEYS.includes(key) && code !== "KeyR") return;
    else if (!repeat) restart();
    event.preventDefault();
  });
}

export function DriveScreen({
  title,
  lead,
  circuit,
  back,
  strip,
  result,
  note,
  onward,
  extra,
  closing,
  settings,
}: DriveScreenProps): ReactNode {
  const stints = useStints(circuit);
  const { canvas, controls, status, restart, togglePause } = stints;
  const { phase, isFinished } = status;
  const screen = useRef<HTMLDivElement>(null);
  const isRunning = phase === "countdown" || phase === "driving";
  useKeys(stints);
  // A gamepad does not keep a display awake.
  useWakeLock(isRunning);
  // So that a driver's keys press no button that was left with the focus.
  useEffect(() => void (isRunning && screen.current?.focus()), [isRunning]);
  const leave = (
    <Button component={Link} to={back.to} variant="default">
      {back.label}
    </Button>
  );

  return (
    <PlayScreen ref={screen} tabIndex={-1} className={classes.screen} data-phase={phase}>
      <PageTitle>{title}</PageTitle>
      <VisuallyHidden component="h1">{title}</VisuallyHidden>
      {strip}
      <div className={classes.road}>
        <canvas ref={canvas} role="img" aria-label="The track" />
        <Stick
          name="steer"
          side="left"
          isLevel
          onPush={(push) => Object.assign(controls.touch, { steer: push?.x ?? 0 })}
        />
        <Pedals onChange={(pedals) => Object.assign(controls.touch, { pedals })} />
        <Hud stints={stints} circuit={circuit} note={note} />
        {phase === "ready" && (
          <section className={classes.card} data-low aria-label="Before the start">
            <h2>{title}</h2>
            <p>{lead}</p>
            <HowTo />
            <strong>Hold the gas to start</strong>
          </section>
        )}
        {phase === "paused" && (
          <section className={classes.card} aria-label="Paused">
            <h2>Paused</h2>
            <Group justify="center" gap="xs">
              <Button onClick={togglePause} autoFocus>
                Resume
              </Button>
              <Button variant="default" onClick={restart}>
                Restart
              </Button>
              {leave}
            </Group>
            {settings}
            <Volume />
            <HowTo />
          </section>
        )}
        <div aria-live="polite">
          {phase === "over" && (
            <section className={classes.card} aria-label="Result">
              {circuit.isClosed ? closing : isFinished ? result : <h2>A lap has five minutes</h2>}
              <Group justify="center" gap="xs">
                {!circuit.isClosed && (
                  <Button
                    onClick={restart}
                    aria-label="Again"
                    aria-keyshortcuts="R"
                    rightSection={<kbd className={classes.forKeys}>R</kbd>}
                  >
                    Again
                  </Button>
                )}
                {onward}
                {leave}
                {isFinished && extra}
              </Group>
            </section>
          )}
        </div>
        <div className={classes.buttons}>
          {phase === "ready" ? (
            <ActionIcon component={Link} to={back.to} size={40} variant="default" aria-label={back.label}>
              <Icon name="back" />
            </ActionIcon>
          ) : (
            isRunning && (
              <>
                <PlayButton aria-label="Restart" onPress={restart}>
                  <Icon name="again" />
                </PlayButton>
                <PlayButton aria-label="Pause" variant="default" onPress={togglePause}>
                  <Icon name="pause" />
                </PlayButton>
              </>
            )
          )}
          {!isRunning && <MuteButton size={40} />}
        </div>
      </div>
    </PlayScreen>
  );
}
