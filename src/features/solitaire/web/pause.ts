// A pause is no step of the game, so it stays out of the outbox: one that is lost holds no move up.
import { useDocumentVisibility } from "@mantine/hooks";
import { useEffect, useRef, useState } from "react";
import { ApiError, api, call, withStorage } from "#platform/public/client.ts";
import type { GameView } from "../contract.ts";
import type { Play } from "./move-queue.ts";
import { fetchGame } from "./queries.ts";

/** The positions at which this browser paused unasked. Such a pause ends unasked too, in whichever tab is looked at. */
const AWAY = { key: "pitstop.solitaire.away", kept: 20 };

function awayMarks(): string[] {
  return withStorage("local", (storage) => storage.getItem(AWAY.key))?.split(" ") ?? [];
}

function wasLeft({ id, version }: GameView): boolean {
  return awayMarks().includes(`${id}/${version}`);
}

function sendPause({ id: gameID, version }: GameView, isAway: boolean): Promise<GameView> {
  const marks = awayMarks().filter((mark) => !mark.startsWith(gameID));
  if (isAway) marks.push(`${gameID}/${version}`);
  withStorage("local", (storage) => storage.setItem(AWAY.key, marks.slice(-AWAY.kept).join(" ")));
  return call(api.POST("/v1/game/{gameID}/pause", { params: { path: { gameID } }, body: { version } }));
}

function sendResume({ id: gameID }: GameView): Promise<GameView> {
  return call(api.POST("/v1/game/{gameID}/resume", { params: { path: { gameID } }, body: {} }));
}

/** A game that was paused only by being left opens with its cards showing. */
export async function openGame(gameID: string): Promise<GameView> {
  const game = await fetchGame(gameID);
  return game.paused && !document.hidden && wasLeft(game) ? sendResume(game).catch(() => game) : game;
}

/** An attempt is ranked by the wall clock, so it has nothing to gain. */
function hasClockToStop({ status, version, paused, contestId }: GameView): boolean {
  return status === "playing" && version > 0 && !paused && !contestId;
}

export interface Pausing {
  isPaused: boolean;
  error: Error | undefined;
  pause(): void;
  resume(): void;
}

/** What the server has still to be told. */
interface Wish {
  to: "pause" | "leave" | "resume";
  error?: Error;
}

export function usePause({ game, waiting, isBlind }: Play, hear: (game: GameView) => void): Pausing {
  const [wish, setWish] = useState<Wish>();
  const [isSending, setSending] = useState(false);
  const isSeen = useDocumentVisibility() === "visible";
  const isBack = isSeen && !document.hidden && (wish ? wish.to === "leave" : game.paused && wasLeft(game));
  if (isBack) setWish({ to: "resume" });

  const latest = useRef({ game, wish });
  latest.current = { game, wish };
  useEffect(() => {
    const { game, wish } = latest.current;
    const isRunning = hasClockToStop(wish?.to === "resume" ? { ...game, paused: false } : game);
    if (!isSeen && isRunning && wish?.to !== "pause") setWish({ to: "leave" });
  }, [isSeen]);
  useEffect(
    () => () => {
      const { game, wish } = latest.current;
      if (hasClockToStop(game)) sendPause(game, wish?.to !== "pause").catch(() => {});
    },
    [],
  );

  useEffect(() => {
    if (!wish || wish.error || isSending || waiting > 0) return;
    setSending(true);
    (wish.to === "resume" ? sendResume(game) : sendPause(game, wish.to === "leave"))
      .catch((error) => {
        if (error instanceof ApiError && error.status === 409) return fetchGame(game.id);
        throw error;
      })
      .then(hear)
      .then(
        () => setWish((now) => (now === wish ? undefined : now)),
        (error) => setWish((now) => (now === wish ? { ...wish, error } : now)),
      )
      .finally(() => setSending(false));
  }, [wish, isSending, waiting, game, hear]);

  return {
    isPaused: game.status === "playing" && (isBlind || (wish ? wish.to !== "resume" : game.paused)),
    error: wish?.error,
    pause: () => setWish({ to: "pause" }),
    resume: () => setWish({ to: "resume" }),
  };
}
