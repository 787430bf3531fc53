import { msg } from "#kernel/messages.ts";
import { must } from "#kernel/must.ts";
import { range } from "#kernel/numbers.ts";
import { pick, type Random } from "#kernel/random.ts";
import { ok, type Result, refuse } from "#kernel/result.ts";
import { lengthOf, type Mode, quickAnswerMs, quickShowMs, rightAnswer } from "./quick.ts";
import { SETS, type SetName } from "./symbols.ts";

export const GOALS = [8, 14, 20, 31, "endless"] as const;
export type Goal = (typeof GOALS)[number];
export const OUTCOMES = ["won", "lost", "draw"] as const;
export type Outcome = (typeof OUTCOMES)[number];
export const FAILURES = ["wrong", "late", "quit"] as const;
export type Failure = (typeof FAILURES)[number];

export const TUNING = {
  endlessRounds: 200,
  countdownMs: 3000,
  codeLifeMs: 600_000,
  showMs: { base: 1500, perSymbol: 400 },
  answerMs: { base: 10_000, perSymbol: 2000 },
};

export const INSTRUCTIONS = [
  msg("Watch the sequence."),
  msg("When it is cleared, repeat it and press Enter."),
  msg("Each round adds one symbol."),
  msg("A typo costs nothing; a wrong or a late answer ends the game."),
];

export interface Player {
  /** How long each completed round's answer took. Their number is the score. */
  times: number[];
  failure?: Failure;
  /** The wrong answer. */
  gave?: string[];
}

export interface Game<P extends Player = Player> {
  set: SetName;
  goal: Goal;
  players: P[];
  /** Absent for a standard game. */
  mode?: Mode;
  /** As it is shown. It grows by one each round. */
  sequence: string[];
  /** When this round's show begins. */
  shownAt: number;
  isOver: boolean;
}

/** 0 until the game has begun. */
export function roundOf({ sequence, mode }: Pick<Game, "sequence" | "mode">): number {
  return Math.max(0, sequence.length - lengthOf(0, mode));
}

/** What the present round's answer must be. */
export function expectedIn(game: Pick<Game, "sequence" | "mode">): string[] {
  return rightAnswer(game.sequence, roundOf(game), game.mode);
}

export function showMs(round: number, mode?: Mode): number {
  if (mode === "quick") return quickShowMs(round);
  return TUNING.showMs.base + TUNING.showMs.perSymbol * round;
}

export function answerMs(round: number, mode?: Mode): number {
  if (mode === "quick") return quickAnswerMs(round);
  return TUNING.answerMs.base + TUNING.answerMs.perSymbol * round;
}

export function clearedAt(game: Game): number {
  return game.shownAt + showMs(roundOf(game), game.mode);
}

export function dueAt(game: Game): number {
  return clearedAt(game) + answerMs(roundOf(game), game.mode);
}

export function hasAnswered(game: Game, { times, failure }: Player): boolean {
  return failure !== undefined || times.length === roundOf(game);
}

export function nextRound<G extends Game>(game: G, shownAt: number, random: Random): G {
  const added = range(lengthOf(roundOf(game) + 1, game.mode) - game.sequence.length);
  return { ...game, shownAt, sequence: [...game.sequence, ...added.map(() => pick(SETS[game.set], random))] };
}

function withPlayer<G extends Game>(game: G, seat: number, change: Partial<Player>): G {
  return {
    ...game,
    players: game.players.map((player, at) => (at === seat ? { ...player, ...change } : player)),
  };
}

/** The player, after giving these symbols for that sequence in `ms`. */
export function withAnswer({ times }: Player, sequence: string[], symbols: string[], ms: number): Player {
  return symbols.join() === sequence.join()
    ? { times: [...times, ms] }
    : { times, failure: "wrong", gave: symbols.slice(0, sequence.length + 1) };
}

/** Nothing moves on until all have answered, so that neither learns the sequence while the other can still give it. */
export function answer<G extends Game>(
  game: G,
  seat: number,
  symbols: string[],
  now: number,
  random: Random,
): G {
  const player = withAnswer(must(game.players[seat]), expectedIn(game), symbols, now - clearedAt(game));
  const after = withPlayer(game, seat, player);
  if (!after.players.every((player) => hasAnswered(after, player))) return after;
  const isLast = roundOf(game) === (game.goal === "endless" ? TUNING.endlessRounds : game.goal);
  return isLast || after.players.some(({ failure }) => failure)
    ? { ...after, isOver: true }
    : nextRound(after, now, random);
}

type AnswerRefusal = "socket-says/wrong-round" | "socket-says/too-early" | "socket-says/already-answered";

export function checkAnswer(
  game: Game,
  player: Player,
  round: number,
  now: number,
): Result<void, AnswerRefusal> {
  if (round !== roundOf(game)) return refuse("socket-says/wrong-round");
  if (now < clearedAt(game)) return refuse("socket-says/too-early");
  return hasAnswered(game, player) ? refuse("socket-says/already-answered") : ok();
}

export function timeOut<G extends Game>(game: G): G {
  return {
    ...game,
    isOver: true,
    players: game.players.map((player) =>
      hasAnswered(game, player) ? player : { ...player, failure: "late" },
    ),
  };
}

/** Quitting counts as failing in this round. */
export function quit<G extends Game>(game: G, seat: number): G {
  return { ...withPlayer(game, seat, { failure: game.players[seat]?.failure ?? "quit" }), isOver: true };
}

export function outcomeOf({ players }: Game, seat: number): Outcome {
  const [hasFailed, hasRivalFailed] = [seat, 1 - seat].map((at) => players[at]?.failure !== undefined);
  if (players.length === 2 && hasFailed === hasRivalFailed) return "draw";
  return hasFailed ? "lost" : "won";
}
