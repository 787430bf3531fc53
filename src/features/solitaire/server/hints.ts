import { commitChange, type Services } from "#platform/public/server.ts";
import type { Reader } from "#platform/public/store.ts";
import type { Hint } from "../contract.ts";
import { decodeState, encodeState } from "../rules/encoding.ts";
import { applyMove } from "../rules/moves.ts";
import type { Move, State } from "../rules/state.ts";
import type * as tasks from "../tasks.ts";
import { type Game, games, type Line, lines } from "./collections.ts";
import { loadOwnGame } from "./games.ts";
import { refusal, secrecyOf } from "./refusals.ts";
import { isSecret, toView } from "./views.ts";

interface Asking {
  userId: string;
  gameId: string;
  version?: number | null;
}

async function loadGame(reader: Reader, { userId, gameId, version }: Asking, now: number): Promise<Game> {
  const game = await loadOwnGame(reader, userId, gameId);
  if (isSecret(game, now)) throw secrecyOf(game);
  if (game.status !== "playing") throw refusal("solitaire/game-over");
  if ((version ?? game.version) !== game.version)
    throw refusal("solitaire/stale-version", { extra: { game: toView(game, now) } });
  return game;
}

function cardsOf(state: State): string {
  return encodeState({ ...state, points: 0, turnovers: 0 });
}

/** The move with which a line goes on from this state, if it passes through it. */
function nextMove({ start, moves }: Line, state: State): Move | undefined {
  const wanted = cardsOf(state);
  let next: Move | undefined;
  let passed = decodeState(start);
  for (const move of moves) {
    if (cardsOf(passed) === wanted) next = move;
    passed = applyMove(passed, move);
  }
  return next;
}

/**
 * Hints follow one stored win for as long as the player does. Solving afresh each time could find another win that
 * begins by undoing the last hint. `beforeSolving` may refuse.
 */
export async function giveHint(
  { store, clock, workers }: Services,
  asking: Asking,
  beforeSolving: () => Promise<void>,
): Promise<Hint> {
  const { id, version, state } = await loadGame(store, asking, clock.now());
  const known = await store.get(lines, id);
  const move = known && nextMove(known, decodeState(state));
  if (move) return { winnable: true, move, version };

  await beforeSolving();
  const { winnable, moves } = await workers.of<typeof tasks>("solitaire")("solveState", { state });
  return commitChange(store, id, async (tx) => {
    await loadGame(tx, { ...asking, version }, clock.now());
    await tx.update(games, { id }, { set: { ranked: false, hinted: true } });
    if (winnable) await tx.put(lines, { id, start: state, moves });
    return { winnable, move: moves[0] ?? null, version };
  });
}
