import { VisuallyHidden } from "@mantine/core";
import { type ReactNode, useEffect, useRef, useState } from "react";
import { useNavigate } from "react-router";
import { ownerOf } from "#platform/public/client.ts";
import {
  DeadEnd,
  Icon,
  PageTitle,
  PlayButton,
  PlayScreen,
  useNow,
  useWakeLock,
} from "#platform/public/ui.ts";
import { useSignInLinks, useUser } from "#site/public/client.ts";
import { PAGES } from "../../../pages.ts";
import { Hud } from "../hud.tsx";
import { type KeptRun, keptRun } from "../kept-runs.ts";
import { Coach, HINTS } from "./coach.tsx";
import { Contest, PickDeadline } from "./contest.tsx";
import { EndScreen } from "./end-screen.tsx";
import { Elsewhere, PauseMenu } from "./menus.tsx";
import { PickDialog } from "./pick-dialog.tsx";
import classes from "./play.module.css";
import type { Session } from "./session.ts";
import { DashButton, Thumb } from "./touch.tsx";
import { useSession } from "./use-session.ts";

const TITLE = "Monster Chase: Survival";

function Ready({ session: { controls } }: { session: Session }): ReactNode {
  useNow(500);
  const { move, dash } = HINTS[controls.device];
  return (
    <section className={classes.card} aria-label="Before the start">
      <h2>Catch the golden monster</h2>
      <p>That is how you level up. Your weapons fire by themselves.</p>
      <p>
        {move}. {dash}.
      </p>
      <strong>Move to start</strong>
    </section>
  );
}

function Screen({ game, onTakeBack }: { game: KeptRun; onTakeBack(): void }): ReactNode {
  const { session, canvas, theatre } = useSession(game);
  const { phase, run } = session;
  const navigate = useNavigate();
  const screen = useRef<HTMLDivElement>(null);
  const isRunning = phase === "running";
  // A gamepad does not keep a display awake.
  useWakeLock(isRunning);
  // So that the keys press no button that was left with the focus.
  useEffect(() => void (isRunning && screen.current?.focus()), [isRunning]);

  return (
    <PlayScreen ref={screen} tabIndex={-1} className={classes.screen} data-phase={phase}>
      <PageTitle>{TITLE}</PageTitle>
      <VisuallyHidden component="h1">{TITLE}</VisuallyHidden>
      {game.contestId && <Contest id={game.contestId} session={session} />}
      <div className={classes.field}>
        <canvas ref={canvas} role="img" aria-label="The arena" />
        <Thumb session={session} />
        <div className={classes.over}>
          {phase === "winding" ? (
            <p role="status" className={classes.card}>
              Finding where you were…
            </p>
          ) : (
            <Hud source={session} theatre={theatre} />
          )}
          {phase === "ready" && (
            <>
              <Ready session={session} />
              <PlayButton
                className={classes.corner}
                aria-label="Back"
                onPress={() => navigate(PAGES.survival, { replace: true })}
              >
                <Icon name="back" />
              </PlayButton>
            </>
          )}
          {isRunning && (
            <>
              <Coach session={session} />
              <DashButton session={session} />
              {!game.contestId && (
                <PlayButton className={classes.corner} aria-label="Pause" onPress={() => session.pause()}>
                  <Icon name="pause" />
                </PlayButton>
              )}
            </>
          )}
          {phase === "picking" && (
            <PickDialog
              key={run.level}
              run={run}
              note={game.contestId && <PickDeadline onEnd={() => session.pick(0)} />}
              onPick={(index) => session.pick(index)}
            />
          )}
        </div>
      </div>
      {phase === "paused" && <PauseMenu session={session} />}
      {phase === "elsewhere" && <Elsewhere onTakeBack={onTakeBack} />}
      {phase === "over" && <EndScreen session={session} />}
    </PlayScreen>
  );
}

function OwnRun({ game: first }: { game: KeptRun }): ReactNode {
  const [game, setGame] = useState(() => keptRun(first.id) ?? first);
  const navigate = useNavigate();
  function takeBack(): void {
    const kept = keptRun(game.id);
    if (kept) setGame(kept);
    else navigate(`/chase/games/${game.id}`, { replace: true });
  }
  return <Screen key={game.holder} game={game} onTakeBack={takeBack} />;
}

/** Plays a run from where its inputs end, for as long as its player is logged in. */
export function RunScreen({ game }: { game: KeptRun }): ReactNode {
  const user = useUser();
  const { login } = useSignInLinks();
  if (user?.id !== ownerOf(game))
    return (
      <DeadEnd title="This run's player has logged out" action="Log in" to={login}>
        This browser keeps the run until they log in again.
      </DeadEnd>
    );
  return <OwnRun game={game} />;
}
