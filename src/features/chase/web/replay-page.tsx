import { Button, VisuallyHidden } from "@mantine/core";
import { useQuery } from "@tanstack/react-query";
import { lazy, type ReactNode, useEffect, useMemo, useRef, useState } from "react";
import { Link, useLocation, useParams } from "react-router";
import { api, call } from "#platform/public/client.ts";
import {
  eachFrame,
  Found,
  formatDate,
  formatNumber,
  Loading,
  Page,
  Problem,
  ReplayControls,
} from "#platform/public/ui.ts";
import { ContestStrip } from "#play/public/ui.ts";
import type { AnyReplay, Replay } from "../contract.ts";
import { knowsRules, rulesOf } from "../rules/classic/replay.ts";
import { TICKS_PER_SECOND } from "../rules/classic/tuning.ts";
import { Attempt } from "./attempt.tsx";
import classes from "./chase.module.css";
import { createPlayback } from "./playback.ts";
import { describe } from "./stage/panel.ts";
import { Runner } from "./stage/runner.ts";
import { Stage } from "./stage/stage.ts";
import { useLoading } from "./use-loading.ts";

const SurvivalGame = lazy(() => import("./survival/game-page.tsx"));

/** How often the slider follows the game. */
const SHOWN_EVERY_TICKS = 10;

function Player({ game }: { game: Replay }): ReactNode {
  const playback = useMemo(() => createPlayback(game), [game]);
  const canvas = useRef<HTMLCanvasElement>(null);
  const [runner, setRunner] = useState<Runner>();
  const [state, setState] = useState(() => playback.stateAt(0));
  const [isPaused, setPaused] = useState(false);
  const [speed, setSpeed] = useState(1);

  useEffect(() => {
    if (!canvas.current) return;
    const running = new Runner(
      new Stage(canvas.current),
      rulesOf(game),
      playback.stateAt(0),
      ({ tick }) => playback.inputs[tick],
    );
    setRunner(running);
    return eachFrame((milliseconds) => {
      running.frame(milliseconds);
      const { now } = running.moment;
      setState((shown) =>
        now.tick - shown.tick >= SHOWN_EVERY_TICKS || now.tick === playback.inputs.length ? now : shown,
      );
    });
  }, [game, playback]);

  useEffect(() => {
    if (runner) runner.speed = isPaused ? 0 : speed;
  }, [runner, isPaused, speed]);

  function seek(tick: number): void {
    const there = playback.stateAt(tick);
    runner?.jumpTo(there);
    setState(there);
  }

  return (
    <>
      <div className={classes.theatre}>
        <canvas ref={canvas} role="img" aria-label="The arena" />
        <VisuallyHidden role="status">{describe(state)}</VisuallyHidden>
      </div>
      <ReplayControls
        at={state.tick / TICKS_PER_SECOND}
        length={playback.inputs.length / TICKS_PER_SECOND}
        isPaused={isPaused}
        speed={speed}
        onSeek={(second) => seek(second * TICKS_PER_SECOND)}
        onPause={setPaused}
        onSpeed={setSpeed}
      />
    </>
  );
}

export default function ReplayPage(): ReactNode {
  const { id = "" } = useParams();
  const isLoaded = useLoading() === 1;
  const query = useQuery({
    queryKey: ["chase-replay", id, useLocation().key],
    queryFn: () => call(api.GET("/chase/games/{id}", { params: { path: { id } } })) as Promise<AnyReplay>,
    refetchOnWindowFocus: false,
    refetchOnReconnect: false,
    // An attempt in a contest is a replay the next time.
    gcTime: 0,
  });
  return (
    <Found query={query} action="Play Monster Chase" to="/chase">
      {(game) =>
        game.mode === "survival" ? (
          <SurvivalGame key={id} game={game} />
        ) : game.contestId && game.startedMsAgo !== undefined && knowsRules(game) ? (
          <Attempt key={id} replay={game} contestId={game.contestId} />
        ) : (
          <Page
            title={`${game.player?.username ?? "Someone"} scored ${formatNumber(game.score)}`}
            lead={`Monster Chase on ${game.difficulty}, to level ${game.level}, ${formatDate(game.date)}`}
            width={1000}
            aside={
              <Button component={Link} to="/chase">
                Play Monster Chase
              </Button>
            }
          >
            {game.contestId && <ContestStrip id={game.contestId} isInset />}
            {!knowsRules(game) ? (
              <Problem error={new Error("The game has been updated. Reload this page to watch.")} />
            ) : isLoaded ? (
              <Player key={id} game={game} />
            ) : (
              <Loading />
            )}
          </Page>
        )
      }
    </Found>
  );
}
