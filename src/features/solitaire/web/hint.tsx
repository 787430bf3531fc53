import { Button } from "@mantine/core";
import { useQuery } from "@tanstack/react-query";
import { type ReactNode, useEffect, useState } from "react";
import { ApiError, api, call } from "#platform/public/client.ts";
import { t } from "#platform/public/ui.ts";
import type { GameView, Hint } from "../contract.ts";
import type { WholeTable } from "../rules/state.ts";
import type { Action, Play } from "./move-queue.ts";
import { fetchGame } from "./queries.ts";
import { Notice } from "./room.tsx";
import { proposeMove } from "./table/words.ts";

export interface Hinting {
  isShown: boolean;
  answer: Hint | undefined;
  error: Error | null;
  whyNot: string | false;
  askOrPlay(): void;
  close(): void;
}

/** Once asked for, hints go on after every move until they are closed. */
export function useHint(
  { game, waiting }: Play,
  isPaused: boolean,
  send: (action: Action) => void,
  hear: (game: GameView) => void,
): Hinting {
  const [isOn, setOn] = useState(false);
  const { id: gameID, version } = game;
  const whyNot =
    game.status !== "playing"
      ? t("This game is over")
      : game.contestId
        ? t("There are no hints when others play the same deal")
        : game.secretUntil !== null && t("The daily deal has no hints");
  const isShown = isOn && !whyNot && !isPaused;
  const { data, error, isFetching, refetch } = useQuery({
    queryKey: ["solitaire-hint", gameID, version],
    async queryFn() {
      try {
        return await call(
          api.POST("/v1/game/{gameID}/hint", { params: { path: { gameID } }, body: { version } }),
        );
      } catch (refusal) {
        // The game has moved on elsewhere, so asking again for this version could never succeed.
        if (refusal instanceof ApiError && refusal.status === 409) hear(await fetchGame(gameID));
        throw refusal;
      }
    },
    enabled: isShown && waiting === 0,
    staleTime: Number.POSITIVE_INFINITY,
    retry: false,
  });
  useEffect(() => {
    if (data && !game.hinted) hear({ ...game, ranked: false, hinted: true });
  }, [data, game, hear]);

  const answer = isShown && waiting === 0 && !isFetching ? data : undefined;
  return {
    isShown,
    answer,
    error: isFetching ? null : error,
    whyNot,
    askOrPlay() {
      setOn(true);
      if (answer?.move) send(answer.move);
      else if ((error && !isFetching) || answer?.winnable === null) refetch();
    },
    close: () => setOn(false),
  };
}

interface Props {
  hint: Hinting;
  table: WholeTable;
  /** What to offer when the game is lost. */
  wayOut: ReactNode;
}

export function HintNotice({
  hint: { isShown, answer, error, askOrPlay, close },
  table,
  wayOut,
}: Props): ReactNode {
  if (!isShown) return null;
  const isLost = answer?.winnable === false;
  const isThinking = !answer && !error;
  function words(): string {
    if (!answer) return error?.message ?? t("Thinking…");
    if (answer.move && answer.guess)
      return t("Only a guess, as no win was found: {move}.", { move: proposeMove(answer.move, table) });
    if (answer.move) return t("You can win: {move}.", { move: proposeMove(answer.move, table) });
    return isLost
      ? t("This game cannot be won from here.")
      : t("Undecided: the solver found no win, and no proof that there is none.");
  }
  return (
    <Notice onClose={close} closeLabel={t("No more hints")}>
      <span>{words()}</span>
      {isLost ? (
        wayOut
      ) : (
        <Button onClick={askOrPlay} aria-disabled={isThinking} data-disabled={isThinking || undefined}>
          {error || (answer && !answer.move) ? t("Try again") : t("Play it")}
        </Button>
      )}
    </Notice>
  );
}
