// Calls a match game's functions, and checks what they give. Each of these throws if the game is at fault.
import type {
  Act,
  ActionContext,
  Attachment,
  MatchContext,
  MatchGame,
  Phase,
  ViewContext,
} from "./match-game.ts";
import type { Random } from "./random.ts";

export const GAME_LIMITS = {
  /** As JSON, in characters. */
  value: 8000,
  /** All that one player's acts keep in one phase. */
  valuesPerPhase: 200_000,
  state: 4_000_000,
  view: 200_000,
  /** The view of a self-paced match whose event has closed, which may look back on all of it. */
  review: 2_000_000,
  /** Of one player in one phase, whatever the game allows. */
  actsPerPhase: 500,
  steps: 5000,
  /** Phases of no length, in a row. */
  instantPhases: 100,
  seconds: 4 * 60 * 60,
  score: 1_000_000_000,
};

/** A shorter phase counts as one of no length. */
const SHORTEST_MS = 100;

type Context = MatchContext<unknown, unknown>;
type AnyPhase = Phase<unknown, unknown>;

export function ownOf<Value>(table: Record<string, Value> | undefined, key: string): Value | undefined {
  return table && Object.hasOwn(table, key) ? table[key] : undefined;
}

/** So that a function which changes its arguments fails, rather than change what others are given. */
export function frozen<Value>(value: Value): Value {
  if (typeof value === "object" && value !== null && !Object.isFrozen(value))
    for (const each of Object.values(Object.freeze(value))) frozen(each);
  return value;
}

/** A promise that nobody waits for would end the process if it failed. */
export function synchronous<Value>(value: Value, what: string): Value {
  if (!(value instanceof Promise)) return value;
  value.catch(() => {});
  throw new Error(`Its ${what} is async. A game's functions must give their result at once.`);
}

function isPlainObject(value: unknown): value is Record<string, unknown> {
  return (
    typeof value === "object" &&
    value !== null &&
    [Object.prototype, null].includes(Object.getPrototypeOf(value))
  );
}

/** Refuses what `JSON.stringify` would quietly change, such as a Map or NaN. */
export function plainJson(value: unknown, what: string, most: number): string {
  const text = JSON.stringify(
    synchronous(value, what) ?? null,
    function (this: Record<string, unknown>, key) {
      const each = this[key];
      const isPlain =
        typeof each === "object"
          ? each === null || Array.isArray(each) || isPlainObject(each)
          : typeof each === "string" ||
            typeof each === "boolean" ||
            each === undefined ||
            Number.isFinite(each);
      if (isPlain) return each;
      const kind = typeof each === "number" ? each : `a ${each?.constructor?.name ?? typeof each}`;
      throw new Error(`Its ${what} is not plain JSON: it has ${kind}${key && ` at "${key}"`}.`);
    },
  );
  if (text.length > most) throw new Error(`Its ${what} is over ${most} characters.`);
  return text;
}

export function phaseOf(game: MatchGame, name: string): AnyPhase {
  const phase = ownOf(game.phases, name);
  if (!phase) throw new Error(`It has no phase "${name}".`);
  return phase;
}

/** A state, and what follows from it. */
export interface Scored {
  json: string;
  scores: Record<string, number>;
  unranked?: string[];
}

export interface Position extends Scored {
  /** The phase that begins. Absent once the match has ended. */
  next?: { phase: string; lengthMs?: number };
}

function playersIn(list: unknown, what: string): string[] {
  synchronous(list, what);
  if (Array.isArray(list) && list.every((each) => typeof each === "string")) return list;
  throw new Error(`Its ${what} gave no list of players.`);
}

function scored(game: MatchGame, context: Context, json: string): Scored {
  const scores = synchronous(game.scores(context), "scores");
  const isScore = (score: number): boolean => Number.isInteger(score) && Math.abs(score) <= GAME_LIMITS.score;
  if (!isPlainObject(scores) || !Object.values(scores).every(isScore))
    throw new Error(`Its scores are not whole numbers up to ${GAME_LIMITS.score}, by player.`);
  plainJson(scores, "scores", GAME_LIMITS.view);
  return { json, scores, unranked: game.unranked && playersIn(game.unranked(context), "unranked") };
}

/** The state as it will be read back. */
function withState(context: Omit<Context, "state">, state: unknown): [Context, json: string] {
  const json = plainJson(state, "state", GAME_LIMITS.state);
  return [{ ...context, state: frozen(JSON.parse(json)) }, json];
}

function lengthOf({ seconds }: AnyPhase, context: Context): number | undefined {
  const length = typeof seconds === "function" ? synchronous(seconds(context), "seconds") : seconds;
  if (length === undefined || length === null) return undefined;
  if (typeof length === "number" && length >= 0 && length <= GAME_LIMITS.seconds)
    return Math.round(length * 1000);
  throw new Error(`A phase's seconds are not a number from 0 to ${GAME_LIMITS.seconds}.`);
}

interface Table {
  random: Random;
  players: string[];
}

function runEnd(
  phase: AnyPhase,
  context: Context,
  acts: Act[],
  table: Table,
): { state: unknown; next?: string } {
  const result = synchronous(phase.end({ ...context, ...table, acts }), "end");
  if (!isPlainObject(result) || !("state" in result))
    throw new Error("Its end did not give { state, next }.");
  return result;
}

