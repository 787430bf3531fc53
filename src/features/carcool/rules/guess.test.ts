import fc from "fast-check";
import { expect, test } from "vitest";
import { playMatch } from "#kernel/play-match.ts";
import { guessGame, pointsFor, roomTotal } from "./guess.ts";

const SEEDED = { seed: 1, numRuns: 100 };
const car = (name, club) => ({ name, photo: null, drawing: "", club });
const CARS = [car("Fiat 500", 70.5), car("Kia Rio")];
const rating = fc.integer({ min: 2, max: 20 }).map((marks) => marks * 5);

test.for([
  [[], null],
  [[40], 40],
  [[40, 55], 48],
  [[100, 40, 55], 55],
  [[10, 40, 55, 100], 48],
  [[10, 10, 40, 50, 60, 75, 100, 100], 56],
])("the ratings %j make a total of %s", ([ratings, total]) => expect(roomTotal(ratings)).toBe(total));

test("however one player rates, the total stays between the others' ratings", () => {
  fc.assert(
    fc.property(fc.array(rating, { minLength: 2, maxLength: 100 }), rating, (others, absurd) => {
      const total = roomTotal([...others, absurd]);
      expect(total >= Math.min(...others) && total <= Math.max(...others)).toBe(true);
    }),
    SEEDED,
  );
});

test("a guess earns 1,000 less 40 for each point off, and at least 50", () => {
  expect([60, 61, 50, 37, 36, 0].map((guess) => pointsFor(guess, 60))).toEqual([1000, 960, 600, 80, 50, 50]);
});

test("nothing tells the total, the club's score or the points before the reveal", () => {
  const match = playMatch(guessGame, { content: CARS });
  for (const value of [null, { weekend: 0, daily: 5 }, { weekend: 5.5, daily: 5 }, { weekend: 5 }])
    expect(() => match.act("Ann", "rate", value)).toThrow("from 1 to 10");
  match.act("Ann", "rate", { weekend: 9, daily: 4 });
  match.act("Bob", "rate", { weekend: 3, daily: 5 });
  match.act("Cy", "rate", { weekend: 10, daily: 10 });
  match.join("Dee");
  const shown = { number: 1, of: 2, car: { name: "Fiat 500", photo: null, drawing: "" } };
  expect([match.view(null), match.view("Bob")]).toEqual([shown, { ...shown, rating: 40 }]);
  for (const value of [101, -1, 0.5, "50"])
    expect(() => match.act("Ann", "guess", value)).toThrow("whole number");
  for (const [player, guess] of Object.entries({ Ann: 60, Cy: 100, Dee: 65 }))
    match.act(player, "guess", guess);
  match.wait(20);
  const spread = [60, 65, 100].map((guess) => [guess, 1]);
  expect([match.phase, match.view(null), match.scores]).toEqual(["drumroll", { ...shown, spread }, {}]);

  match.next();
  expect(match.view("Ann").reveal).toEqual({
    total: 65,
    club: 70.5,
    ratings: [[65, 1]],
    struck: [40, 100].map((total) => [total, 1]),
    closest: [
      { player: "Dee", guess: 65, points: 1000 },
      { player: "Ann", guess: 60, points: 800 },
      { player: "Cy", guess: 100, points: 50 },
    ],
    points: 800,
  });

  // Nobody rates the second car, so there is nothing to guess.
  match.next();
  match.wait(20);
  expect(match.view("Ann").reveal).toMatchObject({ total: null, closest: [] });
  match.next();
  expect([match.isEnded, match.scores]).toEqual([true, { Ann: 800, Cy: 50, Dee: 1000 }]);
  expect(match.view("Ann").recap).toMatchObject([
    { name: "Fiat 500", total: 65, guess: 60, club: 70.5 },
    { name: "Kia Rio", total: null, guess: null },
  ]);
});

test("it ends whoever is silent in whichever phase, and a player's points are those of their guesses", () => {
  const everyone = Array.from({ length: 100 }, (_, at) => `p${at}`);
  const rooms = fc.constantFrom(1, 3, 8, 100).map((size) => everyone.slice(0, size));
  fc.assert(
    fc.property(rooms, fc.infiniteStream(fc.nat(3)), fc.nat(), (players, moods, seed) => {
      const match = playMatch(guessGame, { content: CARS, players, seed });
      while (!match.isEnded) {
        const { step } = match;
        match.playBots(players.filter(() => moods.next().value > 0));
        if (!match.isEnded && match.step === step) match.wait(match.seconds);
      }
      expect(match.step).toBeLessThan(4 * CARS.length);
      const earned = match
        .view("p0")
        .recap.map(({ guess, total }) => (guess === null ? 0 : pointsFor(guess, total)));
      expect(match.scores.p0 ?? 0).toBe(earned[0] + earned[1]);
    }),
    { ...SEEDED, numRuns: 16 },
  );
});
