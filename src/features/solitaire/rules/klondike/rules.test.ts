import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { seededRandom } from "#kernel/random.ts";
import { card, cards, DEAD_DEAL, DRAW, EASY_DEAL, move, TURN_OVER } from "#tests/support/deals.ts";
import { faceOf, toNotation } from "../cards.ts";
import { afterLoss, afterWin, NO_GAMES } from "../record.ts";
import { concealed, isDrawMove, isStack, scoreOf } from "../state.ts";
import { layOut, parseDeal, randomDeal } from "./deal.ts";
import { decodeState, encodeState } from "./encoding.ts";
import { finishingMoves } from "./finish.ts";
import { validateMove, validMoves } from "./moves.ts";
import { eachPlace, isWon, PLACES } from "./state.ts";
import { isStuck } from "./stuck.ts";

/** Places in notation, with face-down cards in lower case. */
function position(places, more = {}) {
  const read = (text) => ({ ...card(text.toUpperCase()), up: text === text.toUpperCase() });
  return {
    ...eachPlace((place) => cards(places[place] ?? "").map(read)),
    drawCount: 1,
    points: 0,
    turnovers: 0,
    ...more,
  };
}

function after(state, ...moves) {
  return moves.reduce((before, next) => {
    const result = validateMove(before, next);
    if (!result.ok) throw new Error(`${JSON.stringify(next)}: ${result.reason}`);
    return result.value;
  }, state);
}

const upTo = (rank, suit) => [..."A23456789TJQK".split(rank)[0], rank].map((each) => each + suit).join(" ");

/** The states of a game of random legal moves. Half of its moves go to a stack if they can, so that it gets far. */
const games = fc.tuple(fc.integer(), fc.constantFrom(1, 3), fc.boolean()).map(([seed, drawCount, isEasy]) => {
  const random = seededRandom(seed);
  const states = [layOut(isEasy ? parseDeal(EASY_DEAL).value : randomDeal(random), drawCount)];
  while (states.length < 250 && !isWon(states.at(-1))) {
    const all = validMoves(states.at(-1));
    const keen = all.filter(({ dst }) => isStack(dst));
    const choices = keen.length > 0 && random(2) ? keen : all;
    if (choices.length === 0) break;
    states.push(after(states.at(-1), choices[random(choices.length)]));
  }
  return states;
});

describe("a move", () => {
  const table = position({
    pile1: "2c 9H 8S",
    pile2: "TC",
    pile3: "TD",
    pile4: "3d KS QH",
    pile6: "2H",
    pile7: "2S",
    stack1: "AH",
    discard: "9D AC",
    draw: "4c",
  });

  test.each([
    [move("9H 8S", "pile1", "pile2"), 5],
    [move("KS QH", "pile4", "pile5"), 5],
    [move("2H", "pile6", "stack1"), 10],
    [move("AC", "discard", "stack3"), 10],
    [move("AC", "discard", "pile6"), 5],
    [move("AH", "stack1", "pile7"), -15],
    [DRAW, 0],
  ])("%j scores %i", (made, points) => {
    expect(after(table, made).points).toBe(points);
  });

  test.each([
    [move("9H 8S", "pile1", "pile3"), "wrong-for-pile"],
    [move("8S", "pile1", "pile2"), "wrong-for-pile"],
    [move("QH", "pile4", "pile5"), "needs-king"],
    [move("2H", "pile6", "stack2"), "needs-ace"],
    [move("2S", "pile7", "stack1"), "wrong-for-stack"],
    [move("AH", "stack1", "stack2"), "no-such-move"],
    [move("TC", "pile2", "discard"), "no-such-move"],
    [move("4C", "draw", "pile1"), "no-such-move"],
    [move("9H", "pile1", "pile2"), "cards-not-there"],
    [move("8S 9H", "pile1", "pile2"), "cards-not-there"],
    [move("2C 9H 8S", "pile1", "pile2"), "cards-not-there"],
    [move("", "pile1", "pile2"), "cards-not-there"],
    [move("9D AC", "discard", "pile2"), "one-card-only"],
    [TURN_OVER, "draw-pile-not-empty"],
  ])("%j is refused as %s", (made, reason) => {
    expect(validateMove(table, made)).toEqual({ ok: false, reason: `solitaire/${reason}` });
  });

  test("turns up the card that it uncovers", () => {
    const { pile1, pile2 } = position({ pile1: "2C", pile2: "TC 9H 8S" });
    expect(after(table, move("9H 8S", "pile1", "pile2"))).toMatchObject({ pile1, pile2 });
  });
});

