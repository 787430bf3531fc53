// What is shown and never saved: a running round's standings with the progress laid over them, positions and reactions.

import { RateLimiterMemory } from "rate-limiter-flexible";
import { sharedPlaces } from "#kernel/places.ts";
import { perServer, type Services } from "#platform/public/server.ts";
import { NOTHING } from "../../contests/rules/ranking.ts";
import { formatOf } from "../../contests/server/context.ts";
import type { LiveRow, Position, Progress } from "../../spectators.ts";
import type { Live, PartyPositions, PartyReactions } from "../contract.ts";
import { LIMITS } from "../rules/limits.ts";
import { REACTION_RATES, type Reaction } from "../rules/reactions.ts";
import {
  airtimeOf,
  audienceOf,
  createPacer,
  isWatched,
  newsOf,
  PHONE_RATES,
  send,
  type Watcher,
} from "./broadcasts.ts";
import { CHANGED, loadParty, parties, refusal } from "./collections.ts";
import { rosterOf } from "./roster.ts";
import { entrantsOf } from "./views.ts";

const EVERY_MS = { screens: 80, phones: 1000, processes: 40 };
const LEADERS_ON_A_PHONE = 5;

export interface Report {
  userId: string;
  progress: Progress;
  /** Where the server saw it. Without one, it is the player's own word. */
  round?: number;
}

/** What one process has to tell the others. */
interface Update {
  partyId: string;
  isStale: boolean;
  reports: Report[];
}

type StoredRow = Omit<LiveRow, "place" | "progress"> & { tieBreak: number };

interface StoredRound {
  round: number;
  /** Whether the browser runs the game, so that the server cannot see its progress. */
  takesClaims: boolean;
  showsOnlyTop: boolean;
  rows: StoredRow[];
  /** Each player's progress when this process began to follow the round, as after a restart. */
  earlier: Map<string, Progress | undefined>;
}

interface Board {
  stored?: StoredRound;
  isStale: boolean;
  reports: Map<string, Report>;
  /** Where only the top is shown: whom the screens last got. */
  top?: Set<string>;
}

async function readRound(
  services: Services,
  partyId: string,
  before?: StoredRound,
): Promise<StoredRound | undefined> {
  const { store } = services;
  const party = await store.get(parties, partyId);
  const round = party?.rounds.at(-1);
  // A game that the room shares shows its own standings.
  if (
    !party ||
    !round ||
    round.isFinal ||
    round.isWaiting ||
    round.isSkipped ||
    formatOf(services, round).shared
  )
    return undefined;
  const { players } = await rosterOf(store, services, party);
  const entrants = await entrantsOf(store, services, partyId, round, players);
  const bySeat = new Map(entrants.map((entrant) => [entrant.seat, entrant]));
  const format = formatOf(services, round);
  const earlier =
    before?.round === round.number
      ? before.earlier
      : new Map(
          await Promise.all(
            entrants.map(
              async ({ seat, gameId }) => [seat.userId, await format.progressOf?.(store, gameId)] as const,
            ),
          ),
        );
  const rows = players.map((seat): StoredRow => {
    const entrant = bySeat.get(seat);
    const { score, tieBreak } = entrant?.standing ?? NOTHING;
    const state = !entrant ? "waiting" : entrant.isPlaying ? "playing" : "finished";
    const { userId, nickname = "" } = seat;
    return { userId, nickname, score, tieBreak: score && tieBreak, result: entrant?.result ?? {}, state };
  });
  const showsOnlyTop = party.ranking === "top";
  return { round: round.number, takesClaims: format.runsInBrowser === true, showsOnlyTop, rows, earlier };
}

function toLive(
  partyId: string,
  { round, takesClaims, rows, earlier }: StoredRound,
  reports: Board["reports"],
): Live {
  const ranked = rows
    .map((row) => {
      const report = reports.get(row.userId);
      const isClaim = report?.round === undefined;
      const isShown = isClaim ? takesClaims && row.state === "playing" : report.round === round;
      const progress = isShown ? report?.progress : earlier.get(row.userId);
      return { ...row, progress, score: Math.max(row.score, progress?.score ?? 0) };
    })
    .sort((a, b) => b.score - a.score || a.tieBreak - b.tieBreak);
  const places = sharedPlaces(ranked.map(({ score, tieBreak }) => `${score} ${tieBreak}`));
  return {
    partyId,
    round,
    playerCount: rows.length,
    finishedCount: rows.filter(({ state }) => state === "finished").length,
    players: ranked.map(({ tieBreak, ...row }, at) => ({ ...row, place: places[at] ?? 0 })),
  };
}

