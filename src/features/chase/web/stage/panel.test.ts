import { expect, test } from "vitest";
import { playThrough } from "../../rules/classic/replay.ts";
import { describe } from "./panel.ts";

test("the panel names every power-up that is at work", () => {
  const { state } = playThrough({ seed: 1, difficulty: "easy", rulesVersion: 1 }, []);
  expect(describe({ ...state, lives: 4 })).toContain("Power-up: none.");
  expect(describe({ ...state, hasShield: true, playerPace: 110, monsterPace: 90 })).toContain(
    "Power-up: Shield, Speed, Snail.",
  );
});
