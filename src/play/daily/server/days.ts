// Which of the daily's games each player played, day by day. Their results stay on the games' own boards.
import { owned } from "#platform/public/server.ts";
import {
  BATCH,
  collection,
  type Doc,
  type Migration,
  type Reader,
  type Transaction,
} from "#platform/public/store.ts";
import { streakOf } from "../rules/days.ts";

export interface DailyPlay {
  userId: string;
  day: string;
  /** The game's, in the daily. */
  key: string;
}

interface PlayedDay {
  id: string;
  userId: string;
  day: string;
  games: string[];
}

export const playedDays = collection<PlayedDay>("dailyDays", { fields: ["userId", "day"] });

/** Enough for most streaks in one round trip. */
const DAYS_AT_ONCE = 64;

function idOf(userId: string, day: string): string {
  return `${userId}/${day}`;
}

/** Call it once the player has played that day's game, however it went. Hold their account first. */
export async function noteDailyPlay(tx: Transaction, { userId, day, key }: DailyPlay): Promise<void> {
  const id = idOf(userId, day);
  const games = (await tx.get(playedDays, id))?.games ?? [];
  if (!games.includes(key)) await tx.put(playedDays, { id, userId, day, games: [...games, key] });
}

export async function readStreak(reader: Reader, userId: string, today: string): Promise<number> {
  const where = { userId, day: { lte: today } };
  for (let limit = DAYS_AT_ONCE; ; limit *= 4) {
    const latest = await reader.find(playedDays, { where, by: "day", sort: "desc", limit });
    const streak = streakOf(
      latest.map(({ day }) => day),
      today,
    );
    if (streak < limit) return streak;
  }
}

export const ownedDays = owned(playedDays, {
  owner: "userId",
  quota: "One a day",
  onMerge: {
    id: ({ day }, heirId) => idOf(heirId, day),
    combine: (guests, heirs) => ({ ...heirs, games: [...new Set([...heirs.games, ...guests.games])] }),
  },
  exported: { name: "dailies", by: "day", view: ({ day, games }) => ({ day, games }) },
});

/** Reads one batch of a game's stored documents, after the id `gt`. Without `lastId`, there were no more. */
export type EarlierPlays = (
  reader: Reader,
  gt: string,
) => Promise<{ plays: Omit<DailyPlay, "key">[]; lastId?: string }>;

/** Where a game stored its dailies before their days were noted. `dayOf` gives nothing for any other document. */
export function playsIn<T extends Doc & { userId: string }>(
  name: string,
  dayOf: (doc: T, reader: Reader) => Promise<string | undefined>,
): EarlierPlays {
  return async (reader, gt) => {
    const ids = (
      await reader.find(collection<Doc>(name), { where: { id: { gt } }, by: "id", limit: BATCH })
    ).map(({ id }) => id);
    const plays = [];
    for (const doc of (await reader.getMany(collection<T>(name), ids)).values()) {
      const day = await dayOf(doc, reader);
      if (day) plays.push({ userId: doc.userId, day });
    }
    return { plays, lastId: ids.at(-1) };
  };
}

/** Its place is a game's key and an id. */
export function noteEarlierPlays(games: readonly { key: string; earlier?: EarlierPlays }[]): Migration {
  return {
    needs: [playedDays],
    async step(tx, place = `${games[0]?.key} `) {
      const [key = "", gt = ""] = place.split(" ");
      const at = games.findIndex((game) => game.key === key);
      const { plays = [], lastId } = (await games[at]?.earlier?.(tx, gt)) ?? {};
      for (const play of plays) await noteDailyPlay(tx, { ...play, key });
      const next = games[at + 1];
      return lastId === undefined ? next && `${next.key} ` : `${key} ${lastId}`;
    },
  };
}
