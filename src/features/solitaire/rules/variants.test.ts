import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { pick, seededRandom } from "#kernel/random.ts";
import { card, cards, move } from "#tests/support/deals.ts";
import { isFaceUp, toNotation } from "./cards.ts";
import { readDeal, writeDeal } from "./deal.ts";
import { numberedDeal } from "./freecell/deal.ts";
import { ALL_PLACES, cardsAt, concealed, countOnStacks, revealed } from "./state.ts";
import { randomState, VARIANTS } from "./variants.ts";

const { klondike, freecell, spider } = VARIANTS;
const KING_TO_TWO = "KS QS JS TS 9S 8S 7S 6S 5S 4S 3S 2S";

/** A card in lower case lies face down. */
function lay(rules, places, facts = {}) {
  const read = (text) => ({ ...card(text.toUpperCase()), up: text === text.toUpperCase() });
  const table = Object.entries(places).map(([place, text]) => [place, cards(text).map(read)]);
  return rules.stateOf(Object.fromEntries(table), facts);
}

const reasonOf = (rules, state, ...parts) => rules.validateMove(state, move(...parts)).reason;

describe.each([
  ["klondike", { drawCount: 3 }],
  ["freecell", {}],
  ["spider", { suits: 1 }],
  ["spider", { suits: 4 }],
])("%s %o", (id, options) => {
  const rules = VARIANTS[id];
  const { places, pileSizes } = rules.layout;
  const deckOn = (state) => places.flatMap((place) => revealed(state[place]).map(toNotation)).sort();

  function forSomeStates(check) {
    fc.assert(
      fc.property(fc.nat(), fc.nat(60), (seed, length) => {
        const random = seededRandom(seed);
        let state = randomState(rules, options, random);
        for (let made = 0; made < length; made++) {
          const moves = rules.validMoves(state);
          if (moves.length > 0) state = rules.applyMove(state, pick(moves, random));
        }
        check(state);
      }),
      { numRuns: 12 },
    );
  }

  test("play keeps every card, and a saved state reads back the same", () =>
    forSomeStates((state) => {
      expect(deckOn(state)).toEqual(rules.deck(options).map(toNotation).sort());
      expect(rules.decode(rules.encode(state))).toEqual(state);
    }));

  test("the listed moves are just those that are accepted", () =>
    forSomeStates((state) => {
      const tried = ALL_PLACES.flatMap((src) => {
        const showing = cardsAt(state, src).filter(isFaceUp).map(toNotation);
        return showing.flatMap((_, at) =>
          ALL_PLACES.map((dst) => move(showing.slice(at).join(" "), src, dst)),
        );
      });
      const written = (moves) =>
        moves
          .filter(({ src, dst }) => src !== "draw" && dst !== "draw")
          .map((each) => JSON.stringify(each))
          .sort();
      expect(written(tried.filter((each) => rules.validateMove(state, each).ok))).toEqual(
        written(rules.validMoves(state)),
      );
    }));

  test("what the table offers is legal, and owes nothing to a face-down card", () =>
    forSomeStates((state) => {
      const offers = (table) => [
        ...rules.validMoves(table),
        ...places.map((place) => rules.bestMove(table, place, rules.liftable(table, place))),
        rules.safeMove(table),
        rules.guess?.(table),
      ];
      expect(offers(rules.stateOf(rules.show(state, concealed), options))).toEqual(offers(state));
      for (const offer of offers(state).filter(Boolean))
        expect(rules.validateMove(state, offer).ok).toBe(true);
    }));

  test("a deal can be written down and dealt again", () => {
    const state = randomState(rules, options, seededRandom(1));
    expect(rules.layOut(readDeal(writeDeal(state), rules.deck(options), pileSizes).value, options)).toEqual(
      state,
    );
  });
});

test("a card goes up by itself only once the other colour has no use for it", () => {
  const table = { pile1: "3H", pile2: "9C", stack1: "AH 2H", stack2: "AS 2S", stack3: "AC" };
  for (const rules of [klondike, freecell]) {
    expect(rules.safeMove(lay(rules, table))).toBeUndefined();
    expect(rules.safeMove(lay(rules, { ...table, stack3: "AC 2C" }))).toEqual(move("3H", "pile1", "stack1"));
  }
  expect(klondike.safeMove(lay(klondike, { discard: "AH" }, { drawCount: 1 }))).toBeDefined();
  expect(klondike.safeMove(lay(klondike, { discard: "AH" }, { drawCount: 3 }))).toBeUndefined();
});

