import type { Services } from "#platform/public/server.ts";
import type { Grade } from "../rules/grades.ts";
import type { Options } from "../rules/variant.ts";
import { VARIANTS, type VariantId } from "../rules/variants.ts";
import type * as tasks from "../tasks.ts";

/** A deal of Spider takes far longer to prove, and the first to ask waits for the whole batch. */
const BATCH: Record<VariantId, number> = { klondike: 10, freecell: 10, spider: 1 };

/** Most deals are of another grade, so a graded one takes several tries. */
const GRADED_BATCH: Record<VariantId, number> = { klondike: 2, freecell: 2, spider: 1 };

/** In a server's first seconds every page reconnects at once, so making deals ahead waits for this long. */
export const FILL_AFTER_MS = 10_000;

/** Winnable deals made ahead, so that a game starts at once. They can be made again, so they are not stored. */
export interface DealSupply {
  /** Klondike's. The others are made from when they are first asked for. */
  fill(): void;
  take(variant: VariantId, options: Options, grade?: Grade): Promise<tasks.ProvenDeal>;
}

interface Shelf {
  variant: VariantId;
  options: Options;
  grade?: Grade;
  /** How many are made at a time. */
  count: number;
  deals: tasks.ProvenDeal[];
  coming?: Promise<unknown>;
}

export function createDealSupply({ workers, log }: Services): DealSupply {
  const shelves = new Map<string, Shelf>();

  function shelfOf(variant: VariantId, options: Options, grade?: Grade): Shelf {
    const key = `${VARIANTS[variant].modeOf(options)} ${grade}`;
    const count = (grade ? GRADED_BATCH : BATCH)[variant];
    const shelf = shelves.get(key) ?? { variant, options, grade, count, deals: [] };
    shelves.set(key, shelf);
    return shelf;
  }

  /** All who wait share one task, so a whole class that starts at once does not fill the workers' queue. */
  function refill(shelf: Shelf): Promise<unknown> {
    const { variant, options, grade, count, deals } = shelf;
    shelf.coming ??= workers
      .of<typeof tasks>("solitaire")("winnableDeals", { variant, options, grade, count })
      .then((made) => deals.push(...made))
      .finally(() => {
        shelf.coming = undefined;
      });
    return shelf.coming;
  }

  function fill(shelf: Shelf): void {
    if (shelf.deals.length < shelf.count)
      refill(shelf).catch((error) => log.debug(error, "No deals were made"));
  }

  return {
    fill() {
      for (const drawCount of [1, 3] as const) fill(shelfOf("klondike", { drawCount }));
    },
    async take(variant, options, grade) {
      const shelf = shelfOf(variant, options, grade);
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
