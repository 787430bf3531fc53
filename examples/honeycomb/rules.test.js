import assert from "node:assert/strict";
import { test } from "node:test";
import { playMatch } from "pitstop-arcade/game";
import game from "./rules.js";

test("each scores for every other who gave the same answer, and the host can join two", () => {
  const match = playMatch(game, { players: ["Ann", "Bob", "Cy", "Di"], options: { rounds: 2 } });
  match.act("Ann", "answer", "Crème brûlée");
  assert.doesNotMatch(JSON.stringify([match.view(null), match.view("Bob", { isHost: true })]), /brûlée/);
  match.act("Bob", "answer", " cremebrulee!");
  match.act("Cy", "answer", "custard");
  match.act("Di", "answer", "pie");
  assert.deepEqual(match.scores, { Ann: 100, Bob: 100, Cy: 0, Di: 0 });
  match.host("join", ["custard", "cremebrulee"]);
  match.next();
  assert.deepEqual(match.scores, { Ann: 200, Bob: 200, Cy: 200, Di: 0 });
  assert.equal(match.view("Ann").round, 2);
});

test("it refuses what is empty, long, rude or no text", () => {
  const match = playMatch(game, { isRude: (text) => text === "rude" });
  for (const value of ["?!", "x".repeat(31), "rude", 7])
    assert.throws(() => match.act("Ann", "answer", value));
});

test("bots play it to its end", () => {
  const match = playMatch(game);
  match.playOut();
  assert.equal(match.step, 9);
});
