import { Semaphore } from "async-mutex";
import type { Services } from "#platform/public/server.ts";
import type * as tasks from "../../tasks.ts";

type Tasks = typeof tasks;
type Remote = ReturnType<typeof tasksOf>;

function tasksOf({ workers }: Services) {
  return workers.of<Tasks>("racer");
}

/** A whole room sends its laps at the close. They wait here, since the workers would turn most of them away. */
const quick = new Semaphore(4);
/** Making a track takes seconds, and leaves the other threads to the laps. */
const slow = new Semaphore(1);

export function inTurn<Result>(services: Services, run: (task: Remote) => Promise<Result>): Promise<Result> {
  return quick.runExclusive(() => run(tasksOf(services)));
}

export function oneAtATime<Result>(
  services: Services,
  run: (task: Remote) => Promise<Result>,
): Promise<Result> {
  return slow.runExclusive(() => run(tasksOf(services)));
}
