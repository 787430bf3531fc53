import assert from "node:assert/strict";
import { test } from "node:test";
import { playMatch } from "pitstop-arcade/game";
import game from "./rules.js";

test("the lowest number that only one player picked wins", () => {
  const match = playMatch(game, { players: ["Ann", "Bob", "Cy"] });
  assert.throws(() => match.act("Ann", "pick", 0), /from 1 up/);
  match.act("Ann", "pick", 1);
  assert.equal(match.view("Bob").picked, null);
  match.act("Bob", "pick", 1);
  match.act("Cy", "pick", 4);
  assert.equal(match.phase, "reveal");
  assert.deepEqual(match.scores, { Cy: 1 });
});

test("bots play it to its end", () => {
  const match = playMatch(game);
  match.playOut();
  assert.ok(match.isEnded);
});
