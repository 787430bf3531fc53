import { ActionIcon, Button, Group } from "@mantine/core";
import { type ReactNode, type Ref, useState } from "react";
import { Link } from "react-router";
import { Icon, MuteButton, t, Volume } from "#platform/public/ui.ts";
import { useGame } from "#play/public/client.ts";
import { PlayScreen } from "#play/public/ui.ts";
import { type Circuit, DrivingGame } from "./game.ts";
import { HowTo } from "./how-to.tsx";
import { Hud } from "./hud.tsx";
import classes from "./play.module.css";
import { TouchControls } from "./touch-controls.tsx";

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

/** The road, with the controls and the figures over it. */
export function Cockpit({
  game,
  canvas,
  note,
}: {
  game: DrivingGame;
  canvas: Ref<HTMLCanvasElement>;
  note?: ReactNode;
}): ReactNode {
  return (
    <>
      <canvas ref={canvas} role="img" aria-label={t("The track")} />
      <TouchControls controls={game.controls} />
      <Hud game={game} note={note} />
    </>
  );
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
  const [game] = useState(() => new DrivingGame(circuit));
  game.circuit = circuit;
  const { screen, canvas } = useGame(game, circuit.course);
  const { isRunning } = game;
  const { phase, isFinished } = game.status;
  const [restart, togglePause] = [() => game.restart(), () => game.togglePause()];
  const leave = (
    <Button component={Link} to={back.to} variant="default">
      {back.label}
    </Button>
  );

  return (
    <PlayScreen ref={screen} title={title} className={classes.screen} data-phase={phase}>
      {strip}
      <div className={classes.road}>
        <Cockpit game={game} canvas={canvas} note={note} />
        {phase === "ready" && (
          <section className={classes.card} data-low aria-label={t("Before the start")}>
            <h2>{title}</h2>
            <p>{lead}</p>
            <HowTo />
            <strong>{t("Hold the gas to start")}</strong>
          </section>
        )}
        {phase === "paused" && (
          <section className={classes.card} aria-label={t("Paused")}>
            <h2>{t("Paused")}</h2>
            <Group justify="center" gap="xs">
              <Button onClick={togglePause} autoFocus>
                {t("Resume")}
              </Button>
              <Button variant="default" onClick={restart}>
                {t("Restart")}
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
            <section className={classes.card} aria-label={t("Result")}>
              {circuit.isClosed ? closing : isFinished ? result : <h2>{t("A lap has five minutes")}</h2>}
              <Group justify="center" gap="xs">
                {!circuit.isClosed && (
                  <Button
                    onClick={restart}
                    aria-label={t("Again")}
                    aria-keyshortcuts="R"
                    rightSection={<kbd className={classes.forKeys}>R</kbd>}
                  >
                    {t("Again")}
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
                <ActionIcon size={40} aria-label={t("Restart")} onClick={restart}>
                  <Icon name="again" />
                </ActionIcon>
                <ActionIcon size={40} aria-label={t("verb|Pause")} variant="default" onClick={togglePause}>
                  <Icon name="pause" />
                </ActionIcon>
              </>
            )
          )}
          {!isRunning && <MuteButton size={40} />}
        </div>
      </div>
    </PlayScreen>
  );
}
