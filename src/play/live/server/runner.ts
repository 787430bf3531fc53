// The rooms that this process runs: their ticks, its hold on them, and the saving of their results.
import { sum } from "#kernel/numbers.ts";
import { perServer, type Services, tickLateness } from "#platform/public/server.ts";
import { SECOND } from "#platform/public/shared.ts";
import { logSetback, StoreUnavailable, type Transaction } from "#platform/public/store.ts";
import { LIMITS, TIMING, ticksPerSnapshot } from "../limits.ts";
import { type InputRefusal, Room } from "../room.ts";
import { toNumbers } from "../snapshot.ts";
import {
  CHANGED,
  inputs,
  type RoomKind,
  readSeats,
  rooms,
  type StoredRoom,
  saveRoom,
  seatId,
} from "./collections.ts";
import { relayOf, WATCHER } from "./relay.ts";

/** A process that has not repeated its interest for this long has none. */
const INTEREST_MS = 10 * SECOND;
/** After a longer stall a game goes on where it was. Two clocks tell a stall from a change of the time. */
const STALL = { ms: 2 * SECOND, leewayMs: 100 };

interface Running {
  id: string;
  kind: RoomKind;
  room: Room;
  seats: number;
  interests: Map<string, { seats: number[]; at: number }>;
  refusals: Map<number, InputRefusal>;
  /** The room's clock at the latest snapshots. */
  sentAt: number;
  /** It takes no more ticks, and waits for this to be saved. */
  verdict?: "ended" | "void";
  saving?: Promise<void>;
  cancelTick?(): void;
}

export async function saveAsVoid(
  tx: Transaction,
  services: Services,
  kind: RoomKind | undefined,
  stored: StoredRoom,
): Promise<void> {
  await saveRoom(tx, services, { ...stored, status: "void" });
  await kind?.onVoid(tx, services, {
    id: stored.id,
    setup: JSON.parse(stored.setup),
    seats: await readSeats(tx, stored),
  });
}

async function saveAsEnded(
  tx: Transaction,
  services: Services,
  { id, kind, room }: Running,
  stored: StoredRoom,
): Promise<void> {
  const [outcome, { records, tick: ticks }] = [room.outcome(), room];
  const playedTicks = records.map((record) => record.playedTicks);
  await saveRoom(tx, services, {
    ...stored,
    status: "ended",
    ticks,
    outcome: JSON.stringify(outcome),
    playedTicks,
  });
  await tx.putMany(
    inputs,
    records.map((record, seat) => ({
      id: seatId(id, seat),
      roomId: id,
      inputs: Buffer.from(record.toBytes()).toString("base64"),
    })),
  );
  const seats = await readSeats(tx, stored);
  await kind.onEnd(tx, services, { id, setup: JSON.parse(stored.setup), seats, outcome, playedTicks });
}

class Runner {
  private readonly running = new Map<string, Running>();
  private readonly relay;
  private cancelRenewal: (() => void) | undefined;
  private renewing: Promise<void> | undefined;
  private isStopped = false;

  constructor(private readonly services: Services) {
    this.relay = relayOf(services);
    this.relay.interest.hear = ({ roomId, process, seats, newcomer }) => {
      const running = this.running.get(roomId);
      if (!running) return;
      running.interests.set(process, { seats, at: performance.now() });
      // A paused room sends nothing by itself.
      const wanted = newcomer !== undefined ? [newcomer] : running.room.isPaused ? seats : [];
      this.guarded(running, () => this.sendTo(running, process === this.relay.process, wanted));
    };
    this.relay.inputs.hear = (all) => {
      for (const [roomId, seat, driver, message] of all) {
        const running = this.running.get(roomId);
        const code = running?.room.receive(seat, driver, message);
        if (code) running?.refusals.set(driver, code);
      }
    };
    services.realtime.onSignal(CHANGED, (ids) => {
      if (ids.some((id) => this.running.has(id))) this.renew();
    });
  }

  runs(id: string): boolean {
    return this.running.has(id);
  }

