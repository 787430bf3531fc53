import { must } from "#kernel/must.ts";
import type { Refusal } from "#platform/public/http.ts";
import { commitMove, type Services } from "#platform/public/server.ts";
import type { Transaction } from "#platform/public/store.ts";
import { contestCloseOf } from "#play/public/server.ts";
import type { GameView } from "../contract.ts";
import { toNotation } from "../rules/cards.ts";
import { decodeState as decodeKlondike } from "../rules/klondike/encoding.ts";
import { turnoverCost } from "../rules/klondike/finish.ts";
import { afterMove } from "../rules/played-time.ts";
import { countOnStacks, type Move } from "../rules/state.ts";
import { readState } from "../rules/variants.ts";
import { type Game, games, LIMITS, lines, type Step, stepId, steps } from "./collections.ts";
import { loadOwnGame } from "./games.ts";
import { dailyOf, loadPlayer } from "./players.ts";
import { refusal, runTooLong } from "./refusals.ts";
import { recordResult } from "./results.ts";
import { cardsOnStacks, finishOf, hasRoomFor, secondsOf, toView } from "./views.ts";

export const COMMANDS = ["undo", "redo", "give-up"] as const;
export type Command = (typeof COMMANDS)[number];

export interface Finish {
  /** The best way that was found, and the state that it starts from. */
  best?: { from: string; moves: Move[] };
  maxCost?: number | null;
}

/** Undoes until `head` is the game's. Finding it was help. */
interface Rewind {
  head: number;
  /** The version that it was found for, and a win from there. */
  foundAt: number;
  line: Move[];
}

type Action = Move | Command | Finish | Rewind;

export interface Request {
  userId: string;
  gameId: string;
  version?: number | null;
  action: Action;
}

/** A game inside the transaction that changes it. */
interface Playing {
  tx: Transaction;
  game: Game;
  now: number;
}

function refuse({ game, now }: Playing, code: Parameters<typeof refusal>[0], more?: object): Refusal {
  return refusal(code, { extra: { game: toView(game, now), ...more } });
}

async function loadStep({ tx, game }: Playing, version: number): Promise<Step> {
  return must(await tx.get(steps, stepId(game.id, version)));
}

/** Adds a step to the history, and gives the game that it leads to. */
async function advance(
  playing: Playing,
  action: Step["action"],
  move: Move | undefined,
  changes: Partial<Game>,
): Promise<Game> {
  const { tx, game: before, now } = playing;
  const version = before.version + 1;
  if (version > LIMITS.stepsPerGame) throw refuse(playing, "solitaire/too-long");
  // A spread would do the same, but takes several times as long on a document that came from JSON.
  const game = Object.assign({}, before, changes, afterMove(before, now), {
    version,
    startedAt: before.startedAt ?? now,
  });
  await tx.insert(steps, {
    id: stepId(game.id, version),
    version,
    action,
    move,
    state: game.state,
    moves: game.moves,
    seconds: secondsOf(game, now),
    previousHead: before.head,
    previousRedo: before.redo,
  });
  return game;
}

function makeMove(playing: Playing, move: Move): Promise<Game> {
  const { game } = playing;
  const { rules, state } = readState(game);
  const result = rules.validateMove(state, move);
  if (!result.ok) {
    const limit = result.reason === "solitaire/run-too-long" && rules.runLimit?.(state, move.dst);
    throw limit ? runTooLong(limit, { game: toView(game, playing.now) }) : refuse(playing, result.reason);
  }
  const isStacking = game.contestId && countOnStacks(result.value) > countOnStacks(state);
  return advance(playing, "move", move.src === "draw" ? rules.drawMove(state) : move, {
    state: rules.encode(result.value),
    status: rules.isWon(result.value) ? "won" : "playing",
    moves: game.moves + 1,
    head: game.version + 1,
    redo: undefined,
    stackedAt: isStacking ? playing.now : game.stackedAt,
  });
}

async function finish(playing: Playing, { best, maxCost }: Finish): Promise<Game> {
  let { game } = playing;
  const plain = finishOf(game, readState(game).state);
  if (!plain) throw refuse(playing, "solitaire/cannot-finish");
  const isKlondike = game.variant === "klondike";
  if (isKlondike && best?.from !== game.state) throw refuse(playing, "solitaire/stale-version");
  const moves = best && hasRoomFor(game, best.moves) ? best.moves : plain;
  const cost = isKlondike ? turnoverCost(decodeKlondike(game.state), moves) : 0;
  if (cost > (maxCost ?? cost)) throw refuse(playing, "solitaire/finish-costs", { cost });
  for (const move of moves) game = await makeMove({ ...playing, game }, move);
  return game;
}

export function givenUp(game: Game, now: number): Game {
  return { ...game, ...afterMove(game, now), status: "given-up", version: game.version + 1 };
}

