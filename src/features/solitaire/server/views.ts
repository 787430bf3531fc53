import { isoDate, SECOND } from "#platform/public/shared.ts";
import type { GameSummary, GameView } from "../contract.ts";
import { decodeState } from "../rules/encoding.ts";
import { finishingMoves } from "../rules/finish.ts";
import { conceal, countOnStacks, type Move, reveal, type State, scoreOf } from "../rules/state.ts";
import { type Game, LIMITS } from "./collections.ts";

export function secondsOf({ status, startedAt, changedAt }: Game, now: number): number {
  if (startedAt === undefined) return 0;
  return Math.max(0, Math.floor(((status === "playing" ? now : changedAt) - startedAt) / SECOND));
}

export function isSecret({ secretUntil, isSealed }: Game, now: number): boolean {
  return isSealed === true || (secretUntil !== undefined && now < secretUntil);
}

/** A daily deal must be won within its day. */
function isRanked(game: Game, now: number): boolean {
  return (
    game.ranked && (game.deal !== "daily" || isSecret(game, game.status === "playing" ? now : game.changedAt))
  );
}

export function cardsOnStacks({ state }: Game): number {
  return countOnStacks(decodeState(state));
}

export function hasRoomFor({ version }: Game, moves: Move[]): boolean {
  return version + moves.length <= LIMITS.stepsPerGame;
}

/** The plain way to play the game out, if there is one and its history has room for it. It runs after every move. */
export function finishOf(game: Game, state: State): Move[] | undefined {
  // In a contest, finding the way through the draw pile is the player's own work.
  const wouldHelp = game.contestId && state.draw.length + state.discard.length > 0;
  const moves = game.status === "playing" && !wouldHelp ? finishingMoves(state) : undefined;
  return moves && hasRoomFor(game, moves) ? moves : undefined;
}

export function toSummary(game: Game, now: number, state = decodeState(game.state)): GameSummary {
  const { id, status, version, moves, deal, secretUntil = 0 } = game;
  return {
    id,
    drawCount: state.drawCount,
    status,
    version,
    moves,
    score: scoreOf(state),
    seconds: secondsOf(game, now),
    ranked: isRanked(game, now),
    deal,
    secretUntil: now < secretUntil ? isoDate(secretUntil) : null,
    contestId: game.contestId ?? null,
    dateCreated: isoDate(game.createdAt),
  };
}

export function toView(game: Game, now: number): GameView {
  const state = decodeState(game.state);
  const isPlaying = game.status === "playing";
  const facts = Object.assign(toSummary(game, now, state), {
    points: state.points,
    hinted: game.hinted === true,
    canFinish: finishOf(game, state) !== undefined,
    canUndo: isPlaying && game.head > 0 && !game.contestId,
    canRedo: isPlaying && game.redo !== undefined,
  });
  return isPlaying || isSecret(game, now)
    ? Object.assign(facts, { revealed: false as const, state: conceal(state) })
    : Object.assign(facts, { revealed: true as const, state: reveal(state) });
}
