// A run against the server's clock.
import type { Services } from "#platform/public/server.ts";
import { SECOND } from "#platform/public/shared.ts";

/** How long after its contest's close a run may still arrive. */
export const RUN_GRACE_MS = 5 * SECOND;

/** A phone that has sent its run as it went has only the last few seconds still to send. */
export const LAST_PART_GRACE_MS = 0.7 * SECOND;

/** What is added to the grace after that close: the time for which the site was down, from a little before it. */
export function downtimeAround({ downtime }: Services, closesAt: number): Promise<number> {
  return downtime.since(closesAt - RUN_GRACE_MS);
}

/** The last moment at which a run may arrive, as far as is known now. */
export async function graceEndOf(services: Services, closesAt: number): Promise<number> {
  return closesAt + RUN_GRACE_MS + (await downtimeAround(services, closesAt));
}

/** How many ticks a run can have lasted by then. */
export function ticksBy({ createdAt }: { createdAt: number }, at: number, tickRate: number): number {
  return Math.max(0, Math.floor(((at - createdAt) / SECOND) * tickRate));
}

/** The time until `at` that a run of this length did not use. Below 0, it cannot have ended by then. */
export function spareMs({ createdAt }: { createdAt: number }, at: number, lastedMs: number): number {
  return at - createdAt - lastedMs;
}
