import { expect } from "vitest";
import { writeDeal } from "#features/solitaire/rules/deal.ts";
import { layOut, parseDeal, randomDeal } from "#features/solitaire/rules/klondike/deal.ts";
import { encodeState } from "#features/solitaire/rules/klondike/encoding.ts";
import { applyMove, validMoves } from "#features/solitaire/rules/klondike/moves.ts";
import { games } from "#features/solitaire/server/collections.ts";
import { findGame } from "#features/solitaire/server/history.ts";
import { decide } from "#features/solitaire/solver/solve.ts";
import { solveState } from "#features/solitaire/tasks.ts";
import { pick, seededRandom } from "#kernel/random.ts";
import { EASY_DEAL, EASY_OPENING } from "./deals.ts";

export async function newGame(player, draw = 1, deal = EASY_DEAL) {
  const { status, body } = await player.post("/v1/game", { draw, deal });
  expect(status, JSON.stringify(body)).toBe(201);
  return `/v1/game/${body.id}`;
}

/** Makes moves that must all be accepted, and gives the game after the last. */
export async function playAll(player, url, moves) {
  let game = null;
  for (const move of moves) {
    const { status, body } = await player.put(url, move);
    expect(status, `${JSON.stringify(move)}: ${body.error}`).toBe(200);
    game = body;
  }
  return game;
}

/** A ranked game whose shuffle came out as the easy deal. No route can ask for that, so the store is told. */
export async function luckyGame(site, player) {
  const url = await newGame(player, 1, "random");
  const state = encodeState(layOut(parseDeal(EASY_DEAL).value, 1));
  const id = url.split("/").at(-1);
  await site.server.services.store.transaction(id, (tx) => tx.update(games, { id }, { set: { state } }));
  return url;
}

export async function winEasyGame(site, player, url, seconds = 0) {
  await playAll(player, url, EASY_OPENING);
  site.clock.advance(seconds * 1000);
  const { body } = await player.post(`${url}/finish`);
  expect(body.status).toBe("won");
  return body;
}

/** The moves that win a game whose cards only the store knows. */
export async function secretWin(site, url) {
  const { variant, state } = await findGame(site.server.services.store, url.split("/").at(-1));
  return solveState({ variant, state, ms: Number.POSITIVE_INFINITY }).moves;
}

/** A draw-3 deal and random moves, of which the last is the first to leave it unwinnable. */
export function spoiledGame() {
  const random = seededRandom(5);
  const quickly = (state) => decide(state, () => true);
  for (;;) {
    const start = layOut(randomDeal(random), 3);
    const moves = [];
    for (let before = start; moves.length < 25 && quickly(before); ) {
      moves.push(pick(validMoves(before), random));
      const after = applyMove(before, moves.at(-1));
      if (quickly(after) === false && moves.length > 8) return { deal: writeDeal(start), moves, before };
      before = after;
    }
  }
}
