import type { Services } from "#platform/public/server.ts";
import { isoDate } from "#platform/public/shared.ts";
import { findOne } from "#platform/public/store.ts";
import { readBest } from "#play/public/server.ts";
import type { Overview } from "../../contract.ts";
import { ARENA_IDS, CHARACTER_IDS } from "../../rules/survival/cast.ts";
import { openGames, survivalGames } from "../collections.ts";
import { castOf } from "./daily.ts";
import { boardId, toNewRun } from "./results.ts";
import { lockOf, readUnlocked } from "./unlocks.ts";

/** A visitor sees what a new player would. */
export async function readOverview({ store, clock, calendar }: Services, userId = ""): Promise<Overview> {
  const now = clock.now();
  const day = calendar.day(now);
  const unlocked = await readUnlocked(store, userId);
  const open = await store.find(openGames, { where: { userId }, by: "createdAt", sort: "desc" });
  return {
    characters: CHARACTER_IDS.map((id) => ({ id, ...lockOf(id, unlocked) })),
    arenas: await Promise.all(
      ARENA_IDS.map(async (id) => ({
        id,
        ...lockOf(id, unlocked),
        best: await readBest(store, boardId(id), userId),
      })),
    ),
    daily: {
      day,
      ...castOf(day),
      endsAt: isoDate(calendar.dayEnd(now)),
      played: (await findOne(store, survivalGames, { where: { userId, day } })) !== undefined,
      best: await readBest(store, boardId("daily"), userId, day),
    },
    open: open.flatMap((game) => (game.mode === "survival" && !game.contestId ? toNewRun(game) : [])),
  };
}
