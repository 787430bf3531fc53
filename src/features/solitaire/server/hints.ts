import { must } from "#kernel/must.ts";
import { commitChange, type Services } from "#platform/public/server.ts";
import type { Reader } from "#platform/public/store.ts";
import type { GameView, Hint, Winnable } from "../contract.ts";
import { resumed } from "../rules/played-time.ts";
import type { Move, State } from "../rules/state.ts";
import { readState } from "../rules/variants.ts";
import type * as tasks from "../tasks.ts";
import { type Game, type Line, lines } from "./collections.ts";
import { type Asking, loadOwnGame, readPath, requireCurrent } from "./games.ts";
import { changeGame, findGame } from "./history.ts";
import { play } from "./play.ts";
import { refusal, secrecyOf } from "./refusals.ts";
import { isPaused, isSecret } from "./views.ts";

/** A page may ask after every move. */
const VERDICT_MS = 500;

/** Runs before the solver does, and may refuse. */
type BeforeSolving = () => Promise<void>;

async function loadGame(reader: Reader, asking: Asking, now: number): Promise<Game> {
  const game = await loadOwnGame(reader, asking.userId, asking.gameId);
  if (isSecret(game, now)) throw secrecyOf(game);
  return requireCurrent(game, asking, now);
}

/** The move with which a line goes on from the game's state, if it passes through it. */
function nextMove({ start, moves }: Line, game: Game): Move | undefined {
  const { rules, state } = readState(game);
  const cardsOf = (table: State): string => rules.encode(rules.stateOf(table, { ...table, points: 0 }));
  const wanted = cardsOf(state);
  let next: Move | undefined;
  let passed = rules.decode(start);
  for (const move of moves) {
    if (cardsOf(passed) === wanted) next = move;
    passed = rules.applyMove(passed, move);
  }
  return next;
}

/**
 * Hints follow one stored win for as long as the player does. Solving afresh each time could find another win that
 * begins by undoing the last hint. A hint names cards, so it ends a pause.
 */
export async function giveHint(
  { store, clock, workers }: Services,
  asking: Asking,
  beforeSolving: BeforeSolving,
): Promise<Hint> {
  const game = await loadGame(store, asking, clock.now());
  const { id, variant, version, state } = game;
  const known = await store.get(lines, id);
  const next = known && nextMove(known, game);
  const { rules, state: table } = readState(game);
  const noGuess = rules.guess ? false : undefined;
  if (next && !isPaused(game)) return { winnable: true, move: next, guess: noGuess, version };

  if (!next) await beforeSolving();
  const { winnable, moves } = next
    ? { winnable: true, moves: [next] }
    : await workers.of<typeof tasks>("solitaire", { owner: asking.userId })("solveState", { variant, state });
  const guess = winnable === null ? rules.guess?.(table) : undefined;
  return commitChange(store, id, async (tx) => {
    const now = clock.now();
    const current = await loadGame(tx, { ...asking, version }, now);
    await changeGame(tx, current, { ...current, ...resumed(current, now), ranked: false, hinted: true });
    if (winnable && !next) await tx.put(lines, { id, start: state, moves });
    return { winnable, move: moves[0] ?? guess ?? null, guess: guess ? true : noGuess, version };
  });
}

/** It is no hint: it tells of no card and no move, and a ranked game that is lost cannot be taken back. */
export async function readWinnable(
  { store, clock, workers }: Services,
  asking: Asking,
  beforeSolving: BeforeSolving,
): Promise<Winnable> {
  const { variant, state, version } = await loadGame(store, asking, clock.now());
  if (variant !== "freecell") throw refusal("solitaire/freecell-only");
  await beforeSolving();
  const { winnable } = await workers.of<typeof tasks>("solitaire", { owner: asking.userId })("solveState", {
    variant,
    state,
    ms: VERDICT_MS,
  });
  return { winnable, version };
}

/** Takes a lost game back to the last position that is known to be winnable. */
export async function rewindGame(
  services: Services,
  asking: Asking,
  beforeSolving: BeforeSolving,
): Promise<GameView> {
  const { store, clock, workers } = services;
  const game = await loadOwnGame(store, asking.userId, asking.gameId);
  if (isSecret(game, clock.now())) throw secrecyOf(game);
  const { variant, head, version: foundAt } = game;
  // It may be a rewind that is sent again, which `play` answers as before. Anything else that is out of date, it refuses.
  if (game.status !== "playing" || (asking.version ?? foundAt) !== foundAt)
    return play(services, { ...asking, action: { head, foundAt, line: [] } });

  await beforeSolving();
  const path = await readPath(store, game);
  const states = path.map(({ state }) => state);
  const { lastWinnable, firstLost, line } = await workers.of<typeof tasks>("solitaire", {
    owner: asking.userId,
  })("review", {
    variant,
    states,
  });
  const isLost = firstLost < path.length;
  if (isLost && lastWinnable >= 0)
    return play(services, { ...asking, action: { head: must(path[lastWinnable]).version, foundAt, line } });
  // Where cards are hidden, even a refusal tells what a hint would.
  if (variant !== "freecell")
    await store.transaction(game.id, async (tx) => {
      const current = await findGame(tx, game.id);
      if (current?.status === "playing")
        await changeGame(tx, current, { ...current, ranked: false, hinted: true });
    });
  throw refusal(isLost ? "solitaire/no-way-back" : "solitaire/not-lost");
}
