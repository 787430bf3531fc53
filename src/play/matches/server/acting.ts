// What players and hosts do in a match.
import { hash, randomUUID } from "node:crypto";
import DataLoader from "dataloader";
import { memoize } from "es-toolkit";
import { LRUCache } from "lru-cache";
import type { MatchGame, Phase } from "#kernel/match-game.ts";
import { must } from "#kernel/must.ts";
import { type Caller, Refusal } from "#platform/public/http.ts";
import { perServer, type Services } from "#platform/public/server.ts";
import { logSetback } from "#platform/public/store.ts";
import { contestCloseOf } from "../../contests/server/context.ts";
import type { ActionForm, MatchView } from "../contract.ts";
import { LIMITS } from "../limits.ts";
import { endIfAllDone, loadCurrent, moveOn, setPaused } from "./clock.ts";
import {
  actId,
  acts,
  isFinalAct,
  loadMatch,
  type Match,
  readActs,
  refusal,
  type StoredAct,
  stepId,
  tallies,
  toAct,
} from "./collections.ts";
import { gameOf, type Loaded, readContext, rollOf, withState } from "./loading.ts";
import { deadlineOf, saveMatch, stateWrite } from "./phases.ts";
import { requireViewer, showing, type Viewer, viewFor } from "./views.ts";
import { watchersOf } from "./watchers.ts";

function refuse(sentence: string): never {
  throw new Refusal(400, "matches/refused", String(sentence).slice(0, 300));
}

/** A game's fault costs that action alone. */
function inGame<Result>({ log }: Services, { game }: Match, work: () => Result): Result {
  try {
    return work();
  } catch (err) {
    if (err instanceof Refusal) throw err;
    log.error({ err, game }, "A game failed to take an action");
    throw refusal("matches/action-failed");
  }
}

function textOf(value: unknown): string {
  let text: string | undefined;
  try {
    text = JSON.stringify(value ?? null);
  } catch {
    // Nested too deeply to be written out.
  }
  if (text === undefined || text.length > LIMITS.value) throw refusal("matches/value-too-long");
  return text;
}

function ownOf<Value>(table: Record<string, Value> | undefined, key: string): Value | undefined {
  return table && Object.hasOwn(table, key) ? table[key] : undefined;
}

function phaseOf(game: MatchGame | undefined, { phase }: Match): Phase<unknown, unknown> | undefined {
  return game?.phases[phase];
}

/** In a room of up to this many, counting the acts after each one costs next to nothing. */
const SMALL_ROOM = 30;

/** In a larger one, acts wait this long for others, to share their reads and one write to disk. */
const GATHER_MS = 25;

/** By step, in a larger room: how many acts this process has taken, and until when they have time to wait. */
const crowdsOf = perServer(() => new LRUCache<string, { done: number; gatherUntil: number }>({ max: 300 }));

async function readForActs(services: Services, id: string): Promise<{ loaded: Loaded; closesAt: number }> {
  const loaded = await withState(services, await loadCurrent(services, id));
  return { loaded, closesAt: await contestCloseOf(services.store, loaded.match.contestId) };
}

const gatheredOf = perServer((services) => {
  const readAll = (ids: readonly string[]) => {
    const read = memoize((id: string) => readForActs(services, id).catch((error: Error) => error));
    return Promise.all(ids.map((id) => read(id)));
  };
  return new DataLoader(readAll, { cache: false, batchScheduleFn: (run) => setTimeout(run, GATHER_MS) });
});

/**
 * The match, as read after an act was saved. The act that seems to be the last ends the phase at once. Where other
 * processes took some, the watchers' count does so a moment later.
 */
async function afterAct(services: Services, match: Match): Promise<Match> {
  const [crowds, key] = [crowdsOf(services), stepId(match.id, match.step)];
  const { length: awaited } = (await rollOf(services, match)).present;
  if (!match.userId) watchersOf(services).noteAct(match.id);
  const crowd = crowds.get(key) ?? { done: 0, gatherUntil: (deadlineOf(match) ?? Infinity) - 10 * GATHER_MS };
  if (awaited > SMALL_ROOM) crowds.set(key, crowd);
  if (awaited <= SMALL_ROOM || ++crowd.done === awaited)
    await endIfAllDone(services, match).catch((err) =>
      logSetback(services.log, err, "A phase could not be ended at once"),
    );
  return loadMatch(services.store, match.id);
}

function isOpenAt({ step, isEnding, endedAt }: Match, wanted: number): boolean {
  return step === wanted && !isEnding && endedAt === undefined;
}

/** For an act of a step that has been shut. Gives the match after that step, if the act was among those that ended it. */
async function requireCounted(
  services: Services,
  id: string,
  step: number,
  act: StoredAct | undefined,
): Promise<Match> {
  const match = await loadCurrent(services, id);
  const tally = act && (await services.store.get(tallies, stepId(id, step)));
  if (act && tally?.tokens.includes(act.token)) return match;
  throw refusal(match.endedAt === undefined ? "matches/past-step" : "matches/ended");
}

