// Monster Chase in a contest: one seed for all.

import { randomInt } from "node:crypto";
import { z } from "zod";
import { msg } from "#kernel/messages.ts";
import { pick } from "#kernel/random.ts";
import { choice, schemaError, whole } from "#platform/public/contract.ts";
import { newId } from "#platform/public/store.ts";
import { type Format, RUN_GRACE_MS } from "#play/public/server.ts";
import { RULES_VERSION, type Setup } from "../rules/classic/replay.ts";
import { DIFFICULTIES, type Difficulty } from "../rules/classic/tuning.ts";
import { ARENA_IDS, CHARACTER_IDS } from "../rules/survival/cast.ts";
import { SURVIVAL_VERSION, type SurvivalSetup } from "../rules/survival/replay.ts";
import { lastTickOf } from "../rules/survival/state.ts";
import { FULL_MINUTES, SECOND } from "../rules/survival/tuning.ts";
import { getFinished, openGames } from "./collections.ts";
import { playDemo } from "./demo.ts";
import { removeGame } from "./games.ts";
import { closeAttempt } from "./runs.ts";

const SURVIVAL_ROUND = { usualMinutes: 3, secondsToStart: 15, pickSecondsPerMinute: 18 };

type RunSetup = SurvivalSetup & { mode: "survival" };

const shared = {
  columns: [
    { key: "score", label: msg("Score"), kind: "number" },
    { key: "level", label: msg("Level"), kind: "number" },
  ],
  runsInBrowser: true,
  graceMs: RUN_GRACE_MS,
  arrivesInParts: async (reader, id) => (await reader.get(openGames, id))?.ticksSent !== undefined,
  async start(tx, { clock }, { userId, contestId, setup }) {
    const id = newId();
    await tx.insert(openGames, { ...setup, id, userId, contestId, isSecret: true, createdAt: clock.now() });
    return { gameId: id, link: `/chase/games/${id}` };
  },
  async standingOf(reader, id) {
    const { score = 0, level = 0 } = (await getFinished(reader, id)) ?? {};
    return { score, tieBreak: 0, figures: { score, level } };
  },
  close: closeAttempt,
  async remove(tx, services, { gameId }) {
    const game = (await getFinished(tx, gameId)) ?? (await tx.get(openGames, gameId));
    if (game) await removeGame(tx, game, services);
  },
  demo: (services, { random, wait }, id) => playDemo(services, id, 20 + random(40), wait),
} satisfies Partial<Format<object, Setup | RunSetup>>;

export const classicFormat: Format<{ difficulty: Difficulty }, Setup> = {
  ...shared,
  id: "chase",
  title: msg("Monster Chase"),
  card: { line: msg("Catch the rabbit while the monsters try to catch you."), kind: "reflexes" },
  options: z.strictObject({
    difficulty: choice(DIFFICULTIES)
      .default("normal")
      .meta({ title: msg("Difficulty") }),
  }),
  live: { seconds: 90 },
  describe: ({ difficulty }) =>
    msg(
      "Everyone meets the same monsters on {difficulty, select, easy {easy} hard {hard} other {normal}}, with no pause, and the highest score wins.",
      { difficulty },
    ),
  makeSetup: async (_services, { difficulty }) => ({
    difficulty,
    seed: randomInt(2 ** 31),
    rulesVersion: RULES_VERSION,
  }),
};

export const survivalFormat: Format<{ minutes: number }, RunSetup> = {
  ...shared,
  id: "chase-survival",
  title: msg("Monster Chase: Survival"),
  card: { line: msg("Outrun a horde, level up, and beat the dragon."), kind: "reflexes" },
  options: z.strictObject({
    minutes: whole(
      1,
      FULL_MINUTES,
      schemaError(msg("A run lasts 1 to {most} whole minutes.", { most: FULL_MINUTES })),
    )
      .default(SURVIVAL_ROUND.usualMinutes)
      .meta({ title: msg("Minutes (1 to 10)") }),
  }),
  live: {
    secondsFor: ({ minutes }) =>
      SURVIVAL_ROUND.secondsToStart +
      Math.ceil(lastTickOf({ minutes }) / SECOND) +
      minutes * SURVIVAL_ROUND.pickSecondsPerMinute,
  },
  describe: ({ minutes }) =>
    msg(
      "Everyone gets the same character, arena and waves, with the last boss after {minutes, plural, one {a minute} other {# minutes}} and no pause, and the highest score wins.",
      { minutes },
    ),
  makeSetup: async (_services, { minutes }) => ({
    mode: "survival",
    minutes,
    character: pick(CHARACTER_IDS, (bound) => randomInt(bound)),
    arena: pick(ARENA_IDS, (bound) => randomInt(bound)),
    seed: randomInt(2 ** 31),
    rulesVersion: SURVIVAL_VERSION,
  }),
};
