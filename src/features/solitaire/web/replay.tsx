import { ActionIcon, VisuallyHidden } from "@mantine/core";
import { useQuery } from "@tanstack/react-query";
import { type ReactNode, useEffect, useMemo, useState } from "react";
import { must } from "#kernel/must.ts";
import { formatSeconds, Icon, type IconName, Loaded, t } from "#platform/public/ui.ts";
import { usePlayerName } from "#play/public/client.ts";
import type { PublicUser } from "#site/public/contract.ts";
import type { GameView, Review } from "../contract.ts";
import { countOnStacks, wholeTable } from "../rules/state.ts";
import { isDecidedByTime } from "../rules/variants.ts";
import classes from "./game.module.css";
import { modeName } from "./names.ts";
import { fetchHistory, likeGame, sameDeal, useDeal } from "./queries.ts";
import { ReviewNote, useReview } from "./review.tsx";
import { gameFigures, Notice, Room, Tool } from "./room.tsx";
import { indexOf, keptSteps, type Steps, winningSteps } from "./steps.ts";
import { CardsLayer } from "./table/cards-layer.tsx";
import { Surface } from "./table/surface.tsx";
import { describeMove } from "./table/words.ts";

const PAGE_SIZE = 100;
const STEP_MS = 600;
const SPEEDS = [1, 2, 4];

interface Recording {
  steps: Steps;
  player: PublicUser | null;
}

/** A review judges the moves that stood, so it leaves out those that were undone. */
async function fetchRecording({ id, status }: GameView): Promise<Recording> {
  const first = await fetchHistory(id, 1, PAGE_SIZE);
  const laterPages = Array.from({ length: Math.ceil(first.total / PAGE_SIZE) - 1 }, (_, at) => at + 2);
  const rest = await Promise.all(laterPages.map((page) => fetchHistory(id, page, PAGE_SIZE)));
  const steps = [first, ...rest].flatMap(({ items }): Steps => items);
  return {
    steps: status === "given-up" ? keptSteps(steps) : steps,
    player: first.revealed ? first.player : null,
  };
}

function Control({ icon, label, onClick }: { icon: IconName; label: string; onClick(): void }): ReactNode {
  return (
    <ActionIcon variant="subtle" color="white" c="white" size={36} aria-label={label} onClick={onClick}>
      <Icon name={icon} />
    </ActionIcon>
  );
}

/** Green while the game could be won, red once it could not, and a pin at the move between. */
function Verdicts({
  review: { outcome, line, losingMove },
  steps,
}: {
  review: Review;
  steps: Steps;
}): ReactNode {
  const share = (version: number): string => `${(100 * indexOf(steps, version)) / (steps.length - 1 || 1)}%`;
  const style = {
    "--winnable": outcome === "still-winnable" ? "100%" : share(losingMove?.version ?? line?.version ?? 0),
    "--rest": outcome === "undecided" ? "#9aa3b8" : "#ff7a6b",
  };
  return (
    <div className={classes.verdicts} style={{ ...style, left: 8 }}>
      {losingMove && (
        <span role="img" aria-label={t("Move {number} lost the game", { number: losingMove.number })} />
      )}
    </div>
  );
}

/** An attempt that was handed in counts just as one that the clock ended, so neither is called given up. */
function outcomeOf({ status, contestId, state, variant, score, seconds }: GameView, name: string): string {
  const time = formatSeconds(seconds);
  if (status === "won")
    return isDecidedByTime(variant)
      ? t("won in {time} by {name}", { time, name })
      : t("{score, plural, one {# point} other {# points}} in {time} by {name}", { score, time, name });
  return contestId
    ? t("{count, plural, one {# card} other {# cards}} up by {name}", { count: countOnStacks(state), name })
    : t("given up by {name}", { name });
}