  hasRoomFor(seats: number): boolean {
    const taken = sum([...this.running.values()].map((running) => running.seats));
    return !this.isStopped && this.running.size < LIMITS.rooms && taken + seats <= LIMITS.seatsInAllRooms;
  }

  /** Saves the room as this process's, and runs it from its beginning once that is committed. */
  async take(tx: Transaction, kind: RoomKind, stored: StoredRoom): Promise<void> {
    const { id, setup, bots, startsAt, isPaused } = stored;
    const now = this.services.clock.now();
    const room = new Room(kind.game, JSON.parse(setup), bots.length, startsAt, now);
    room.isPaused = isPaused === true;
    await saveRoom(tx, this.services, {
      ...stored,
      process: this.relay.process,
      leaseEndsAt: now + TIMING.leaseMs,
    });
    tx.afterCommit(() => {
      if (this.isStopped) return;
      const running = {
        id,
        kind,
        room,
        seats: bots.length,
        interests: new Map(),
        refusals: new Map(),
        sentAt: room.clock,
      };
      this.drop(id);
      this.running.set(id, running);
      this.schedule(running);
      this.scheduleRenewal();
    });
  }

  private drop(id: string): void {
    this.running.get(id)?.cancelTick?.();
    this.running.delete(id);
  }

  private guarded(running: Running, work: () => void): void {
    try {
      work();
    } catch (err) {
      this.services.log.error({ err, roomId: running.id }, "A live game had a fault, and is void");
      this.finish(running, "void");
    }
  }

  private schedule(running: Running): void {
    const [{ clock }, { room }] = [this.services, running];
    running.cancelTick?.();
    if (room.isPaused || running.verdict) return;
    const [since, reallySince] = [clock.now(), performance.now()];
    const tick = (): void => {
      const now = clock.now();
      const isStall =
        now - since > STALL.ms && Math.abs(now - since - (performance.now() - reallySince)) < STALL.leewayMs;
      if (room.tick > 0 && (isStall || now < since - STALL.ms)) room.goOnAt(now + TIMING.resumeMs, now);
      // The clock counts whole milliseconds, and rounds down.
      room.advanceTo(now, (dueAt) => tickLateness.publish(now + 1 - dueAt));
      if (room.isOver) return void this.finish(running, "ended");
      if (Math.abs(room.clock - running.sentAt) >= ticksPerSnapshot(room.game.ticksPerSecond))
        this.send(running);
      this.schedule(running);
    };
    running.cancelTick = clock.at(room.nextTickAt, () => this.guarded(running, tick));
  }

  private sendTo(
    { id: roomId, room }: Running,
    isHere: boolean,
    seats: Iterable<number>,
    refusals: [number, InputRefusal][] = [],
  ): void {
    const bySeat = [...seats].map((seat): [number, number[]] => [
      seat,
      toNumbers(room.snapshotFor(seat === WATCHER ? undefined : seat)),
    ]);
    if (bySeat.length === 0) return;
    if (isHere) this.relay.snapshots.hear?.({ roomId, bySeat, refusals });
    else this.relay.snapshots.sendToOthers({ roomId, bySeat, refusals });
  }

  private send(running: Running): void {
    const { room, interests } = running;
    const elsewhere = new Set<number>();
    for (const [process, { seats, at }] of interests) {
      if (process === this.relay.process) continue;
      if (performance.now() - at > INTEREST_MS) interests.delete(process);
      else for (const seat of seats) elsewhere.add(seat);
    }
    const refusals = [...running.refusals];
    running.refusals.clear();
    running.sentAt = room.clock;
    this.sendTo(running, false, elsewhere, refusals);
    this.sendTo(running, true, interests.get(this.relay.process)?.seats ?? [], refusals);
  }

