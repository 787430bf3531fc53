import { isEqual } from "es-toolkit";
import { must } from "#kernel/must.ts";
import type { Refusal } from "#platform/public/http.ts";
import { commitChange, type Services } from "#platform/public/server.ts";
import { COMMITTED, type Reader, type Transaction } from "#platform/public/store.ts";
import { contestCloseOf, isContestPaused } from "#play/public/server.ts";
import type { GameView } from "../contract.ts";
import { decodeState as decodeKlondike } from "../rules/klondike/encoding.ts";
import { turnoverCost } from "../rules/klondike/finish.ts";
import { afterMove } from "../rules/played-time.ts";
import { countOnStacks, type Move } from "../rules/state.ts";
import { VARIANTS } from "../rules/variants.ts";
import { type Game, games, LIMITS, lines, type Step, stepId, steps } from "./collections.ts";
import { noteFirstMove } from "./daily.ts";
import { loadOwnGame } from "./games.ts";
import {
  changeGame,
  findGame,
  gameOf,
  knownPositions,
  lastStepOf,
  moved,
  type Position,
  positionOf,
  readStep,
  readSteps,
  shortStepAfter,
} from "./history.ts";
import { dailyOf, loadPlayer } from "./players.ts";
import { refusal, runTooLong } from "./refusals.ts";
import { recordResult } from "./results.ts";
import { finishOf, hasRoomFor, secondsOf, viewOf } from "./views.ts";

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
interface Playing extends Position {
  tx: Transaction;
  now: number;
  /** The version that the transaction found. */
  foundAt: number;
}

function refuse(playing: Playing, code: Parameters<typeof refusal>[0], more?: object): Refusal {
  return refusal(code, { extra: { game: viewOf(playing, playing.now), ...more } });
}

function loadStep({ tx, game }: Playing, version: number): Promise<Step> {
  return readStep(tx, game, version);
}

/** Adds the step that leads to `after`. A transaction's first is whole, which tells readers of a newer snapshot. */
async function addStep(
  playing: Playing,
  action: Step["action"],
  move: Move | undefined,
  after: Position,
): Promise<Position> {
  const { tx, game: before, now, foundAt } = playing;
  const { id, version, variant, moves } = after.game;
  if (version > LIMITS.stepsPerGame) throw refuse(playing, "solitaire/too-long");
  const short = action === "move" && move && before.version > foundAt && shortStepAfter(before, move, now);
  await tx.put(
    steps,
    short || {
      id: stepId(id, version),
      version,
      action,
      move,
      state: VARIANTS[variant].encode(after.state),
      moves,
      seconds: secondsOf(after.game, now),
      previousHead: before.head,
      previousRedo: before.redo,
    },
  );
  return after;
}

/** As the history has it: there are several ways to ask for a draw. */
function asPlayed({ game, state }: Position, move: Move): Move {
  return (move.src === "draw" && VARIANTS[game.variant].drawMove(state)) || move;
}

function makeMove(playing: Playing, move: Move): Promise<Position> {
  const { game, state, now } = playing;
  const rules = VARIANTS[game.variant];
  const result = rules.validateMove(state, move);
  if (!result.ok) {
    const limit = result.reason === "solitaire/run-too-long" && rules.runLimit?.(state, move.dst);
    throw limit ? runTooLong(limit, { game: viewOf(playing, now) }) : refuse(playing, result.reason);
  }
  const after = moved(playing, result.value, now);
  after.game.startedAt ??= now;
  if (rules.isWon(after.state)) after.game.status = "won";
  if (game.contestId && countOnStacks(after.state) > countOnStacks(state)) after.game.stackedAt = now;
  return addStep(playing, "move", asPlayed(playing, move), after);
}

async function finish(playing: Playing, { best, maxCost }: Finish): Promise<Position> {
  const game = gameOf(playing);
  const plain = finishOf(game, playing.state);
  if (!plain) throw refuse(playing, "solitaire/cannot-finish");
  const isKlondike = game.variant === "klondike";
  if (isKlondike && best?.from !== game.state) throw refuse(playing, "solitaire/stale-version");
  const moves = best && hasRoomFor(game, best.moves) ? best.moves : plain;
  const cost = isKlondike ? turnoverCost(decodeKlondike(game.state), moves) : 0;
  if (cost > (maxCost ?? cost)) throw refuse(playing, "solitaire/finish-costs", { cost });
  let position: Position = playing;
  for (const move of moves) position = await makeMove({ ...playing, ...position }, move);
  return position;
}

