import { delay } from "es-toolkit";
import { msg } from "#kernel/messages.ts";
import { must } from "#kernel/must.ts";
import { ApiError, post } from "#platform/public/client.ts";
import { t } from "#platform/public/ui.ts";
import type { GameChange, GameView } from "../contract.ts";
import { isFaceUp } from "../rules/cards.ts";
import { areOnTop } from "../rules/moves.ts";
import {
  cardsAt,
  countOnStacks,
  isDrawMove,
  isStack,
  type Move,
  type State,
  type WholeTable,
  wholeTable,
} from "../rules/state.ts";
import type { Variant } from "../rules/variant.ts";
import { VARIANTS } from "../rules/variants.ts";
import { fetchGame } from "./queries.ts";
import { describeMove } from "./table/words.ts";

/** A refused move stays this long, so that it is seen to arrive before it glides back. */
const SHOW_REFUSED_MS = 260;
const OUTDATED = ["solitaire/stale-version", "solitaire/game-over"];

export type Action = Move | "undo" | "redo" | "rewind" | "give-up" | "finish" | "finish-at-any-cost";

export interface Play {
  /** As the server last had it, and when that was heard. */
  game: GameView;
  heardAt: number;
  /** The game with the moves that are still on their way. */
  table: WholeTable;
  waiting: number;
  /** The game was paused when it was loaded, so no card is known. */
  isBlind: boolean;
  /** The last action, if it was a move that was made here and stood. */
  lastMove?: Move;
  /** An action is on its way that ends the game, or after which its version is not known. */
  isEnding: boolean;
  /** Once the actions on their way have arrived. */
  canUndo: boolean;
  canRedo: boolean;
  /** What the last action did. */
  news?: string;
  /** Why an action was refused. The moves after it leave this alone, so that there is time to read it. */
  refusal?: { text: string; at: number };
  /** Finish was held back, since it would cost these points. */
  finishCost?: { points: number };
}

export interface MoveQueue {
  send(action: Action): void;
  /** Lets an illegal move glide back without waiting for its refusal. */
  takeBackIllegal(): void;
  /** Takes a newer state of the game from elsewhere. */
  hear(game: GameView): void;
  subscribe(listener: () => void): () => void;
  read(): Play;
}

const COMMAND_NEWS = {
  undo: msg("Undone."),
  redo: msg("Redone."),
  rewind: msg("Back at the last position that could be won."),
  "give-up": msg("You gave up."),
  finish: msg("Played out."),
  "finish-at-any-cost": msg("Played out."),
};

interface Queued {
  action: Action;
  /** It is sent for the server's reason, but the actions behind it do not count on it. */
  isIllegal: boolean;
  /** Once it is in the outbox. */
  answer?: Promise<GameView | GameChange>;
}

export function queueNameOf(gameID: string): string {
  return `solitaire/${gameID}`;
}

function request(
  gameID: string,
  version: number,
  { action, isIllegal }: Queued,
): Promise<GameView | GameChange> {
  const options = { queue: queueNameOf(gameID), params: { gameID }, mayFail: isIllegal };
  if (typeof action !== "string")
    return post("put", "/v1/game/{gameID}", {
      ...options,
      wantsChangeOnly: true,
      body: { ...action, version },
    });
  if (action !== "finish" && action !== "finish-at-any-cost")
    return post("post", `/v1/game/{gameID}/${action}`, { ...options, body: { version } });
  const maxCost = action === "finish" ? 0 : undefined;
  return post("post", "/v1/game/{gameID}/finish", { ...options, body: { version, maxCost } });
}

function withReply(reply: GameView | GameChange, before: GameView): GameView {
  if ("id" in reply) return reply;
  if (before.revealed) return before;
  return { ...before, ...reply, paused: false, state: { ...before.state, ...reply.state } };
}

function endsGame({ action }: Queued): boolean {
  return typeof action === "string" && action !== "undo" && action !== "redo";
}

/** A card that has been uncovered, but is not known yet, may take the move after all. */
function isSurelyIllegal(rules: Variant, state: State, move: Move): boolean {
  const target = cardsAt(state, move.dst).at(-1);
  return (!target || isFaceUp(target)) && !rules.validateMove(state, move).ok;
}

function preview(rules: Variant, state: State, action: Action): State {
  if (typeof action === "string") return state;
  const isPossible = isDrawMove(action) ? rules.validateMove(state, action).ok : areOnTop(state, action);
  return isPossible ? rules.applyMove(state, action) : state;
}

/**
 * Shows each action at once, and posts it to the outbox, which sends them one at a time, in order.
 */
