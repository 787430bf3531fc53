import { msg } from "#kernel/messages.ts";
import type { BoardRule, GameEnd } from "#play/public/server.ts";
import type { NewRun } from "../../contract.ts";
import { PAGES } from "../../pages.ts";
import { isOffline } from "../../rules/offline.ts";
import { ARENA_IDS, ARENAS, type ArenaId, CHARACTERS } from "../../rules/survival/cast.ts";
import { SECOND } from "../../rules/survival/tuning.ts";
import type { OpenSurvival, SurvivalGame } from "../collections.ts";
import { isDailyOpen } from "./daily.ts";

export function boardId(of: ArenaId | "daily"): string {
  return `chase-survival-${of}`;
}

/** A contest has standings of its own. */
export function boardOf(game: SurvivalGame): string | undefined {
  if (game.contestId || isOffline(game) || game.score === 0) return undefined;
  if (!game.day) return boardId(game.arena);
  return isDailyOpen(game, game.finishedAt) ? boardId("daily") : undefined;
}

export const survivalBoards = [...ARENA_IDS, "daily" as const].map(
  (of): BoardRule => ({
    id: boardId(of),
    game: msg("Monster Chase: Survival"),
    title: of === "daily" ? msg("Daily run") : ARENAS[of].name,
    play: PAGES.survival,
    membersOnly: false,
    columns: [
      { key: "duration", label: msg("Time"), kind: "seconds" },
      { key: "level", label: msg("Level"), kind: "number" },
      { key: "character", label: msg("Character"), kind: "text" },
    ],
    takes: ({ result }) => result.figures.board === boardId(of),
  }),
);

export function survivalEndOf(game: SurvivalGame): Pick<GameEnd, "at" | "result"> {
  const { score, ticks, level, character, ending, finishedAt, dayEndsAt = Infinity } = game;
  const duration = Math.floor(ticks / SECOND);
  const figures = { duration, level, character: CHARACTERS[character].name, board: boardOf(game) ?? "" };
  return {
    // A daily run that ends after midnight belongs with the others of its seed.
    at: Math.min(finishedAt, dayEndsAt - 1),
    result: { mode: "survival", won: ending === "won", score, tieBreak: ticks, figures },
  };
}

export function termsOf(game: OpenSurvival): Omit<NewRun, "seed" | "rulesVersion"> {
  const { id, mode, character, arena, minutes, danger = 0, lockedRelics = [], day } = game;
  return {
    id,
    mode,
    character,
    arena,
    minutes,
    danger,
    lockedRelics,
    daily: day !== undefined,
    day: day ?? null,
  };
}

export function toNewRun(game: OpenSurvival): NewRun {
  return { ...termsOf(game), seed: game.seed, rulesVersion: game.rulesVersion };
}
