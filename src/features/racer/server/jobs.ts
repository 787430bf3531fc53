import { HOUR } from "#platform/clock.ts";
import type { List, ListQuery } from "#platform/http/contract.ts";
import { sliceList } from "#platform/http/lists.ts";
import type { Services } from "#platform/services.ts";
import type { Job } from "../contract.ts";
import { checkFree } from "../rules/driver.ts";
import { JOBS } from "../rules/starter.ts";
import { drivers } from "./collections.ts";
import { asDriver, offWork, settleDriver } from "./driver.ts";
import { orThrow, refusal } from "./refusals.ts";

export function listJobs(query: ListQuery<"busyHours" | "money" | "name">): List<Job> {
  return sliceList(
    JOBS.toSorted((a, b) => (a[query.by] < b[query.by] ? -1 : 1)),
    query,
  );
}

export function startJob(services: Services, userId: string, jobId: string): Promise<void> {
  const job = JOBS.find(({ id }) => id === jobId);
  if (!job) throw refusal("racer/no-such-job");
  return asDriver(services, userId, async ({ tx, now, driver, standing }) => {
    orThrow(checkFree(standing));
    await tx.put(drivers, { ...driver, job, busyUntil: now + Math.round(job.busyHours * HOUR) });
  });
}

export function quitJob(services: Services, userId: string): Promise<void> {
  return asDriver(services, userId, ({ tx, driver }) => tx.put(drivers, offWork(driver)));
}

export async function payDueJobs(services: Services): Promise<void> {
  const where = { busyUntil: { lte: services.clock.now() } };
  for (const { id } of await services.store.find(drivers, { where })) await settleDriver(services, id);
}