/** Gives the player's acts in this phase, with this one among them. */
async function saveAct(
  services: Services,
  loaded: Loaded,
  userId: string,
  { action, value }: ActionForm,
  { sent, at }: { sent: string; at: number },
): Promise<StoredAct[]> {
  const { store } = services;
  const { match, game, context } = loaded;
  const actions = phaseOf(game, match)?.actions ?? {};
  const rule = ownOf(actions, action);
  if (!rule) throw refusal("matches/no-such-action");
  // Where a player acts only once, the append itself finds an earlier act.
  const isOnly = Object.values(actions).every((each) => typeof each === "function");
  for (
    let own = isOnly ? [] : await readActs(store, match, userId);
    ;
    own = await readActs(store, match, userId)
  ) {
    if (own.some((act) => act.sent === sent)) return own;
    if (own.some(isFinalAct)) throw refusal("matches/already-acted");
    if (match.pausedAt !== undefined) throw refusal("matches/paused");
    const isUsedUp =
      typeof rule !== "function" && own.filter((act) => act.action === action).length >= rule.times;
    if (isUsedUp || own.length >= LIMITS.actsPerPhase) throw refusal("matches/too-many-acts");
    const take = typeof rule === "function" ? rule : rule.take;
    const kept = inGame(services, match, () =>
      textOf(take({ ...context, player: userId, value, mine: own.map(toAct), refuse })),
    );
    const act: StoredAct = {
      id: actId(match.id, match.step, userId, typeof rule === "function" ? 0 : own.length + 1),
      userId,
      action,
      value: JSON.parse(kept),
      ms: Math.max(0, at - match.clockStart),
      token: randomUUID().slice(-10),
      sent,
    };
    if (await store.append(acts, act)) return [...own, act];
  }
}

function actAsHost(
  services: Services,
  id: string,
  player: string,
  { step, action, value }: ActionForm,
): Promise<Match> {
  return services.store.transaction(id, async (tx) => {
    const match = await loadMatch(tx, id);
    if (!isOpenAt(match, step)) throw refusal("matches/past-step");
    const [game, context] = [must(gameOf(services, match)), await readContext(tx, match)];
    const change = must(ownOf(phaseOf(game, match)?.hostActions, action));
    await inGame(services, match, () =>
      stateWrite(game, match, { ...context, state: change({ ...context, player, value, refuse }) }),
    )(tx);
    return saveMatch(tx, services, match);
  });
}

/** An act names its step, so it is its own idempotency key. */
export async function act(
  services: Services,
  caller: Caller,
  id: string,
  form: ActionForm,
): Promise<MatchView> {
  const { store, clock } = services;
  const [{ step, action }, userId] = [form, caller.id];
  const sent = hash("sha1", `${action} ${textOf(form.value)}`, "base64url").slice(0, 12);
  const at = clock.now();
  const mayWait = at < (crowdsOf(services).get(stepId(id, step))?.gatherUntil ?? 0);
  const { loaded, closesAt } = await (mayWait ? gatheredOf(services).load(id) : readForActs(services, id));
  const { match } = loaded;
  const viewer = await requireViewer(services, match, caller);
  const isSame = (each: StoredAct): boolean => each.sent === sent;

  if (!isOpenAt(match, step) || clock.now() >= closesAt) {
    const earlier = step <= match.step ? await readActs(store, { id, step }, userId) : [];
    return viewFor(services, await requireCounted(services, id, step, earlier.find(isSame)), viewer);
  }
  if (ownOf(phaseOf(loaded.game, match)?.hostActions, action)) {
    // In an event, the player would be their own judge.
    if (!viewer.isHost || match.userId) throw refusal("matches/not-host");
    return viewFor(services, await actAsHost(services, id, userId, form), viewer);
  }
  if (!viewer.isPlayer) throw refusal("matches/not-playing");

  const own = await saveAct(services, loaded, userId, form, { sent, at });
  const after = await afterAct(services, match);
  if (!isOpenAt(after, step))
    return viewFor(services, await requireCounted(services, id, step, own.find(isSame)), viewer);
  if (after.revision !== match.revision) return viewFor(services, after, viewer);
  return showing(services, loaded, await rollOf(services, match)).viewOf(viewer, own);
}

async function asHost(
  services: Services,
  caller: Caller,
  id: string,
  change: (match: Match) => Promise<Match>,
): Promise<MatchView> {
  const match = await loadCurrent(services, id);
  const viewer: Viewer = await requireViewer(services, match, caller);
  if (!viewer.isHost) throw refusal("matches/not-host");
  return viewFor(services, await change(match), viewer);
}

/** For a step that has just ended, by a first try or by the clock, it changes nothing. */
export function next(services: Services, caller: Caller, id: string, step: number): Promise<MatchView> {
  return asHost(services, caller, id, async (match) => {
    if (step === match.step) return moveOn(services, match);
    if (step === match.step - 1) return match;
    throw refusal("matches/past-step");
  });
}

export function pause(services: Services, caller: Caller, id: string, isPaused: boolean): Promise<MatchView> {
  return asHost(services, caller, id, (match) => setPaused(services, match, isPaused));
}
