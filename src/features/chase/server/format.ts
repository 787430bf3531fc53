// Monster Chase in a contest: one seed for all, and a run that cannot be rehearsed.
import { randomInt } from "node:crypto";
import { Semaphore } from "async-mutex";
import { z } from "zod";
import { must } from "#kernel/must.ts";
import { choice } from "#platform/public/contract.ts";
import { Refusal } from "#platform/public/http.ts";
import { commitChange, contestCloseOf, type Format, type Services } from "#platform/public/server.ts";
import { SECOND } from "#platform/public/shared.ts";
import { newId } from "#platform/public/store.ts";
import type { GameResult } from "../contract.ts";
import { RULES_VERSION, type Setup } from "../rules/classic/replay.ts";
import { DIFFICULTIES, type Difficulty, TICKS_PER_SECOND } from "../rules/classic/tuning.ts";
import { playBot } from "./bot.ts";
import { games, LIMITS, type OpenGame, openGames, sentId } from "./collections.ts";
import { type Checked, checkRun, isFinished, loadOwnGame, type SentRun, saveRun } from "./play.ts";
import { refusal } from "./refusals.ts";

const NO_RUN = Buffer.from('{"inputs":[]}');

/** A whole class sends its runs at the close. They wait here, since the workers would turn most of them away. */
const checks = new Semaphore(4);

function ticksUntil(closesAt: number, { createdAt }: OpenGame): number {
  return Math.max(0, Math.floor(((closesAt - createdAt) / SECOND) * TICKS_PER_SECOND));
}

/** Stores the run before it is checked, so that it counts however long the check takes, and through a crash. */
function receive(
  { store, clock }: Services,
  { id, userId, contestId }: OpenGame,
  body: Uint8Array,
): Promise<SentRun> {
  const at = clock.now();
  return store.transaction(userId, async (tx) => {
    const [game, closesAt] = [await loadOwnGame(tx, userId, id), await contestCloseOf(tx, must(contestId))];
    const run = { body, at: game.sentAt ?? at, cutAt: ticksUntil(closesAt, game) };
    if (isFinished(game) && game.ticks > 0) return run;
    if (game.sentAt !== undefined) {
      if (!(await tx.getBlob(sentId(id)))?.equals(body)) throw refusal("chase/other-inputs");
      return run;
    }
    if (at > closesAt + LIMITS.contestGraceMs) throw refusal("chase/too-late");
    if (isFinished(game)) return run;
    await tx.put(openGames, { ...game, sentAt: at });
    await tx.putBlob(sentId(id), Buffer.from(body));
    return run;
  });
}

/** A run that is malformed or too fast makes way for another. */
function forgetRun({ store }: Services, { id, userId }: OpenGame): Promise<void> {
  return store.transaction(userId, async (tx) => {
    if (await tx.update(openGames, { id }, { set: { sentAt: undefined } })) await tx.deleteBlob(sentId(id));
  });
}

/** Ends the game with no score, unless it has ended. */
async function spend(services: Services, game: OpenGame, at: number): Promise<void> {
  const checked = await checkRun(services, game, { body: NO_RUN, at: game.createdAt });
  await services.store.transaction(game.userId, async (tx) => {
    if (await tx.get(openGames, game.id)) await saveRun(tx, services, game, checked, at);
  });
}

function isTooLate(game: OpenGame, { at }: SentRun, { proof }: Checked): boolean {
  const slack = proof && (at - game.createdAt) / SECOND - proof.ticks / TICKS_PER_SECOND;
  return !isFinished(game) && slack !== undefined && slack > LIMITS.contestSlackSeconds;
}

async function judge(services: Services, game: OpenGame, run: SentRun): Promise<GameResult> {
  try {
    const checked = await checks.runExclusive(() => checkRun(services, game, run));
    if (!isTooLate(game, run, checked))
      return await commitChange(services.store, game.userId, (tx) =>
        saveRun(tx, services, game, checked, run.at),
      );
  } catch (error) {
    if (error instanceof Refusal && error.status === 400) await forgetRun(services, game);
    throw error;
  }
  await spend(services, game, run.at);
  throw refusal("chase/too-late");
}

export async function finishAttempt(
  services: Services,
  game: OpenGame,
  body: Uint8Array,
): Promise<GameResult> {
  return judge(services, game, await receive(services, game, body));
}

async function close(services: Services, id: string, closedAt: number): Promise<void> {
  const { store } = services;
  // In a transaction that writes it, so that a run which is being received is seen here.
  const open = await store.transaction(id, async (tx) => {
    await tx.update(openGames, { id }, { set: { isSecret: undefined } });
    return tx.get(openGames, id);
  });
  const body = open?.sentAt !== undefined && (await store.getBlob(sentId(id)));
  if (open && body)
    await judge(services, open, { body, at: must(open.sentAt), cutAt: ticksUntil(closedAt, open) }).catch(
      (error) => {
        if (!(error instanceof Refusal)) throw error;
      },
    );
  if (open && (await store.get(openGames, id))) await spend(services, open, closedAt);
  if ((await store.get(games, id))?.isSecret)
    await store.transaction(id, (tx) => tx.update(games, { id }, { set: { isSecret: undefined } }));
}

export const format: Format<{ difficulty: Difficulty }, Setup> = {
  id: "chase",
  title: "Monster Chase",
  options: z.strictObject({
    difficulty: choice(DIFFICULTIES).default("normal").meta({ title: "Difficulty" }),
  }),
  columns: [
    { key: "score", label: "Score", kind: "number" },
    { key: "level", label: "Level", kind: "number" },
  ],
  graceMs: LIMITS.contestGraceMs,
  party: { seconds: 90 },
  describe: ({ difficulty }) =>
    `Everyone meets the same monsters on ${difficulty}, with no pause, and the highest score wins.`,
  makeSetup: async (_services, { difficulty }) => ({
    difficulty,
    seed: randomInt(2 ** 31),
    rulesVersion: RULES_VERSION,
  }),
  async start(tx, { clock }, { userId, contestId, setup }) {
    const id = newId();
    await tx.insert(openGames, { ...setup, id, userId, contestId, isSecret: true, createdAt: clock.now() });
    return { gameId: id, link: `/chase/games/${id}` };
  },
  async standingOf(reader, id) {
    const { score = 0, level = 0 } = (await reader.get(games, id)) ?? {};
    return { score, tieBreak: 0, figures: { score, level } };
  },
  close,
  async demo(services, { random, wait }, id) {
    const [game, seconds] = [must(await services.store.get(openGames, id)), 20 + random(40)];
    wait(seconds * SECOND);
    const { inputs } = playBot(game.seed, game.difficulty, seconds * TICKS_PER_SECOND);
    await finishAttempt(services, game, Buffer.from(JSON.stringify({ inputs })));
  },
};