describe("the draw pile", () => {
  test("draw 3 turns three, then what is left, and turns over into the same order", () => {
    const start = position({ draw: "2c 3c 4c 5c" }, { drawCount: 3 });
    expect(after(start, DRAW).discard.map(toNotation)).toEqual(["5C", "4C", "3C"]);
    expect(after(start, DRAW, DRAW).discard.map(toNotation)).toEqual(["5C", "4C", "3C", "2C"]);
    expect(after(start, DRAW, DRAW, TURN_OVER).draw).toEqual(start.draw);
  });

  test.each([
    [1, [-100, -200, -300, -400, -500]],
    [3, [0, 0, 0, -20, -40]],
  ])("in draw %i, turning over runs the total to %j, and the score stops at 0", (drawCount, totals) => {
    let state = position({ draw: "2c" }, { drawCount });
    for (const total of totals) {
      state = after(state, DRAW, TURN_OVER);
      expect([state.points, scoreOf(state)]).toEqual([total, 0]);
    }
  });
});

describe("in any game", () => {
  test("validMoves lists exactly the moves that validateMove accepts", () => {
    fc.assert(
      fc.property(games, fc.nat(), (states, at) => {
        const state = states[at % states.length];
        const accepted = [];
        for (const src of PLACES) {
          for (let from = 0; from <= state[src].length; from++) {
            for (const dst of PLACES) {
              const tried = { cards: state[src].slice(from).map(faceOf), src, dst };
              if (validateMove(state, tried).ok && !(isDrawMove(tried) && tried.cards.length > 0))
                accepted.push(tried);
            }
          }
        }
        const sorted = (moves) => moves.map((each) => JSON.stringify(each)).sort();
        expect(sorted(validMoves(state))).toEqual(sorted(accepted));
        expect(validMoves(eachPlace((place) => concealed(state[place])))).toEqual(validMoves(state));
      }),
      { numRuns: 300 },
    );
  });

  test("52 distinct cards remain, and a state is saved and read back whole", () => {
    fc.assert(
      fc.property(games, (states) => {
        for (const state of states) {
          const all = PLACES.flatMap((place) => state[place].map(toNotation));
          expect([all.length, new Set(all).size]).toEqual([52, 52]);
        }
        for (const state of states.filter((_, at) => at % 25 === 0))
          expect(decodeState(encodeState(state))).toEqual(state);
      }),
      { numRuns: 60 },
    );
  });

  test("no loop of moves gains points", () => {
    let loops = 0;
    fc.assert(
      fc.property(games, (states) => {
        const seen = new Map();
        for (const state of states) {
          const layout = encodeState({ ...state, points: 0, turnovers: 0 });
          const before = seen.get(layout);
          seen.set(layout, state);
          if (!before) continue;
          loops++;
          expect(state.points).toBeLessThanOrEqual(before.points);
          expect(scoreOf(state)).toBeLessThanOrEqual(scoreOf(before));
        }
      }),
    );
    expect(loops).toBeGreaterThan(1000);
  });

  test("a game that is called stuck never turns another card up, nor gets one out of the draw pile", () => {
    const left = (state) => [
      PLACES.flatMap((place) => (place === "draw" ? [] : state[place])).filter(({ up }) => !up).length,
      state.draw.length + state.discard.length,
    ];
    let stuck = 0;
    fc.assert(
      fc.property(games, (states) => {
        const middle = states[Math.floor(states.length / 2)];
        if (!isStuck(middle)) return;
        stuck++;
        expect(left(states.at(-1))).toEqual(left(middle));
      }),
      { numRuns: 300 },
    );
    expect(stuck).toBeGreaterThan(10);
  });
});