interface LiveStandings {
  standingChanged(partyId: string): void;
  show(partyId: string, report: Report): void;
  /** Sends this process's sockets the standings as they are. */
  refresh(partyId: string): void;
  /** Whether others may see where that player is, which would tell their place. */
  isShown(partyId: string, userId: string): boolean;
}

export const liveOf = perServer((services: Services): LiveStandings => {
  const { realtime, log } = services;
  /** Of the parties that this process's sockets watch. */
  const boards = new Map<string, Board>();
  const unsent = new Map<string, Update>();

  function boardOf(partyId: string): Board | undefined {
    if (!isWatched(services, partyId)) boards.delete(partyId);
    else if (!boards.has(partyId)) boards.set(partyId, { isStale: true, reports: new Map() });
    return boards.get(partyId);
  }

  function liveIn(partyId: string): Live | undefined {
    const board = boardOf(partyId);
    return board?.stored && toLive(partyId, board.stored, board.reports);
  }

  const tellPhones = createPacer(EVERY_MS.phones, log, (partyId, restFor) => {
    const live = liveIn(partyId);
    if (!live) return;
    const leaders = { ...live, players: live.players.slice(0, LEADERS_ON_A_PHONE) };
    send(audienceOf(services, partyId).phones, "party:live", leaders);
    restFor(airtimeOf(leaders, PHONE_RATES.live));
  });

  const placesSent = new WeakMap<Watcher, string>();
  const tellPlaces = createPacer(EVERY_MS.phones, log, (partyId) => {
    const live = liveIn(partyId);
    if (!live) return;
    const rows = new Map(live.players.map((row) => [row.userId, row]));
    for (const phone of audienceOf(services, partyId).phones) {
      const row = rows.get(phone.userId ?? "");
      const summary = JSON.stringify([live.round, row]);
      if (row && placesSent.get(phone) !== summary)
        send([phone], "party:place", { partyId, round: live.round, row });
      placesSent.set(phone, summary);
    }
  });

  const tellScreens = createPacer(EVERY_MS.screens, log, async (partyId) => {
    const board = boardOf(partyId);
    if (board?.isStale) {
      board.isStale = false;
      const stored = await readRound(services, partyId, board.stored).catch((error) => {
        board.isStale = true;
        throw error;
      });
      if (board.stored && stored?.round !== board.stored.round) board.reports.clear();
      board.stored = stored;
    }
    const live = liveIn(partyId);
    if (!live || !board) return void boards.delete(partyId);
    const top = board.stored?.showsOnlyTop ? live.players.slice(0, LIMITS.top) : undefined;
    board.top = top && new Set(top.map(({ userId }) => userId));
    send(audienceOf(services, partyId).screens, "party:live", { ...live, players: top ?? live.players });
    tellPlaces(partyId);
    tellPhones(partyId);
  });

  function apply({ partyId, isStale, reports }: Update): void {
    const board = boardOf(partyId);
    if (!board) return;
    board.isStale ||= isStale;
    for (const report of reports) {
      const isOverruled = report.round === undefined && board.stored && !board.stored.takesClaims;
      if (!isOverruled) board.reports.set(report.userId, report);
    }
    tellScreens(partyId);
  }

  const sendOn = realtime.volatile<Update>("parties:live", apply);
  const tellProcesses = createPacer(EVERY_MS.processes, log, (partyId) => {
    const update = unsent.get(partyId);
    unsent.delete(partyId);
    if (update) sendOn(update);
  });

  function publish(update: Update): void {
    const { partyId } = update;
    const { isStale = false, reports = [] } = unsent.get(partyId) ?? {};
    unsent.set(partyId, {
      partyId,
      isStale: isStale || update.isStale,
      reports: [...reports, ...update.reports],
    });
    tellProcesses(partyId);
    apply(update);
  }

  const refresh = (partyId: string): void => apply({ partyId, isStale: true, reports: [] });
  realtime.onSignal(CHANGED, (ids) => ids.forEach(refresh));
  return {
    standingChanged: (partyId) => publish({ partyId, isStale: true, reports: [] }),
    show: (partyId, report) => publish({ partyId, isStale: false, reports: [report] }),
    refresh,
    isShown: (partyId, userId) => boards.get(partyId)?.top?.has(userId) ?? true,
  };
});