describe("FreeCell", () => {
  // As `make-microsoft-freecell-board -t N` prints them.
  test.each([
    [1, 0, "JD KD 2S 4C 3S 6D 6S"],
    [1_000_000, 0, "2D 9C KD JD 3H TC TS"],
    [1_000_000, 7, "TD 4C KS 8C 8S JS"],
    [2 ** 31 - 1, 7, "4S JC 4D 9H JS KS"],
  ])("in deal %i, the pile at %i is %s", (number, pile, expected) => {
    expect(numberedDeal(number).piles[pile].map(toNotation)).toEqual(cards(expected));
  });

  test.each([
    [0, 0, 1],
    [2, 0, 3],
    [0, 1, 2],
    [1, 2, 8],
    [4, 1, 10],
  ])("with %i free cells and %i other empty piles, %i cards move", (freeCells, emptyPiles, limit) => {
    const run = cards("KS QH JS TH 9S 8H 7S 6H 5S 4H 3S 2H");
    const taken = [...freecell.layout.cells.slice(freeCells), ...freecell.layout.piles.slice(2 + emptyPiles)];
    const state = lay(freecell, {
      ...Object.fromEntries(taken.map((place) => [place, "KD"])),
      pile1: run.join(" "),
    });
    const reasons = [limit, limit + 1].map((count) =>
      reasonOf(freecell, state, run.slice(-count).join(" "), "pile1", "pile2"),
    );
    expect(reasons).toEqual([undefined, "solitaire/run-too-long"]);
  });

  const state = lay(freecell, {
    pile1: "9C 5S 4H",
    pile2: "6D",
    pile3: "KD 2C",
    pile4: "2H",
    cell1: "QS",
    stack1: "AC",
  });

  test.each([
    ["AC", "stack1", "pile4", "stays-on-stack"],
    ["4H", "pile1", "cell1", "cell-taken"],
    ["5S 4H", "pile1", "cell2", "one-card-only"],
    ["9C 5S 4H", "pile1", "pile8", "not-a-run"],
    ["4H", "pile1", "pile2", "wrong-for-pile"],
    ["2H", "pile4", "stack1", "wrong-for-stack"],
    ["4H", "pile1", "pile9", "no-such-move"],
    ["", "draw", "discard", "no-such-move"],
  ])("%s from %s to %s is refused as %s", (text, src, dst, reason) => {
    expect(reasonOf(freecell, state, text, src, dst)).toBe(`solitaire/${reason}`);
  });

  test("one tap prefers a stack, then a card, then a cell", () => {
    const taps = [
      ["pile3", 1],
      ["pile1", 2],
      ["pile1", 1],
      ["cell1", 1],
    ];
    expect(taps.map((tap) => freecell.bestMove(state, ...tap).dst)).toEqual([
      "stack1",
      "pile2",
      "cell2",
      "pile5",
    ]);
  });

  test("shuffling one card to and fro is stuck, and a card for the stacks is not", () => {
    const full = {
      cell1: "KC",
      cell2: "KD",
      cell3: "KH",
      cell4: "KS",
      pile1: "9C 8H",
      pile2: "9S",
      pile3: "3C",
      pile4: "3S",
      pile5: "3D",
      pile6: "3H",
      pile7: "5C",
    };
    expect(freecell.isStuck(lay(freecell, { ...full, pile8: "5S" }))).toBe(true);
    expect(freecell.isStuck(lay(freecell, { ...full, pile8: "AS" }))).toBe(false);
  });
});

describe("Spider", () => {
  const state = lay(
    spider,
    { pile1: "8H 7S 6S", pile2: "8H", pile3: "8S", pile4: "7H", draw: "as ".repeat(10) },
    { suits: 2 },
  );

  test.each([
    ["8H 7S 6S", "pile1", "pile9", "not-one-suit"],
    ["6S", "pile1", "pile3", "wrong-rank"],
    ["6S", "pile1", "stack1", "runs-leave-alone"],
    ["6S", "pile1", "cell1", "no-such-move"],
    ["", "draw", "pile1", "empty-pile"],
  ])("%s from %s to %s is refused as %s", (text, src, dst, reason) => {
    expect(reasonOf(spider, state, text, src, dst)).toBe(`solitaire/${reason}`);
  });

  test("one tap prefers the card's own suit, then another, then an empty pile", () => {
    const taps = [
      ["pile1", 2],
      ["pile1", 1],
      ["pile2", 1],
    ];
    expect(taps.map((tap) => spider.bestMove(state, ...tap)?.dst)).toEqual(["pile3", "pile4", undefined]);
  });

  test("a run that a dealt row finishes leaves, turns up the card under it, and scores 100 less the move", () => {
    const piles = Object.fromEntries(spider.layout.piles.map((pile) => [pile, "5S"]));
    const before = lay(spider, { ...piles, pile1: `9s ${KING_TO_TWO}`, draw: `${"7s ".repeat(9)}as` });
    const after = spider.validateMove(before, spider.drawMove(before)).value;
    expect(after).toMatchObject({
      points: 599,
      draw: [],
      pile1: [{ value: 9, up: true }],
      pile10: [{ value: 5 }, { value: 7, up: true }],
    });
    expect(countOnStacks(after)).toBe(13);
  });

  test("a run of mixed suits stays", () => {
    const before = lay(spider, { pile1: KING_TO_TWO, pile2: "AH" }, { suits: 2 });
    expect(spider.validateMove(before, move("AH", "pile2", "pile1")).value).toMatchObject({
      points: 499,
      stack1: [],
    });
  });

  test("guesses never come back to a position, and finish runs", () => {
    let stacked = 0;
    for (let seed = 0; seed < 6; seed++) {
      let now = randomState(spider, { suits: seed % 3 ? 1 : 2 }, seededRandom(seed));
      const seen = new Set();
      for (let next = spider.guess(now); next; next = spider.guess(now)) {
        now = spider.validateMove(now, next).value;
        const key = spider.encode({ ...now, points: 0 });
        expect(seen.has(key)).toBe(false);
        seen.add(key);
      }
      stacked += countOnStacks(now);
    }
    expect(stacked).toBeGreaterThan(0);
  });
});
