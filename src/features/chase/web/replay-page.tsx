import { ActionIcon, Button, Group, SegmentedControl, Slider, Text, VisuallyHidden } from "@mantine/core";
import { useQuery } from "@tanstack/react-query";
import { type ReactNode, useEffect, useMemo, useRef, useState } from "react";
import { Link, useLocation, useParams } from "react-router";
import { api, call } from "#platform/public/client.ts";
import {
  ContestStrip,
  Found,
  formatDate,
  formatNumber,
  formatSeconds,
  Icon,
  Loading,
  Page,
  Problem,
  Volume,
} from "#platform/public/ui.ts";
import type { Replay } from "../contract.ts";
import { knowsRules, rulesOf } from "../rules/replay.ts";
import { TICKS_PER_SECOND } from "../rules/tuning.ts";
import { Attempt } from "./attempt.tsx";
import classes from "./chase.module.css";
import { createPlayback } from "./playback.ts";
import { describe } from "./stage/panel.ts";
import { eachFrame, Runner } from "./stage/runner.ts";
import { Stage } from "./stage/stage.ts";
import { useLoading } from "./use-loading.ts";

const SPEEDS = [0.5, 1, 2, 4, 8];
/** How often the slider follows the game. */
const SHOWN_EVERY_TICKS = 10;

function Player({ game }: { game: Replay }): ReactNode {
  const playback = useMemo(() => createPlayback(game), [game]);
  const canvas = useRef<HTMLCanvasElement>(null);
  const [runner, setRunner] = useState<Runner>();
  const [state, setState] = useState(() => playback.stateAt(0));
  const [isPaused, setPaused] = useState(false);
  const [speed, setSpeed] = useState(1);
  const length = playback.inputs.length;
  const hasEnded = state.tick === length;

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

  function toggle(): void {
    if (hasEnded) seek(0);
    setPaused(!hasEnded && !isPaused);
  }

  const [label, icon] = hasEnded
    ? (["Watch again", "again"] as const)
    : isPaused
      ? (["Play", "play"] as const)
      : (["Pause", "pause"] as const);
  const seconds = Math.floor(state.tick / TICKS_PER_SECOND);
  return (
    <>
      <div className={classes.theatre}>
        <canvas ref={canvas} role="img" aria-label="The arena" />
        <VisuallyHidden role="status">{describe(state)}</VisuallyHidden>
      </div>
      <Group>
        <Group wrap="nowrap" flex="1 1 320px">
          <ActionIcon size={42} aria-label={label} onClick={toggle}>
            <Icon name={icon} />
          </ActionIcon>
          <Slider
            flex={1}
            thumbLabel="Time"
            label={null}
            max={Math.ceil(length / TICKS_PER_SECOND)}
            value={state.tick / TICKS_PER_SECOND}
            onChange={(second) => seek(second * TICKS_PER_SECOND)}
          />
          <Text fw={700} miw={84} ta="right">
            {formatSeconds(seconds)} / {formatSeconds(game.duration)}
          </Text>
        </Group>
        <SegmentedControl
          aria-label="Speed"
          value={String(speed)}
          onChange={(value) => setSpeed(Number(value))}
          data={SPEEDS.map((each) => ({ value: String(each), label: `${each}×` }))}
        />
        <Volume />
      </Group>
    </>
  );
}

export default function ReplayPage(): ReactNode {
  const { id = "" } = useParams();
  const isLoaded = useLoading() === 1;
  const query = useQuery({
    queryKey: ["chase-replay", id, useLocation().key],
    queryFn: () => call(api.GET("/chase/games/{id}", { params: { path: { id } } })) as Promise<Replay>,
    refetchOnWindowFocus: false,
    refetchOnReconnect: false,
    // An attempt in a contest is a replay the next time.
    gcTime: 0,
  });
  return (
    <Found query={query} action="Play Monster Chase" to="/chase">
      {(game) =>
        game.contestId && game.startedMsAgo !== undefined && knowsRules(game) ? (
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