const commands: Record<Command, (playing: Playing) => Promise<Game>> = {
  async undo(playing) {
    const { head, version } = playing.game;
    if (head === 0) throw refuse(playing, "solitaire/nothing-to-undo");
    const { move, previousHead } = await loadStep(playing, head);
    const { state, moves } = await loadStep(playing, previousHead);
    return advance(playing, "undo", move, {
      state,
      moves,
      head: previousHead,
      redo: version + 1,
      ranked: false,
    });
  },

  async redo(playing) {
    if (playing.game.redo === undefined) throw refuse(playing, "solitaire/nothing-to-redo");
    const { previousHead: head, previousRedo: redo } = await loadStep(playing, playing.game.redo);
    const { move, state, moves } = await loadStep(playing, head);
    return advance(playing, "redo", move, { state, moves, head, redo });
  },

  "give-up": async ({ game, now }) => givenUp(game, now),
};

async function rewind(playing: Playing, { head, foundAt, line }: Rewind): Promise<Game> {
  let { game } = playing;
  if (game.version !== foundAt) throw refuse(playing, "solitaire/stale-version");
  if (game.version + game.moves - (await loadStep(playing, head)).moves > LIMITS.stepsPerGame)
    throw refuse(playing, "solitaire/too-long");
  while (game.head !== head) game = await commands.undo({ ...playing, game });
  await playing.tx.put(lines, { id: game.id, start: game.state, moves: line });
  return { ...game, hinted: true };
}

function carryOut(playing: Playing, action: Action): Promise<Game> {
  if (typeof action === "string") return commands[action](playing);
  if ("head" in action) return rewind(playing, action);
  return "src" in action ? makeMove(playing, action) : finish(playing, action);
}

function describe(action: Action, version: number): string {
  if (typeof action === "string") return `${version} ${action}`;
  if ("head" in action) return `${version} rewind`;
  if (!("src" in action)) return `${version} finish`;
  return [version, action.src, action.dst, ...action.cards.map(toNotation)].join(" ");
}

/** Playing a later attempt at the daily deal is a rehearsal, so a first attempt that is still open loses its rank. */
async function noteRehearsal({ tx, game }: Playing): Promise<void> {
  const id = dailyOf(await loadPlayer(tx, game.userId), game.variant)?.gameId;
  const first = id !== undefined && id !== game.id && (await tx.get(games, id));
  if (first && first.status === "playing" && first.secretUntil === game.secretUntil)
    await tx.put(games, { ...first, ranked: false });
}

/** The game as it was when it was saved, so that a repeated request gets the very same answer. */
function asSaved(saved: Game): GameView {
  return toView(saved, saved.changedAt);
}

/** Gives a game up within another change, unless it is over. */
export async function abandon(
  tx: Transaction,
  services: Services,
  userId: string,
  gameId: string,
): Promise<void> {
  const before = await loadOwnGame(tx, userId, gameId);
  if (before.status !== "playing") return;
  if (before.contestId) throw refusal("solitaire/in-event");
  const game = { ...givenUp(before, services.clock.now()), lastRequest: undefined };
  await tx.put(games, game);
  await recordResult(tx, services, game);
}

/** Makes a move or carries out a command, once: the last request, sent again, gets the game that it led to. */
export function play(services: Services, { userId, gameId, version, action }: Request): Promise<GameView> {
  return commitMove(services.store, gameId, async (tx) => {
    const before = await loadOwnGame(tx, userId, gameId);
    const playing = { tx, game: before, now: services.clock.now() };

    const lastRequest = describe(action, version ?? before.version);
    if (lastRequest === before.lastRequest || (action === "give-up" && before.status === "given-up"))
      return asSaved(before);
    if ((version ?? before.version) !== before.version) throw refuse(playing, "solitaire/stale-version");
    if (before.status !== "playing") throw refuse(playing, "solitaire/game-over");

    const { contestId } = before;
    if (contestId && (action === "undo" || action === "redo")) throw refuse(playing, "solitaire/in-event");
    if (contestId && playing.now >= (await contestCloseOf(tx, contestId)))
      throw refuse(playing, "solitaire/time-up");

    const game = await carryOut(playing, action);
    await tx.put(games, Object.assign(game, { lastRequest }));
    if (before.deal === "daily" && before.moves === 0 && game.moves > 0) await noteRehearsal(playing);
    if (game.status !== "playing") await recordResult(tx, services, game);
    else if (contestId && cardsOnStacks(game) !== cardsOnStacks(before))
      await services.endings.progress(tx, { contestId, userId, gameId });
    if (contestId) services.endings.broadcast(tx, { contestId, userId, gameId }, { moves: game.moves });
    return asSaved(game);
  });
}
