import type { Services } from "#platform/public/server.ts";
import type { Mode, Options } from "../rules/variant.ts";
import { VARIANTS, type VariantId } from "../rules/variants.ts";
import type * as tasks from "../tasks.ts";

/** A deal of Spider takes far longer to prove, and the first to ask waits for the whole batch. */
const BATCH: Record<VariantId, number> = { klondike: 10, freecell: 10, spider: 1 };

/** In a server's first seconds every page reconnects at once, so making deals ahead waits for this long. */
export const FILL_AFTER_MS = 10_000;

/** Winnable deals made ahead, so that a game starts at once. They can be made again, so they are not stored. */
export interface DealSupply {
  /** Klondike's. The others are made from when they are first asked for. */
  fill(): void;
  take(variant: VariantId, options: Options): Promise<string>;
}

interface Shelf {
  variant: VariantId;
  options: Options;
  deals: string[];
  coming?: Promise<unknown>;
}

export function createDealSupply({ workers, log }: Services): DealSupply {
  const shelves = new Map<Mode, Shelf>();

  function shelfOf(variant: VariantId, options: Options): Shelf {
    const mode = VARIANTS[variant].modeOf(options);
    const shelf = shelves.get(mode) ?? { variant, options, deals: [] };
    shelves.set(mode, shelf);
    return shelf;
  }

  /** All who wait share one task, so a whole class that starts at once does not fill the workers' queue. */
  function refill(shelf: Shelf): Promise<unknown> {
    const { variant, options, deals } = shelf;
    shelf.coming ??= workers
      .of<typeof tasks>("solitaire")("winnableDeals", { variant, options, count: BATCH[variant] })
      .then((made) => deals.push(...made))
      .finally(() => {
        shelf.coming = undefined;
      });
    return shelf.coming;
  }

  function fill(shelf: Shelf): void {
    if (shelf.deals.length < BATCH[shelf.variant])
      refill(shelf).catch((error) => log.debug(error, "No deals were made"));
  }

  return {
    fill() {
      for (const drawCount of [1, 3] as const) fill(shelfOf("klondike", { drawCount }));
    },
    async take(variant, options) {
      const shelf = shelfOf(variant, options);
      for (;;) {
        const deal = shelf.deals.pop();
        if (deal) {
          fill(shelf);
          return deal;
        }
        await refill(shelf);
      }
    },
  };
}
