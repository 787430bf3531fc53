import fc from "fast-check";
import { expect, test } from "vitest";
import { range } from "#kernel/numbers.ts";
import { playMatch, Refused } from "#kernel/play-match.ts";
import { clustersOf } from "./clusters.ts";
import { hiveGame } from "./game.ts";

const idsOf = (count) => range(count).map((at) => `<${String(at).padStart(3, "0")}>`);
const countOf = (texts, language) =>
  clustersOf(
    texts.map((text) => ({ player: "", text })),
    language,
  ).length;
const clustersIn = (match) => match.view(null).result.clusters.map(({ text, count }) => `${text} ${count}`);

function start(players, categories = ["Name a thing"], settings = {}) {
  return playMatch(hiveGame, { players, content: { categories, waitsForHost: false }, ...settings });
}

/** Each text is one player's, and null is silence. Gives the match at its reveal. */
function revealed(texts) {
  const players = idsOf(texts.length);
  const match = start(players);
  for (const [at, text] of texts.entries()) if (text !== null) match.act(players[at], "answer", text);
  while (match.phase !== "reveal") match.next();
  return match;
}

test.each([
  ["apple", "Apples", "an apple", " THE APPLE! ", "some apples"],
  ["crème brûlée", "Creme-Brulee", "la crème brûlée"],
  ["cherry", "cherries"],
  ["tomato", "tomatoes", "tomatos"],
  ["peach", "peaches"],
  ["bus", "buses"],
  ["knife", "knives"],
  ["wolf", "wolves"],
  ["mouse", "mice"],
  ["snowman", "snow men"],
  ["cactus", "cacti"],
  ["7", "Seven"],
  ["orange", "l’orange", "des oranges"],
  ["eine Banane", "Bananen"],
  ["el limón", "limones"],
  ["cheval", "chevaux"],
  ["limão", "limões"],
  ["ﾘﾝｺﾞ", "リンゴ"],
])("%s falls together with its other spellings", (...texts) => {
  expect(countOf(texts)).toBe(1);
});

test.each([
  ["cap", "cape"],
  ["pin", "pines"],
  ["bass", "bas"],
  ["A", "the"],
  ["ant", "t"],
  ["🍎", "🍌"],
  ["constructor", "toString"],
])("%s and %s stay apart", (...texts) => {
  expect(countOf(texts)).toBe(2);
});

test.each([
  ["de", ["Hund", "Hunde", "der Hund", "Bär", "Baeren", "Ei", "Eier", "Eis", "7", "sieben"], 5],
  ["es", ["pan", "panes", "unos panes", "rey", "reyes", "7", "siete"], 3],
  ["fr", ["eau", "de l’eau", "arc-en-ciel", "arcs en ciel", "œil", "les yeux"], 3],
  ["pt-BR", ["pão de queijo", "pães de queijo", "pudim", "uns pudins", "farol", "faróis"], 3],
])("a party in %s has that language's plurals and numbers too", (language, texts, clusters) => {
  expect(countOf(texts, language)).toBe(clusters);
});

test("a plural joins only its own singular", () => {
  expect(clustersIn(revealed(["plan", "planes", "plane", "Plane"]))).toEqual(["plane 3", "plan 1"]);
});

test("the host joins two clusters for everyone in them, also twice, and undoes it", () => {
  const match = revealed(["sofa", "sofas", "couch", "bed", "settee"]);
  const before = match.scores;
  expect(Object.values(before)).toEqual([100, 100, 0, 0, 0]);
  for (const _ of range(2)) match.host("join", { from: "couch", into: "sofa" });
  match.host("join", { from: "settee", into: "couch" });
  expect(clustersIn(match)).toEqual(["sofa 4", "bed 1"]);
  expect(match.view("<002>").result.own).toMatchObject({ points: 300, joined: ["couch", "settee"] });
  for (const { from } of match.view(null, { isHost: true }).review[0].joined) match.host("split", from);
  expect(match.scores).toEqual(before);
  expect(() => match.host("join", { from: 1 })).toThrow(Refused);
});

