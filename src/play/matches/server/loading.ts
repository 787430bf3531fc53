// What goes with a match's small document. It is large and changes once a phase, so each process keeps it.
import { LRUCache } from "lru-cache";
import type { MatchContext, MatchGame } from "#kernel/match-game.ts";
import { frozen } from "#kernel/match-referee.ts";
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

/** The log names the game, which may be a plug-in. */
export function logFault(
  { log }: Services,
  { id, game }: Pick<Match, "id" | "game">,
  err: unknown,
  what: string,
): void {
  log.error({ err, game, matchId: id }, `The game "${game}" ${what}`);
}

function standingsOf({ scores, unranked }: MatchState): Loaded["standings"] {
  const rows = Object.entries(scores)
    .filter(([userId, score]) => score > 0 && !unranked?.includes(userId))
    .sort((a, b) => b[1] - a[1]);
  const places = sharedPlaces(rows.map(([, score]) => String(score)));
  return new Map(rows.map(([userId, score], at) => [userId, { score, place: must(places[at]) }]));
}

interface KnownState {
  revision: number;
  state: unknown;
  standings: Loaded["standings"];
}

export interface Roll {
  players: Map<string, RoomPlayer>;
  present: RoomPlayer[];
  showsOnlyTop: boolean;
}

function toRoll(players: RoomPlayer[], showsOnlyTop = false): Roll {
  return {
    showsOnlyTop,
    players: new Map(players.map((player) => [player.userId, player])),
    present: players.filter(({ isPresent }) => isPresent),
  };
}

const memoryOf = perServer((services) => {
  const { store, rooms } = services;
  const options = { max: IN_MEMORY, ignoreFetchAbort: true };
  return {
    contents: new LRUCache<string, { setup?: unknown }>({
      ...options,
      fetchMethod: async (id) => frozen((await store.get(setups, id)) ?? {}),
    }),
    /** By the match's id, for its latest revision alone. What is read may be newer still. */
    states: new LRUCache<string, { revision: number; reading: Promise<KnownState | undefined> }>(options),
    rolls: new LRUCache<string, Roll>({
      ...options,
      ttl: ROLL_MS,
      fetchMethod: async (id) =>
        toRoll(await rooms.playersOf(store, id), (await rooms.settingsOf(store, id)).showsOnlyTop),
    }),
  };
});

function readState(services: Services, { id, revision }: Match): Promise<KnownState | undefined> {
  const memory = memoryOf(services).states;
  const known = memory.get(id);
  if (known && known.revision >= revision) return known.reading;
  const reading = services.store.get(states, id).then(
    (stored) =>
      stored && {
        revision: stored.revision,
        state: frozen(JSON.parse(stored.json)),
        standings: standingsOf(stored),
      },
  );
  memory.set(id, { revision, reading });
  reading.catch(() => memory.delete(id));
  return reading;
}

function contextOf({ step, userId }: Match, state: unknown, content: unknown): Loaded["context"] {
  return { state, content, step, isSelfPaced: userId !== undefined };
}

/** For use outside a transaction. The match that it gives may be newer than the one that it was given. */
export async function withState(services: Services, match: Match): Promise<Loaded> {
  const known = await readState(services, match);
  if (!known || known.revision > match.revision) {
    const newer = await loadMatch(services.store, match.id);
    if (newer.revision === match.revision)
      throw new Error(`The match ${match.id} has no state that fits it.`);
    return withState(services, newer);
  }
  const { contents } = memoryOf(services);
  const content = (contents.get(match.setupId) ?? (await contents.fetch(match.setupId)))?.setup;
  return {
    match,
    game: gameOf(services, match),
    context: contextOf(match, known.state, content),
    standings: known.standings,
  };
}

/** For use inside one. */
export async function readContext(reader: Reader, match: Match): Promise<Loaded["context"]> {
  const { json } = must(await reader.get(states, match.id));
  return contextOf(match, frozen(JSON.parse(json)), frozen((await reader.get(setups, match.setupId))?.setup));
}

/** The players as they were up to a second ago, unless `isFresh`. */
export async function rollOf(
  services: Services,
  { userId, contestId }: Match,
  isFresh = false,
): Promise<Roll> {
  if (userId) return toRoll([{ userId, nickname: "", isHost: true, isPresent: true }]);
  const { rolls } = memoryOf(services);
  return (!isFresh && rolls.get(contestId)) || must(await rolls.fetch(contestId, { forceRefresh: isFresh }));
}
