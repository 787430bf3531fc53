// What players and hosts do in a match.

import { hash, randomUUID } from "node:crypto";
import DataLoader from "dataloader";
import { memoize } from "es-toolkit";
import { LRUCache } from "lru-cache";
import type { MatchGame, Phase } from "#kernel/match-game.ts";
import { frozen, isUsedUp, ownOf, takeAct, takeHostAct } from "#kernel/match-referee.ts";
import type { Message } from "#kernel/messages.ts";
import { must } from "#kernel/must.ts";
import { type Caller, Refusal } from "#platform/public/http.ts";
import { perServer, type Services } from "#platform/public/server.ts";
import { logSetback } from "#platform/public/store.ts";
import { isRude } from "#site/public/server.ts";
import { contestCloseOf } from "../../contests/server/context.ts";
import type { ActionForm, MatchView } from "../contract.ts";
import { LIMITS } from "../limits.ts";
import { endIfAllDone, endIfOver, loadCurrent, moveOn, setPaused } from "./clock.ts";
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
import { gameOf, type Loaded, logFault, readContext, rollOf, withState } from "./loading.ts";
import { deadlineOf, saveMatch, saveState } from "./phases.ts";
import { requireViewer, type Viewer, viewFor, viewWith } from "./views.ts";
import { watchersOf } from "./watchers.ts";

/** A game's `refuse`. A plug-in's sentence is its author's, and is never looked up among the site's messages. */
function refuserOf({ formats }: Services, { game }: Match): (sentence: string | Message) => never {
  return (sentence) => {
    const text = formats.all.get(game)?.plugin
      ? { id: "{text}", values: { text: String(sentence).slice(0, 300) } }
      : sentence;
    throw new Refusal(400, "matches/refused", text);
  };
}

/** A game's fault costs that action alone. */
function inGame<Result>(services: Services, match: Match, work: () => Result): Result {
  try {
    return work();
  } catch (err) {
    if (err instanceof Refusal) throw err;
    logFault(services, match, err, "failed to take an action");
    throw refusal("matches/action-failed");
  }
}

/** Both databases store a value that is nested no deeper. */
const MOST_DEPTH = 32;

function isStorable(value: unknown, depth = 0): boolean {
  if (typeof value === "string") return !value.includes("\0");
  if (typeof value !== "object" || value === null) return true;
  return (
    depth < MOST_DEPTH &&
    Object.entries(value).every(([key, each]) => isStorable(key) && isStorable(each, depth + 1))
  );
}

function textOf(value: unknown): string {
  if (!isStorable(value)) throw refusal("matches/bad-value");
  const text = JSON.stringify(value ?? null);
  if (text.length > LIMITS.value) throw refusal("matches/value-too-long");
  return text;
}

function phaseOf(game: MatchGame | undefined, { phase }: Match): Phase<unknown, unknown> | undefined {
  return ownOf(game?.phases, phase);
}

/** In a room of up to this many, counting the acts after each one costs next to nothing. */
const SMALL_ROOM = 30;

/** In a larger one, acts wait this long for others, to share their reads and one write to disk. */
const GATHER_MS = 25;

/** By step, in a larger room: how many acts this process has taken, and until when they have time to wait. */
const crowdsOf = perServer(() => new LRUCache<string, { done: number; gatherUntil: number }>({ max: 300 }));

interface Acting extends Loaded {
  closesAt: number;
  isRude(text: string): boolean;
}

