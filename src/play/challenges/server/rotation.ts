import { DAY } from "#platform/public/shared.ts";
import { BATCH, collection, type Migration, type Reader } from "#platform/public/store.ts";
import type { ChallengeRule } from "../../part.ts";

/** A day on which every game set its own first task. */
const FIRST_DAY = Date.parse("2026-03-11");

/** The last day that was played before the tasks began to vary. Up to it, each game has its first. */
export const unvaried = collection<{ id: "until"; day: string }>("challengesUnvaried");

export const keepPlayedDays: Migration = {
  async step(tx, place = "") {
    const attempts = collection<{ id: string; day: string }>("challengeAttempts");
    const batch = await tx.find(attempts, { where: { id: { gt: place } }, by: "id", limit: 5 * BATCH });
    const day = [...batch, await tx.get(unvaried, "until")]
      .flatMap((each) => each?.day ?? [])
      .sort()
      .at(-1);
    if (day) await tx.put(unvaried, { id: "until", day });
    return batch.at(-1)?.id;
  },
};

/** The games' challenges on that day. Their lists differ in length, so the same ones rarely meet again. */
export async function challengesOn(
  reader: Reader,
  rules: readonly ChallengeRule[],
  day: string,
): Promise<ChallengeRule[]> {
  const isUnvaried = day <= ((await reader.get(unvaried, "until"))?.day ?? "");
  const turn = isUnvaried ? 0 : (Date.parse(day) - FIRST_DAY) / DAY;
  return rules.map((rule) => {
    const tasks = [rule, ...(rule.harder ?? [])];
    return { ...rule, ...tasks.at(turn % tasks.length) };
  });
}