export function givenUp(game: Game, now: number): Game {
  return {
    ...game,
    ...afterMove(game, now),
    status: "given-up",
    version: game.version + 1,
    lastRequest: undefined,
  };
}

/** The position at an earlier step, reached by one more. */
function backAt(
  { game, now }: Playing,
  { state, moves, version: head }: Step,
  changes: Partial<Game>,
): Position {
  return positionOf({
    ...game,
    ...afterMove(game, now),
    version: game.version + 1,
    state,
    moves,
    head,
    ...changes,
  });
}

/** `path` has the steps that it needs, where they have been read already. */
async function undo(playing: Playing, path?: Step[]): Promise<Position> {
  const { head, version } = playing.game;
  if (head === 0) throw refuse(playing, "solitaire/nothing-to-undo");
  const { move, previousHead } = path?.[head] ?? (await loadStep(playing, head));
  const before = path?.[previousHead] ?? (await loadStep(playing, previousHead));
  return addStep(playing, "undo", move, backAt(playing, before, { redo: version + 1, ranked: false }));
}

async function redo(playing: Playing): Promise<Position> {
  if (playing.game.redo === undefined) throw refuse(playing, "solitaire/nothing-to-redo");
  const { previousHead, previousRedo } = await loadStep(playing, playing.game.redo);
  const step = await loadStep(playing, previousHead);
  return addStep(playing, "redo", step.move, backAt(playing, step, { redo: previousRedo }));
}

async function rewind(playing: Playing, { head, foundAt, line }: Rewind): Promise<Position> {
  const { tx, game } = playing;
  if (game.version !== foundAt) throw refuse(playing, "solitaire/stale-version");
  const all = await readSteps(tx, game);
  const { moves, state: start } = must(all[head]);
  if (game.version + game.moves - moves > LIMITS.stepsPerGame) throw refuse(playing, "solitaire/too-long");
  let position: Position = playing;
  while (position.game.head !== head) position = await undo({ ...playing, ...position }, all);
  await tx.put(lines, { id: game.id, start, moves: line });
  return { game: { ...position.game, hinted: true }, state: position.state };
}

function carryOut(playing: Playing, action: Exclude<Action, "give-up">): Promise<Position> {
  if (typeof action === "string") return action === "undo" ? undo(playing) : redo(playing);
  if ("head" in action) return rewind(playing, action);
  return "src" in action ? makeMove(playing, action) : finish(playing, action);
}

function isMove(action: Action): action is Move {
  return typeof action === "object" && "src" in action;
}

/** For a finish or a rewind, whose steps do not show what was asked for. */
function nameOf(action: Action, version: number): string | undefined {
  if (typeof action === "string" || isMove(action)) return undefined;
  return `${version} ${"head" in action ? "rewind" : "finish"}`;
}

/** Whether this was carried out on that version already. */
async function isRepeat(reader: Reader, game: Game, action: Action, version: number): Promise<boolean> {
  if (action === "give-up") return game.status === "given-up";
  if (version >= lastStepOf(game)) return false;
  if (typeof action === "object" && !isMove(action)) return nameOf(action, version) === game.lastRequest;
  const step = await readStep(reader, game, version + 1);
  if (!isMove(action)) return step.action === action;
  return (
    step.action === "move" && (action.src === "draw" ? step.move?.src === "draw" : isEqual(step.move, action))
  );
}

/** Playing a later attempt at the daily deal is a rehearsal, so a first attempt that is still open loses its rank. */
async function noteRehearsal(tx: Transaction, game: Game): Promise<void> {
  const id = dailyOf(await loadPlayer(tx, game.userId), game.variant)?.gameId;
  const first = id !== undefined && id !== game.id && (await findGame(tx, id));
  if (first && first.status === "playing" && first.secretUntil === game.secretUntil)
    await changeGame(tx, first, { ...first, ranked: false });
}

