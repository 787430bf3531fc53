import { createRateLimit } from "#platform/public/http.ts";
import type { Services } from "#platform/public/server.ts";
import { DAY, HOUR, MINUTE } from "#platform/public/shared.ts";
import type { Models } from "../contract.ts";
import { BRANDS, builtInModels } from "../rules/catalogue.ts";
import { nameKey, spellingIn } from "../rules/names.ts";
import { brandModels } from "./collections.ts";
import { fetchModels, type Listing, VpicAway } from "./vpic.ts";

const KEPT_FOR = 30 * DAY;
const LOOKUPS = { times: 60, perSeconds: 60 };

/** Gives a brand's models from vPIC, from the copy of an earlier answer, or from the built-in list. It never fails for vPIC's sake. */
export function createSuggestions({
  store,
  clock,
  settings,
  log,
}: Services): (brand: string) => Promise<Models> {
  const limit = createRateLimit(LOOKUPS, settings);
  const underWay = new Map<string, Promise<Models>>();
  let failures = 0;
  let pausedUntil = 0;

  async function lookUp(brand: string): Promise<Listing | undefined> {
    const isAllowed = (): Promise<boolean> =>
      limit("all").then(
        () => true,
        () => false,
      );
    if (settings.VPIC_URL === "off" || clock.now() < pausedUntil || !(await isAllowed())) return undefined;
    try {
      const listing = await fetchModels(settings.VPIC_URL, spellingIn(BRANDS, brand) ?? brand);
      failures = 0;
      return listing;
    } catch (error) {
      if (error instanceof VpicAway && clock.now() >= pausedUntil) {
        pausedUntil = clock.now() + Math.min(HOUR, Math.max(error.retryAfter, MINUTE * 2 ** failures++));
      }
      log.warn({ brand, reason: String(error).slice(0, 200) }, "vPIC gave no list of models");
      return undefined;
    }
  }

  async function suggest(id: string, brand: string): Promise<Models> {
    const kept = await store.get(brandModels, id);
    const isFresh = kept !== undefined && clock.now() < kept.freshUntil;
    const fetched = isFresh ? undefined : await lookUp(brand);
    if (fetched) {
      const freshUntil = clock.now() + (fetched.isWhole ? KEPT_FOR : HOUR);
      const emptyAt = fetched.models.length === 0 ? clock.now() : undefined;
      await store.transaction(`models/${id}`, (tx) =>
        tx.put(brandModels, { id, models: fetched.models, freshUntil, emptyAt }),
      );
    }
    const models = (fetched ?? kept)?.models ?? [];
    if (models.length === 0) return { models: builtInModels(brand), source: "built-in" };
    return { models, source: fetched || isFresh ? "vpic" : "stale" };
  }

  return (brand) => {
    const id = nameKey(brand);
    const shared = underWay.get(id) ?? suggest(id, brand).finally(() => underWay.delete(id));
    underWay.set(id, shared);
    return shared;
  };
}

/** Mistyped brands would otherwise pile up. */
export async function forgetUnknownBrands({ store, clock }: Services): Promise<void> {
  await store.transaction("models", (tx) =>
    tx.delete(brandModels, { emptyAt: { lte: clock.now() - KEPT_FOR } }),
  );
}