const POSITIONS_EVERY_MS = { screens: 100, phones: 200, processes: 50 };
/** They are among the party's leaders, whose nicknames a phone has. With more, each would move too seldom. */
const POSITIONS_ON_A_PHONE = 6;
/** A player who has been silent this long gives up their place among those. */
const FORGOTTEN_AFTER_MS = 3000;

type Audience = "screens" | "phones";
type Unsent = Map<string, Map<string, Position>>;

function note(unsent: Unsent, partyId: string, userId: string, position: Position): void {
  unsent.set(partyId, (unsent.get(partyId) ?? new Map()).set(userId, position));
}

function take(unsent: Unsent, partyId: string): PartyPositions | undefined {
  const players = unsent.get(partyId);
  unsent.delete(partyId);
  return players && { partyId, players: [...players] };
}

/** Gives the function that shows a player's position to their party, in every process. Only the latest is sent on. */
export const positionsOf = perServer((services: Services) => {
  const { realtime, log } = services;
  const unsent: Record<Audience | "processes", Unsent> = {
    screens: new Map(),
    phones: new Map(),
    processes: new Map(),
  };
  /** By party, the players whom its phones hear of, each with the timer that gives their place up. */
  const followed = new Map<string, Map<string, NodeJS.Timeout>>();

  function isFollowed(partyId: string, userId: string): boolean {
    if (!newsOf(services).isLeader(partyId, userId)) return false;
    const timers = followed.get(partyId) ?? new Map<string, NodeJS.Timeout>();
    if (timers.get(userId)?.refresh()) return true;
    if (timers.size >= POSITIONS_ON_A_PHONE) return false;
    const forget = (): void => void (timers.delete(userId) && timers.size === 0 && followed.delete(partyId));
    followed.set(partyId, timers.set(userId, setTimeout(forget, FORGOTTEN_AFTER_MS).unref()));
    return true;
  }

  const teller = (audience: Audience) =>
    createPacer(POSITIONS_EVERY_MS[audience], log, (partyId, restFor) => {
      const news = take(unsent[audience], partyId);
      if (!news) return;
      send(audienceOf(services, partyId)[audience], "party:positions", news, { mayBeLost: true });
      if (audience === "phones") restFor(airtimeOf(news, PHONE_RATES.positions));
    });
  const tell = { screens: teller("screens"), phones: teller("phones") };

  function hear({ partyId, players }: PartyPositions): void {
    for (const [userId, position] of players) {
      if (!liveOf(services).isShown(partyId, userId)) continue;
      note(unsent.screens, partyId, userId, position);
      if (isFollowed(partyId, userId)) note(unsent.phones, partyId, userId, position);
    }
    tell.screens(partyId);
    tell.phones(partyId);
  }

  const sendOn = realtime.volatile<PartyPositions>("parties:positions", hear);
  const tellProcesses = createPacer(POSITIONS_EVERY_MS.processes, log, (partyId) => {
    const news = take(unsent.processes, partyId);
    if (news) sendOn(news);
  });

  return (partyId: string, userId: string, position: Position): void => {
    note(unsent.processes, partyId, userId, position);
    tellProcesses(partyId);
    hear({ partyId, players: [[userId, position]] });
  };
});

/** Gives the function that floats a player's reaction over their party's screens, in every process. */
export const reactionsOf = perServer((services: Services) => {
  const { store, realtime, log } = services;
  const { player, room } = REACTION_RATES;
  const sent = new RateLimiterMemory({ points: player.times, duration: player.perSeconds });
  const unsent = new Map<string, PartyReactions["reactions"]>();

  const tellScreens = createPacer(room.everyMs, log, (partyId) => {
    const reactions = unsent.get(partyId);
    unsent.delete(partyId);
    if (reactions) send(audienceOf(services, partyId).screens, "party:reactions", { partyId, reactions });
  });

  function hear({ partyId, reactions }: PartyReactions): void {
    unsent.set(partyId, [...(unsent.get(partyId) ?? []), ...reactions].slice(0, room.times));
    tellScreens(partyId);
  }
  const sendOn = realtime.volatile<PartyReactions>("parties:reactions", hear);

  return async (partyId: string, userId: string, reaction: Reaction): Promise<void> => {
    if ((await sent.penalty(userId)).consumedPoints > player.times) return;
    const party = await loadParty(store, partyId);
    if (party.reactions === false) throw refusal("parties/reactions-off");
    if (party.curtain || (unsent.get(partyId)?.length ?? 0) >= room.times) return;
    const news = { partyId, reactions: [{ userId, reaction }] };
    sendOn(news);
    hear(news);
  };
});
