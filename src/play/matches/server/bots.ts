// Bots play a match through the same use cases as people, for the demo and for `pitstop try`.
import { LRUCache } from "lru-cache";
import type { Move } from "#kernel/match-game.ts";
import { synchronous } from "#kernel/match-referee.ts";
import type { Random } from "#kernel/random.ts";
import { type Caller, Refusal } from "#platform/public/http.ts";
import { perServer, type Services } from "#platform/public/server.ts";
import { SECOND } from "#platform/public/shared.ts";
import { LIMITS } from "../limits.ts";
import { act } from "./acting.ts";
import { loadCurrent, moveOn } from "./clock.ts";
import type { Match } from "./collections.ts";
import { admitLatecomers } from "./latecomers.ts";
import { logFault, withState } from "./loading.ts";
import { findViewer, viewFor } from "./views.ts";

/** What each bot has seen lately, by the match, the step and the player. */
const seenOf = perServer(() => new LRUCache<string, { view: unknown }>({ max: 2 * LIMITS.players }));

async function movesOf(services: Services, match: Match, player: string, random: Random): Promise<Move[]> {
  const viewer = await findViewer(services, match, player);
  if (!viewer?.isPlayer) return [];
  const { step, phase, view, done, ended } = await viewFor(services, match, viewer);
  if (step !== match.step || done || ended) return [];
  const previous = seenOf(services).get(`${match.id} ${step - 1} ${player}`)?.view;
  seenOf(services).set(`${match.id} ${step} ${player}`, { view });
  const { game, context } = await withState(services, match);
  const { content } = context;
  try {
    const moves = synchronous(game?.bot?.({ phase, view, previous, content, player, random }), "bot") ?? [];
    return moves.slice(0, LIMITS.actsPerPhase).map(({ action, value }) => ({ action, value }));
  } catch (err) {
    logFault(services, match, err, "failed to play as a bot");
    return [];
  }
}

interface Pace {
  random: Random;
  /** Moves the services' clock on. With it, each bot thinks for a moment first. */
  wait?(ms: number): void;
}

/** Each plays the phase that the match is in, and no later one. A move that is refused is skipped. Gives that step. */
export async function playBots(
  services: Services,
  matchId: string,
  bots: Caller[],
  { random, wait }: Pace,
): Promise<number> {
  const match = await admitLatecomers(services, await loadCurrent(services, matchId));
  const thinkingMs = Math.ceil(Math.min(match.lengthMs ?? SECOND, 10 * SECOND) / 2 / bots.length);
  for (const bot of bots) {
    const moves = await movesOf(services, match, bot.id, random);
    if (moves.length > 0) wait?.(random(thinkingMs));
    for (const move of moves)
      await act(services, bot, matchId, { ...move, step: match.step }).catch((error: unknown) => {
        if (!(error instanceof Refusal)) throw error;
      });
  }
  return match.step;
}

/** To its end, without waiting for any deadline. */
export async function playOut(
  services: Services,
  matchId: string,
  bots: Caller[],
  pace: Pace,
): Promise<void> {
  for (;;) {
    const step = await playBots(services, matchId, bots, pace);
    const match = await loadCurrent(services, matchId);
    if (match.endedAt !== undefined) return;
    if (match.step === step) await moveOn(services, match);
  }
}
