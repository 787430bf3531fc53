import { ApiError, api, call, isWorthRetrying } from "#platform/public/client.ts";
import type { GameView } from "../contract.ts";
import { applyMove, areOnTop, validateMove } from "../rules/moves.ts";
import { isDrawMove, type Move, type State } from "../rules/state.ts";
import { fetchGame } from "./queries.ts";
import { describeMove } from "./table/words.ts";

/** A refused move stays this long, so that it is seen to arrive before it glides back. */
const SHOW_REFUSED_MS = 260;
const RETRY_MS = 1000;
/** A request that gets no answer for this long is sent again. */
const GIVE_UP_MS = 10_000;

export type Action = Move | "undo" | "redo" | "give-up" | "finish";

export interface Play {
  /** As the server last had it, and when that was heard. */
  game: GameView;
  heardAt: number;
  /** The game with the moves that are still on their way. */
  table: State;
  waiting: number;
  isOffline: boolean;
  /** Once the actions on their way have arrived. */
  canUndo: boolean;
  canRedo: boolean;
  /** What the last action did. */
  news?: string;
  /** Why an action was refused. The moves after it leave this alone, so that there is time to read it. */
  refusal?: { text: string; at: number };
}

export interface MoveQueue {
  send(action: Action): void;
  /** Takes a newer state of the game from elsewhere. */
  hear(game: GameView): void;
  subscribe(listener: () => void): () => void;
  read(): Play;
}

const COMMAND_NEWS = { undo: "Undone.", redo: "Redone.", "give-up": "You gave up.", finish: "Played out." };

function request({ id, version }: GameView, action: Action): Promise<GameView> {
  const options = { params: { path: { gameID: id } }, signal: AbortSignal.timeout(GIVE_UP_MS) };
  if (typeof action === "string")
    return call(api.POST(`/v1/game/{gameID}/${action}`, { ...options, body: { version } }));
  return call(api.PUT("/v1/game/{gameID}", { ...options, body: { ...action, version } }));
}

function preview(state: State, action: Action): State {
  if (typeof action === "string") return state;
  const isPossible = isDrawMove(action) ? validateMove(state, action).ok : areOnTop(state, action);
  return isPossible ? applyMove(state, action) : state;
}

function pause(ms: number): Promise<void> {
  return new Promise((resolve) => setTimeout(resolve, ms));
}

/**
 * Shows each action at once, and sends them one at a time, in order. Each carries the version that it is meant
 * for, so one whose answer was lost can be sent again and is not played twice.
 */
export function createMoveQueue(first: GameView): MoveQueue {
  const listeners = new Set<() => void>();
  const queue: Action[] = [];
  const shown = ({ state, drawCount }: GameView): State =>
    queue.reduce(preview, { ...state, drawCount, points: 0, turnovers: 0 });
  let play: Play = {
    game: first,
    heardAt: performance.now(),
    table: shown(first),
    waiting: 0,
    canUndo: first.canUndo,
    canRedo: first.canRedo,
    isOffline: false,
  };

  function update(changes: Partial<Play>): void {
    const heard = changes.game && { heardAt: performance.now() };
    const game = changes.game ?? play.game;
    const last = queue.at(-1);
    // While moves are queued these are guesses, which the server's answer replaces.
    const canUndo = game.canUndo || queue.some((action) => action !== "undo");
    const canRedo = last ? typeof last === "string" : game.canRedo;
    play = { ...play, ...changes, ...heard, table: shown(game), waiting: queue.length, canUndo, canRedo };
    for (const listener of listeners) listener();
  }

  async function deliver(action: Action): Promise<Partial<Play>> {
    const at = performance.now();
    try {
      const game = await request(play.game, action);
      const text = typeof action === "string" ? COMMAND_NEWS[action] : describeMove(action, game.state);
      return { game, news: text };
    } catch (error) {
      if (!(error instanceof ApiError)) throw error;
      if (isWorthRetrying(error)) {
        update({ isOffline: true });
        await pause(RETRY_MS);
        return deliver(action);
      }
      const refusal = { text: error.message, at: performance.now() };
      if (error.reply.code !== "solitaire/stale-version") {
        await pause(SHOW_REFUSED_MS - (performance.now() - at));
        return { refusal, news: undefined };
      }
      // The queued moves were made on an outdated table, so they are dropped.
      const game = await fetchGame(first.id).catch(() => play.game);
      queue.length = 1;
      return { game, refusal, news: undefined };
    }
  }

  async function drain(): Promise<void> {
    for (let action = queue[0]; action; action = queue[0]) {
      const changes = await deliver(action);
      queue.shift();
      update({ ...changes, isOffline: false });
    }
  }

  return {
    send(action) {
      if (typeof action !== "string") console.log(JSON.stringify(action));
      queue.push(action);
      update({});
      if (queue.length === 1) drain();
    },
    hear(game) {
      // A hint changes `ranked` alone.
      const isNewer =
        game.version > play.game.version ||
        (game.version === play.game.version && play.game.ranked && !game.ranked);
      if (queue.length === 0 && isNewer) update({ game });
    },
    subscribe(listener) {
      listeners.add(listener);
      return () => listeners.delete(listener);
    },
    read: () => play,
  };
}
