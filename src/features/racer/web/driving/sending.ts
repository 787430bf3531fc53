// The server ranks a lap only if its drive is at least as old as the lap is long. So a lap that was driven without one,
// with the network away, needs a drive of that age before the outbox can take it. So does one whose drive the server has
// dropped since. A lap is therefore held in the browser's storage until the server has judged it.

import { delay } from "es-toolkit";
import {
  ApiError,
  api,
  call,
  isOwn,
  isVisitor,
  ownerOf,
  pauseForChange,
  post,
  readQueue,
  UNKNOWN_VISITOR,
} from "#platform/public/client.ts";
import { DAY, SECOND } from "#platform/public/shared.ts";
import { t } from "#platform/public/ui.ts";
import { noteLateRun } from "#play/public/client.ts";
import type { DriveResult, NewDrive } from "../../driving/contract.ts";
import { AFTER_A_LAP } from "./queries.ts";
import { formatLap } from "./times.ts";
import { type ReservedDrive, type UnsentLap, unsentLaps } from "./unsent-laps.ts";

export const RETRY_MS = 3 * SECOND;
/** For a lap that no account has claimed. */
const KEPT_FOR = 30 * DAY;
/** The server's clock may run a little slower than the browser's. */
const MARGIN_MS = 150;

export interface SentLap extends DriveResult {
  driveId: string;
}

export async function reserveDrive(order: Partial<NewDrive>): Promise<ReservedDrive> {
  return { ...(await call(api.POST("/racer/drives", { body: order }))), madeAt: Date.now() };
}

/** Whether the same request may succeed later. */
export function isTemporary(error: unknown): boolean {
  return error instanceof ApiError && ([0, 401, 429].includes(error.status) || error.status >= 500);
}

async function reserveFor(lap: UnsentLap): Promise<ReservedDrive> {
  for (; ; await pauseForChange(RETRY_MS)) {
    try {
      if (isOwn(lap)) return await reserveDrive(lap.order);
    } catch (error) {
      if (!isTemporary(error) && !hasCode(error, "auth/other-user")) throw error;
    }
  }
}

function hasCode(error: unknown, code: string): boolean {
  return error instanceof ApiError && error.reply.code === code;
}

async function noteLateLap(id: string): Promise<void> {
  const { contestId, best } = await call(api.GET("/racer/attempts/{id}", { params: { path: { id } } }));
  const note = best
    ? t("Your last lap arrived too late. Your lap of {time} counted.", { time: formatLap(best.timeMs) })
    : t("Your last lap arrived too late. No lap of yours counted.");
  noteLateRun(contestId, note);
}

async function postLap(lap: UnsentLap, { id, madeAt }: ReservedDrive): Promise<SentLap> {
  const early = lap.timeMs + MARGIN_MS - Math.max(0, Date.now() - madeAt);
  if (early > 0 && !lap.isUntimed) await delay(early);
  while (!isOwn(lap)) await pauseForChange(RETRY_MS);
  const queue = `drive/${id}`;
  // An earlier page may have posted it. Sent again, it gets the same answer.
  await readQueue(queue).waiting.at(-1)?.answer;
  const { attempt } = lap.order;
  const request = { queue, params: { id }, body: { inputs: lap.inputs }, outdates: AFTER_A_LAP };
  const result = await post("put", "/racer/drives/{id}", { ...request, isUrgent: attempt !== undefined });
  // The lap's own result says why it missed, even if this fails.
  if (attempt && result.reason === "too-late") noteLateLap(attempt).catch(() => {});
  return { ...result, driveId: id };
}

/** Whatever becomes of the page, the lap is in storage from this call until the server has answered it. */
export async function sendLap(lap: UnsentLap): Promise<SentLap> {
  const hold = (ticket?: ReservedDrive): boolean => unsentLaps.save({ ...lap, ticket });
  async function sendAnew(): Promise<SentLap> {
    hold();
    const ticket = await reserveFor(lap);
    hold(ticket);
    return postLap(lap, ticket);
  }
  try {
    if (!lap.ticket) return await sendAnew();
    hold(lap.ticket);
    return await postLap(lap, lap.ticket).catch((error) => {
      if (hasCode(error, "racer/no-such-drive")) return sendAnew();
      throw error;
    });
  } finally {
    unsentLaps.remove(lap.id);
  }
}

/** Format 30's pages named only a member as a lap's owner. Any other lap waits for someone to bring it. */
function withOwner({ memberId, ...lap }: UnsentLap & { memberId?: string }): UnsentLap {
  if (lap.owner) return lap;
  if (memberId) return { ...lap, owner: memberId };
  return { ...lap, owner: `${UNKNOWN_VISITOR}-${lap.drivenAt}`, ticket: undefined };
}

/** For those that an earlier page left. */
export function sendUnsentLaps(): void {
  for (const lap of unsentLaps.all().map(withOwner))
    if (isVisitor(ownerOf(lap)) && Date.now() - lap.drivenAt > KEPT_FOR) unsentLaps.remove(lap.id);
    // Nobody is left to hear a refusal.
    else sendLap(lap).catch(() => {});
}
