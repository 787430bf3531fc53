import { expect, test } from "vitest";
import { range } from "#kernel/numbers.ts";
import { ARENA, UNIT } from "../classic/tuning.ts";
import { arena } from "./game.ts";
import { TUNING } from "./state.ts";

/** Six players who stand far apart in the middle of a hunt, with nothing else in the field. */
function emptyField() {
  const state = arena.init({ seed: 1 }, 6);
  Object.assign(state, { tick: 1, huntTick: TUNING.hunt.calm + 1, rabbits: [], pickups: [] });
  for (const player of state.players)
    Object.assign(player, { x: (60 + 150 * player.id) * UNIT, y: 40 * UNIT });
  const wait = (ticks = 1) => {
    for (const _ of range(ticks)) arena.step(state, []);
  };
  const give = (player, item) => {
    state.pickups = [{ x: player.x, y: player.y, item, life: 9 }];
    wait();
    state.pickups = [];
  };
  return { state, wait, give, players: state.players };
}

test("whoever is caught becomes a monster, and the catcher scores, twice over after a red power-up", () => {
  const {
    state,
    wait,
    give,
    players: [ann, bob, cy],
  } = emptyField();
  Object.assign(ann, { isMonster: true, x: bob.x });
  wait();
  expect([ann.score, bob.isMonster]).toEqual([60, true]);
  give(ann, "red");
  ann.x = cy.x;
  wait();
  expect([ann.score, ann.catches, state.wild.length]).toEqual([180, 2, 1]);
});

test("a shield is lost in its runner's place, and a life makes a runner of a monster and is no use to a runner", () => {
  const {
    wait,
    give,
    players: [ann, bob, cy],
  } = emptyField();
  give(bob, "white");
  Object.assign(ann, { isMonster: true, x: bob.x });
  wait();
  expect([bob.isMonster, bob.hasShield, ann.score, ann.stunned]).toEqual([false, false, 0, 90]);
  for (const player of [ann, cy]) give(player, "life");
  expect([ann.isMonster, ann.pickups, cy.pickups]).toEqual([false, 1, 0]);
});

test("a rabbit goes to a runner and not to a monster", () => {
  const {
    state,
    wait,
    players: [ann, bob],
  } = emptyField();
  ann.isMonster = true;
  state.rabbits = [ann, bob].map(({ x, y }, id) => ({ id, x, y, dx: 0, dy: 0, away: 0, isFleeing: false }));
  wait();
  expect([ann.score, bob.score, bob.rabbits]).toEqual([0, 100, 1]);
});

test("the last runner who holds out wins 100, and then everyone runs again", () => {
  const {
    state,
    wait,
    players: [ann, ...others],
  } = emptyField();
  for (const other of others) other.isMonster = true;
  wait(1 + TUNING.hunt.lastStand);
  expect([ann.score, state.hunt, state.survivor]).toEqual([100 + 5 * 5, 1, 0]);
  expect(others.some(({ isMonster }) => isMonster)).toBe(false);
});

test.each([6, 24])(
  "a round of %i bots has several hunts, stays in the field, and pays play better than standing still",
  (seats) => {
    const state = arena.init({ seed: seats }, seats);
    let isInField = true;
    while (!arena.isOver(state)) {
      arena.step(
        state,
        range(seats).map((seat) => (seat === 0 ? [0, 0, 0] : arena.bot(state, seat))),
      );
      isInField &&= state.players.every(
        ({ x, y }) =>
          Number.isInteger(x + y) && x > 0 && y > 0 && x < ARENA.width * UNIT && y < ARENA.height * UNIT,
      );
    }
    const [idle, ...scores] = arena.outcome(state).map(({ score }) => score);
    expect([isInField, state.tick]).toEqual([true, 123 * 60]);
    expect(state.hunt).toBeGreaterThan(1);
    expect(scores.sort((a, b) => a - b)[seats >> 1]).toBeGreaterThan(1.5 * idle);
  },
);
