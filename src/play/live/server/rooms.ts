// A room's life in the store: opened, paused, closed, and given up when its process has died.

import { delay } from "es-toolkit";
import type { LiveGame } from "#kernel/live-game.ts";
import { sum } from "#kernel/numbers.ts";
import type { Services } from "#platform/public/server.ts";
import { StoreUnavailable, sweepEach, type Transaction } from "#platform/public/store.ts";
import { LIMITS, TIMING } from "../limits.ts";
import {
  deleteRoom,
  type OpenedRoom,
  type RoomHooks,
  type RoomKind,
  refusal,
  rooms,
  type StoredRoom,
  saveRoom,
  seatId,
  seats,
} from "./collections.ts";
import { runnerOf, saveAsVoid } from "./runner.ts";

const POLL_MS = 50;

export interface NewRoom<Setup> extends OpenedRoom<Setup> {
  /** The first tick comes then. Until then, those who join see a countdown. */
  startsAt: number;
  /** The member against whose limit of running rooms it counts. */
  holderId?: string;
}

export interface LiveRooms<Setup = unknown, Outcome = unknown> extends RoomKind<Setup, Outcome> {
  /** This process runs it, once `tx` has committed. It refuses when the process or the holder has too many. */
  open(tx: Transaction, services: Services, room: NewRoom<Setup>): Promise<void>;
  /** With its replay. One that is still running stops, and calls neither hook. */
  remove(tx: Transaction, id: string): Promise<void>;
}

export async function openRoom(
  tx: Transaction,
  services: Services,
  kind: RoomKind,
  { id, setup, seats: seated, startsAt, holderId, isRound }: NewRoom<unknown> & Pick<StoredRoom, "isRound">,
): Promise<void> {
  const runner = runnerOf(services);
  if (seated.length > LIMITS.seats) throw new Error(`A live room has at most ${LIMITS.seats} seats.`);
  if (await tx.get(rooms, id)) throw new Error(`The live room ${id} has been opened before.`);
  const held = holderId ? await tx.find(rooms, { where: { holderId } }) : [];
  const heldSeats = sum(held.map(({ bots }) => bots.length));
  if (held.length >= LIMITS.roomsOfOneHolder || heldSeats + seated.length > LIMITS.seats)
    throw refusal("live/too-many-rooms");
  if (!runner.hasRoomFor(seated.length)) throw refusal("live/busy");
  await tx.insertMany(
    seats,
    seated.flatMap(({ userId }, seat) => (userId ? { id: seatId(id, seat), roomId: id, seat, userId } : [])),
  );
  await runner.take(tx, kind, {
    id,
    game: kind.game.id,
    rulesVersion: kind.game.version,
    isRound,
    setup: JSON.stringify(setup),
    bots: seated.map(({ userId, name }) => (userId ? null : name)),
    status: "open",
    startsAt,
    restarts: 0,
    holderId,
  });
}

/** The rooms of one game, outside parties. A feature lists them in its `liveRooms`. */
export function defineLiveRooms<Setup, State, Outcome>(
  game: LiveGame<Setup, State, Outcome>,
  hooks: RoomHooks<Setup, Outcome>,
): LiveRooms<Setup, Outcome> {
  const kind = { ...hooks, game };
  return { ...kind, open: (tx, services, room) => openRoom(tx, services, kind, room), remove: deleteRoom };
}

function changeIfOpen(services: Services, id: string, changes: Partial<StoredRoom>): Promise<void> {
  return services.store.transaction(id, async (tx) => {
    const room = await tx.get(rooms, id);
    if (room?.status === "open") await saveRoom(tx, services, { ...room, ...changes });
  });
}

export async function setPaused(services: Services, id: string, isPaused: boolean): Promise<void> {
  await changeIfOpen(services, id, { isPaused: isPaused || undefined });
  if (runnerOf(services).runs(id)) await runnerOf(services).renew();
}

/** A room whose process has died is void. One that had not begun is taken over, and a party's round starts again. */
async function recover(services: Services, kind: RoomKind | undefined, id: string): Promise<void> {
  const [{ store, clock }, runner] = [services, runnerOf(services)];
  if (runner.runs(id)) return runner.renew();
  await store.transaction(id, async (tx) => {
    const [room, now] = [await tx.get(rooms, id), clock.now()];
    if (room?.leaseEndsAt === undefined || room.leaseEndsAt > now) return;
    const canRun =
      kind?.game.version === room.rulesVersion && !room.isClosing && runner.hasRoomFor(room.bots.length);
    if (canRun && room.startsAt > now + TIMING.resumeMs) await runner.take(tx, kind, room);
    else if (canRun && room.isRound && room.restarts < LIMITS.restarts)
      await runner.take(tx, kind, { ...room, restarts: room.restarts + 1, startsAt: now + TIMING.restartMs });
    else await saveAsVoid(tx, services, kind, room);
  });
}

export function recoverAll(services: Services, kinds: ReadonlyMap<string, RoomKind>): Promise<void> {
  const where = { leaseEndsAt: { lte: services.clock.now() } };
  return sweepEach(services, rooms, { where }, ({ id, game }) => recover(services, kinds.get(game), id));
}

/** Has whichever process runs the room end it as it stands, and gives it once it has ended or is void. */
export async function closeRoom(
  services: Services,
  kind: RoomKind,
  id: string,
): Promise<StoredRoom | undefined> {
  await runnerOf(services).end(id);
  await changeIfOpen(services, id, { isClosing: true });
  for (let waited = 0; waited <= 2 * TIMING.leaseMs; waited += POLL_MS) {
    const room = await services.store.get(rooms, id);
    if (room?.leaseEndsAt === undefined) return room;
    if (room.leaseEndsAt <= services.clock.now()) await recover(services, kind, id);
    await delay(POLL_MS);
  }
  throw new StoreUnavailable(new Error(`The live room ${id} was not saved as ended.`));
}