function Player({ game, steps: played, player }: Recording & { game: GameView }): ReactNode {
  const review = useReview(game);
  const playerName = usePlayerName(game.contestId, player);
  const [line, setLine] = useState<Steps>();
  const steps = line ?? played;
  const last = steps.length - 1;
  // A win is watched from the deal. A game that was given up opens where it ended.
  const [at, setAt] = useState(game.status === "won" ? 0 : last);
  const [wantsToRun, setRunning] = useState(false);
  const [speed, setSpeed] = useState(1);
  const deal = useDeal();
  const lastWinnable = indexOf(played, review.data?.line?.version);
  const isRunning = wantsToRun && at < last;
  const { state: cards, move, action, points, moves, seconds } = must(steps[at]);
  const state = useMemo(() => wholeTable(cards), [cards]);

  useEffect(() => {
    if (!isRunning) return;
    const timer = setTimeout(() => setAt(at + 1), STEP_MS / speed);
    return () => clearTimeout(timer);
  }, [isRunning, at, speed]);

  function seek(to: number): void {
    setRunning(false);
    setAt(Math.max(0, Math.min(to, last)));
  }

  function toggle(): void {
    if (at === last) setAt(0);
    setRunning(!isRunning);
  }

  function showLosingMove(): void {
    setLine(undefined);
    setRunning(false);
    setAt(lastWinnable);
  }

  function playLine(): void {
    setLine(winningSteps(played, game, must(review.data?.line)));
    setAt(0);
    setRunning(true);
  }

  const tools = (
    <>
      <Tool icon="again" whyNot={deal.isPending && t("Dealing")} onClick={() => deal.mutate(sameDeal(game))}>
        {t("Play this deal again")}
      </Tool>
      <Tool icon="plus" whyNot={deal.isPending && t("Dealing")} onClick={() => deal.mutate(likeGame(game))}>
        {t("New game")}
      </Tool>
    </>
  );
  const footer = (
    <>
      {game.status === "given-up" && (
        <ReviewNote
          review={review}
          steps={played}
          isOnLine={line !== undefined}
          onShow={showLosingMove}
          onPlay={playLine}
        />
      )}
      <div className={classes.controls}>
        <Control icon="back" label={t("Previous step")} onClick={() => seek(at - 1)} />
        <Control
          icon={isRunning ? "pause" : "play"}
          label={isRunning ? t("Pause") : t("Play")}
          onClick={toggle}
        />
        <Control icon="forward" label={t("Next step")} onClick={() => seek(at + 1)} />
      </div>
      <div className={classes.timeline}>
        {review.data && !line && <Verdicts review={review.data} steps={played} />}
        <input
          type="range"
          className={classes.scrubber}
          aria-label={t("Step")}
          aria-valuetext={t("{at} of {last}", { at, last })}
          max={last}
          value={at}
          onChange={({ target }) => seek(target.valueAsNumber)}
        />
      </div>
      <button
        type="button"
        className={classes.tool}
        aria-label={t("Speed: {speed}×", { speed })}
        onClick={() => setSpeed(SPEEDS.find((faster) => faster > speed) ?? 1)}
      >
        {speed}×
      </button>
    </>
  );
  const words = !move
    ? t("The start.")
    : action === "undo"
      ? t("A move is undone.")
      : describeMove(move, state);
  const notices = deal.error ? (
    <Notice>{deal.error.message}</Notice>
  ) : (
    !isRunning && <VisuallyHidden>{words}</VisuallyHidden>
  );
  const marked = !line && at === lastWinnable ? review.data?.losingMove?.move : undefined;
  const heading = (
    line
      ? [t("A winning line"), modeName(game)]
      : [t("Replay"), modeName(game), outcomeOf(game, playerName ?? t("a deleted player"))]
  ).join(" · ");

  return (
    <Room
      heading={heading}
      contestId={game.contestId}
      figures={gameFigures(points, seconds, moves)}
      tools={tools}
      notices={notices}
      footer={footer}
    >
      <Surface table={state} kind={game}>
        {(layout, space) => (
          <CardsLayer table={state} layout={layout} space={space} scene="play" marked={marked} />
        )}
      </Surface>
    </Room>
  );
}

export function Replay({ game }: { game: GameView }): ReactNode {
  const recording = useQuery({
    queryKey: ["solitaire", "recording", game.id],
    queryFn: () => fetchRecording(game),
    staleTime: Number.POSITIVE_INFINITY,
  });
  return <Loaded query={recording}>{(loaded) => <Player game={game} {...loaded} />}</Loaded>;
}
