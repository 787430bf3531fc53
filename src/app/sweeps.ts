import { MINUTE, SECOND } from "#platform/clock.ts";
import type { Services } from "#platform/services.ts";
import { logSetback } from "#platform/store/outages.ts";
import type { PlayPart } from "#play/part.ts";

export interface Sweeper {
  /** Runs every part's sweep and tick, after any round that is under way. */
  run(): Promise<void>;
  stop(): Promise<void>;
}

function repeat(
  services: Services,
  parts: readonly PlayPart[],
  job: "sweep" | "tick",
  everyMs: number,
): Sweeper {
  let round = Promise.resolve();
  let waiting = 0;

  function logFailure(err: unknown): void {
    logSetback(services.log, err, "A sweep failed, and will run again");
  }

  async function runAll(): Promise<void> {
    for (const part of parts) await part[job]?.(services).catch(logFailure);
    waiting--;
  }

  function run(): Promise<void> {
    waiting++;
    round = round.then(runAll);
    return round;
  }

  const timer = setInterval(() => waiting === 0 && run(), everyMs);
  return {
    run,
    stop() {
      clearInterval(timer);
      return round;
    },
  };
}

export function startSweeps(services: Services, parts: readonly PlayPart[]): Sweeper {
  const both = [repeat(services, parts, "tick", SECOND), repeat(services, parts, "sweep", MINUTE)];
  return {
    async run() {
      for (const each of both) await each.run();
    },
    stop: async () => void (await Promise.all(both.map((each) => each.stop()))),
  };
}
