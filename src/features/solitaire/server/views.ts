import { isoDate, SECOND } from "#platform/public/shared.ts";
import type { GameChange, GameSummary, GameView } from "../contract.ts";
import { type Card, HIDDEN, type HiddenCard } from "../rules/cards.ts";
import { LONGEST_THOUGHT_MS, playedMsAt } from "../rules/played-time.ts";
import {
  cardsAt,
  concealed,
  countOnStacks,
  type Move,
  revealed,
  type State,
  scoreOf,
} from "../rules/state.ts";
import { readState, VARIANTS } from "../rules/variants.ts";
import { type Game, LIMITS } from "./collections.ts";
import { type Position, positionOf } from "./history.ts";

type Facts = Position["game"];

export function secondsOf({ status, startedAt, changedAt }: Facts, now: number): number {
  if (startedAt === undefined) return 0;
  return Math.max(0, Math.floor(((status === "playing" ? now : changedAt) - startedAt) / SECOND));
}

export function isPaused({ pausedAt }: Facts): boolean {
  return pausedAt !== undefined;
}

function allFaceDown(cards: readonly Card[]): HiddenCard[] {
  return cards.map(() => HIDDEN);
}

/** How the cards of a game that is not revealed are shown. */
export function concealmentOf(game: Facts): typeof concealed {
  return isPaused(game) ? allFaceDown : concealed;
}

export function isSecret({ secretUntil, isSealed }: Facts, now: number): boolean {
  return isSealed === true || (secretUntil !== undefined && now < secretUntil);
}

/** A daily deal must be won within its day. */
function isRanked(game: Facts, now: number): boolean {
  return (
    game.ranked && (game.deal !== "daily" || isSecret(game, game.status === "playing" ? now : game.changedAt))
  );
}

export function cardsOnStacks(game: Game): number {
  return countOnStacks(readState(game).state);
}

export function hasRoomFor({ version }: Facts, moves: Move[]): boolean {
  return version + moves.length <= LIMITS.stepsPerGame;
}

/** The plain way to play the game out, if there is one and its history has room for it. It runs after every move. */
export function finishOf(game: Facts, state: State): Move[] | undefined {
  const rules = VARIANTS[game.variant];
  const wouldHelp = game.contestId && rules.isFinishHelp(state);
  const moves = game.status === "playing" && !wouldHelp ? rules.finishingMoves(state) : undefined;
  return moves && hasRoomFor(game, moves) ? moves : undefined;
}

function playedSecondsOf(game: Facts, now: number): number {
  return Math.floor(playedMsAt(game, game.status === "playing" ? now : game.changedAt) / SECOND);
}

export function toSummary(game: Game, now: number): GameSummary {
  return summaryOf(positionOf(game), now);
}

function summaryOf({ game, state }: Position, now: number): GameSummary {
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
    playedSeconds: playedSecondsOf(game, now),
    paused: isPaused(game),
    ranked: isRanked(game, now),
    deal,
    dealNumber: game.dealNumber ?? null,
    par: game.par ?? null,
    secretUntil: now < secretUntil ? isoDate(secretUntil) : null,
    contestId: game.contestId ?? null,
    dateCreated: isoDate(game.createdAt),
  };
}

function maxPlayedSecondsOf({ status, startedAt, playedMs = 0 }: Facts): number {
  const isRunning = status === "playing" && startedAt !== undefined;
  return Math.floor((playedMs + (isRunning ? LONGEST_THOUGHT_MS : 0)) / SECOND);
}

export function toView(game: Game, now: number): GameView {
  return viewOf(positionOf(game), now);
}

export function viewOf(position: Position, now: number): GameView {
  const { game, state } = position;
  const rules = VARIANTS[game.variant];
  const isPlaying = game.status === "playing";
  const facts = Object.assign(summaryOf(position, now), {
    points: state.points,
    maxPlayedSeconds: maxPlayedSecondsOf(game),
    hinted: game.hinted === true,
    canFinish: finishOf(game, state) !== undefined,
    canUndo: isPlaying && game.head > 0 && !game.contestId,
    canRedo: isPlaying && game.redo !== undefined,
  });
  return isPlaying || isSecret(game, now)
    ? Object.assign(facts, { revealed: false as const, state: rules.show(state, concealmentOf(game)) })
    : Object.assign(facts, { revealed: true as const, state: rules.show(state, revealed) });
}

/** What a move changed, unless it ended a pause or the game, and so changed how every card shows. */
export function changeOf(before: Position, { game, state }: Position): GameChange | undefined {
  if (isPaused(before.game) || game.status !== "playing") return undefined;
  const places: GameChange["state"] = {};
  // The rules keep the list of a place that they leave alone.
  for (const place of VARIANTS[game.variant].layout.places)
    if (state[place] !== before.state[place]) places[place] = concealed(cardsAt(state, place));
  return {
    version: game.version,
    moves: game.moves,
    score: scoreOf(state),
    points: state.points,
    seconds: secondsOf(game, game.changedAt),
    playedSeconds: playedSecondsOf(game, game.changedAt),
    maxPlayedSeconds: maxPlayedSecondsOf(game),
    ranked: isRanked(game, game.changedAt),
    canFinish: finishOf(game, state) !== undefined,
    canUndo: !game.contestId,
    canRedo: false,
    state: places,
  };
}
