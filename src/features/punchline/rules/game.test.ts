import fc from "fast-check";
import { expect, test } from "vitest";
import { range } from "#kernel/numbers.ts";
import { playMatch, Refused } from "#kernel/play-match.ts";
import { seededRandom } from "#kernel/random.ts";
import { punchlineGame } from "./game.ts";
import { promptsAt } from "./pairs.ts";

const HOUSE_ANSWERS = range(48).map((at) => `House answer ${at}`);
const idsOf = (count) => range(count).map((at) => `<${String(at).padStart(3, "0")}>`);

function start(players, { rounds = 1, waitsForHost = false, ...settings } = {}) {
  const each = Math.min(8, Math.max(3, players.length));
  const content = {
    rounds: range(rounds).map((round) => ({
      prompts: range(each).map((at) => `Prompt ${round}.${at}`),
      spare: [`Spare ${round}.0`, `Spare ${round}.1`],
    })),
    houseAnswers: HOUSE_ANSWERS,
    waitsForHost,
  };
  return playMatch(punchlineGame, { players, content, ...settings });
}

function writeAll(match, players, textOf = (player, task) => `${player} ${task}`) {
  for (const player of players)
    for (const task of [0, 1]) match.act(player, "write", { task, text: textOf(player, task) });
}

const textsOf = (view) => view.pair.sides.map(({ text }) => text);

test("in a room of any size, each player has two different prompts, and each prompt an even number of writers", () => {
  for (const seats of range(60).slice(3))
    for (const prompts of [3, 5, 8]) {
      const given = range(seats).map((seat) => promptsAt(seat, seats, prompts));
      expect(given.filter(([a, b]) => a === b)).toEqual([]);
      expect(
        range(prompts).filter((prompt) => given.flat().filter((each) => each === prompt).length % 2),
      ).toEqual([]);
    }
});

test("a pair shares 1,000 points by its votes, with 250 for all of them, and the scores wait for the reveal's end", () => {
  const players = idsOf(6);
  const match = start(players);
  writeAll(match, players);
  match.next();
  const expected = {};
  for (const [forFirst, points] of [
    [3, [750, 250]],
    [4, [1250, 0]],
    [2, [500, 500]],
  ]) {
    match.next();
    const authors = textsOf(match.view(null)).map((text) => text.split(" ")[0]);
    expect(() => match.act(authors[0], "vote", 0)).toThrow("One of these is yours");
    for (const [at, voter] of players.filter((each) => !authors.includes(each)).entries())
      match.act(voter, "vote", at < forFirst ? 0 : 1);
    expect(match.phase).toBe("reveal");
    expect(match.view(null).pair.sides).toMatchObject(
      authors.map((author, at) => ({ result: { author, points: points[at] } })),
    );
    expect(match.scores).toEqual(expected);
    for (const [at, author] of authors.entries()) expected[author] = (expected[author] ?? 0) + points[at];
    match.next();
    expect(match.scores).toEqual(expected);
  }
});

test("an answer is one clean line that passes the word check, and is given once", () => {
  const match = start(["Ann", "Bob", "Cy"], { isRude: (text) => text.includes("rude") });
  for (const text of ["so rude", " \u200b ", "x".repeat(81), 7, null])
    expect(() => match.act("Ann", "write", { task: 0, text })).toThrow(Refused);
  expect(() => match.act("Ann", "write", { task: 2, text: "Fine" })).toThrow(Refused);
  match.act("Ann", "write", { task: 0, text: ` A\n\u202e  b${"\u0301".repeat(50)} ` });
  expect(match.view("Ann").tasks[0].answer).toBe(`A b${"\u0301".repeat(4)}`);
  expect(() => match.act("Ann", "write", { task: 0, text: "Other" })).toThrow("already");
});

test("a host who plays reads the others' answers only after writing, and can have the game wait", () => {
  const match = start(["Ann", "Bob", "Cy"], { waitsForHost: true });
  writeAll(match, ["Bob"]);
  expect(match.view("Ann", { isHost: true }).review).toBeUndefined();
  expect(match.view(null, { isHost: true }).review.answers.map(({ text }) => text)).toEqual([
    "Bob 0",
    "Bob 1",
  ]);
  writeAll(match, ["Ann"]);
  expect(match.view("Ann", { isHost: true }).review.answers).toHaveLength(4);
  writeAll(match, ["Cy"]);
  expect([match.phase, match.seconds]).toEqual(["check", undefined]);
});

test("the house stands in for an answer that is hidden just in time, and one that is hidden later goes and earns nothing", () => {
  const players = ["Ann", "Bob", "Cy"];
  const match = start(players);
  writeAll(match, players);
  match.next();
  const [stopped, kept] = match.view(null, { isHost: true }).review.answers.map(({ text }) => text);
  match.host("hide", stopped);
  match.next();
  expect(textsOf(match.view(null)).filter((text) => !HOUSE_ANSWERS.includes(text))).toEqual([kept]);
  match.host("hide", kept);
  expect(textsOf(match.view("Ann"))).toContain(null);
  match.next();
  match.next();
  expect(match.scores).toEqual({});
  match.host("show", kept);
  expect(match.scores).toEqual({ [kept.split(" ")[0]]: 500 });
});

