import { Semaphore } from "async-mutex";
import type { Services } from "#platform/public/server.ts";
import { MINUTE } from "#platform/public/shared.ts";
import type * as tasks from "../../tasks.ts";

type Work<Result> = (task: ReturnType<typeof tasksOf>) => Promise<Result>;

function tasksOf({ workers }: Services, timeLimit?: number) {
  return workers.of<typeof tasks>("racer", timeLimit);
}

/** A whole room sends its laps at the close. They wait here, since the workers would turn most of them away. */
const quick = new Semaphore(4);
/** Making a track takes seconds, and leaves the other threads to the laps. */
const slow = new Semaphore(1);
/** On a busy machine the workers get little of the processor. Cut short, each request would begin the track anew. */
const SLOW_TIME_LIMIT = 2 * MINUTE;

export function inTurn<Result>(services: Services, work: Work<Result>): Promise<Result> {
  return quick.runExclusive(() => work(tasksOf(services)));
}

export function oneAtATime<Result>(services: Services, work: Work<Result>): Promise<Result> {
  return slow.runExclusive(() => work(tasksOf(services, SLOW_TIME_LIMIT)));
}
