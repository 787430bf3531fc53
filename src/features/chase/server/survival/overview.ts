import { range } from "#kernel/numbers.ts";
import type { Services } from "#platform/public/server.ts";
import { isoDate } from "#platform/public/shared.ts";
import { findOne } from "#platform/public/store.ts";
import { readBest } from "#play/public/server.ts";
import type { Overview } from "../../contract.ts";
import { ARENA_IDS, CHARACTER_IDS } from "../../rules/survival/cast.ts";
import { MOST_DANGER } from "../../rules/survival/danger-levels.ts";
import { amountOf, FEAT_IDS, FEATS } from "../../rules/survival/feats.ts";
import { RELIC_IDS } from "../../rules/survival/relics.ts";
import { openGames, survivalGames } from "../collections.ts";
import { castOf } from "./daily.ts";
import { boardId, toNewRun } from "./results.ts";
import { lockOf, readCareer } from "./unlocks.ts";

/** A visitor sees what a new player would. */
export async function readOverview({ store, clock, calendar }: Services, userId = ""): Promise<Overview> {
  const now = clock.now();
  const day = calendar.day(now);
  const career = await readCareer(store, userId);
  const open = await store.find(openGames, { where: { userId }, by: "createdAt", sort: "desc" });
  return {
    characters: CHARACTER_IDS.map((id) => ({ id, ...lockOf(id, career) })),
    arenas: await Promise.all(
      ARENA_IDS.map(async (id) => ({
        id,
        ...lockOf(id, career),
        best: await readBest(store, boardId(id), userId),
      })),
    ),
    dangers: range(MOST_DANGER + 1).map((level) => ({ level, ...lockOf(level, career) })),
    relics: RELIC_IDS.map((id) => ({ id, ...lockOf(id, career) })),
    feats: FEAT_IDS.map((id) => {
      const { text, goal } = FEATS[id];
      return { id, text, goal, progress: amountOf(career.progress, id) };
    }),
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
