import type { Move } from "#kernel/match-game.ts";
import { pick, type Random, shuffled } from "#kernel/random.ts";
import { DOODLED_WORDS, doodle } from "./doodles.ts";
import { BLANK, blanksOf } from "./guesses.ts";
import type { SketchContent } from "./state.ts";
import type { SketchView } from "./view.ts";

const GUESSES = 3;

function fits(word: string, blanks: string): boolean {
  const shape = word.length === blanks.length ? blanksOf(word, 0) : "";
  return shape !== "" && [...blanks].every((sign, at) => sign === (sign === BLANK ? shape : word)[at]);
}

/** It cannot see a drawing, so it guesses words that fit the blanks. If it has no doodle of its word, it draws another. */
export function bot({
  phase,
  view,
  content,
  random,
}: {
  phase: string;
  view: SketchView;
  content: SketchContent;
  random: Random;
}): Move[] {
  const { task, stage, helping, guessing, voting } = view;
  if (task) {
    const add = doodle(DOODLED_WORDS.includes(task.word) ? task.word : pick(DOODLED_WORDS, random), random);
    return [{ action: "draw", value: { number: 0, keep: 0, add } }, { action: "done" }];
  }
  if (helping) return helping.mostHints > 0 ? [{ action: "hint", value: 1 }] : [];
  if (phase === "guess" && stage && guessing) {
    const { botWords = DOODLED_WORDS } = content;
    const fitting = botWords.filter((word) => fits(word, stage.blanks));
    return shuffled(fitting.length > 0 ? fitting : botWords, random)
      .slice(0, GUESSES)
      .map((value) => ({ action: "guess", value }));
  }
  return voting?.ballot.length ? [{ action: "vote", value: pick(voting.ballot, random).id }] : [];
}
