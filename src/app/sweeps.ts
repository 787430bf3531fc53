import { MINUTE } from "#platform/clock.ts";
import type { ServerPart } from "#platform/part.ts";
import type { Services } from "#platform/services.ts";
import { StoreUnavailable } from "#platform/store/errors.ts";
import { logOutage } from "#platform/store/outages.ts";

export interface Sweeper {
  /** Runs every part's sweep, after any round that is under way. */
  run(): Promise<void>;
  stop(): Promise<void>;
}

export function startSweeps(services: Services, parts: readonly ServerPart[]): Sweeper {
  let round = Promise.resolve();

  function logFailure(err: unknown): void {
    if (err instanceof StoreUnavailable) logOutage(services.log, err);
    else services.log.warn({ err }, "A sweep failed, and will run again");
  }

  async function sweepAll(): Promise<void> {
    for (const part of parts) {
      await part.sweep?.(services).catch(logFailure);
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
