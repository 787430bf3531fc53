import fc from "fast-check";
import { expect, test } from "vitest";
import { playMatch } from "#kernel/play-match.ts";
import { roomGame } from "./match.ts";

const SEQUENCE = ["red", "green", "blue", "yellow"];

function start(settings = {}, seconds = undefined) {
  const match = playMatch(roomGame, {
    content: "0123".repeat(50),
    options: { set: "classic", seconds },
    ...settings,
  });
  const until = (phase) => {
    while (match.phase !== phase) match.next();
  };
  /** Each named player answers rightly or wrongly, and the rest are silent. */
  function round(answers) {
    until("show");
    const { sequence } = match.view(null);
    match.next();
    match.wait(1);
    for (const [player, isRight] of Object.entries(answers))
      match.act(player, "answer", isRight ? sequence : [...sequence, "red"]);
    until("result");
  }
  return { match, until, round };
}

test("the sequence is on view only while it is shown, and a slip is its player's secret until the result", () => {
  const { match, until, round } = start();
  expect(match.view("Ann").sequence).toBeUndefined();
  round({ Ann: true, Bob: true, Cy: true });
  until("show");
  expect([match.seconds, match.view("Ann").sequence]).toEqual([2.3, ["red", "green"]]);
  match.next();
  for (const value of ["red", [], ["cyan"]])
    expect(() => match.act("Bob", "answer", value)).toThrow("symbols");
  match.act("Bob", "answer", ["blue"]);
  expect(match.view("Bob").me).toEqual({
    score: 1,
    failure: "wrong",
    gave: ["blue"],
    expected: ["red", "green"],
  });
  for (const viewer of ["Ann", null])
    expect(JSON.stringify(match.view(viewer))).not.toMatch(/green|wrong|outIn/);
  expect(match.view(null).players.map(({ hasAnswered }) => hasAnswered)).toEqual([false, true, false]);
  match.act("Ann", "answer", ["red", "green"]);
  match.wait(10);
  expect(match.view(null)).toMatchObject({ dropped: { count: 2, players: ["Bob", "Cy"] }, winner: "Ann" });
  expect(match.view("Cy").me.failure).toBe("late");
  match.next();
  expect([match.phase, match.scores]).toEqual(["finish", { Ann: 2, Bob: 1, Cy: 1 }]);
});

test("nobody is the last one standing when the last two slip on the same sequence, or for playing alone", () => {
  const { match, round } = start();
  round({ Ann: true, Bob: true, Cy: false });
  round({ Ann: false, Bob: false });
  expect(match.view(null)).not.toHaveProperty("winner");
  match.next();
  expect(match.phase).toBe("finish");

  const alone = start({ players: ["Ann"] });
  for (const _ of SEQUENCE) alone.round({ Ann: true });
  expect(alone.match.view(null)).toMatchObject({ sequence: SEQUENCE, standing: 1 });
  expect(alone.match.view(null)).not.toHaveProperty("winner");
});

test("a latecomer gets in until the third round, and loses a tie", () => {
  const { match, until, round } = start({ players: ["Ann", "Bob"] });
  round({ Ann: true, Bob: true });
  round({ Ann: true, Bob: true });
  match.join("Cy");
  round({ Ann: true, Bob: true, Cy: true });
  expect(match.state.players).toMatchObject({
    Ann: { times: [1000, 1000, 1000] },
    Cy: { times: [9000, 10_000, 1000] },
  });
  match.join("Dee");
  until("answer");
  expect(() => match.act("Dee", "answer", SEQUENCE)).toThrow("not in this game");
});

test("where the host shows only the top, nobody is named for dropping out, and only the last five are listed", () => {
  const players = [..."ABCDEFG"];
  const { match, round } = start({ players, showsOnlyTop: true });
  const onlyFirst = (count) => Object.fromEntries(players.slice(0, count).map((id) => [id, true]));
  round(onlyFirst(6));
  expect(match.view(null)).toMatchObject({ standing: 6, dropped: { count: 1, players: [] }, players: [] });
  round(onlyFirst(2));
  expect(match.view(null).players.map(({ id }) => id)).toEqual(["A", "B"]);
});

test("no round begins once the host's time is used up", () => {
  // The countdown takes 3 s, the first round 1.9 + 1 + 1.2 s, and the second 2.3 + 1 + 1.2 s.
  const { match, round } = start({ players: ["Ann", "Bob"] }, 10);
  for (const _ of [1, 2]) round({ Ann: true, Bob: true });
  match.next();
  expect([match.phase, match.view(null).standing]).toEqual(["finish", 2]);
});

test("whatever a room does, it ends, and a last one standing has completed more rounds than anyone", () => {
  const everyone = Array.from({ length: 100 }, (_, at) => `p${at}`);
  const rooms = fc.constantFrom(2, 2, 3, 3, 5, 100).map((size) => everyone.slice(0, size));
  let winners = 0;
  fc.assert(
    fc.property(rooms, fc.infiniteStream(fc.noBias(fc.nat(11))), fc.nat(), (players, moods, seed) => {
      const { match } = start({ players, seed });
      let announced: string | undefined;
      while (!match.isEnded) {
        const { step, phase } = match;
        const standing = players.filter((id) => !match.state.players[id].failure);
        if (phase === "show" && moods.next().value === 0) match.act(standing[0], "quit");
        if (match.step === step) match.playBots(standing.filter(() => moods.next().value > 1));
        if (!match.isEnded && match.step === step) match.wait(match.seconds);
        announced ??= match.view(null).winner;
      }
      if (!announced) return;
      winners++;
      const { [announced]: score, ...others } = match.scores;
      expect(score).toBeGreaterThan(Math.max(...Object.values(others)));
    }),
    { seed: 1, numRuns: 24 },
  );
  expect(winners).toBeGreaterThan(5);
});

test("an act under a guest's old id does not end the game for the room", () => {
  const state = roomGame.setup({ options: { set: "classic" }, players: ["Ann", "Bob"] });
  const acts = [{ player: "Guest", action: "quit", value: null, ms: 0 }];
  expect(roomGame.phases.show.end({ state, content: "0", acts })).toEqual({ state, next: "answer" });
});
