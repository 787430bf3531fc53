import type { List, ListQuery } from "#platform/public/contract.ts";
import { type Caller, sliceList } from "#platform/public/http.ts";
import type { Services } from "#platform/public/server.ts";
import { HOUR } from "#platform/public/shared.ts";
import { sweepEach } from "#platform/public/store.ts";
import type { DriverView, Job } from "../contract.ts";
import { checkFree } from "../rules/driver.ts";
import { JOBS } from "../rules/starter.ts";
import { drivers } from "./collections.ts";
import { asDriver, offWork, settleDriver, toDriverView } from "./driver.ts";
import { orThrow, refusal } from "./refusals.ts";

export function listJobs(query: ListQuery<"busyHours" | "money" | "name">): List<Job> {
  return sliceList(
    JOBS.toSorted((a, b) => (a[query.by] < b[query.by] ? -1 : 1)),
    query,
  );
}

export function startJob(services: Services, caller: Caller, jobId: string): Promise<DriverView> {
  const job = JOBS.find(({ id }) => id === jobId);
  if (!job) throw refusal("racer/no-such-job");
  return asDriver(services, caller.id, async ({ tx, now, driver, standing }) => {
    orThrow(checkFree(standing));
    await tx.put(drivers, { ...driver, job, busyUntil: now + Math.round(job.busyHours * HOUR) });
    return toDriverView(tx, services, caller);
  });
}

export function quitJob(services: Services, caller: Caller): Promise<DriverView> {
  return asDriver(services, caller.id, async ({ tx, driver }) => {
    await tx.put(drivers, offWork(driver));
    return toDriverView(tx, services, caller);
  });
}

export function payDueJobs(services: Services): Promise<void> {
  const where = { busyUntil: { lte: services.clock.now() } };
  return sweepEach(services, drivers, { where }, ({ id }) => settleDriver(services, id));
}