test("a player who is removed takes along their vote, and the answers that are still to come", () => {
  const players = idsOf(5);
  const match = start(players);
  writeAll(match, players);
  expect([match.phase, match.seconds]).toEqual(["check", 6]);
  while (match.phase !== "vote") match.next();
  const troll = players.find((player) => !match.view(player).pair.sides.some(({ isOwn }) => isOwn));
  match.act(troll, "vote", 0);
  match.leave(troll);
  match.next();
  expect(match.view(null).pair.sides.map(({ result }) => result.votes)).toEqual([0, 0]);
  for (; !match.isEnded; match.next()) expect(JSON.stringify(match.view(null))).not.toContain(troll);
});

test("it ends when everyone has left", () => {
  const players = idsOf(3);
  const match = start(players);
  writeAll(match, players);
  match.next();
  for (const player of players) match.leave(player);
  for (const _ of range(4)) match.next();
  expect([match.isEnded, match.scores]).toEqual([true, {}]);
});

test("a room of 100 sends its best answers to six finals, and a phone gets no more than in a room of 12", () => {
  function play(count) {
    const players = idsOf(count);
    const match = start(players);
    const isGreat = (text) => text.startsWith("<007>");
    writeAll(match, players);
    match.next();
    const size = JSON.stringify(match.view(players[0])).length;
    for (const player of players) {
      const { ballots } = match.view(player);
      expect(ballots).toHaveLength(5);
      for (const { ballot, answers } of ballots)
        match.act(player, "pick", { ballot, side: Math.max(0, answers.findIndex(isGreat)) });
      const great = ballots.find(({ answers }) => answers.some(isGreat));
      if (great) match.act(player, "favourite", great.ballot);
    }
    match.next();
    const finals = [];
    for (; match.phase !== "scores"; match.next())
      if (match.phase === "vote") finals.push(textsOf(match.view(null)));
    expect(finals).toHaveLength(6);
    expect(finals.at(-1).some(isGreat)).toBe(true);
    expect(Object.keys(match.scores)).toHaveLength(count);
    return size;
  }
  expect(play(100)).toBeLessThanOrEqual(play(12) + 10);
});

test("whoever is silent or late, and whatever is hidden: it ends, no prompt comes twice, and no author is given away", () => {
  const room = fc.record({
    size: fc.integer({ min: 1, max: 14 }),
    late: fc.nat(3),
    rounds: fc.integer({ min: 1, max: 2 }),
    seed: fc.nat(),
  });
  fc.assert(
    fc.property(room, ({ size, late, rounds, seed }) => {
      const [everyone, random] = [idsOf(size + late), seededRandom(seed)];
      const match = start(everyone.slice(0, size), { rounds, seed });
      for (const player of everyone.slice(size)) match.join(player);
      const [authors, hidden, prompts] = [new Map(), [], []];
      let told = {};
      for (let steps = 0; !match.isEnded; steps++) {
        expect(steps).toBeLessThan(60);
        const { phase, step } = match;
        const views = [null, ...everyone].map((player) => match.view(player));
        const shown = JSON.stringify(
          views.map(({ pair, ballots, summary }) => [pair, ballots, summary?.best]),
        );
        expect(hidden.filter((text) => shown.includes(text))).toEqual([]);
        if (phase !== "reveal" && phase !== "scores")
          expect(JSON.stringify([views, match.view(null, { isHost: true })])).not.toContain("<0");
        // They move only once a reveal is over, and then only for its authors.
        if (phase === "scores" || phase === "write") told = match.scores;
        expect(match.scores).toEqual(told);
        if (phase === "reveal")
          for (const { text, result } of views[0].pair.sides) {
            expect(result.author).toBe(authors.get(text) ?? null);
            expect(result.voters).not.toContain(result.author);
            if (result.author)
              told = { ...told, [result.author]: (told[result.author] ?? 0) + result.points };
          }
        if (phase === "prompt") prompts.push(views[0].pair.prompt);
        for (const [at, player] of everyone.entries()) {
          const offered = views[at + 1].ballots?.flatMap(({ answers }) => answers) ?? [];
          expect(offered.filter((text) => authors.get(text) === player)).toEqual([]);
          for (const task of phase === "write" ? [0, 1] : []) {
            const text = `Answer ${authors.size}.`;
            if (random(4) === 0) continue;
            authors.set(text, player);
            if (random(8) === 0 && hidden.push(text)) match.host("hide", text);
            match.act(player, "write", { task, text });
          }
          if (phase !== "write" && match.step === step && random(4) > 0) match.playBots([player]);
        }
        if (match.step === step) match.next();
      }
      expect(new Set(prompts).size).toBe(prompts.length);
      expect(match.scores).toEqual(told);
    }),
    { numRuns: 25 },
  );
});
