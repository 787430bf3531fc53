// `party:live`: the running round's standings from the store, with progress that is never saved laid over them.
import { sharedPlaces } from "#kernel/places.ts";
import type { Services } from "#platform/public/server.ts";
import { NOTHING } from "../../contests/rules/ranking.ts";
import { formatOf } from "../../contests/server/context.ts";
import type { LiveRow, Progress } from "../../spectators.ts";
import type { Live } from "../contract.ts";
import { parties } from "./collections.ts";
import { CHANGED, perServer, playersOf } from "./context.ts";
import { createPacer } from "./pacer.ts";
import { roomsOf } from "./rooms.ts";
import { entrantsOf } from "./standings.ts";

/** A phone shows only its player's place, and there are a hundred of them. */
const EVERY_MS = { screens: 80, phones: 1000, processes: 40 };

export interface Glimpse {
  userId: string;
  progress: Progress;
  /** Where the server saw it. Without one, it is the player's own word. */
  round?: number;
}

/** What one process has to tell the others. */
interface Update {
  partyId: string;
  isStale: boolean;
  glimpses: Glimpse[];
}

type StoredRow = Omit<LiveRow, "place" | "progress"> & { tieBreak: number };

interface Race {
  round: number;
  /** Whether the browser runs the game, so that the server cannot see its progress. */
  takesClaims: boolean;
  rows: StoredRow[];
}

interface Board {
  race?: Race;
  isStale: boolean;
  glimpses: Map<string, Glimpse>;
}

async function readRace(services: Services, partyId: string): Promise<Race | undefined> {
  const { store } = services;
  const round = (await store.get(parties, partyId))?.rounds.at(-1);
  if (!round || round.isFinal) return undefined;
  const players = await playersOf(store, partyId);
  const entrants = await entrantsOf(store, services, partyId, round, players);
  const rows = players.map((seat): StoredRow => {
    const entrant = entrants.find((each) => each.seat === seat);
    const { score, tieBreak } = entrant?.standing ?? NOTHING;
    const state = !entrant ? "waiting" : entrant.isPlaying ? "playing" : "finished";
    return { userId: seat.userId, score, tieBreak: score && tieBreak, result: entrant?.result ?? {}, state };
  });
  return { round: round.number, takesClaims: formatOf(services, round).runsInBrowser === true, rows };
}

function toLive(partyId: string, { round, takesClaims, rows }: Race, glimpses: Board["glimpses"]): Live {
  const ranked = rows
    .map((row) => {
      const glimpse = glimpses.get(row.userId);
      const isClaim = glimpse?.round === undefined;
      const isShown = isClaim ? takesClaims && row.state === "playing" : glimpse.round === round;
      const progress = isShown ? glimpse?.progress : undefined;
      return { ...row, progress, score: Math.max(row.score, progress?.score ?? 0) };
    })
    .sort((a, b) => b.score - a.score || a.tieBreak - b.tieBreak);
  const places = sharedPlaces(ranked.map(({ score, tieBreak }) => `${score} ${tieBreak}`));
  return {
    partyId,
    round,
    players: ranked.map(({ tieBreak, ...row }, at) => ({ ...row, place: places[at] ?? 0 })),
  };
}

interface LiveRaces {
  standingChanged(partyId: string): void;
  show(partyId: string, glimpse: Glimpse): void;
  /** Sends this process's sockets the race as it stands. */
  refresh(partyId: string): void;
}

export const liveOf = perServer((services: Services): LiveRaces => {
  const { realtime, log } = services;
  /** Of the parties that this process's sockets watch. */
  const boards = new Map<string, Board>();
  const unsent = new Map<string, Update>();

  function boardOf(partyId: string): Board | undefined {
    const [{ screens, phones }, { rooms }] = [roomsOf(partyId), realtime.channel.adapter];
    if (!rooms.has(screens) && !rooms.has(phones)) boards.delete(partyId);
    else if (!boards.has(partyId)) boards.set(partyId, { isStale: true, glimpses: new Map() });
    return boards.get(partyId);
  }

  function emit(partyId: string, to: "screens" | "phones"): void {
    const board = boardOf(partyId);
    if (board?.race)
      realtime.channel.local
        .to(roomsOf(partyId)[to])
        .emit("party:live", toLive(partyId, board.race, board.glimpses));
  }

  const tellPhones = createPacer(EVERY_MS.phones, log, (partyId) => emit(partyId, "phones"));
  const tellScreens = createPacer(EVERY_MS.screens, log, async (partyId) => {
    const board = boardOf(partyId);
    if (board?.isStale) {
      board.isStale = false;
      const race = await readRace(services, partyId).catch((error) => {
        board.isStale = true;
        throw error;
      });
      if (board.race && race?.round !== board.race.round) board.glimpses.clear();
      board.race = race;
    }
    emit(partyId, "screens");
    if (board?.race) tellPhones(partyId);
    else boards.delete(partyId);
  });

  function apply({ partyId, isStale, glimpses }: Update): void {
    const board = boardOf(partyId);
    if (!board) return;
    board.isStale ||= isStale;
    for (const glimpse of glimpses) {
      const isOverruled = glimpse.round === undefined && board.race && !board.race.takesClaims;
      if (!isOverruled) board.glimpses.set(glimpse.userId, glimpse);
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
    const { isStale = false, glimpses = [] } = unsent.get(partyId) ?? {};
    unsent.set(partyId, {
      partyId,
      isStale: isStale || update.isStale,
      glimpses: [...glimpses, ...update.glimpses],
    });
    tellProcesses(partyId);
    apply(update);
  }

  const refresh = (partyId: string): void => apply({ partyId, isStale: true, glimpses: [] });
  realtime.onSignal(CHANGED, (ids) => ids.forEach(refresh));
  return {
    standingChanged: (partyId) => publish({ partyId, isStale: true, glimpses: [] }),
    show: (partyId, glimpse) => publish({ partyId, isStale: false, glimpses: [glimpse] }),
    refresh,
  };
});
