// Makes a party format of a live game.
import type { LiveGame, LiveSeat } from "#kernel/live-game.ts";
import { range } from "#kernel/numbers.ts";
import type { Services } from "#platform/public/server.ts";
import type { Transaction } from "#platform/public/store.ts";
import { mostPlayersOf, type Standing } from "../../contests/format.ts";
import { NOTHING } from "../../contests/rules/ranking.ts";
import { contests, setupId, setups } from "../../contests/server/collections.ts";
import { loadContest } from "../../contests/server/context.ts";
import { closeContestAt } from "../../contests/server/terms.ts";
import type { Format } from "../../part.ts";
import type { RoomPlayer } from "../../room.ts";
import { PAGES } from "../pages.ts";
import { type RoomKind, readSeats, rooms } from "./collections.ts";
import { closeRoom, openRoom, setPaused } from "./rooms.ts";

type Particulars<Options extends object, Content, Setup, Outcome> = Pick<
  Format<Options, Content>,
  "title" | "card" | "options" | "columns" | "describe" | "makeSetup" | "requireUsable" | "subjectOf" | "live"
> & {
  /** `content` is what `makeSetup` gave. The players take the first seats, in this order. */
  setupFor(content: Content, options: Options, players: RoomPlayer[], seconds: number): Setup;
  /** Where bots are to make up the numbers: how many seats there are for so many players. */
  seatsFor?(players: number): number;
  standingOf(outcome: Outcome, seat: number): Standing;
};

async function closeRound(tx: Transaction, services: Services, { id }: { id: string }): Promise<void> {
  if (await tx.get(contests, id)) await closeContestAt(tx, services, id, services.clock.now());
}

export function liveFormat<Setup, State, Outcome, Options extends object, Content>(
  game: LiveGame<Setup, State, Outcome>,
  particulars: Particulars<Options, Content, Setup, Outcome>,
): Format<Options, Content>;
export function liveFormat(
  game: LiveGame,
  { setupFor, seatsFor, standingOf, ...particulars }: Particulars<object, unknown, unknown, unknown>,
): Format {
  const kind: RoomKind = { game, onEnd: closeRound, onVoid: closeRound };
  const nothing = { ...NOTHING, figures: Object.fromEntries(particulars.columns.map(({ key }) => [key, 0])) };
  return {
    ...particulars,
    id: game.id,
    isLiveOnly: true,
    liveRooms: kind,
    shared: {
      linkTo: (id) => PAGES.room.replace(":id", id),
      setPaused,
      isPaused: async (reader, id) => (await reader.get(rooms, id))?.isPaused === true,
      async open(tx, services, id, seconds, holderId) {
        const { options, opensAt: startsAt } = await loadContest(tx, id);
        const players = (await services.rooms.playersOf(tx, id)).slice(0, mostPlayersOf(particulars));
        const seats = range(Math.max(players.length, seatsFor?.(players.length) ?? 0)).map(
          (seat): LiveSeat => ({ userId: players[seat]?.userId, name: "" }),
        );
        const setup = setupFor((await tx.get(setups, setupId(id, 1)))?.setup, options, players, seconds);
        await openRoom(tx, services, kind, { id, setup, seats, startsAt, holderId, isRound: true });
      },
      async close(services, id) {
        const room = await closeRoom(services, kind, id);
        if (room?.outcome === undefined) return new Map();
        const outcome = JSON.parse(room.outcome);
        const { store } = services;
        const players = new Set((await services.rooms.playersOf(store, id)).map(({ userId }) => userId));
        const leavers = new Set(await services.rooms.leaversOf(store, id));
        return new Map(
          (await readSeats(store, room)).flatMap(({ userId = "" }, seat): [string, Standing][] => {
            // What a bot has won for someone who never came is nobody's.
            if (!room.playedTicks?.[seat])
              return players.has(userId) ? [[userId, { ...nothing, isAbsent: true }]] : [];
            return players.has(userId) || leavers.has(userId) ? [[userId, standingOf(outcome, seat)]] : [];
          }),
        );
      },
    },
    start: () => Promise.reject(new Error("A live game is played by a whole room.")),
    standingOf: async () => nothing,
    close: async () => {},
  };
}
