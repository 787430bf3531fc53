// What becomes of games and unlocks when an account changes hands, goes, or is exported.
import { owned, type Services } from "#platform/public/server.ts";
import { addProgress } from "../rules/survival/feats.ts";
import { featProgress, type Game, games, openGames, survivalGames, unlocks } from "./collections.ts";
import { readRecording, removeGame } from "./games.ts";
import { toResult } from "./results.ts";

/** Others have the seed of a secret game still to play. */
async function toExported(game: Game, { store }: Services): Promise<object> {
  return game.isSecret ? toResult(game) : { ...toResult(game), ...(await readRecording(store, game)) };
}

const GAME = { owner: "userId", onMerge: "move", onDelete: removeGame } as const;

export const OWNED = [
  owned(openGames, {
    ...GAME,
    quota: "`LIMITS.unplayedGames` and `playedGames`, and `MOST_WAITING` offline",
  }),
  owned(games, {
    ...GAME,
    quota: "`LIMITS.finishedGames`",
    endedAt: ({ finishedAt }) => finishedAt,
    exported: { name: "chaseGames", by: "finishedAt", view: toExported },
  }),
  owned(survivalGames, {
    ...GAME,
    quota: "`LIMITS.finishedGames`",
    exported: { name: "chaseSurvivalGames", by: "finishedAt", view: toExported },
  }),
  owned(unlocks, {
    owner: "id",
    quota: "One",
    onMerge: {
      combine: (guests, heirs) => ({
        ...heirs,
        unlocked: [...new Set([...heirs.unlocked, ...guests.unlocked])],
      }),
    },
    exported: { name: "chaseUnlocks", view: ({ unlocked }) => unlocked },
  }),
  owned(featProgress, {
    owner: "id",
    quota: "One",
    onMerge: {
      combine: (guests, heirs) => ({ ...heirs, progress: addProgress(heirs.progress, guests.progress) }),
    },
    exported: { name: "chaseFeats", view: ({ progress }) => progress },
  }),
];
