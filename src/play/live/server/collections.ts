import type { LiveGame, LiveSeat } from "#kernel/live-game.ts";
import { type Caller, defineRefusals } from "#platform/public/http.ts";
import { owned, type Services, unowned } from "#platform/public/server.ts";
import { collection, type Reader, sortable, type Transaction } from "#platform/public/store.ts";

export interface StoredRoom {
  id: string;
  game: string;
  rulesVersion: number;
  /** It is a party's round, and has that contest's id. */
  isRound?: true;
  /** JSON, as is the outcome. */
  setup: string;
  /** For each seat: a bot's name, or `null` where a person sits. */
  bots: (string | null)[];
  status: "open" | "ended" | "void";
  startsAt: number;
  restarts: number;
  isPaused?: true;
  /** Its process is asked to end it as it stands. */
  isClosing?: true;
  /** While it is open: the member who had it opened, the process that runs it, and when that counts as dead. */
  holderId?: string;
  process?: string;
  leaseEndsAt?: number;
  ticks?: number;
  outcome?: string;
  playedTicks?: number[];
}

interface StoredSeat {
  id: string;
  roomId: string;
  seat: number;
  userId: string;
}

/** What drove one seat, in base64. It names nobody, and stays when its player goes, so that the others keep their replay. */
interface StoredInputs {
  id: string;
  roomId: string;
  inputs: string;
}

export const rooms = collection<StoredRoom>(
  "liveRooms",
  { fields: ["leaseEndsAt"] },
  { fields: ["holderId"] },
);
export const seats = collection<StoredSeat>("liveSeats", { fields: ["roomId"] }, { fields: ["userId"] });
export const inputs = collection<StoredInputs>("liveInputs", { fields: ["roomId"] });

export const COLLECTIONS = [
  unowned(
    rooms,
    "It goes with its race or its party. It names a holder only while it runs, and one holder has `LIMITS.roomsOfOneHolder`",
  ),
  owned(seats, {
    owner: "userId",
    quota: "One for each live race or round of a party",
    onMerge: "move",
    exported: { name: "liveSeats", view: ({ roomId, seat }) => ({ roomId, seat }) },
  }),
  inputs,
];

export function seatId(roomId: string, seat: number): string {
  return `${roomId}/${sortable(seat, 3)}`;
}

export const { refusal } = defineRefusals({
  "live/impossible-input": [400, "No controls can give that input."],
  "live/needs-websocket": [400, "Live play needs WebSockets, and this network blocks them."],
  "live/not-in": [403, "You are not in this game."],
  "live/not-playing": [403, "You are watching this game."],
  "live/not-found": [404, "There is no such live game."],
  "live/no-replay": [409, "This game has no replay, since it has not been played to its end."],
  "live/old-input": [409, "An input with that number has been taken already."],
  "live/too-many-rooms": [409, "You have too many live games going. Wait until one has ended."],
  "live/too-many-viewers": [409, "This game has no room for another viewer."],
  "live/too-quick": [429, "Those inputs came sooner than anyone could play them."],
  "live/busy": [503, "The server is running as many live games as it can. Try again in a minute."],
});

export async function loadRoom(reader: Reader, id: string): Promise<StoredRoom> {
  const room = await reader.get(rooms, id);
  if (!room) throw refusal("live/not-found");
  return room;
}

/** Only bots have names here, since a person's can change. The seat of a deleted account has no user. */
export async function readSeats(reader: Reader, { id, bots }: StoredRoom): Promise<LiveSeat[]> {
  const all = bots.map((name): LiveSeat => ({ name: name ?? "" }));
  for (const { seat, userId } of await reader.find(seats, { where: { roomId: id } }))
    all[seat] = { userId, name: "" };
  return all;
}

/** The signal that names the rooms which have changed. */
export const CHANGED = "live:changed";

export async function saveRoom(tx: Transaction, { realtime }: Services, room: StoredRoom): Promise<void> {
  const released = { holderId: undefined, process: undefined, leaseEndsAt: undefined, isPaused: undefined };
  await tx.put(rooms, room.status === "open" ? room : { ...room, ...released });
  realtime.signal(tx, CHANGED, [room.id]);
}

/** With its replay. One that is still running stops, and has no result. */
export async function deleteRoom(tx: Transaction, id: string): Promise<void> {
  if ((await tx.delete(rooms, { id })) === 0) return;
  await tx.delete(seats, { roomId: id });
  await tx.delete(inputs, { roomId: id });
}

export interface OpenedRoom<Setup> {
  id: string;
  setup: Setup;
  seats: LiveSeat[];
}

export interface EndedRoom<Setup, Outcome> extends OpenedRoom<Setup> {
  outcome: Outcome;
  /** For each seat, the ticks that its player drove, as opposed to the bot. */
  playedTicks: number[];
}

/** What a feature does about the rooms of one game. For each room, exactly one of `onEnd` and `onVoid` is committed. */
export interface RoomHooks<Setup, Outcome> {
  /** It runs in the transaction that saves the result. */
  onEnd(tx: Transaction, services: Services, room: EndedRoom<Setup, Outcome>): Promise<unknown>;
  /** The room's process died, or its rules had a fault. Give back whatever the entry cost. */
  onVoid(tx: Transaction, services: Services, room: OpenedRoom<Setup>): Promise<unknown>;
  /** Throws for someone without a seat who may see neither the room nor its replay. Without it, whoever sees the site may. */
  requireWatcher?(services: Services, id: string, caller: Caller | undefined): Promise<unknown>;
}

export interface RoomKind<Setup = unknown, Outcome = unknown> extends RoomHooks<Setup, Outcome> {
  game: LiveGame<Setup, unknown, Outcome>;
}