async function readForActs(services: Services, id: string): Promise<Acting> {
  const { store, rooms } = services;
  const loaded = await withState(services, await loadCurrent(services, id));
  const { userId, contestId } = loaded.match;
  const allowsRudeWords = !userId && (await rooms.settingsOf(store, contestId)).allowsRudeWords;
  return {
    ...loaded,
    closesAt: await contestCloseOf(store, contestId),
    isRude: (text) => !allowsRudeWords && isRude(String(text)),
  };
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
async function afterAct(services: Services, match: Match, isDone: boolean): Promise<Match> {
  const [crowds, key] = [crowdsOf(services), stepId(match.id, match.step)];
  const { length: awaited } = (await rollOf(services, match)).present;
  if (!match.userId) watchersOf(services).noteAct(match.id);
  const crowd = crowds.get(key) ?? { done: 0, gatherUntil: (deadlineOf(match) ?? Infinity) - 10 * GATHER_MS };
  if (awaited > SMALL_ROOM) crowds.set(key, crowd);
  if (isDone && (awaited <= SMALL_ROOM || ++crowd.done === awaited))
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
  { match, game, context, isRude }: Acting,
  userId: string,
  { action, value }: ActionForm,
  { sent, at, isHost }: { sent: string; at: number; isHost: boolean },
): Promise<StoredAct[]> {
  const { store } = services;
  const actions = phaseOf(game, match)?.actions ?? {};
  const [rule, refuse] = [ownOf(actions, action), refuserOf(services, match)];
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
    if (isUsedUp(rule, action, own)) throw refusal("matches/too-many-acts");
    const [mine, ms] = [frozen(own.map(toAct)), Math.max(0, at - match.clockStart)];
    const { act: taken, isFinal } = inGame(services, match, () =>
      takeAct(rule, { ...context, player: userId, isHost, value, mine, isRude, refuse }, { action, ms }),
    );
    if (!isStorable(taken.value)) throw refusal("matches/bad-value");
    const act: StoredAct = {
      id: actId(match.id, match.step, userId, isFinal ? 0 : own.length + 1),
      userId,
      action,
      value: taken.value,
      ms,
      token: randomUUID().slice(-10),
      sent,
    };
    if (await store.append(acts, act)) return [...own, act];
  }
}

function actAsHost(
  services: Services,
  { match: { id }, isRude }: Acting,
  player: string,
  { step, action, value }: ActionForm,
): Promise<Match> {
  return services.store.transaction(id, async (tx) => {
    const match = await loadMatch(tx, id);
    if (!isOpenAt(match, step)) throw refusal("matches/past-step");
    const [game, context] = [must(gameOf(services, match)), await readContext(tx, match)];
    const change = must(ownOf(phaseOf(game, match)?.hostActions, action));
    const refuse = refuserOf(services, match);
    const scored = inGame(services, match, () =>
      takeHostAct(game, change, { ...context, player, isHost: true, value, isRude, refuse }),
    );
    await saveState(tx, match, scored);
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
  const loaded = await (mayWait ? gatheredOf(services).load(id) : readForActs(services, id));
  const { match, closesAt } = loaded;
  const viewer = await requireViewer(services, match, caller);
  const isSame = (each: StoredAct): boolean => each.sent === sent;

  if (!isOpenAt(match, step) || clock.now() >= closesAt) {
    const earlier = step <= match.step ? await readActs(store, { id, step }, userId) : [];
    return viewFor(services, await requireCounted(services, id, step, earlier.find(isSame)), viewer);
  }
  if (ownOf(phaseOf(loaded.game, match)?.hostActions, action)) {
    // In an event, the player would be their own judge.
    if (!viewer.isHost || match.userId) throw refusal("matches/not-host");
    return viewFor(
      services,
      await endIfOver(services, await actAsHost(services, loaded, userId, form)),
      viewer,
    );
  }
  if (!viewer.isPlayer) throw refusal("matches/not-playing");

  const own = await saveAct(services, loaded, userId, form, { sent, at, isHost: viewer.isHost });
  const after = await afterAct(services, match, own.some(isFinalAct));
  if (!isOpenAt(after, step))
    return viewFor(services, await requireCounted(services, id, step, own.find(isSame)), viewer);
  if (after.revision !== match.revision) return viewFor(services, after, viewer);
  return viewWith(services, loaded, viewer, own);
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
