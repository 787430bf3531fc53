// What is too large for a view, such as a drawing. It stays in its player's acts, and a page asks for it by key.
import { memoize, once } from "es-toolkit";
import { LRUCache } from "lru-cache";
import type { Act } from "#kernel/match-game.ts";
import { frozen, makeAttachment, synchronous } from "#kernel/match-referee.ts";
import { isWholeBetween } from "#kernel/numbers.ts";
import { perServer, type Services } from "#platform/public/server.ts";
import { MINUTE } from "#platform/public/shared.ts";
import { type Match, readActs, stepId, tallies, toAct } from "./collections.ts";
import { logFault, rollOf, withState } from "./loading.ts";
import { showing, type Viewer } from "./views.ts";

/** A whole room asks for the same one at once. Those of a step that has ended never change. */
const endedActsOf = perServer(
  () =>
    new LRUCache<string, Act[], () => Promise<Act[]>>({
      maxSize: 8_000_000,
      sizeCalculation: (acts) => JSON.stringify(acts).length + 200,
      ttl: 10 * MINUTE,
      ignoreFetchAbort: true,
      fetchMethod: (_key, _stale, { context: read }) => read(),
    }),
);

/** By key. A key that the game does not give this viewer is left out. */
export async function readAttachments(
  services: Services,
  found: Match,
  viewer: Viewer,
  keys: string[],
): Promise<Record<string, unknown>> {
  const { store } = services;
  const loaded = await withState(services, found);
  const { match, game } = loaded;
  const context = showing(services, loaded, await rollOf(services, match)).contextFor(viewer, []);
  const counted = memoize(
    async (step: number) => new Set((await store.get(tallies, stepId(match.id, step)))?.tokens),
  );

  async function actsOf(step: number, player: string): Promise<Act[]> {
    const read = () => readActs(store, { id: match.id, step }, player);
    if (step === match.step && match.endedAt === undefined) return (await read()).map(toAct);
    async function readCounted(): Promise<Act[]> {
      const tokens = await counted(step);
      return frozen((await read()).filter(({ token }) => tokens.has(token)).map(toAct));
    }
    return endedActsOf(services).forceFetch(`${stepId(match.id, step)}/${player}`, { context: readCounted });
  }

  const logOnce = once((err: unknown) => logFault(services, match, err, "failed to make an attachment"));
  function inGame<Result>(work: () => Result): Result | undefined {
    try {
      return work();
    } catch (err) {
      logOnce(err);
      return undefined;
    }
  }

  const entries = [...new Set(keys)].map(async (key): Promise<[string, unknown][]> => {
    const wanted = inGame(() => synchronous(game?.attachment?.({ ...context, key }), "attachment"));
    if (!wanted?.player || match.hasFailed || !isWholeBetween(wanted.step, 0, match.step)) return [];
    const acts = await actsOf(wanted.step, wanted.player);
    const made = inGame(() => makeAttachment(wanted, acts));
    return made === undefined ? [] : [[key, made]];
  });
  return Object.fromEntries((await Promise.all(entries)).flat());
}
