import { LRUCache } from "lru-cache";
import { createRateLimit } from "#platform/public/http.ts";
import type { Services } from "#platform/public/server.ts";
import { DAY, HOUR, MINUTE, SECOND } from "#platform/public/shared.ts";
import type { Models } from "../contract.ts";
import { builtInModels, knownBrand } from "../rules/catalogue.ts";
import { brandKeyOf } from "../rules/names.ts";
import { brandModels } from "./collections.ts";
import { fetchModels, type Listing, VpicThrottles } from "./vpic.ts";

const KEPT_FOR = 30 * DAY;
const LOOKUPS = { times: 60, perSeconds: 60 };
/** A member waits this long for vPIC. A slower answer, up to the time limit, is kept for the next who asks. */
const PATIENCE = 8 * SECOND;
const TIME_LIMIT = 30 * SECOND;

function share<Value>(
  underWay: Map<string, Promise<Value>>,
  id: string,
  start: () => Promise<Value>,
): Promise<Value> {
  const shared = underWay.get(id) ?? start().finally(() => underWay.delete(id));
  underWay.set(id, shared);
  return shared;
}

/** Gives a brand's models from vPIC, from the copy of an earlier answer, or from the built-in list. It never fails for vPIC's sake. */
export function createSuggestions(
  { store, clock, settings, log }: Services,
  closing: AbortSignal,
): (brand: string) => Promise<Models> {
  const limit = createRateLimit(LOOKUPS, settings);
  const answers = new Map<string, Promise<Models>>();
  /** One may outlast the answer that began it. */
  const lookUps = new Map<string, Promise<Listing | undefined>>();
  /** The brands whose last look-up failed, for a minute. */
  const resting = new LRUCache<string, true>({
    max: LOOKUPS.times * 2,
    ttl: MINUTE - 1,
    ttlResolution: 0,
    perf: clock,
  });
  const requests = new Set<AbortController>();
  let throttlings = 0;
  let pausedUntil = 0;
  closing.addEventListener("abort", () => {
    for (const request of requests) request.abort();
  });

  async function mayAsk(id: string): Promise<boolean> {
    if (settings.VPIC_URL === "off" || clock.now() < pausedUntil || resting.has(id)) return false;
    return limit("all").then(
      () => true,
      () => false,
    );
  }

  function backOff(id: string, error: unknown): void {
    if (!(error instanceof VpicThrottles)) resting.set(id, true);
    else if (clock.now() >= pausedUntil)
      pausedUntil = clock.now() + Math.min(HOUR, Math.max(error.retryAfter, MINUTE * 2 ** throttlings++));
  }

  async function lookUp(id: string, brand: string): Promise<Listing | undefined> {
    if (!(await mayAsk(id))) return undefined;
    const request = new AbortController();
    const abort = (): void => request.abort();
    const cancelTimer = clock.at(clock.now() + TIME_LIMIT, abort);
    requests.add(request);
    try {
      const listing = await fetchModels(settings.VPIC_URL, knownBrand(brand) ?? brand, request.signal);
      throttlings = 0;
      const freshUntil = clock.now() + (listing.isWhole ? KEPT_FOR : HOUR);
      const emptyAt = listing.models.length === 0 ? clock.now() : undefined;
      await store.transaction(`models/${id}`, (tx) =>
        tx.put(brandModels, { id, models: listing.models, freshUntil, emptyAt }),
      );
      return listing;
    } catch (error) {
      backOff(id, error);
      if (!closing.aborted)
        log.warn({ brand, reason: String(error).slice(0, 200) }, "vPIC gave no list of models");
      return undefined;
    } finally {
      cancelTimer();
      requests.delete(request);
      // When one call is throttled, the others may still be open.
      abort();
    }
  }

  function patiently(listing: Promise<Listing | undefined>): Promise<Listing | undefined> {
    return new Promise((resolve) => {
      const cancelTimer = clock.at(clock.now() + PATIENCE, () => resolve(undefined));
      listing.then(resolve).finally(cancelTimer);
    });
  }

  async function suggest(id: string, brand: string): Promise<Models> {
    const kept = await store.get(brandModels, id);
    const isFresh = kept !== undefined && clock.now() < kept.freshUntil;
    const fetched = isFresh ? undefined : await patiently(share(lookUps, id, () => lookUp(id, brand)));
    const models = (fetched ?? kept)?.models ?? [];
    if (models.length === 0) return { models: builtInModels(brand), source: "built-in" };
    return { models, source: fetched || isFresh ? "vpic" : "stale" };
  }

  return (brand) => share(answers, brandKeyOf(brand), () => suggest(brandKeyOf(brand), brand));
}

/** Mistyped brands would otherwise pile up. */
export async function forgetUnknownBrands({ store, clock }: Services): Promise<void> {
  await store.transaction("models", (tx) =>
    tx.delete(brandModels, { emptyAt: { lte: clock.now() - KEPT_FOR } }),
  );
}
