import fc from "fast-check";
import { expect, test } from "vitest";
import { range } from "#kernel/numbers.ts";
import { playMatch, Refused } from "#kernel/play-match.ts";
import { builtInList } from "#play/public/server.ts";
import { numRuns } from "#tests/support/hostile.ts";
import { sketchGame } from "./game.ts";

const WORDS = [...builtInList("words", "en").keys()];
const DOT = { number: 0, keep: 0, add: ".010000" };
const crowd = (size) => range(size).map((at) => `p${String(at).padStart(3, "0")}`);

function start(players, { seed, host, ...content } = {}) {
  const words = ["giraffe", "lighthouse", "umbrella", ...WORDS.slice(100, 220)];
  return playMatch(sketchGame, {
    players,
    seed,
    host,
    content: { words, botWords: WORDS, seconds: 60, waitsForHost: false, ...content },
    isRude: (text) => text === "bum",
  });
}

function drawAll(match, players) {
  for (const player of players) match.act(player, "draw", DOT);
  match.next();
}

function until(match, phase) {
  while (match.phase !== phase && !match.isEnded) match.next();
}

/** Ann's giraffe is on stage, and the others have drawn nothing. */
function annOnStage(settings) {
  const match = start(["Ann", "Bob", "Cy"], settings);
  drawAll(match, ["Ann"]);
  match.next();
  return match;
}

test("a quick guess earns more, and the artist gets the mean of what the others got", () => {
  const match = annOnStage();
  expect(() => match.act("Ann", "guess", "giraffe")).toThrow("your own drawing");
  match.act("Bob", "guess", "Giraffe");
  match.wait(12.5);
  match.act("Cy", "guess", "giraffe");
  expect(match.view(null).stage).toMatchObject({ result: { word: "giraffe", earned: 830 }, right: 2 });
  expect(match.scores).toEqual({ Ann: 200 + 830, Bob: 1000, Cy: 650 });
  match.next();
  expect(match.phase).toBe("winners");
});

test("the room reads wrong guesses, but no right, close or rude one, and none that the host has hidden", () => {
  const match = annOnStage();
  for (const text of ["horse", "bum", "girafe"]) match.act("Bob", "guess", text);
  match.act("Cy", "guess", "zebra");
  match.act("Cy", "guess", "GIRAFFE");
  expect(match.view("Bob").guessing).toEqual({ last: { text: "girafe", verdict: "close" }, left: 12 });
  for (const view of [match.view(null), match.view(null, { isHost: true }), match.view("Cy")]) {
    expect(view.stage.wrong.map(({ text }) => text)).toEqual(["zebra", "horse"]);
    expect(JSON.stringify(view)).not.toMatch(/gira|bum/i);
  }
  match.host("mute", "Bob");
  expect(match.view("Ann").stage.wrong).toEqual([{ player: "Cy", text: "zebra" }]);
});

test("the artist calls a guess warm and gives a letter away, which costs a fifth, and cannot say anything else", () => {
  const match = annOnStage();
  match.act("Bob", "guess", "Horse");
  for (const text of ["Horse", "it is a giraffe"]) match.act("Ann", "warm", text);
  match.act("Ann", "hint", 1);
  expect(() => match.act("Bob", "hint", 1)).toThrow("Only the artist");
  expect(() => match.act("Ann", "hint", 3)).toThrow(Refused);
  const { blanks, wrong } = match.view("Cy").stage;
  expect([blanks, wrong]).toEqual(["g______", [{ player: "Bob", text: "Horse", isWarm: true }]]);
  for (const player of ["Bob", "Cy"]) match.act(player, "guess", "giraffe");
  expect(match.scores).toEqual({ Ann: 200 + 800, Bob: 1000, Cy: 1000 });
});

test("a host who plays sees drawings early but no word, and their time counts from the replay's end", () => {
  const match = start(["Ann", "Bob", "Cy"], { host: "Bob" });
  drawAll(match, ["Ann"]);
  expect(["Bob", "Cy", null].map((viewer) => match.attachment(viewer, "drawing-0"))).toEqual([
    DOT.add,
    undefined,
    undefined,
  ]);
  expect([
    JSON.stringify(match.view("Bob")).includes("giraffe"),
    match.attachment("Bob", "gallery-0"),
  ]).toEqual([false, undefined]);
  match.next();
  for (const player of ["Bob", "Cy"]) match.act(player, "guess", "giraffe");
  expect(match.view(null).stage.named).toEqual([
    { player: "Cy", points: 1000 },
    { player: "Bob", points: 890 },
  ]);
});

test("a skipped drawing's place goes to another, which the host sees first", () => {
  const players = crowd(10);
  const match = start(players);
  drawAll(match, players);
  match.host("skip", 0);
  match.next();
  expect([match.phase, match.state.lineup]).toEqual(["check", [1, 2, 3, 4, 5, 6, 7, 8]]);
  match.next();
  match.host("skip", 1);
  expect(match.view(null).stage).toMatchObject({ id: 2, number: 1, of: 7 });
  until(match, "galleryCheck");
  match.host("skip", 9);
  match.host("restore", 1);
  match.next();
  expect(match.view(null).wall.map(({ id }) => id)).toEqual([1, 2, 3, 4, 5, 6, 7, 8]);
  expect(match.scores[match.state.drawings[9].artist]).toBeUndefined();
});

test("a host can have the game wait for their look", () => {
  const match = start(["Ann", "Bob"], { waitsForHost: true });
  drawAll(match, ["Ann"]);
  expect([match.phase, match.seconds]).toEqual(["check", undefined]);
});

