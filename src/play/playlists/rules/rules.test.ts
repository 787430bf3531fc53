import fc from "fast-check";
import { expect, test } from "vitest";
import { fillPlaylist } from "./fill.ts";
import { lengthOf } from "./length.ts";

const round = (format, seconds, kind = format, isOpener = false) => ({ format, seconds, kind, isOpener });

test("a playlist's length counts each countdown and result, one briefing a game, and the podium", () => {
  const rounds = [round("quiz", 100), round("laps", 60), round("quiz", 100)];
  expect(lengthOf([])).toBe(0);
  expect(lengthOf(rounds)).toBe(260 + 3 * 20 + 2 * 30 + 30);
  expect(lengthOf(rounds, ["quiz", "cards"])).toBe(260 + 3 * 20 + 30 + 30);
});

test("a playlist keeps its candidates' order, but for the opener and two of a kind", () => {
  const candidates = [
    round("cards", 100),
    round("pads", 100, "reflexes", true),
    round("laps", 100, "reflexes"),
    round("quiz", 100),
  ];
  const formats = (seconds) => fillPlaylist(candidates, seconds, 20).map(({ format }) => format);
  expect(formats(630)).toEqual(["pads", "cards", "laps", "quiz"]);
  expect(formats(870)).toEqual(["pads", "cards", "laps", "quiz", "cards", "pads"]);
  expect(fillPlaylist([], 900, 20)).toEqual([]);
});

test("where its rounds would run out, a playlist takes more of the long games", () => {
  const candidates = [96, 180, 192, 120, 60, 144, 60].map((seconds, at) => round(`g${at}`, seconds));
  const rounds = fillPlaylist(candidates, 3600, 20);
  expect(Math.abs(lengthOf(rounds) - 3600)).toBeLessThanOrEqual(45);
  expect(new Set(rounds).size).toBe(7);
});

test("any playlist opens with an opener, alternates kinds, and is within half a round of its length", () => {
  const games = fc.array(fc.tuple(fc.integer({ min: 60, max: 400 }), fc.nat(3), fc.boolean()), {
    minLength: 1,
    maxLength: 8,
  });
  const holds = fc.property(games, fc.constantFrom(900, 1500), (drawn, seconds) => {
    const candidates = drawn.map(([length, kind, opens], at) => round(`g${at}`, length, `k${kind}`, opens));
    const rounds = fillPlaylist(candidates, seconds, 20);
    expect(rounds[0].isOpener).toBe(candidates.some(({ isOpener }) => isOpener));
    if (new Set(candidates.map(({ kind }) => kind)).size > 1)
      expect(rounds.filter(({ kind }, at) => kind === rounds[at - 1]?.kind)).toEqual([]);
    expect(Math.abs(lengthOf(rounds) - seconds)).toBeLessThanOrEqual((400 + 50) / 2);
  });
  fc.assert(holds, { seed: 1, numRuns: 100 });
});
