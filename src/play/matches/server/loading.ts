// What goes with a match's small document. It is large and changes once a phase, so each process keeps it.
import { LRUCache } from "lru-cache";
import type { MatchContext, MatchGame } from "#kernel/match-game.ts";
import { must } from "#kernel/must.ts";
import { sharedPlaces } from "#kernel/places.ts";
import { perServer, type Services } from "#platform/public/server.ts";
import { SECOND } from "#platform/public/shared.ts";
import type { Reader } from "#platform/public/store.ts";
import { setups } from "../../contests/server/collections.ts";
import type { RoomPlayer } from "../../room.ts";
import { loadMatch, type Match, type MatchState, states } from "./collections.ts";

/** Who is in a room, and who is present, is read again after this long. */
const ROLL_MS = SECOND;
const IN_MEMORY = 300;

export interface Loaded {
  match: Match;
  /** Absent if the game is gone, or has other rules than the match began with. */
  game?: MatchGame;
  context: MatchContext<unknown, unknown>;
  /** Best first, of those who have scored. */
  standings: Map<string, { score: number; place: number }>;
}

export function gameOf({ formats }: Services, { game, gameVersion }: Match): MatchGame | undefined {
  const rules = formats.all.get(game)?.match;
  return rules?.version === gameVersion ? rules : undefined;
}

function standingsOf({ scores, unranked }: MatchState): Loaded["standings"] {
  const rows = Object.entries(scores)
    .filter(([userId, score]) => score > 0 && !unranked?.includes(userId))
    .sort((a, b) => b[1] - a[1]);
  const places = sharedPlaces(rows.map(([, score]) => String(score)));
  return new Map(rows.map(([userId, score], at) => [userId, { score, place: must(places[at]) }]));
}

const memoryOf = perServer((services) => {
  const { store, rooms } = services;
  const options = { max: IN_MEMORY, ignoreFetchAbort: true };
  return {
    contents: new LRUCache<string, { setup?: unknown }>({
      ...options,
      fetchMethod: async (id) => (await store.get(setups, id)) ?? {},
    }),
    /** By the match's id and revision. What is found may be newer. */
    states: new LRUCache<string, { stored: MatchState; standings: Loaded["standings"] }, string>({
      ...options,
      async fetchMethod(_key, _stale, { context: id }) {
        const stored = await store.get(states, id);
        return stored && { stored, standings: standingsOf(stored) };
      },
    }),
    rolls: new LRUCache<string, Map<string, RoomPlayer>>({
      ...options,
      ttl: ROLL_MS,
      fetchMethod: async (id) =>
        new Map((await rooms.playersOf(store, id)).map((player) => [player.userId, player])),
    }),
  };
});

function contextOf({ step, userId }: Match, state: unknown, content: unknown): Loaded["context"] {
  return { state, content, step, isSelfPaced: userId !== undefined };
}

/** For use outside a transaction. The match that it gives may be newer than the one that it was given. */
export async function withState(services: Services, match: Match): Promise<Loaded> {
  const memory = memoryOf(services);
  const known = await memory.states.fetch(`${match.id} ${match.revision}`, { context: match.id });
  if (!known || known.stored.revision > match.revision)
    return withState(services, await loadMatch(services.store, match.id));
  const content = (await memory.contents.fetch(match.setupId))?.setup;
  return {
    match,
    game: gameOf(services, match),
    context: contextOf(match, known.stored.state, content),
    standings: known.standings,
  };
}

/** For use inside one. */
export async function readContext(reader: Reader, match: Match): Promise<Loaded["context"]> {
  const { state } = must(await reader.get(states, match.id));
  return contextOf(match, state, (await reader.get(setups, match.setupId))?.setup);
}

/** The players by id, as they were up to a second ago unless `isFresh`. */
export async function rollOf(
  services: Services,
  { userId, contestId }: Match,
  isFresh = false,
): Promise<Map<string, RoomPlayer>> {
  if (userId) return new Map([[userId, { userId, nickname: "", isPresent: true }]]);
  return must(await memoryOf(services).rolls.fetch(contestId, { forceRefresh: isFresh }));
}
