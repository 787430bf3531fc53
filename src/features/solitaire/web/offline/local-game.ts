// A game that only this browser knows, until it is over. It is its seed and its moves.
import { seededRandom } from "#kernel/random.ts";
import { keptForOffline, ownership, post } from "#platform/public/client.ts";
import { DAY, SECOND } from "#platform/public/shared.ts";
import { afterMove, type PlayedTime } from "../../rules/played-time.ts";
import { fullMove, MOST_OFFLINE_MOVES, shortMove } from "../../rules/short-moves.ts";
import type { DrawCount, Move, State, SuitCount } from "../../rules/state.ts";
import { randomState, VARIANTS, type VariantId } from "../../rules/variants.ts";

export interface Kind {
  variant: VariantId;
  drawCount: DrawCount;
  suits: SuitCount;
}

export interface LocalGame extends Kind, PlayedTime {
  seed: number;
  moves: string[];
}

export const keptGame = keptForOffline<LocalGame | null>("solitaire");

export function deal({ variant, drawCount, suits }: Kind): LocalGame {
  return {
    variant,
    drawCount,
    suits,
    seed: Math.floor(Math.random() * 2 ** 31),
    moves: [],
    changedAt: Date.now(),
  };
}

export function stateOf(game: LocalGame): State {
  const rules = VARIANTS[game.variant];
  const dealt = randomState(rules, game, seededRandom(game.seed));
  return game.moves.reduce((state, move) => rules.applyMove(state, fullMove(move, state)), dealt);
}

/** The game after those moves, or nothing if one is not allowed. */
export function withMoves(game: LocalGame, moves: readonly Move[], now: number): LocalGame | undefined {
  const rules = VARIANTS[game.variant];
  const made = [...game.moves];
  let state = stateOf(game);
  for (const given of moves) {
    const move = (given.src === "draw" && rules.drawMove(state)) || given;
    const result = rules.validateMove(state, move);
    if (!result.ok) return undefined;
    made.push(shortMove(move));
    state = result.value;
  }
  return { ...game, ...afterMove(game, now), startedAt: game.startedAt ?? now, moves: made };
}

/** Puts a game that is won, or given up, in the outbox. Of a very long one, only the beginning arrives. */
export function send({ variant, drawCount, suits, seed, moves, playedMs = 0 }: LocalGame): void {
  if (moves.length === 0) return;
  const seconds = Math.floor(Math.min(playedMs, DAY) / SECOND);
  post("post", "/v1/offline-games", {
    queue: "solitaire-offline",
    mayFail: true,
    params: {},
    from: ownership(),
    body: { variant, drawCount, suits, seed, moves: moves.slice(0, MOST_OFFLINE_MOVES), seconds },
    outdates: ["solitaire"],
  });
}