export function createMoveQueue(first: GameView): MoveQueue {
  const rules = VARIANTS[first.variant];
  const listeners = new Set<() => void>();
  const queue: Queued[] = [];
  let isRecovering = false;
  /** The illegal move that is shown where it was put, until it is refused or another action follows. */
  let astray: Queued | undefined;

  function tableOf(game: GameView, alsoShown?: Queued): State {
    return queue
      .filter((each) => !each.isIllegal || each === alsoShown)
      .map(({ action }) => action)
      .reduce((state, action) => preview(rules, state, action), rules.stateOf(game.state, game));
  }

  let play: Play = {
    game: first,
    heardAt: performance.now(),
    table: wholeTable(tableOf(first)),
    waiting: 0,
    isBlind: first.paused,
    canUndo: first.canUndo,
    canRedo: first.canRedo,
    isEnding: false,
  };

  function update(changes: Partial<Play>): void {
    const heard = changes.game && { heardAt: performance.now() };
    const game = changes.game ?? play.game;
    const actions = queue.filter(({ isIllegal }) => !isIllegal).map(({ action }) => action);
    const last = actions.at(-1);
    play = {
      ...play,
      ...changes,
      ...heard,
      table: wholeTable(tableOf(game, astray)),
      waiting: queue.length,
      isEnding: queue.some(endsGame),
      // While moves are queued these are guesses, which the server's answer replaces.
      canUndo: !game.contestId && (game.canUndo || actions.some((action) => action !== "undo")),
      canRedo: last ? typeof last === "string" : game.canRedo,
    };
    for (const listener of listeners) listener();
  }

  /** Each action is meant for the version that those before it will lead to. */
  function postUnposted(): void {
    let { version } = play.game;
    for (const queued of queue) {
      queued.answer ??= request(first.id, version, queued);
      if (!queued.isIllegal) version++;
    }
  }

  async function outcomeOf({ action, isIllegal, answer }: Queued): Promise<Partial<Play>> {
    const at = performance.now();
    try {
      const game = withReply(await must(answer), play.game);
      const text =
        typeof action === "string" ? t(COMMAND_NEWS[action]) : describeMove(action, wholeTable(game.state));
      const lastMove = typeof action === "string" ? undefined : action;
      const isRunDone =
        lastMove && !isStack(lastMove.dst) && countOnStacks(game.state) > countOnStacks(play.game.state);
      return {
        game,
        isBlind: game.paused,
        lastMove,
        news: isRunDone ? `${text} ${t("A run is complete.")}` : text,
      };
    } catch (error) {
      if (!(error instanceof ApiError)) throw error;
      const { reply } = error;
      if ("cost" in reply) return { finishCost: { points: Number(reply.cost) } };
      // The outbox has dropped the actions behind it. They are posted again, for the versions that follow now.
      isRecovering = true;
      if (!isIllegal) for (const queued of queue) queued.answer = undefined;
      const refusal = { text: error.message, at: performance.now() };
      if (!OUTDATED.includes(reply.code)) {
        await delay(SHOW_REFUSED_MS - (performance.now() - at));
        return { refusal, news: undefined };
      }
      // The queued moves were made on an outdated table, so they are dropped.
      const game = await fetchGame(first.id).catch(() => play.game);
      queue.length = 1;
      return { game, isBlind: game === play.game ? play.isBlind : game.paused, refusal, news: undefined };
    }
  }

  async function drain(): Promise<void> {
    for (let queued = queue[0]; queued; queued = queue[0]) {
      const changes = await outcomeOf(queued);
      queue.shift();
      update({ lastMove: undefined, ...changes });
      isRecovering = false;
      postUnposted();
    }
  }

  return {
    send(action) {
      if (play.isEnding || play.game.status !== "playing") return;
      const isMove = typeof action !== "string";
      if (isMove) console.log(JSON.stringify(action));
      // Behind an undo or a redo, the table is not known.
      const isKnown = queue.every((each) => typeof each.action !== "string");
      const queued = {
        action,
        isIllegal: isMove && isKnown && isSurelyIllegal(rules, tableOf(play.game), action),
      };
      queue.push(queued);
      astray = queued;
      if (!isRecovering) postUnposted();
      update({});
      if (queue.length === 1) drain();
    },
    takeBackIllegal() {
      if (!astray?.isIllegal) return;
      astray = undefined;
      update({});
    },
    hear(game) {
      const known = play.game;
      if (game.version > known.version) {
        if (queue.length === 0) update({ game, isBlind: game.paused, lastMove: undefined });
        return;
      }
      // A hint and a pause leave the version as it is, and so does a contest's pause, which sets the clock back.
      const isChanged =
        game.hinted > known.hinted ||
        game.ranked < known.ranked ||
        game.paused !== known.paused ||
        game.contestId !== null;
      if (game.version < known.version || !isChanged) return;
      const { paused, seconds, playedSeconds } = game;
      const facts = {
        paused,
        seconds,
        playedSeconds,
        hinted: game.hinted || known.hinted,
        ranked: game.ranked && known.ranked,
      };
      // The cards that are known are kept through a pause, so that resuming waits for no answer.
      update({ game: { ...(paused ? known : game), ...facts }, isBlind: paused && play.isBlind });
    },
    subscribe(listener) {
      listeners.add(listener);
      return () => listeners.delete(listener);
    },
    read: () => play,
  };
}
