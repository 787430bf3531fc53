// How a game is stored: a snapshot, and a journal of steps. Most moves are one short step and nothing else.
// Every other change is a transaction, which writes the snapshot and takes the next step's id.
import { LRUCache } from "lru-cache";
import { must } from "#kernel/must.ts";
import { perServer } from "#platform/public/server.ts";
import { SECOND } from "#platform/public/shared.ts";
import type { Reader, Transaction } from "#platform/public/store.ts";
import { afterMove } from "../rules/played-time.ts";
import { fullMove, shortMove } from "../rules/short-moves.ts";
import type { Move, State } from "../rules/state.ts";
import { readState, VARIANTS } from "../rules/variants.ts";
import { type Game, games, type ShortStep, type Step, stepId, stepRange, steps } from "./collections.ts";

/** A step whose version is a multiple of this is stored whole, so no state is more than this many moves from one. */
const WHOLE_EVERY = 100;
const GAMES_IN_MEMORY = 5000;

/** A game with its state decoded. */
export interface Position {
  game: Omit<Game, "state">;
  state: State;
}

export function positionOf(game: Game): Position {
  return { game, state: readState(game).state };
}

export function gameOf({ game, state }: Position): Game {
  return { ...game, state: VARIANTS[game.variant].encode(state) };
}

/** The position after a move that led to `state`. */
export function moved({ game }: Position, state: State, now: number): Position {
  const version = game.version + 1;
  // A spread would do the same, but takes several times as long on a document that came from JSON.
  const after = Object.assign({}, game, afterMove(game, now));
  after.version = after.head = version;
  after.moves++;
  after.redo = after.lastRequest = undefined;
  return { game: after, state };
}

/** The next step as a short one, where it may be. */
export function shortStepAfter(
  { id, version, head, startedAt }: Position["game"],
  move: Move,
  now: number,
): ShortStep | undefined {
  if (head !== version || startedAt === undefined || (version + 1) % WHOLE_EVERY === 0) return undefined;
  return { id: stepId(id, version + 1), m: shortMove(move), ms: now - startedAt };
}

/** Positions that were durable once. One may be out of date, and then an append after it fails. */
export const knownPositions = perServer(() => new LRUCache<string, Position>({ max: GAMES_IN_MEMORY }));

/** A step of another kind comes with a newer snapshot, which a reader outside a transaction has just missed. */
export async function catchUp(reader: Reader, snapshot: Game): Promise<Game> {
  const { id, status, version, variant, startedAt = 0 } = snapshot;
  if (status !== "playing") return snapshot;
  const later = await reader.find(steps, { where: { id: stepRange(id, version + 1) }, by: "id" });
  let position: Position | undefined;
  for (const step of later) {
    if (!("m" in step)) break;
    position ??= positionOf(snapshot);
    const state = VARIANTS[variant].applyMove(position.state, fullMove(step.m, position.state));
    position = moved(position, state, startedAt + step.ms);
  }
  return position ? gameOf(position) : snapshot;
}

export async function findGame(reader: Reader, id: string): Promise<Game | undefined> {
  const snapshot = await reader.get(games, id);
  return snapshot && catchUp(reader, snapshot);
}

/** Saves a change that adds no step, such as a pause or giving up. `before` was loaded in this transaction. */
export async function changeGame(tx: Transaction, before: Game, after: Game): Promise<void> {
  await tx.put(games, after);
  if (before.status === "playing")
    await tx.put(steps, { id: stepId(before.id, before.version + 1), isPlaceholder: true });
}

/** Every change adds a step, except giving up. */
export function lastStepOf({ status, version }: Position["game"]): number {
  return status === "given-up" ? version - 1 : version;
}

/** The steps from version `first` to `last`, each made whole. */
export async function readSteps(
  reader: Reader,
  game: Position["game"],
  first = 0,
  last = lastStepOf(game),
): Promise<Step[]> {
  const rules = VARIANTS[game.variant];
  const where = { id: stepRange(game.id, first - (first % WHOLE_EVERY), last) };
  const found = await reader.find(steps, { where, by: "id" });
  const start = found.slice(0, (first % WHOLE_EVERY) + 1).findLastIndex((step) => "state" in step);
  const whole: Step[] = [];
  let state: State | undefined;
  for (const step of found.slice(Math.max(0, start))) {
    if ("isPlaceholder" in step) break;
    if ("state" in step) {
      whole.push(step);
      state = undefined;
      continue;
    }
    const before = must(whole.at(-1));
    state ??= rules.decode(before.state);
    const move = fullMove(step.m, state);
    const after: State = rules.applyMove(state, move);
    state = after;
    whole.push({
      id: step.id,
      version: before.version + 1,
      action: "move",
      move,
      // Most readers want the state of only one step.
      get state() {
        return rules.encode(after);
      },
      moves: before.moves + 1,
      seconds: Math.max(0, Math.floor(step.ms / SECOND)),
      previousHead: before.version,
    });
  }
  return whole.filter(({ version }) => version >= first);
}

export async function readStep(reader: Reader, game: Position["game"], version: number): Promise<Step> {
  return must((await readSteps(reader, game, version, version))[0]);
}