test("every card is as likely as any other to be dealt to the first pile", () => {
  const random = seededRandom(1);
  const counts = new Map();
  for (let deal = 0; deal < 10_400; deal++) {
    const first = toNotation(randomDeal(random).piles[0][0]);
    counts.set(first, (counts.get(first) ?? 0) + 1);
  }
  const chiSquare = [...counts.values()].reduce((sum, count) => sum + (count - 200) ** 2 / 200, 0);
  expect(counts.size).toBe(52);
  // The 99.9th percentile for 51 degrees of freedom.
  expect(chiSquare).toBeLessThan(88);
});

describe("stuck", () => {
  test("a dead deal is, and an easy one is not", () => {
    expect(isStuck(layOut(parseDeal(DEAD_DEAL).value, 1))).toBe(true);
    expect(isStuck(layOut(parseDeal(EASY_DEAL).value, 1))).toBe(false);
  });

  test("shifting a card between two parents is no way out", () => {
    expect(isStuck(position({ pile1: "kd 9H 8S", pile2: "kh 9D" }))).toBe(true);
  });

  test("taking a card back from a stack can be the way out", () => {
    expect(isStuck(position({ pile1: "kd 4S", pile2: "kh 2C", stack1: upTo("3", "H") }))).toBe(false);
  });

  test("an ace that draw 3 never brings to the top is no way out", () => {
    const places = { draw: "9c ac 8c" };
    expect(isStuck(position(places, { drawCount: 3 }))).toBe(true);
    expect(isStuck(position(places, { drawCount: 1 }))).toBe(false);
  });
});

describe("finishing", () => {
  const stacks = { stack2: upTo("K", "D"), stack3: upTo("K", "H"), stack4: upTo("K", "S") };

  test("needs every pile card face up", () => {
    expect(finishingMoves(position({ ...stacks, stack1: upTo("J", "C"), pile1: "kc QC" }))).toBeUndefined();
  });

  test("is not offered when draw 3 keeps the next card buried", () => {
    const places = { ...stacks, stack1: upTo("T", "C"), draw: "kc jc qc" };
    expect(finishingMoves(position(places, { drawCount: 3 }))).toBeUndefined();
    expect(isWon(after(position(places), ...finishingMoves(position(places))))).toBe(true);
  });

  test("is offered exactly when a plain search over draws and moves to the stacks wins", () => {
    function wins(start) {
      const reached = new Map([["", start]]);
      for (const state of reached.values()) {
        if (isWon(state)) return true;
        for (const next of validMoves(state).filter((each) => isDrawMove(each) || isStack(each.dst))) {
          const to = after(state, next);
          const key = encodeState({ ...to, points: 0, turnovers: 0 });
          if (!reached.has(key)) reached.set(key, to);
        }
      }
      return false;
    }
    const rest = cards("tc jc qc kc jd qd kd qh kh");
    const verdicts = new Set();
    fc.assert(
      fc.property(fc.shuffledSubarray(rest, { minLength: rest.length }), (draw) => {
        const built = {
          stack1: upTo("9", "C"),
          stack2: upTo("T", "D"),
          stack3: upTo("J", "H"),
          stack4: upTo("Q", "S"),
        };
        const state = position({ ...built, pile1: "KS", draw: draw.join(" ") }, { drawCount: 3 });
        const moves = finishingMoves(state);
        verdicts.add(Boolean(moves));
        expect(moves ? isWon(after(state, ...moves)) : false).toBe(wins(state));
      }),
      { numRuns: 300 },
    );
    expect(verdicts.size).toBe(2);
  });
});

test("a record keeps streaks and bests", () => {
  const record = afterWin(afterLoss(afterWin(afterWin(NO_GAMES, 500, 200), 400, 150)), 450, 300);
  expect(record).toEqual({
    played: 4,
    won: 3,
    streak: 1,
    bestStreak: 2,
    bestScore: 500,
    bestSeconds: 150,
    playedSeconds: 650,
    bestPlayedSeconds: 150,
  });
});
