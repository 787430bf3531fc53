import { MINUTE } from "#platform/clock.ts";
import type { ServerPart } from "#platform/part.ts";
import type { Services } from "#platform/services.ts";

export interface Sweeper {
  /** Runs every part's sweep, after any round that is under way. */
  run(): Promise<void>;
  stop(): Promise<void>;
}

export function startSweeps(services: Services, parts: readonly ServerPart[]): Sweeper {
  let round = Promise.resolve();

  async function sweepAll(): Promise<void> {
    for (const part of parts) {
      await part
        .sweep?.(services)
        .catch((err) => services.log.warn({ err }, "A sweep failed, and will run again"));
    }
  }

  function run(): Promise<void> {
    round = round.then(sweepAll);
    return round;
  }

  const timer = setInterval(run, MINUTE);
  return {
    run,
    stop() {
      clearInterval(timer);
      return round;
    },
  };
}
