import { randomInt } from "node:crypto";
import { Semaphore } from "async-mutex";
import { refuseLargeBody } from "#platform/public/http.ts";
import { commitChange, type Services } from "#platform/public/server.ts";
import { MINUTE, SECOND } from "#platform/public/shared.ts";
import { newId, type Reader, type Transaction } from "#platform/public/store.ts";
import { requireAccount } from "#site/public/server.ts";
import type { AnyResult, NewGame, NewGameForm } from "../contract.ts";
import { RULES_VERSION } from "../rules/classic/replay.ts";
import { type Difficulty, TICKS_PER_SECOND } from "../rules/classic/tuning.ts";
import type * as tasks from "../tasks.ts";
import type { Proof } from "../tasks.ts";
import {
  type Game,
  getFinished,
  inputsId,
  LIMITS,
  type OpenGame,
  openGames,
  putFinished,
  sentId,
  survivalGames,
} from "./collections.ts";
import { refusal } from "./refusals.ts";
import { endOf, toResult } from "./results.ts";
import { toNewRun } from "./survival/results.ts";
import { placeOf, type RunForm, rewardRun, setUpRun } from "./survival/runs.ts";

/** The oldest start of its mode that was never played makes room. A played game goes only if the player says so. */
async function addOpenGame(tx: Transaction, game: OpenGame, discardOldest = false): Promise<void> {
  const open = await tx.find(openGames, { where: { userId: game.userId }, by: "createdAt", sort: "desc" });
  const alike = open.filter(({ contestId, mode }) => !contestId && mode === game.mode);
  const played = alike.filter(({ isPlayed }) => isPlayed);
  const isFull = played.length >= LIMITS.playedGames;
  if (isFull && !discardOldest) throw refusal("chase/too-many-games");
  const unplayed = alike.filter(({ isPlayed }) => !isPlayed);
  for (const { id } of [...unplayed.slice(LIMITS.unplayedGames - 1), ...(isFull ? played.slice(-1) : [])])
    await tx.delete(openGames, { id });
  await tx.insert(openGames, game);
}

type Room = Partial<Pick<NewGameForm, "discardOldest">>;

export function beginGame(
  { store, clock }: Services,
  userId: string,
  difficulty: Difficulty,
  { discardOldest }: Room = {},
): Promise<NewGame> {
  const begun = { id: newId(), seed: randomInt(2 ** 31), rulesVersion: RULES_VERSION };
  return commitChange(store, userId, async (tx) => {
    await requireAccount(tx, userId);
    await addOpenGame(tx, { ...begun, userId, difficulty, createdAt: clock.now() }, discardOldest);
    return { ...begun, mode: "classic" };
  });
}

export function beginRun(services: Services, userId: string, form: RunForm & Room): Promise<NewGame> {
  return commitChange(services.store, userId, async (tx) => {
    await requireAccount(tx, userId);
    const game = await setUpRun(tx, services, userId, form);
    await addOpenGame(tx, game, form.discardOldest);
    return toNewRun(game);
  });
}

/** It may arrive after the game itself, and then changes nothing. */
export function markPlayed({ store }: Services, userId: string, id: string): Promise<void> {
  return commitChange(store, userId, async (tx) => {
    await requireAccount(tx, userId);
    await loadOwnGame(tx, userId, id);
    await tx.update(openGames, { id }, { set: { isPlayed: true } });
  });
}

export async function loadOwnGame(reader: Reader, userId: string, id: string): Promise<OpenGame | Game> {
  // In this order, a game that is being finished is found as the one or the other.
  const game = (await reader.get(openGames, id)) ?? (await getFinished(reader, id));
  if (!game) throw refusal("chase/not-found");
  if (game.userId !== userId) throw refusal("chase/not-yours");
  return game;
}

export function isFinished(game: OpenGame | Game): game is Game {
  return "finishedAt" in game;
}

