import { Button } from "@mantine/core";
import { type UseQueryResult, useQuery } from "@tanstack/react-query";
import type { ReactNode } from "react";
import { must } from "#kernel/must.ts";
import { api, call } from "#platform/public/client.ts";
import type { GameView, History, Review } from "../contract.ts";
import { applyMove } from "../rules/moves.ts";
import { conceal, type DrawCount, type State, scoreOf } from "../rules/state.ts";
import classes from "./game.module.css";
import { proposeMove } from "./table/words.ts";

type Steps = History["items"][number][];

export function useReview({ id: gameID, status }: GameView): UseQueryResult<Review> {
  return useQuery({
    queryKey: ["solitaire-review", gameID],
    queryFn: () => call(api.GET("/v1/game/{gameID}/review", { params: { path: { gameID } } })),
    enabled: status === "given-up",
    staleTime: Number.POSITIVE_INFINITY,
  });
}

/** A review's line as steps of a replay, scored as it would have been. */
export function winningSteps(played: Steps, drawCount: DrawCount, line: NonNullable<Review["line"]>): Steps {
  const path: State[] = [{ ...must(played[0]).state, drawCount, points: 0, turnovers: 0 }];
  for (const { action, move } of played.slice(1, line.version + 1)) {
    if (action === "undo") path.pop();
    else path.push(applyMove(must(path.at(-1)), must(move)));
  }
  const start = must(played[line.version]);
  let state = must(path.at(-1));
  const steps = line.moves.map((move, before): Steps[number] => {
    state = applyMove(state, move);
    return {
      ...start,
      action: "move",
      move,
      state: conceal(state),
      score: scoreOf(state),
      moves: start.moves + before + 1,
    };
  });
  return [{ ...start, move: null }, ...steps];
}

function verdictOf({ outcome, losingMove, line }: Review, steps: Steps): string {
  const before = line && must(steps[line.version]);
  if (losingMove && before)
    return `This deal could be won until move ${losingMove.number}, when the choice was to ${proposeMove(losingMove.move, before.state)}.`;
  if (outcome === "never-winnable") return "This deal could not be won, whatever was played.";
  if (outcome === "still-winnable") return "This game could still be won when it was given up.";
  return before
    ? `This deal could be won at least until move ${before.moves}. Where it was lost, if at all, is undecided.`
    : "Undecided: the solver found no win for this deal, and no proof that there is none.";
}

interface Props {
  review: UseQueryResult<Review>;
  steps: Steps;
  isOnLine: boolean;
  onShow(): void;
  onPlay(): void;
}

export function ReviewNote({
  review: { data, error, refetch },
  steps,
  isOnLine,
  onShow,
  onPlay,
}: Props): ReactNode {
  return (
    <div className={classes.review}>
      <span role="status">
        {data ? verdictOf(data, steps) : (error?.message ?? "Looking for the move that lost it…")}
      </span>
      {error && (
        <Button size="xs" onClick={() => refetch()}>
          Try again
        </Button>
      )}
      {(data?.losingMove || isOnLine) && (
        <Button size="xs" variant="default" onClick={onShow}>
          {isOnLine ? "Back to the game" : "Show that move"}
        </Button>
      )}
      {data?.line && !isOnLine && (
        <Button size="xs" onClick={onPlay}>
          Play a winning line
        </Button>
      )}
    </div>
  );
}