  private async save(running: Running): Promise<void> {
    const [{ store, log }, { id }] = [this.services, running];
    try {
      await store.transaction(id, async (tx) => {
        const stored = await tx.get(rooms, id);
        if (stored?.process !== this.relay.process) return;
        if (running.verdict === "ended") await saveAsEnded(tx, this.services, running, stored);
        else await saveAsVoid(tx, this.services, running.kind, stored);
      });
      this.drop(id);
    } catch (err) {
      logSetback(log, err, "A live game's end was not saved");
      // After an outage it is tried again. After a fault the lease runs out, and then the room is void.
      if (!(err instanceof StoreUnavailable)) this.drop(id);
    }
  }

  private finish(running: Running, verdict: "ended" | "void"): Promise<void> {
    running.cancelTick?.();
    if (!running.verdict) {
      running.verdict = verdict;
      running.room.isPaused = true;
      if (verdict === "ended") this.guarded(running, () => this.send(running));
    }
    running.saving ??= this.save(running).finally(() => {
      running.saving = undefined;
    });
    return running.saving;
  }

  /** Ends a room as it stands, if this process runs it. */
  async end(id: string): Promise<void> {
    const running = this.running.get(id);
    if (running) await this.finish(running, "ended");
  }

  /** Does what the stored room asks of its process. */
  private follow(running: Running, stored: StoredRoom | undefined): Promise<void> | void {
    const [{ room }, now] = [running, this.services.clock.now()];
    if (this.running.get(running.id) !== running) return;
    if (stored?.process !== this.relay.process) return this.drop(running.id);
    if (stored.isClosing || running.verdict) return this.finish(running, "ended");
    if (room.isPaused === (stored.isPaused === true)) return;
    if (stored.isPaused) room.isPaused = true;
    else room.goOnAt(Math.max(stored.startsAt, now + TIMING.resumeMs), now);
    this.guarded(running, () => this.send(running));
    this.schedule(running);
  }

  /** Moves the end of the lease of every room that is still this process's, and gives those rooms. */
  private setLeases(ids: string[], ms: number): Promise<Map<string, StoredRoom>> {
    const { store, clock } = this.services;
    return store.transaction(this.relay.process, async (tx) => {
      const found = await tx.getMany(rooms, ids);
      const own = [...found.values()].filter(({ process }) => process === this.relay.process);
      await tx.putMany(
        rooms,
        own.map((stored) => ({ ...stored, leaseEndsAt: clock.now() + ms })),
      );
      return found;
    });
  }

  /** It never fails, and comes after any renewal that is under way. */
  renew(): Promise<void> {
    const renewNow = async (): Promise<void> => {
      const all = [...this.running.values()];
      if (all.length === 0 || this.isStopped) return;
      const found = await this.setLeases([...this.running.keys()], TIMING.leaseMs);
      await Promise.all(all.map((running) => this.follow(running, found.get(running.id))));
    };
    this.renewing = Promise.resolve(this.renewing)
      .then(renewNow)
      .catch((err) => logSetback(this.services.log, err, "The hold on the live rooms was not renewed"));
    return this.renewing;
  }

  /** Apart from the parts' ticks, one of which may take long. */
  private scheduleRenewal(): void {
    const { clock } = this.services;
    if (this.cancelRenewal || this.running.size === 0 || this.isStopped) return;
    this.cancelRenewal = clock.at(clock.now() + TIMING.renewMs, async () => {
      await this.renew();
      this.cancelRenewal = undefined;
      this.scheduleRenewal();
    });
  }

  /** Resolves once every result that has been reached is saved, or has failed to be. */
  async settle(): Promise<void> {
    await Promise.all([...this.running.values()].map(({ saving }) => saving));
  }

  /** Gives up its rooms, so that no other process waits for their leases to run out. */
  async stop(): Promise<void> {
    this.isStopped = true;
    this.cancelRenewal?.();
    for (const running of this.running.values()) running.cancelTick?.();
    await Promise.all([this.renewing, this.settle()]);
    const ids = [...this.running.keys()];
    for (const id of ids) this.drop(id);
    if (ids.length > 0)
      await this.setLeases(ids, 0).catch((err) =>
        logSetback(this.services.log, err, "The live rooms were not given up"),
      );
  }
}

export const runnerOf = perServer((services) => new Runner(services));