/** The body of a request with a run, `{ inputs }` as JSON, and when it arrived. */
export interface SentRun {
  body: Uint8Array;
  at: number;
  /** The tick at which its contest closed. */
  cutAt?: number;
}

export interface Checked {
  proof?: Proof;
  /** For a run that is longer than the time since its game began: the seconds until it no longer is. */
  tooFastBy: number;
}

/** A whole class sends its runs at once. They wait here, since the workers would turn most of them away. */
const checks = new Semaphore(4);
let checking = 0;

/** A contest's run goes first, and is never turned away. */
async function inTurn<Value>({ contestId }: OpenGame, check: () => Promise<Value>): Promise<Value> {
  if (!contestId && checking >= LIMITS.queuedChecks) throw refusal("chase/busy", { retryAfter: 5 });
  checking++;
  try {
    return await checks.runExclusive(check, 1, contestId ? 1 : 0);
  } finally {
    checking--;
  }
}

/** The score is what comes of playing the inputs again. */
export async function checkRun(
  { workers }: Services,
  setup: OpenGame | Game,
  { body, at, cutAt }: SentRun,
): Promise<Checked> {
  const secondsSince = (at - setup.createdAt) / SECOND + LIMITS.graceSeconds;
  const mostTicks = isFinished(setup) ? setup.ticks : Math.floor(secondsSince * TICKS_PER_SECOND);
  const run = workers.of<typeof tasks>("chase", setup.mode === "survival" ? MINUTE : undefined);
  const check = () => run("proveBody", { setup, body, mostTicks, cutAt });
  const isQueued = setup.mode === "survival" || setup.contestId;
  const { fault, proof, ticksSent } = await (isQueued ? inTurn(setup, check) : check());
  if (fault) throw refuseLargeBody(fault);
  return { proof, tooFastBy: Math.ceil((ticksSent - mostTicks) / TICKS_PER_SECOND) };
}

async function finish(tx: Transaction, open: OpenGame, proof: Proof, finishedAt: number): Promise<Game> {
  const { packed: _packed, ...outcome } = proof;
  const ended = { finishedAt, sentAt: undefined, isPlayed: undefined };
  if (open.mode === "survival" && "ending" in outcome)
    return rewardRun(tx, { ...open, ...outcome, ...ended });
  if (open.mode !== "survival" && "catches" in outcome) return { ...open, ...outcome, ...ended };
  throw new Error(`The game ${open.id} was played again in another mode.`);
}

export async function saveRun(
  tx: Transaction,
  { endings }: Services,
  { id, userId }: OpenGame,
  { proof, tooFastBy }: Checked,
  finishedAt: number,
): Promise<AnyResult> {
  await requireAccount(tx, userId);
  const before = await loadOwnGame(tx, userId, id);
  if (isFinished(before)) {
    if (before.fingerprint !== proof?.fingerprint) throw refusal("chase/other-inputs");
    return toResult(before);
  }
  // An honest game is too long too when the server's clock was set back, so it can be sent again later.
  if (!proof) throw refusal("chase/too-fast", { retryAfter: tooFastBy });
  const game = await finish(tx, before, proof, finishedAt);
  await removeOpenGame(tx, before);
  await putFinished(tx, game);
  await tx.putBlob(inputsId(id), Buffer.from(proof.packed));
  await endings.announce(tx, endOf(game));
  if (game.mode !== "survival") return toResult(game);
  const place = await placeOf(tx, game);
  if (place) await tx.update(survivalGames, { id }, { set: { place } });
  return toResult({ ...game, place });
}

export async function removeOpenGame(tx: Transaction, { id, sentAt }: OpenGame): Promise<void> {
  await tx.delete(openGames, { id });
  if (sentAt !== undefined) await tx.deleteBlob(sentId(id));
}

export async function finishGame(services: Services, game: OpenGame, body: Uint8Array): Promise<AnyResult> {
  const at = services.clock.now();
  const checked = await checkRun(services, game, { body, at });
  return commitChange(services.store, game.userId, (tx) => saveRun(tx, services, game, checked, at));
}