test("a room that draws nothing ends at once, with no points", () => {
  const match = start(["Ann", "Bob", "Cy"]);
  match.act("Ann", "draw", { ...DOT, add: ".c10000" });
  match.wait(60);
  expect([match.phase, match.view(null).wall]).toEqual(["winners", []]);
  match.wait(6);
  expect([match.isEnded, match.scores]).toEqual([true, {}]);
});

test("in a room of 100, each drawing is on eight ballots, a final decides, and a phone's view stays small", () => {
  const players = crowd(100);
  const match = start(players);
  expect(new Set(players.map((player) => match.view(player).task.word)).size).toBe(100);
  drawAll(match, players);
  const [phases, sizes, offers] = [[], [], range(100).fill(0)];
  while (!match.isEnded) {
    const { phase, step } = match;
    phases.push(phase);
    if (phase === "vote")
      for (const player of players) for (const { id } of match.view(player).voting.ballot) offers[id]++;
    match.playBots(players.slice(0, phase === "guess" ? 12 : 99));
    sizes.push(JSON.stringify(match.view("p099")).length);
    if (match.step === step) match.next();
  }
  expect(phases).toEqual([
    "check",
    ...range(8).flatMap(() => ["guess", "reveal"]),
    "galleryCheck",
    "vote",
    "final",
    "winners",
  ]);
  expect(new Set(offers)).toEqual(new Set([8]));
  expect(Math.max(...sizes)).toBeLessThan(1000);
  const { podium } = match.view(null);
  expect(match.state.finalists).toContain(podium[0].id);
  expect(podium[0].points).toBe(1500);
});

const MOVES = ["bots", "bots", "next", "next", "right", "join", "skip", "restore", "junk"];
const move = fc.tuple(fc.constantFrom(...MOVES), fc.nat(), fc.jsonValue({ maxDepth: 1 }));

test("whoever is silent, late or skipped, it ends, and nobody gets a word or a drawing before its time", () => {
  fc.assert(
    fc.property(
      fc.integer({ min: 1, max: 12 }),
      fc.nat(),
      fc.array(move, { maxLength: 40, size: "max" }),
      (size, seed, moves) => {
        const players = crowd(size);
        const match = start(players, { seed });
        match.playBots(players.slice(seed % 3));
        /** The drawings that the host has been given time to look at. */
        const looked = new Set();

        function inspect() {
          const { phase, state } = match;
          if (phase === "check") for (const id of state.lineup) looked.add(id);
          if (phase === "galleryCheck") for (const id of state.drawings.keys()) looked.add(id);
          const viewer = players[seed % players.length];
          const { stage, voting, task } = match.view(viewer);
          if (phase === "draw") expect(task.word).toBeTruthy();
          if (stage) expect(looked).toContain(stage.id);
          if (phase === "guess" && stage) expect(stage.result ?? stage.blanks).toContain("_");
          for (const { id } of voting?.ballot ?? []) expect(state.drawings[id].artist).not.toBe(viewer);
          state.drawings.forEach(({ isSkipped }, id) => {
            const isOut = !isSkipped && (stage?.id === id || ["vote", "final", "winners"].includes(phase));
            expect(match.attachment(null, `drawing-${id}`) !== undefined).toBe(isOut);
          });
        }

        for (const [kind, number, junk] of moves) {
          if (match.isEnded) break;
          inspect();
          const [player, { stage }] = [players[number % players.length], match.view(null)];
          try {
            if (kind === "bots") match.playBots(players.slice(number % players.length));
            else if (kind === "next") match.next();
            else if (kind === "right")
              match.act(player, "guess", stage && match.view(stage.artist).helping?.word);
            else if (kind === "join") match.join(players[players.push(`late${players.length}`) - 1]);
            else if (kind === "junk")
              match.act(player, ["draw", "guess", "hint", "warm", "vote"][number % 5], junk);
            else match.host(kind, number % (size + 1));
          } catch (error) {
            if (!(error instanceof Refused)) throw error;
          }
        }
        for (let steps = 0; !match.isEnded; match.next()) {
          inspect();
          expect(steps++).toBeLessThan(24);
        }
        expect(new Set(Object.values(match.state.words)).size).toBe(Object.keys(match.state.words).length);
        for (const score of Object.values(match.scores))
          expect(score > 0 && score <= 200 + 8 * 1000 + 1500).toBe(true);
      },
    ),
    { numRuns },
  );
});

test("a player who is removed takes along a drawing that has not been shown, and their vote", () => {
  const players = crowd(5);
  const match = start(players);
  drawAll(match, players);
  const [early, shown, late, first, second] = match.view(null, { isHost: true }).desk;
  match.leave(early.artist);
  match.next();
  expect(match.view(null).stage.id).toBe(shown.id);
  match.leave(late.artist);
  until(match, "vote");
  expect(match.view(null).wall.map(({ id }) => id)).toEqual([shown.id, first.id, second.id]);
  match.act(shown.artist, "vote", first.id);
  match.act(first.artist, "vote", second.id);
  match.leave(shown.artist);
  match.next();
  expect(match.view(null).podium.map(({ id }) => id)).toEqual([second.id]);
});

test("a guess cannot cover the others with a pile of accents", () => {
  const match = annOnStage();
  match.act("Bob", "guess", `x${"\u0301".repeat(39)}`);
  expect(match.view(null).stage.wrong[0].text).toBe(`x${"\u0301".repeat(4)}`);
});
