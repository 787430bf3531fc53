import type { Services } from "#platform/public/server.ts";
import type { DrawCount } from "../rules/state.ts";
import type * as tasks from "../tasks.ts";

const BATCH = 10;

/** Winnable deals made ahead, so that a game starts at once. They can be made again, so they are not stored. */
export interface DealSupply {
  fill(): void;
  take(drawCount: DrawCount): Promise<string>;
}

export function createDealSupply({ workers, log }: Services): DealSupply {
  const deals: Record<DrawCount, string[]> = { 1: [], 3: [] };
  const coming = new Map<DrawCount, Promise<unknown>>();

  /** All who wait share one task, so a whole class that starts at once does not fill the workers' queue. */
  function refill(drawCount: DrawCount): Promise<unknown> {
    const batch =
      coming.get(drawCount) ??
      workers
        .of<typeof tasks>("solitaire")("winnableDeals", { drawCount, count: BATCH })
        .then((made) => deals[drawCount].push(...made))
        .finally(() => coming.delete(drawCount));
    coming.set(drawCount, batch);
    return batch;
  }

  function fill(drawCount: DrawCount): void {
    if (deals[drawCount].length < BATCH)
      refill(drawCount).catch((error) => log.debug(error, "No deals were made"));
  }

  return {
    fill() {
      fill(1);
      fill(3);
    },
    async take(drawCount) {
      for (;;) {
        const deal = deals[drawCount].pop();
        if (deal) {
          fill(drawCount);
          return deal;
        }
        await refill(drawCount);
      }
    },
  };
}
