import { expect, test } from "vitest";
import { range } from "#kernel/numbers.ts";
import { ReadingWire, WritingWire } from "#play/live/snapshot.ts";
import { TRACKS } from "../driving/tracks.ts";
import { ASSIST } from "../racing/tuning.ts";
import { grandPrix, whereIs } from "./grand-prix.ts";

const setupFor = (players, laps = 1) => ({ trackId: "", design: TRACKS[0].design, laps, seed: 5, players });
const sizesOf = ({ heats }) => heats.map(({ seats }) => seats.length);

function tick(state, seats, own = {}) {
  grandPrix.step(
    state,
    range(seats).map((seat) => own[seat] ?? grandPrix.bot(state, seat)),
  );
}

function told(state, seat) {
  const wire = new WritingWire();
  grandPrix.syncWorld(state, wire, seat);
  return wire.numbers;
}

test.each([
  [6, true, [6], 3],
  [12, true, [12], 3],
  [13, false, [7, 6], 2],
  [37, false, [10, 9, 9, 9], 2],
  [100, false, [12, 11, 11, 11, 11, 11, 11, 11, 11], 2],
])("%i seats begin with the final (%s), in races of %j over %i laps", (seats, isFinal, sizes, laps) => {
  const state = grandPrix.init(setupFor(seats, 3), seats);
  expect([state.isFinal, sizesOf(state), state.heats[0].race.setup.laps]).toEqual([isFinal, sizes, laps]);
  expect(state.heats.flatMap((heat) => heat.seats).sort((a, b) => a - b)).toEqual(range(seats));
});

test("the best of each heat meet in the final, the rest race on, and a phone follows its own race", () => {
  const [setup, PARKED] = [setupFor(13), 4];
  const [state, phone] = [grandPrix.init(setup, 13), grandPrix.init(setup, 13)];
  const { heats } = state;
  while (!state.isFinal) tick(state, 13, { [PARKED]: [0, 0] });
  const placed = (place) =>
    heats.map(({ seats, race }) => seats[race.cars.findIndex((car) => car.place === place)]);
  expect(sizesOf(state)).toEqual([7, 6]);
  expect(state.heats[0].seats.slice(0, 2).sort()).toEqual(placed(1).sort());
  expect(state.heats[0].seats).toEqual(expect.arrayContaining([...placed(2), ...placed(3)]));
  expect(whereIs(state, PARKED).heat).toBe(1);

  // The assists alone take a car that nobody steers to the flag.
  while (!grandPrix.isOver(state)) tick(state, 13, { [PARKED]: [0, ASSIST] });
  const outcome = grandPrix.outcome(state);
  const positionsIn = (heat) =>
    state.heats[heat].seats.map((seat) => outcome[seat].position).sort((a, b) => a - b);
  expect([positionsIn(0), positionsIn(1)]).toEqual([
    [1, 2, 3, 4, 5, 6, 7],
    [8, 9, 10, 11, 12, 13],
  ]);
  expect(outcome[PARKED].timeMs).toBeGreaterThan(20_000);

  grandPrix.syncWorld(phone, new ReadingWire(told(state, PARKED)), PARKED);
  const { heat, car } = whereIs(state, PARKED);
  expect(whereIs(phone, PARKED)).toEqual({ heat, car });
  expect(phone.heats[heat].race.cars[car].lapEnds).toEqual([outcome[PARKED].timeMs]);
});

test("what a phone is told does not grow with the room", () => {
  const [small, large] = [12, 96].map((seats) => told(grandPrix.init(setupFor(seats), seats), 0));
  expect(large.length).toBe(small.length);
});

test("a player who leaves does no better than one who stays and touches nothing", () => {
  const [left, stayed] = [{}, { 0: [0, ASSIST] }].map((own) => {
    const state = grandPrix.init(setupFor(1), 1);
    while (!grandPrix.isOver(state)) tick(state, 1, own);
    return grandPrix.outcome(state)[0].timeMs;
  });
  expect(stayed).toBeLessThan(left);
});
