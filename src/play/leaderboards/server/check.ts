import { inspectEach, type Reader, type Store } from "#platform/public/store.ts";
import { users } from "#site/public/server.ts";
import type { PlayPart } from "../../part.ts";
import { PERIODS } from "../contract.ts";
import { type Best, type BoardEntry, bests, entries, ranking, referenceOf, tableOf } from "./collections.ts";
import { bestOf } from "./scores.ts";

type Check<Row> = (reader: Reader, row: Row) => Promise<string | undefined>;

/** The games, entries and rows of an account that is being deleted or merged go one after another. */
function unlessLeaving<Row extends BoardEntry>(check: Check<Row>): Check<Row> {
  return async (reader, row) => {
    const fault = await check(reader, row);
    return fault && (await reader.get(users, row.userId))?.status !== "leaving" ? fault : undefined;
  };
}

export async function* checkBoards(store: Store, parts: readonly PlayPart[]): AsyncIterable<string> {
  async function againstGame(reader: Reader, entry: BoardEntry): Promise<string | undefined> {
    const part = parts.find(({ boards }) => boards?.some(({ id }) => id === entry.board));
    const score = await part?.scoreBehind?.(reader, referenceOf(entry), entry);
    if (score === entry.score) return undefined;
    return `The board entry ${entry.id} has a score of ${entry.score}, but ${score === undefined ? "no game" : `its game has ${score}`}.`;
  }

  async function checkEntry(reader: Reader, entry: BoardEntry): Promise<string | undefined> {
    for (const period of PERIODS) {
      const best = await reader.get(bests, bestOf(entry, period).id);
      if (!best || best.key > entry.key)
        return `The board entry ${entry.id} is missing from ${tableOf(entry, period)}.`;
    }
    return againstGame(reader, entry);
  }

  async function checkBest(reader: Reader, best: Best): Promise<string | undefined> {
    const reference = referenceOf(best);
    // A board that adds up has no entries, and only its total of all time stands anywhere else.
    if (reference === best.userId)
      return ranking.tableOf(best) === tableOf(best, "all") ? againstGame(reader, best) : undefined;
    const entry = await reader.get(entries, `${best.board}/${reference}`);
    const isCopy = entry?.key === best.key && entry.score === best.score && entry.userId === best.userId;
    return isCopy ? undefined : `The board row ${best.id}, with a score of ${best.score}, matches no entry.`;
  }

  yield* inspectEach(store, entries, unlessLeaving(checkEntry));
  yield* inspectEach(store, bests, unlessLeaving(checkBest));
}
