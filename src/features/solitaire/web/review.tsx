import { Button } from "@mantine/core";
import { type UseQueryResult, useQuery } from "@tanstack/react-query";
import type { ReactNode } from "react";
import { must } from "#kernel/must.ts";
import { api, call } from "#platform/public/client.ts";
import { t } from "#platform/public/ui.ts";
import type { GameView, Review } from "../contract.ts";
import { wholeTable } from "../rules/state.ts";
import classes from "./game.module.css";
import { indexOf, type Steps } from "./steps.ts";
import { proposeMove } from "./table/words.ts";

export function useReview({ id: gameID, status }: GameView): UseQueryResult<Review> {
  return useQuery({
    queryKey: ["solitaire-review", gameID],
    queryFn: () => call(api.GET("/v1/game/{gameID}/review", { params: { path: { gameID } } })),
    enabled: status === "given-up",
    staleTime: Number.POSITIVE_INFINITY,
  });
}

function verdictOf({ outcome, losingMove, line }: Review, steps: Steps): string {
  const before = line && must(steps[indexOf(steps, line.version)]);
  if (losingMove && before)
    return t("This deal could be won until move {number}, when this was the choice: {move}.", {
      number: losingMove.number,
      move: proposeMove(losingMove.move, wholeTable(before.state)),
    });
  if (outcome === "never-winnable") return t("This deal could not be won, whatever was played.");
  if (outcome === "still-winnable") return t("This game could still be won when it ended.");
  return before
    ? t("This deal could be won at least until move {moves}. Where it was lost, if at all, is undecided.", {
        moves: before.moves,
      })
    : t("Undecided: the solver found no win for this deal, and no proof that there is none.");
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
        {data ? verdictOf(data, steps) : (error?.message ?? t("Looking for the move that lost it…"))}
      </span>
      {error && (
        <Button size="xs" onClick={() => refetch()}>
          {t("Try again")}
        </Button>
      )}
      {(data?.losingMove || isOnLine) && (
        <Button size="xs" variant="default" onClick={onShow}>
          {isOnLine ? t("Back to the game") : t("Show that move")}
        </Button>
      )}
      {data?.line && !isOnLine && (
        <Button size="xs" onClick={onPlay}>
          {t("Play a winning line")}
        </Button>
      )}
    </div>
  );
}
