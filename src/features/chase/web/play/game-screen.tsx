import { Button, Modal, Stack, Text, VisuallyHidden } from "@mantine/core";
import { useTimeout, useWindowEvent } from "@mantine/hooks";
import { type ComponentProps, type ReactNode, useState } from "react";
import { ActionButton, Icon, PageTitle, PlayButton, PlayScreen, Stick, Volume } from "#platform/public/ui.ts";
import { ContestStrip } from "#play/public/ui.ts";
import { isBossLevel } from "../../rules/classic/step.ts";
import { useTune } from "../sound/soundtrack.ts";
import { describe } from "../stage/panel.ts";
import { Controls, DIRECTIONS } from "./controls.ts";
import { GameOver } from "./game-over.tsx";
import classes from "./play.module.css";
import { type Begun, useGame } from "./use-game.ts";

const HIDDEN_LIMIT_MS = 40_000;

interface GameScreenProps {
  game: Begun;
  /** Absent in a contest, where the clock does not pause either. */
  again?: ComponentProps<typeof ActionButton>["action"];
  onLeave(): void;
}

export function GameScreen({ game, again, onLeave }: GameScreenProps): ReactNode {
  const [controls] = useState(() => new Controls());
  const [wantsPause, setPaused] = useState(document.hidden);
  const isPaused = wantsPause && again !== undefined;
  const { canvas, state, ending, stop } = useGame(game, controls, isPaused);
  const isRunning = !isPaused && !ending;
  useTune(isRunning ? (isBossLevel(state.level) ? "boss" : "play") : undefined);

  function leaveWindow(): void {
    controls.held.clear();
    if (!ending) setPaused(true);
  }
  // In a contest, a run that stands still for a minute is refused. So one that is out of sight is sent before that.
  const sendSoon = useTimeout(stop, HIDDEN_LIMIT_MS);
  useWindowEvent("visibilitychange", () =>
    document.hidden && game.contestId ? sendSoon.start() : sendSoon.clear(),
  );
  useWindowEvent("blur", leaveWindow);
  useWindowEvent("visibilitychange", leaveWindow);
  useWindowEvent("keyup", ({ code }) => controls.held.delete(code));
  useWindowEvent("keydown", (event) => {
    if (event.ctrlKey || event.metaKey || event.altKey || ending) return;
    if (/^(escape|p)$/i.test(event.key) && !event.repeat) setPaused(!isPaused);
    if (!(event.code in DIRECTIONS)) return;
    controls.held.add(event.code);
    if (isRunning) event.preventDefault();
  });
  useWindowEvent("pointermove", ({ pointerType, clientX, clientY }) => {
    controls.mouse = pointerType === "mouse" ? { x: clientX, y: clientY } : undefined;
  });

  return (
    <PlayScreen className={classes.screen} data-running={isRunning}>
      <PageTitle>Monster Chase</PageTitle>
      <VisuallyHidden component="h1">Monster Chase</VisuallyHidden>
      <VisuallyHidden role="status">{describe(state)}</VisuallyHidden>
      {game.contestId && <ContestStrip id={game.contestId} onTimeUp={stop} />}
      <div className={classes.arena}>
        <canvas ref={canvas} role="img" aria-label="The arena" />
      </div>
      {(["move", "aim"] as const).map((name) => (
        <Stick
          key={name}
          name={name}
          side={name === "move" ? "left" : "right"}
          onPush={(push) => controls.push(name, push)}
        />
      ))}
      {!ending && again && (
        <PlayButton className={classes.pause} aria-label="Pause" autoFocus onPress={() => setPaused(true)}>
          <Icon name="pause" />
        </PlayButton>
      )}
      <Modal
        opened={isPaused && !ending}
        onClose={() => setPaused(false)}
        closeOnEscape={false}
        title="Paused"
        size="xs"
        zIndex={400}
      >
        <Stack gap="sm">
          <Button onClick={() => setPaused(false)} data-autofocus>
            Resume
          </Button>
          {again && (
            <ActionButton variant="default" action={again}>
              Reset
            </ActionButton>
          )}
          <Button variant="default" onClick={onLeave}>
            Main menu
          </Button>
          {state.score > 0 && (
            <Text size="sm" c="dimmed" ta="center">
              If you stop here, your score so far counts.
            </Text>
          )}
          <Volume />
        </Stack>
      </Modal>
      {ending && <GameOver state={state} unsent={ending} again={again} onLeave={onLeave} />}
    </PlayScreen>
  );
}
