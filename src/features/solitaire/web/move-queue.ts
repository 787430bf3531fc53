import { must } from "#kernel/must.ts";
import { ApiError, post, readLane, subscribeToOutbox } from "#platform/public/client.ts";
import type { GameView } from "../contract.ts";
import { applyMove, areOnTop, validateMove } from "../rules/moves.ts";
import { isDrawMove, type Move, type State } from "../rules/state.ts";
import { fetchGame } from "./queries.ts";
import { describeMove } from "./table/words.ts";

/** A refused move stays this long, so that it is seen to arrive before it glides back. */
const SHOW_REFUSED_MS = 260;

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

function laneOf(gameID: string): string {
  return `solitaire/${gameID}`;
}

/** The game, once the actions that an earlier page left in the outbox have been answered. */
export async function fetchCaughtUp(gameID: string): Promise<GameView> {
  const answers = readLane(laneOf(gameID)).waiting.map(({ answer }) => answer);
  // Asked first in any case: for someone who may not see the game, those actions would wait for ever.
  const game = await fetchGame(gameID);
  return answers.length === 0 ? game : Promise.allSettled(answers).then(() => fetchGame(gameID));
}

function request(gameID: string, version: number, action: Action): Promise<GameView> {
  const letter = { lane: laneOf(gameID), params: { gameID } };
  if (typeof action === "string")
    return post("post", `/v1/game/{gameID}/${action}`, { ...letter, body: { version } });
  return post("put", "/v1/game/{gameID}", { ...letter, body: { ...action, version } });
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
 * Shows each action at once, and posts it to the outbox, which sends them one at a time, in order.
 */
export function createMoveQueue(first: GameView): MoveQueue {
  const listeners = new Set<() => void>();
  const queue: Action[] = [];
  /** For those at the front of the queue that are in the outbox. */
  const answers: Promise<GameView>[] = [];
  let isRecovering = false;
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

  /** Each action is meant for the version that those before it will lead to. */
  function postUnposted(): void {
    for (const action of queue.slice(answers.length))
      answers.push(request(first.id, play.game.version + answers.length, action));
  }

  async function outcomeOf(action: Action, answer: Promise<GameView>): Promise<Partial<Play>> {
    const at = performance.now();
    try {
      const game = await answer;
      const text = typeof action === "string" ? COMMAND_NEWS[action] : describeMove(action, game.state);
      answers.shift();
      return { game, news: text };
    } catch (error) {
      if (!(error instanceof ApiError)) throw error;
      // The outbox has dropped the actions behind it. They are posted again, for the versions that follow now.
      isRecovering = true;
      answers.length = 0;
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
    const stopWatching = subscribeToOutbox(() => {
      const isOffline = readLane(laneOf(first.id)).trouble !== undefined;
      if (isOffline !== play.isOffline) update({ isOffline });
    });
    for (let action = queue[0]; action; action = queue[0]) {
      const changes = await outcomeOf(action, must(answers[0]));
      queue.shift();
      update(changes);
      isRecovering = false;
      postUnposted();
    }
    stopWatching();
  }

  return {
    send(action) {
      if (typeof action !== "string") console.log(JSON.stringify(action));
      queue.push(action);
      if (!isRecovering) postUnposted();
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
