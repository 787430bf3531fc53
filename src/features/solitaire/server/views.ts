import { isoDate, SECOND } from "#platform/public/shared.ts";
import type { GameSummary, GameView } from "../contract.ts";
import { type Card, HIDDEN, type HiddenCard } from "../rules/cards.ts";
import { LONGEST_THOUGHT_MS, playedMsAt } from "../rules/played-time.ts";
import { concealed, countOnStacks, type Move, revealed, type State, scoreOf } from "../rules/state.ts";
import { readState, VARIANTS } from "../rules/variants.ts";
import { type Game, LIMITS } from "./collections.ts";

export function secondsOf({ status, startedAt, changedAt }: Game, now: number): number {
  if (startedAt === undefined) return 0;
  return Math.max(0, Math.floor(((status === "playing" ? now : changedAt) - startedAt) / SECOND));
}

export function isPaused({ pausedAt }: Game): boolean {
  return pausedAt !== undefined;
}

function allFaceDown(cards: readonly Card[]): HiddenCard[] {
  return cards.map(() => HIDDEN);
}

/** How the cards of a game that is not revealed are shown. */
export function concealmentOf(game: Game): typeof concealed {
  return isPaused(game) ? allFaceDown : concealed;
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

export function cardsOnStacks(game: Game): number {
  return countOnStacks(readState(game).state);
}

export function hasRoomFor({ version }: Game, moves: Move[]): boolean {
  return version + moves.length <= LIMITS.stepsPerGame;
}

/** The plain way to play the game out, if there is one and its history has room for it. It runs after every move. */
export function finishOf(game: Game, state: State): Move[] | undefined {
  const rules = VARIANTS[game.variant];
  const wouldHelp = game.contestId && rules.isFinishHelp(state);
  const moves = game.status === "playing" && !wouldHelp ? rules.finishingMoves(state) : undefined;
  return moves && hasRoomFor(game, moves) ? moves : undefined;
}

export function toSummary(game: Game, now: number, state = readState(game).state): GameSummary {
  const { id, variant, status, version, moves, deal, secretUntil = 0 } = game;
  return {
    id,
    variant,
    drawCount: state.drawCount ?? null,
    suits: state.suits ?? null,
    status,
    version,
    moves,
    score: scoreOf(state),
    seconds: secondsOf(game, now),
    playedSeconds: Math.floor(playedMsAt(game, status === "playing" ? now : game.changedAt) / SECOND),
    paused: isPaused(game),
    ranked: isRanked(game, now),
    deal,
    dealNumber: game.dealNumber ?? null,
    secretUntil: now < secretUntil ? isoDate(secretUntil) : null,
    contestId: game.contestId ?? null,
    dateCreated: isoDate(game.createdAt),
  };
}

export function toView(game: Game, now: number): GameView {
  const { rules, state } = readState(game);
  const isPlaying = game.status === "playing";
  const isRunning = isPlaying && game.startedAt !== undefined;
  const facts = Object.assign(toSummary(game, now, state), {
    points: state.points,
    maxPlayedSeconds: Math.floor(((game.playedMs ?? 0) + (isRunning ? LONGEST_THOUGHT_MS : 0)) / SECOND),
    hinted: game.hinted === true,
    canFinish: finishOf(game, state) !== undefined,
    canUndo: isPlaying && game.head > 0 && !game.contestId,
    canRedo: isPlaying && game.redo !== undefined,
  });
  return isPlaying || isSecret(game, now)
    ? Object.assign(facts, { revealed: false as const, state: rules.show(state, concealmentOf(game)) })
    : Object.assign(facts, { revealed: true as const, state: rules.show(state, revealed) });
}
