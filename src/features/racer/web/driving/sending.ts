// The server ranks a lap only if its drive is at least as old as the lap is long. So a lap that was driven without one,
// with the network away, is held in the browser's storage until it has a drive of that age. Then the outbox takes it.
import { ApiError, api, call, currentUser, post, withStorage } from "#platform/public/client.ts";
import { DAY, SECOND } from "#platform/public/shared.ts";
import type { DriveResult, DriveView, NewDrive } from "../../driving/contract.ts";
import type { InputRun } from "../../rules/driving/lap.ts";
import { HELD_PREFIX, heldLapNames } from "./held-laps.ts";
import { AFTER_A_LAP } from "./queries.ts";

const RETRY_MS = 3 * SECOND;
const KEPT_FOR = 30 * DAY;
/** The server's clock may run a little slower than the browser's. */
const MARGIN_MS = 150;

export interface Ticket extends DriveView {
  /** When the reply came, by the browser's clock. */
  madeAt: number;
}

export interface UnsentLap {
  order: Partial<NewDrive>;
  inputs: InputRun[];
  timeMs: number;
  drivenAt: number;
  /** Absent for a guest, whose laps go to whichever account they log in to. */
  memberId?: string;
  ticket?: Ticket;
}

export interface SentLap extends DriveResult {
  driveId: string;
}

export async function newTicket(order: Partial<NewDrive>): Promise<Ticket> {
  return { ...(await call(api.POST("/racer/drives", { body: order }))), madeAt: Date.now() };
}

/** Whether the same request may succeed later. */
export function isPassing(error: unknown): boolean {
  return error instanceof ApiError && ([0, 401, 429].includes(error.status) || error.status >= 500);
}

function sleep(ms: number): Promise<void> {
  return new Promise((resolve) => setTimeout(resolve, ms));
}

async function ticketFor(
  { order, memberId }: UnsentLap,
  ensurePlayer?: () => Promise<void>,
): Promise<Ticket> {
  for (; ; await sleep(RETRY_MS)) {
    try {
      if (!memberId && !currentUser()) await ensurePlayer?.();
      const user = currentUser();
      if (user && user.id === (memberId ?? user.id)) return await newTicket(order);
    } catch (error) {
      if (!isPassing(error)) throw error;
    }
  }
}

/** Whatever becomes of the page, the lap is in storage from this call until the server has answered it. */
export async function sendLap(lap: UnsentLap, ensurePlayer?: () => Promise<void>): Promise<SentLap> {
  const name = HELD_PREFIX + lap.drivenAt;
  const hold = (held: UnsentLap): void =>
    withStorage("local", (storage) => storage.setItem(name, JSON.stringify(held)));
  try {
    if (!lap.ticket) hold(lap);
    const ticket = lap.ticket ?? (await ticketFor(lap, ensurePlayer));
    const early = lap.timeMs + MARGIN_MS - Math.max(0, Date.now() - ticket.madeAt);
    if (early > 0) {
      hold({ ...lap, ticket });
      await sleep(early);
    }
    const { id } = ticket;
    const letter = {
      lane: `drive/${id}`,
      params: { id },
      body: { inputs: lap.inputs },
      outdates: AFTER_A_LAP,
    };
    return post("put", "/racer/drives/{id}", letter).then((result) => ({ ...result, driveId: id }));
  } finally {
    withStorage("local", (storage) => storage.removeItem(name));
  }
}

/** For those that an earlier page left. */
export function sendHeldLaps(): void {
  for (const name of heldLapNames())
    withStorage("local", (storage) => {
      const lap: UnsentLap = JSON.parse(storage.getItem(name) ?? "");
      if (Date.now() - lap.drivenAt > KEPT_FOR) storage.removeItem(name);
      // Nobody is left to hear a refusal.
      else sendLap(lap).catch(() => {});
    });
}
