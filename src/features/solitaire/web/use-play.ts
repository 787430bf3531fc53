import { useDebouncedValue } from "@mantine/hooks";
import { keepPreviousData, useQuery } from "@tanstack/react-query";
import { useEffect, useRef, useState, useSyncExternalStore } from "react";
import { api, call, playTone, type Tone, useQueue, useSoundSetting } from "#platform/public/client.ts";
import type { GameView } from "../contract.ts";
import { ALL_PLACES, countOnStacks, isStack, type WholeTable } from "../rules/state.ts";
import { VARIANTS } from "../rules/variants.ts";
import { createMoveQueue, type MoveQueue, type Play, queueNameOf } from "./move-queue.ts";

/** A player who pauses this long is told when no move gets anywhere. */
const STUCK_CHECK_MS = 900;
/** Long enough to see each card leave. */
const AUTO_PLAY_MS = 140;

/** A game as it is played here, kept in step with the server and with this browser's other tabs. */
export function usePlay(loaded: GameView): [Play, MoveQueue] {
  const [queue] = useState(() => createMoveQueue(loaded));
  const play = useSyncExternalStore(queue.subscribe, queue.read);
  const tabs = useRef<BroadcastChannel>(undefined);
  /** What another tab said is not said back: a pause and a resume that crossed would echo for ever. */
  const told = useRef<GameView>(undefined);

  const { trouble } = useQueue(queueNameOf(loaded.id));
  useEffect(() => {
    if (trouble && play.waiting > 0) queue.takeBackIllegal();
  }, [queue, trouble, play.waiting]);
  useEffect(() => queue.hear(loaded), [queue, loaded]);
  useEffect(() => {
    const channel = new BroadcastChannel(`solitaire/${loaded.id}`);
    channel.onmessage = ({ data }) => {
      const before = queue.read().game;
      queue.hear(data);
      if (queue.read().game !== before) told.current = queue.read().game;
    };
    tabs.current = channel;
    return () => channel.close();
  }, [queue, loaded.id]);
  useEffect(() => {
    if (play.game !== told.current) tabs.current?.postMessage(play.game);
  }, [play.game]);
  return [play, queue];
}

export function useIsStuck({ id, version, status, paused }: GameView): boolean {
  const [settled] = useDebouncedValue(version, STUCK_CHECK_MS);
  const { data } = useQuery({
    queryKey: ["solitaire", "moves", id, settled],
    queryFn: () => call(api.GET("/v1/game/{gameID}/moves", { params: { path: { gameID: id } } })),
    enabled: !paused,
    placeholderData: keepPreviousData,
    gcTime: 0,
  });
  return status === "playing" && data?.stuck === true;
}

/** Whether the solver has proved a game of FreeCell lost. Asking is no hint. */
export function useIsLost({
  id,
  variant,
  version,
  moves,
  status,
  secretUntil,
  contestId,
}: GameView): boolean {
  const [settled] = useDebouncedValue(version, STUCK_CHECK_MS);
  const mayAsk = variant === "freecell" && status === "playing" && !secretUntil && !contestId;
  const { data } = useQuery({
    queryKey: ["solitaire-winnable", id, settled],
    queryFn: () => call(api.GET("/v1/game/{gameID}/winnable", { params: { path: { gameID: id } } })),
    enabled: mayAsk,
    staleTime: Number.POSITIVE_INFINITY,
    gcTime: 0,
  });
  // Moves leave a lost game lost. Each undo puts the version two further ahead of them, and calls for a new verdict.
  const [lostAt, setLostAt] = useState<number>();
  const lead = version - moves;
  if (data?.winnable === false && data.version === version && lostAt !== lead) setLostAt(lead);
  return mayAsk && lostAt === lead;
}

/** Safe cards go up only after a move of the player's: never after an undo, or a card taken back from a stack. */
export function useAutoPlay({ game, lastMove, waiting }: Play, send: MoveQueue["send"], isOn: boolean): void {
  useEffect(() => {
    if (!isOn || waiting > 0 || !lastMove || isStack(lastMove.src)) return;
    const rules = VARIANTS[game.variant];
    const move = rules.safeMove(rules.stateOf(game.state, game));
    if (!move) return;
    const timer = setTimeout(() => send(move), AUTO_PLAY_MS);
    return () => clearTimeout(timer);
  }, [isOn, waiting, lastMove, game, send]);
}

const SNAP: Tone = { pitch: 320, wave: "noise", volume: 0.16, hold: 0.004, fade: 0.04, noise: 6 };
const THUD: Tone = { pitch: 150, wave: "sine", volume: 0.4, hold: 0.03, fade: 0.1, slide: -1 };
const CHIMES = [523, 659, 784, 1047].map(
  (pitch): Tone => ({ pitch, wave: "sine", volume: 0.22, fade: 0.25 }),
);

function soundChange(before: WholeTable, after: WholeTable): void {
  if (ALL_PLACES.every((place) => before[place].length === after[place].length)) return;
  const snaps = Math.max(1, before.draw.length - after.draw.length);
  for (let at = 0; at < snaps; at++) playTone(SNAP, at * 0.04);
  const stacked = countOnStacks(after) - countOnStacks(before);
  for (const [at, chime] of CHIMES.entries()) if (at < stacked) playTone(chime, 0.1 + at * 0.09);
}

/** Sounds follow from what changed on the table, however the move was made. */
export function useSounds(play: Play, isOn: boolean): void {
  useSoundSetting();
  const last = useRef(play);
  useEffect(() => {
    const before = last.current;
    last.current = play;
    if (!isOn || document.hidden) return;
    if (play.refusal !== before.refusal) playTone(THUD);
    else if (play.game.status === "won" && before.game.status !== "won")
      for (const [at, chime] of [...CHIMES, ...CHIMES].entries()) playTone(chime, 0.3 + at * 0.12);
    else soundChange(before.table, play.table);
  }, [play, isOn]);
}
