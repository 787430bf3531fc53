import { writeDeal } from "#features/solitaire/rules/deal.ts";
import { layOut, randomDeal } from "#features/solitaire/rules/klondike/deal.ts";
import { applyMove, validMoves } from "#features/solitaire/rules/klondike/moves.ts";
import type { State } from "#features/solitaire/rules/klondike/state.ts";
import { pick, type Random } from "#kernel/random.ts";
import { request, type Script } from "./load.ts";

export const PLAYERS = 64;

/** Random legal moves, or nothing for the rare game that runs out of them. */
function randomPlay(start: State, length: number, random: Random): string[] | undefined {
  const bodies: string[] = [];
  for (let state = start; bodies.length < length; ) {
    const moves = validMoves(state);
    if (moves.length === 0) return undefined;
    const move = pick(moves, random);
    bodies.push(JSON.stringify({ ...move, version: bodies.length }));
    state = applyMove(state, move);
  }
  return bodies;
}

/** For each player, a new guest with a new draw-3 game. */
export async function newScripts(url: string, moves: number, random: Random): Promise<Script[]> {
  const scripts: Script[] = [];
  while (scripts.length < PLAYERS) {
    const start = layOut(randomDeal(random), 3);
    const bodies = randomPlay(start, moves, random);
    if (!bodies) continue;
    const { token, user } = await request<{ token: string; user: { id: string } }>(`${url}/auth/guest`, {
      body: {},
    });
    const { id } = await request<{ id: string }>(`${url}/v1/game`, {
      body: { draw: 3, deal: writeDeal(start) },
      token,
    });
    scripts.push({ token, userId: user.id, path: `/v1/game/${id}`, bodies });
  }
  return scripts;
}
