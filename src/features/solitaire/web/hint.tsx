import { Button, CloseButton } from "@mantine/core";
import { useQuery } from "@tanstack/react-query";
import { type ReactNode, useEffect, useState } from "react";
import { api, call } from "#platform/public/client.ts";
import type { GameView, Hint } from "../contract.ts";
import type { Table } from "../rules/state.ts";
import type { Action, Play } from "./move-queue.ts";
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
  send: (action: Action) => void,
  hear: (game: GameView) => void,
): Hinting {
  const [isOn, setOn] = useState(false);
  const { id: gameID, version } = game;
  const whyNot =
    game.status !== "playing"
      ? "This game is over"
      : game.secretUntil !== null && "The daily deal has no hints";
  const isShown = isOn && !whyNot;
  const { data, error, refetch } = useQuery({
    queryKey: ["solitaire-hint", gameID, version],
    queryFn: () =>
      call(api.POST("/v1/game/{gameID}/hint", { params: { path: { gameID } }, body: { version } })),
    enabled: isShown && waiting === 0,
    staleTime: Number.POSITIVE_INFINITY,
    retry: false,
  });
  useEffect(() => {
    if (data && game.ranked) hear({ ...game, ranked: false });
  }, [data, game, hear]);

  const answer = isShown && waiting === 0 ? data : undefined;
  return {
    isShown,
    answer,
    error,
    whyNot,
    askOrPlay() {
      setOn(true);
      if (answer?.move) send(answer.move);
      else if (error || answer?.winnable === null) refetch();
    },
    close: () => setOn(false),
  };
}

interface Props {
  hint: Hinting;
  table: Table;
  onUndo: (() => void) | undefined;
  onGiveUp(): void;
}

export function HintNotice({
  hint: { isShown, answer, error, askOrPlay, close },
  table,
  onUndo,
  onGiveUp,
}: Props): ReactNode {
  if (!isShown) return null;
  const isLost = answer?.winnable === false;
  function words(): string {
    if (!answer) return error?.message ?? "Thinking…";
    if (answer.move) return `You can win: ${proposeMove(answer.move, table)}.`;
    return isLost
      ? "This game cannot be won from here."
      : "Undecided: the solver found no win, and no proof that there is none.";
  }
  return (
    <Notice>
      {words()}
      {isLost ? (
        <Button onClick={onUndo ?? onGiveUp}>{onUndo ? "Undo" : "Give up"}</Button>
      ) : (
        <Button onClick={askOrPlay}>{error || answer?.winnable === null ? "Try again" : "Play it"}</Button>
      )}
      <CloseButton variant="transparent" c="white" aria-label="No more hints" onClick={close} />
    </Notice>
  );
}
