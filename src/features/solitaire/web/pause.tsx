import { Button, Text, Title } from "@mantine/core";
import { useDocumentVisibility, useWindowEvent } from "@mantine/hooks";
import { type ReactNode, useEffect, useEffectEvent, useState } from "react";
import { range } from "#kernel/numbers.ts";
import { ApiError, post, useQueue, withStorage } from "#platform/public/client.ts";
import { Problem, t } from "#platform/public/ui.ts";
import type { GameView } from "../contract.ts";
import classes from "./game.module.css";
import { type Play, queueNameOf } from "./move-queue.ts";
import { fetchGame } from "./queries.ts";
import { focusTable } from "./table/keys.ts";

/** The positions at which this browser paused unasked. Such a pause ends unasked too, in whichever tab is looked at. */
const AWAY = { key: "pitstop.solitaire.away", kept: 20 };

function awayMarks(): string[] {
  return withStorage("local", (storage) => storage.getItem(AWAY.key))?.split(" ") ?? [];
}

function wasLeft({ id, version }: GameView): boolean {
  return awayMarks().includes(`${id}/${version}`);
}

/** Moves that are still on their way may arrive before the pause, so each of their versions is marked. */
function markAway({ game: { id, version }, waiting }: Play, isAway: boolean): void {
  const marks = awayMarks().filter((mark) => !mark.startsWith(id));
  if (isAway) marks.push(...range(waiting + 1).map((ahead) => `${id}/${version + ahead}`));
  withStorage("local", (storage) => storage.setItem(AWAY.key, marks.slice(-AWAY.kept).join(" ")));
}

/** A pause is meant for this version, so that a forgotten tab cannot stop a game that went on elsewhere. */
function pauseBody({ game: { version }, waiting }: Play): { version?: number } {
  return waiting > 0 ? {} : { version };
}

/** It goes through the outbox, behind the game's moves, and so is sent until it has arrived. */
function send(action: "pause" | "resume", gameID: string, body = {}): Promise<GameView> {
  const queue = queueNameOf(gameID);
  return post("post", `/v1/game/{gameID}/${action}`, { queue, params: { gameID }, body, mayFail: true });
}

function sendPause(play: Play, isAway: boolean): Promise<GameView> {
  markAway(play, isAway);
  return send("pause", play.game.id, pauseBody(play));
}

/** A page that is closing has its requests cancelled, but for a beacon. */
function sendLastPause(play: Play, isAway: boolean): void {
  markAway(play, isAway);
  const body = new Blob([JSON.stringify(pauseBody(play))], { type: "application/json" });
  navigator.sendBeacon(`/v1/game/${play.game.id}/pause`, body);
}

/** A game that was paused only by being left opens with its cards showing. */
export async function openGame(gameID: string): Promise<GameView> {
  const game = await fetchGame(gameID);
  return game.paused && !document.hidden && wasLeft(game) ? send("resume", gameID).catch(() => game) : game;
}

export interface Pausing {
  isPaused: boolean;
  /** The server has stopped the clock. */
  isStopped: boolean;
  /** Why the server has not been told yet. */
  error: Error | undefined;
  pause(): void;
  resume(): void;
}

/** What the server has still to be told. */
interface Wish {
  to: "pause" | "leave" | "resume";
  error?: Error;
}

/** Counts on the moves and the resume that are on their way. An attempt is ranked by the wall clock, which never stops. */
function hasClockToStop({ game, waiting }: Play, wish: Wish | undefined): boolean {
  const isRunning = game.version + waiting > 0 && (!game.paused || wish?.to === "resume");
  return game.status === "playing" && isRunning && !game.contestId;
}

export function usePause(play: Play, hear: (game: GameView) => void): Pausing {
  const { game, waiting, isBlind } = play;
  const { trouble } = useQueue(queueNameOf(game.id));
  const [wish, setWish] = useState<Wish>();
  const [isSending, setSending] = useState(false);
  const isSeen = useDocumentVisibility() === "visible";
  const isBack = isSeen && !document.hidden && (wish ? wish.to === "leave" : game.paused && wasLeft(game));
  if (isBack) setWish({ to: "resume" });

  const onHidden = useEffectEvent(() => {
    if (hasClockToStop(play, wish) && wish?.to !== "pause") setWish({ to: "leave" });
  });
  useEffect(() => {
    if (!isSeen) onHidden();
  }, [isSeen]);
  const onLeaving = useEffectEvent(() => {
    if (hasClockToStop(play, wish)) sendPause(play, wish?.to !== "pause");
  });
  useEffect(() => () => onLeaving(), []);
  useWindowEvent("pagehide", () => hasClockToStop(play, wish) && sendLastPause(play, wish?.to !== "pause"));

  useEffect(() => {
    if (!wish || wish.error || isSending || waiting > 0) return;
    setSending(true);
    (wish.to === "resume" ? send("resume", game.id) : sendPause(play, wish.to === "leave"))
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
  }, [wish, isSending, waiting, game.id, play, hear]);

  return {
    isPaused: game.status === "playing" && (isBlind || (wish ? wish.to !== "resume" : game.paused)),
    isStopped: game.paused,
    error: wish?.error ?? trouble,
    pause: () => setWish({ to: "pause" }),
    resume: () => setWish({ to: "resume" }),
  };
}

export function Curtain({ pausing, isRanked }: { pausing: Pausing; isRanked: boolean }): ReactNode {
  useEffect(
    () => () => {
      if (document.activeElement === document.body) focusTable();
    },
    [],
  );
  return (
    <div className={classes.curtain}>
      <div className={classes.victory}>
        <Title order={2} fz={40}>
          {t("Paused")}
        </Title>
        <Text c="dimmed" aria-live="polite">
          {pausing.isStopped
            ? t("Your clock has stopped.")
            : t("Your clock stops as soon as the server answers.")}
          {isRanked && ` ${t("The leaderboards still count the time since your first move.")}`}
        </Text>
        <Problem error={pausing.error ?? null} />
        <Button size="md" onClick={pausing.resume} autoFocus>
          {t("Resume")}
        </Button>
      </div>
    </div>
  );
}