async function giveUp(tx: Transaction, services: Services, before: Game): Promise<Game> {
  const game = givenUp(before, services.clock.now());
  await changeGame(tx, before, game);
  await recordResult(tx, services, game);
  return game;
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
  await giveUp(tx, services, before);
}

/** `before` is there if this request made the change. A repeat gets the game as it stands. */
export interface Played {
  before?: Position;
  after: Position;
}

/** At the time when it was saved, so that a repeated request gets the very same answer. */
export function viewAfter({ after }: Played): GameView {
  return viewOf(after, after.game.changedAt);
}

async function playIn(tx: Transaction, services: Services, request: Request): Promise<Played> {
  const { userId, gameId, action } = request;
  const found = await loadOwnGame(tx, userId, gameId);
  const [before, version] = [positionOf(found), request.version ?? found.version];
  const playing = { ...before, tx, now: services.clock.now(), foundAt: found.version };
  if (await isRepeat(tx, found, action, version)) return { after: before };
  if (version !== found.version) throw refuse(playing, "solitaire/stale-version");
  if (found.status !== "playing") throw refuse(playing, "solitaire/game-over");

  const { contestId } = found;
  if (contestId && (action === "undo" || action === "redo")) throw refuse(playing, "solitaire/in-event");
  if (contestId && playing.now >= (await contestCloseOf(tx, contestId)))
    throw refuse(playing, "solitaire/time-up");
  if (contestId && (await isContestPaused(tx, contestId))) throw refuse(playing, "solitaire/round-paused");
  if (action === "give-up") return { before, after: positionOf(await giveUp(tx, services, found)) };

  const after = await carryOut(playing, action);
  const game = { ...gameOf(after), lastRequest: nameOf(action, version) };
  await tx.put(games, game);
  if (found.deal === "daily" && found.moves === 0 && game.moves > 0) {
    await noteRehearsal(tx, game);
    await noteFirstMove(tx, services, game);
  }
  if (game.status !== "playing") await recordResult(tx, services, game);
  else if (contestId && countOnStacks(after.state) !== countOnStacks(before.state))
    await services.endings.progress(tx, { contestId, userId, gameId });
  if (contestId) services.endings.broadcast(tx, { contestId, userId, gameId }, { moves: game.moves });
  tx.afterCommit(() => knownPositions(services).set(gameId, after));
  return { before, after };
}

/** Makes a move or carries out a command, once. */
export function play(services: Services, request: Request): Promise<GameView> {
  return commitChange(services.store, request.gameId, async (tx) =>
    viewAfter(await playIn(tx, services, request)),
  );
}

export type MoveRequest = Request & { action: Move; version: number };

/** Saves a move that changes nothing but the table as one short step. Gives nothing where there is more to do or to say. */
async function appendMove(
  services: Services,
  { userId, gameId, version, action }: MoveRequest,
): Promise<Played | undefined> {
  const { store, clock, endings } = services;
  const known = knownPositions(services);
  let before = known.get(gameId);
  if (before?.game.version !== version) {
    const found = await findGame(store, gameId);
    before = found && positionOf(found);
  }
  if (before?.game.version !== version || before.game.userId !== userId) return undefined;
  const [{ game, state }, now] = [before, clock.now()];
  const rules = VARIANTS[game.variant];
  const step = game.status === "playing" && shortStepAfter(game, asPlayed(before, action), now);
  const result = rules.validateMove(state, action);
  if (!step || !result.ok || rules.isWon(result.value)) return undefined;
  const { contestId } = game;
  if (contestId && countOnStacks(result.value) !== countOnStacks(state)) return undefined;
  if (contestId && now >= (await contestCloseOf(store, contestId))) return undefined;
  if (contestId && (await isContestPaused(store, contestId))) return undefined;

  if (!(await store.append(steps, step))) return undefined;
  const after = moved(before, result.value, now);
  known.set(gameId, after);
  if (contestId) endings.broadcast(COMMITTED, { contestId, userId, gameId }, { moves: after.game.moves });
  return { before, after };
}

/** A move that names its version is its own idempotency key, so no reply is saved. */
export async function playMove(services: Services, request: MoveRequest): Promise<Played> {
  return (
    (await appendMove(services, request)) ??
    services.store.transaction(request.gameId, (tx) => playIn(tx, services, request))
  );
}
