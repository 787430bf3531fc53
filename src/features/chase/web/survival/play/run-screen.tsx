import { ActionIcon } from "@mantine/core";
import { type ReactNode, useState } from "react";
import { useNavigate } from "react-router";
import { ownerOf } from "#platform/public/client.ts";
import { DeadEnd, Icon, t, useNow } from "#platform/public/ui.ts";
import { useGame } from "#play/public/client.ts";
import { Elsewhere, PlayScreen } from "#play/public/ui.ts";
import { useSignInLinks, useUser } from "#site/public/client.ts";
import { PAGES } from "../../../pages.ts";
import { CHARACTERS } from "../../../rules/survival/cast.ts";
import { versionOf } from "../../../rules/survival/versions.ts";
import { type SurvivalRun, survivalRuns } from "../../unsent-runs.ts";
import { Hud } from "../hud.tsx";
import { Coach, controlsHint } from "./coach.tsx";
import { Contest, PickDeadline } from "./contest.tsx";
import { EndScreen } from "./end-screen.tsx";
import { SurvivalGame } from "./game.ts";
import { PauseMenu } from "./menus.tsx";
import { PickDialog } from "./pick-dialog.tsx";
import classes from "./play.module.css";
import { DashButton, Thumb } from "./touch.tsx";

function Ready({ game: { controls, state } }: { game: SurvivalGame }): ReactNode {
  useNow(500);
  return (
    <section className={classes.card} aria-label={t("Before the start")}>
      <h2>{t("Catch the golden monster")}</h2>
      <p>{t("That is how you level up. Your weapons fire by themselves.")}</p>
      <p>{controlsHint(controls)}</p>
      {versionOf(state).hasOwnDashes && (
        <p>
          {t(CHARACTERS[state.character].name)}: {t(CHARACTERS[state.character].dash.text)}.
        </p>
      )}
      <strong>{t("Move to start")}</strong>
    </section>
  );
}

function Screen({ run, onTakeBack }: { run: SurvivalRun; onTakeBack(): void }): ReactNode {
  const [game] = useState(() => new SurvivalGame(run));
  const { screen, canvas, view } = useGame(game);
  const { phase, state, isRunning } = game;
  const navigate = useNavigate();

  return (
    <PlayScreen ref={screen} title={t("Monster Chase: Survival")} data-phase={phase}>
      {run.contestId && <Contest id={run.contestId} game={game} />}
      <div className={classes.field}>
        <canvas ref={canvas} role="img" aria-label={t("The arena")} />
        <Thumb game={game} />
        <div className={classes.over}>
          {phase === "seeking" ? (
            <p role="status" className={classes.card}>
              {t("Finding where you were…")}
            </p>
          ) : (
            <Hud recording={game.recording} view={view} />
          )}
          {phase === "ready" && (
            <>
              <Ready game={game} />
              <ActionIcon
                size={40}
                className={classes.corner}
                aria-label={t("Back")}
                onClick={() => navigate(PAGES.survival, { replace: true })}
              >
                <Icon name="back" />
              </ActionIcon>
            </>
          )}
          {isRunning && (
            <>
              <Coach game={game} />
              <DashButton game={game} />
              {!run.contestId && (
                <ActionIcon
                  size={40}
                  className={classes.corner}
                  aria-label={t("Pause")}
                  onClick={() => game.pause()}
                >
                  <Icon name="pause" />
                </ActionIcon>
              )}
            </>
          )}
          {phase === "picking" && (
            <PickDialog
              key={state.offers}
              run={state}
              note={run.contestId && <PickDeadline onEnd={() => game.pick(0)} />}
              onPick={(index) => game.pick(index)}
              onReroll={() => game.reroll()}
            />
          )}
        </div>
      </div>
      {phase === "paused" && <PauseMenu game={game} />}
      {phase === "elsewhere" && <Elsewhere onTakeBack={onTakeBack} />}
      {phase === "over" && <EndScreen game={game} />}
    </PlayScreen>
  );
}

function OwnRun({ run: first }: { run: SurvivalRun }): ReactNode {
  const [run, setRun] = useState(() => survivalRuns.find(first.id) ?? first);
  const navigate = useNavigate();
  function takeBack(): void {
    const kept = survivalRuns.find(run.id);
    if (kept) setRun(kept);
    else navigate(`/chase/games/${run.id}`, { replace: true });
  }
  return <Screen key={run.holder} run={run} onTakeBack={takeBack} />;
}

/** Plays a run from where its inputs end, for as long as its player is logged in. */
export function RunScreen({ run }: { run: SurvivalRun }): ReactNode {
  const user = useUser();
  const { login } = useSignInLinks();
  if (!run.offline && user?.id !== ownerOf(run))
    return (
      <DeadEnd title={t("This run's player has logged out")} action={t("Log in")} to={login}>
        {t("This browser keeps the run until they log in again.")}
      </DeadEnd>
    );
  return <OwnRun run={run} />;
}