test("answers pass the word check, reach the host first, and can be stopped in every spelling", () => {
  const match = start(["Ann", "Bob", "Cy"], undefined, { isRude: (text) => text === "rude" });
  expect(() => match.act("Ann", "answer", "rude")).toThrow("cannot go on the screen");
  match.act("Bob", "answer", "Mr Bean");
  expect(match.view("Ann", { isHost: true }).review).toBeUndefined();
  match.act("Ann", "answer", "pea");
  expect(match.view("Ann", { isHost: true }).review.map(({ text }) => text)).toEqual(["Mr Bean", "pea"]);
  match.host("hide", "Mr Bean");
  match.act("Cy", "answer", "mr beans");
  for (; match.phase !== "reveal"; match.next())
    expect(JSON.stringify([match.view(null), match.view("Ann")])).not.toMatch(/bean/i);
  expect([clustersIn(match), match.scores]).toEqual([["pea 1"], { Ann: 0 }]);
  match.host("show", "Mr Bean");
  expect(match.scores).toEqual({ Ann: 0, Bob: 100, Cy: 100 });
});

test("the host has longer to check more answers, up to eight seconds", () => {
  function secondsFor(count) {
    const match = start(idsOf(count));
    for (const [at, player] of idsOf(count).entries()) match.act(player, "answer", `thing ${at}`);
    return [match.phase, match.seconds];
  }
  expect([2, 10, 40].map(secondsFor)).toEqual([3, 6, 8].map((seconds) => ["check", seconds]));
});

test("a phone gets no more in a room of 200 than in one of 40", () => {
  const sizeIn = (count) =>
    JSON.stringify(revealed(range(count).map((at) => `thing ${at % 8}`)).view("<000>")).length;
  expect(sizeIn(200)).toBeLessThanOrEqual(sizeIn(40) + 20);
});

test("each player scores 100 for each other who gave the same, told only once the clusters have grown", () => {
  const SPELLINGS = [
    ["cat", "A cat", "CATS"],
    ["fox", "the fóx", "foxes"],
    ["pony", "Pony.", "my pony"],
  ];
  const answer = fc.option(fc.tuple(fc.nat(2), fc.nat(1)));
  const rounds = fc.array(fc.array(answer, { minLength: 7, maxLength: 7 }), { minLength: 1, maxLength: 3 });
  fc.assert(
    fc.property(rounds, (given) => {
      const players = idsOf(7);
      const match = start(
        players.slice(0, 5),
        given.map((_, at) => `Category ${at}`),
      );
      for (const late of players.slice(5)) match.join(late);
      const totals = players.map(() => 0);
      const scores = () => players.map((player) => match.scores[player] ?? 0);
      for (const answers of given) {
        // The first to name a thing says it in the singular.
        for (const [at, each] of answers.entries())
          if (each)
            match.act(
              players[at],
              "answer",
              SPELLINGS[each[0]][
                each[1] + Number(answers.slice(0, at).some((other) => other?.[0] === each[0]))
              ],
            );
        for (; match.phase !== "reveal"; match.next()) {
          expect(scores()).toEqual(totals);
          if (match.phase !== "grow")
            expect(JSON.stringify(match.view(null))).not.toMatch(/\bcats?\b|f.x|pony/i);
        }
        for (const [at, each] of answers.entries())
          if (each) totals[at] += 100 * (answers.filter((other) => other?.[0] === each[0]).length - 1);
        expect(scores()).toEqual(totals);
        match.next();
      }
      expect([match.isEnded, scores()]).toEqual([true, totals]);
    }),
    { numRuns: 40 },
  );
});

test("bots find each other", () => {
  const match = playMatch(hiveGame, {
    players: idsOf(6),
    content: { categories: ["Name a fruit"], botAnswers: [["apple", "pear", "fig"]], waitsForHost: false },
  });
  match.playOut();
  expect(Object.values(match.scores).filter((score) => score > 0).length).toBeGreaterThan(2);
});
