// A run against the server's clock.
import { SECOND } from "#platform/public/shared.ts";

/** How long after its contest's close a run may still arrive. */
export const RUN_GRACE_MS = 5 * SECOND;

export function isPastGrace(closesAt: number, at: number): boolean {
  return at > closesAt + RUN_GRACE_MS;
}

/** How many ticks a run can have lasted by then. */
export function ticksBy({ createdAt }: { createdAt: number }, at: number, tickRate: number): number {
  return Math.max(0, Math.floor(((at - createdAt) / SECOND) * tickRate));
}

/** The time until `at` that a run of this length did not use. Below 0, it cannot have ended by then. */
export function spareMs({ createdAt }: { createdAt: number }, at: number, lastedMs: number): number {
  return at - createdAt - lastedMs;
}