/** Goes into that phase, and through any that have no length. */
function enter(
  game: MatchGame,
  before: Omit<Context, "state">,
  first: { state: unknown; next?: string },
  table: Table,
): Position {
  let { state, next } = first;
  for (let passed = 0; passed <= GAME_LIMITS.instantPhases; passed++) {
    const [context, json] = withState(before, state);
    if (next === undefined || next === null) return scored(game, context, json);
    const phase = phaseOf(game, next);
    const lengthMs = lengthOf(phase, context);
    if (lengthMs === undefined || lengthMs >= SHORTEST_MS)
      return { ...scored(game, context, json), next: { phase: next, lengthMs } };
    ({ state, next } = runEnd(phase, context, [], table));
  }
  throw new Error(`It has over ${GAME_LIMITS.instantPhases} phases of no length in a row.`);
}

export function firstPosition(
  game: MatchGame,
  {
    options,
    content,
    isSelfPaced,
    ...table
  }: Table & Pick<Context, "content" | "isSelfPaced"> & { options: object },
): Position {
  const state = synchronous(game.setup({ options, content, isSelfPaced, ...table }), "setup");
  return enter(game, { content, isSelfPaced, step: 0 }, { state, next: game.start }, table);
}

/** After that phase. With `isLast`, the match ends whatever the game would do next. */
export function nextPosition(
  game: MatchGame,
  phase: string,
  context: Context,
  { acts, isLast, ...table }: Table & { acts: Act[]; isLast?: boolean },
): Position {
  const { state, next } = runEnd(phaseOf(game, phase), context, acts, table);
  if (isLast || next === undefined || next === null) return enter(game, context, { state }, table);
  const step = context.step + 1;
  if (step >= GAME_LIMITS.steps) throw new Error(`It has not ended after ${GAME_LIMITS.steps} phases.`);
  return enter(game, { ...context, step }, { state, next }, table);
}

export type PlayerAction = NonNullable<AnyPhase["actions"]>[string];

export function isUsedUp(rule: PlayerAction, action: string, mine: Pick<Act, "action" | "value">[]): boolean {
  return (
    (typeof rule !== "function" && mine.filter((act) => act.action === action).length >= rule.times) ||
    mine.length >= GAME_LIMITS.actsPerPhase ||
    JSON.stringify(mine.map(({ value }) => value)).length > GAME_LIMITS.valuesPerPhase
  );
}

/** Gives the act to keep, and whether its player is done with it. */
export function takeAct(
  rule: PlayerAction,
  context: ActionContext<unknown, unknown>,
  { action, ms }: Pick<Act, "action" | "ms">,
): { act: Act; isFinal: boolean } {
  const kept = typeof rule === "function" ? rule(context) : rule.take(context);
  const value: unknown = JSON.parse(plainJson(kept, "action's result", GAME_LIMITS.value));
  const act = { player: context.player, action, value, ms };
  if (typeof rule === "function") return { act, isFinal: true };
  const isDone = synchronous(rule.isDone?.({ ...context, mine: [...context.mine, frozen(act)] }), "isDone");
  return { act, isFinal: Boolean(isDone) };
}

export function takeHostAct(
  game: MatchGame,
  change: NonNullable<AnyPhase["hostActions"]>[string],
  context: Omit<ActionContext<unknown, unknown>, "mine">,
): Scored {
  const { content, step, isSelfPaced } = context;
  const state = change(context);
  if (state === undefined) throw new Error("Its host's action gave no state.");
  return scored(game, ...withState({ content, step, isSelfPaced }, state));
}

/** Nothing if the phase has nobody to deal in. */
export function admitted(
  game: MatchGame,
  { admit }: AnyPhase,
  context: Context,
  players: string[],
): Scored | undefined {
  const state = admit?.({ ...context, players: [...players] });
  return state === undefined ? undefined : scored(game, ...withState(context, state));
}

/** The state as JSON, without what the game has made of that player's acts. */
export function forgotten({ forget }: MatchGame, context: Context, player: string): string {
  const state = forget ? forget({ ...context, player }) : context.state;
  if (state === undefined) throw new Error("Its forget gave no state.");
  return withState(context, state)[1];
}

export function isOver(phase: AnyPhase, context: Context): boolean {
  return Boolean(synchronous(phase.isOver?.(context), "isOver"));
}

export function makeAttachment({ make }: Attachment, acts: Act[]): unknown {
  return JSON.parse(plainJson(make(acts), "attachment", GAME_LIMITS.view));
}

/** Those of the players whom the phase waits for. */
export function awaitedOf({ waitsFor }: AnyPhase, context: Context, players: string[]): string[] {
  if (!waitsFor) return players;
  const named = new Set(playersIn(waitsFor({ ...context, players: [...players] }), "waitsFor"));
  return players.filter((player) => named.has(player));
}

export function viewLimitOf({
  isSelfPaced,
  isClosed,
}: Pick<ViewContext<unknown, unknown>, "isSelfPaced" | "isClosed">): number {
  return isSelfPaced && isClosed ? GAME_LIMITS.review : GAME_LIMITS.view;
}
