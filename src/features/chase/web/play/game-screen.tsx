import { ActionIcon, Button, Modal, Stack, Text, VisuallyHidden } from "@mantine/core";
import { useTimeout, useWindowEvent } from "@mantine/hooks";
import { type ComponentProps, type ReactNode, useState } from "react";
import { ActionButton, Icon, t, Volume } from "#platform/public/ui.ts";
import { useGame, useIsLive, useShownProgress } from "#play/public/client.ts";
import { ContestStrip, Elsewhere, PlayScreen } from "#play/public/ui.ts";
import { isBossLevel } from "../../rules/classic/step.ts";
import { useTune } from "../sound/soundtrack.ts";
import { describe } from "../stage/panel.ts";
import { type ClassicRun, classicRuns } from "../unsent-runs.ts";
import { Arena } from "./arena.tsx";
import { ClassicGame } from "./game.ts";
import { GameOver } from "./game-over.tsx";
import classes from "./play.module.css";

const HIDDEN_LIMIT_MS = 40_000;

interface GameScreenProps {
  run: ClassicRun;
  /** Absent in a contest, where the clock does not pause either. */
  again?: ComponentProps<typeof ActionButton>["action"];
  onLeave(): void;
}

export function GameScreen({ run, again, onLeave }: GameScreenProps): ReactNode {
  const isLive = useIsLive(run.contestId);
  const [game] = useState(() => new ClassicGame(classicRuns.find(run.id) ?? run, isLive));
  const { screen, canvas } = useGame(game);
  const { controls, phase, isRunning } = game;
  const { state } = game.recording;
  // The dialog can still be pressed while it fades out.
  const resume = (): unknown => game.phase === "paused" && game.togglePause();
  useTune(isRunning ? (isBossLevel(state.level) ? "boss" : "play") : undefined);
  useShownProgress(run.contestId, () => ({ score: state.score, level: state.level, lives: state.lives }));
  // In a contest, a run that stands still for a minute is refused. So one that is out of sight is sent before that.
  const sendSoon = useTimeout(() => game.end(), HIDDEN_LIMIT_MS);
  useWindowEvent("visibilitychange", () =>
    document.hidden && run.contestId ? sendSoon.start() : sendSoon.clear(),
  );

  return (
    <PlayScreen ref={screen} title={t("Monster Chase")} className={classes.screen} data-running={isRunning}>
      <VisuallyHidden role="status">{describe(state)}</VisuallyHidden>
      {run.contestId && <ContestStrip id={run.contestId} onTimeUp={() => game.end()} />}
      <Arena canvas={canvas} controls={controls} />
      {phase !== "over" && again && (
        <ActionIcon
          size={40}
          className={classes.pause}
          aria-label={t("Pause")}
          onClick={() => game.togglePause()}
        >
          <Icon name="pause" />
        </ActionIcon>
      )}
      <Modal
        opened={phase === "paused"}
        onClose={resume}
        closeOnEscape={false}
        title={t("Paused")}
        size="xs"
        returnFocus={false}
      >
        <Stack gap="sm" data-menu>
          <Button onClick={resume} data-autofocus>
            {t("Resume")}
          </Button>
          {again && (
            <ActionButton variant="default" action={again}>
              {t("Reset")}
            </ActionButton>
          )}
          <Button variant="default" onClick={onLeave}>
            {t("Main menu")}
          </Button>
          {state.score > 0 && (
            <Text size="sm" c="dimmed" ta="center">
              {t("If you stop here, your score so far counts.")}
            </Text>
          )}
          <Volume />
        </Stack>
      </Modal>
      {phase === "elsewhere" && <Elsewhere onTakeBack={() => location.reload()} />}
      {phase === "over" && <GameOver id={run.id} state={state} again={again} onLeave={onLeave} />}
    </PlayScreen>
  );
}
