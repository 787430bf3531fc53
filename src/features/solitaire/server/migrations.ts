import { SECOND } from "#platform/public/shared.ts";
import { collection, type Migration, NOTHING_TO_CONVERT, type Reader } from "#platform/public/store.ts";
import { LONGEST_THOUGHT_MS } from "../rules/played-time.ts";
import { type Game, games, lines, type Step, stepRange } from "./collections.ts";

const BATCH = 100;
/** Up to format 30, every step was stored whole. */
const wholeSteps = collection<Step>("solitaireSteps");

/** A game in progress that has a line for its hints to follow has had a hint. */
const markHintedGames: Migration = {
  async step(tx, place = "") {
    const found = await tx.find(lines, { where: { id: { gt: place } }, by: "id", limit: BATCH });
    for (const { id } of found) await tx.update(games, { id }, { set: { hinted: true } });
    return found.at(-1)?.id;
  },
};

/** A game that is over gets a bound instead, so that the upgrade need not read every history. */
async function playedMsOf(
  reader: Reader,
  { id, status, version, startedAt, changedAt }: Game,
): Promise<number> {
  const wholeMs = Math.max(0, changedAt - (startedAt ?? changedAt));
  if (status !== "playing" || wholeMs <= LONGEST_THOUGHT_MS)
    return Math.min(wholeMs, version * LONGEST_THOUGHT_MS);
  const history = await reader.find(wholeSteps, { where: { id: stepRange(id) }, by: "id" });
  const waits = history.map(({ seconds }, at) => (seconds - (history[at - 1]?.seconds ?? 0)) * SECOND);
  return waits.reduce((total, ms) => total + Math.max(0, Math.min(ms, LONGEST_THOUGHT_MS)), 0);
}

/** Every game so far is Klondike. Lists filter by the variant, which a missing field would not match. */
const addVariantAndPlayedTime: Migration = {
  async step(tx, place = "") {
    const found = await tx.find(games, { where: { id: { gt: place } }, by: "id", limit: BATCH });
    const converted: Game[] = [];
    for (const game of found)
      converted.push({ ...game, variant: "klondike", playedMs: await playedMsOf(tx, game) });
    await tx.putMany(games, converted);
    return found.at(-1)?.id;
  },
};

/** The last two are for short steps, beside which whole ones stay as they are, and for graded deals. */
export const migrations = [
  markHintedGames,
  NOTHING_TO_CONVERT,
  addVariantAndPlayedTime,
  NOTHING_TO_CONVERT,
  NOTHING_TO_CONVERT,
];
