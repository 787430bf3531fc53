import fc from "fast-check";
import { expect, test } from "vitest";
import { arena } from "#features/chase/rules/arena/game.ts";
import { UNIT } from "#features/chase/rules/classic/tuning.ts";
import { seededRandom } from "#kernel/random.ts";
import { playInputs } from "#kernel/simulation.ts";
import { inputsOf, simulationOf } from "./replay.ts";
import { isInputMessage, Room } from "./room.ts";
import { LiveSession } from "./session.ts";
import { fromNumbers, ReadingWire, toNumbers } from "./snapshot.ts";
import { createDeltaDecoder, createDeltaEncoder, fromBytes, toBytes } from "./varints.ts";

const FRAME_MS = 1000 / 60;
const SETUP = { seed: 7 };

test("any lists of whole numbers arrive as they were sent, and any bytes are read to their end", () => {
  const list = fc.array(fc.oneof(fc.constant(0), fc.integer({ min: -(2 ** 50), max: 2 ** 50 })), {
    maxLength: 300,
  });
  fc.assert(
    fc.property(fc.array(list, { maxLength: 4 }), fc.uint8Array(), (lists, bytes) => {
      const [encode, decode] = [createDeltaEncoder(), createDeltaDecoder()];
      for (const numbers of lists) expect(decode(encode(numbers))).toEqual(numbers);
      expect(fromBytes(bytes).length).toBeLessThanOrEqual(256 * bytes.length);
    }),
    { seed: 1 },
  );
  expect([...toBytes([1, -1, 64, ...Array(200).fill(0)])]).toEqual([2, 1, 128, 1, 0, 127, 0, 71]);
});

test("between two snapshots a place glides, an angle takes the short way, and the rest waits", () => {
  const wire = new ReadingWire([0, 350, 1, 0, 2, 0], [10, 10, 2, 900, 3, 10], 0.25);
  const read = [
    wire.smooth(0, 2),
    wire.angle(0, 1, 360),
    wire.number(0),
    wire.smooth(0, 1, 100),
    wire.layout(0),
    wire.smooth(0, 1),
  ];
  expect(read).toEqual([5, 355, 1, 0, 2, 0]);
});

test("an input is a tick's number and whole controls within their ranges, for up to 30 ticks", () => {
  const ticks = (count) => [1, ...Array(3 * count).fill(0)];
  for (const good of [[1, 8, -8, 1], ticks(30)]) expect(isInputMessage(arena, good)).toBe(true);
  for (const bad of [
    [1],
    [1, 9, 0, 0],
    [1, 0, 0, 2],
    [1, 0.5, 0, 0],
    [1.5, 0, 0, 0],
    [1, 0, 0],
    ["1", 0, 0, 0],
    ticks(31),
    {},
    null,
  ])
    expect(isInputMessage(arena, bad)).toBe(false);
});

/** One way through a proxy that holds each message back and keeps their order, as TCP does. Its time is the test's. */
function delayingPipe(delayMs, jitterMs, random) {
  const held = [];
  return {
    send: (message, now) => held.push({ message, at: now + delayMs + random(2 * jitterMs + 1) - jitterMs }),
    *arrivals(now) {
      while (held[0]?.at <= now) yield held.shift().message;
    },
  };
}

/** Seat 0 runs about among bots for 20 seconds, and turns three times a second. Lengths are in pixels. */
function playThrough({ roundTripMs, jitterMs, seats = 12, isCut = () => false }) {
  const random = seededRandom(3);
  // Each way has half of the delay, and all of the jitter.
  const [up, down] = [0, 1].map(() => delayingPipe(roundTripMs / 2, jitterMs, random));
  const [encode, decode] = [createDeltaEncoder(), createDeltaDecoder()];
  const [truth, guesses, refusals, steps, othersSteps] = [[], new Map(), [], [], []];
  let [now, nextFrame, controls, bytes, lagTicks] = [0, 0, [0, 0, 0], 0, 0];
  const placeOf = ({ players }, seat = 0) => ({ x: players[seat].x / UNIT, y: players[seat].y / UNIT });
  const between = (a, b) => Math.hypot(a.x - b.x, a.y - b.y);
  const served = {
    ...arena,
    step(state, inputs) {
      arena.step(state, inputs);
      truth[state.tick] = placeOf(state);
    },
  };
  // The first guess at each tick is the one that the player saw.
  const predicted = {
    ...arena,
    predict(state, seat, held) {
      arena.predict(state, seat, held);
      state.tick = Math.round(state.tick) + 1;
      if (!guesses.has(state.tick)) guesses.set(state.tick, placeOf(state));
    },
  };
  const room = new Room(served, SETUP, seats, 1000, now);
  const session = new LiveSession(predicted, "", SETUP, Array(seats).fill({ name: "" }), 0, () => now);
  session.connect({ driver: 1, roundTripMs, send: (message) => isCut(now) || up.send(message, now) });
  for (let sentAt = -Infinity; now < 21_000; now++) {
    for (const message of up.arrivals(now)) refusals.push(room.receive(0, 1, message) ?? []);
    room.advanceTo(now);
    if (room.clock - sentAt >= 3) {
      const snapshot = encode(toNumbers(room.snapshotFor(0)));
      [sentAt, bytes] = [room.clock, bytes + snapshot.length];
      down.send(snapshot, now);
    }
    for (const snapshot of down.arrivals(now)) session.receive(fromNumbers(decode(snapshot)));
    if (now % 333 === 0) controls = [random(17) - 8, random(17) - 8, Number(random(4) === 0)];
    if (now < nextFrame) continue;
    nextFrame += FRAME_MS;
    const [own, other, { tick }] = [placeOf(session.state), placeOf(session.state, 1), session.state];
    session.frame(FRAME_MS, () => controls);
    if (now < 2000) continue;
    steps.push(between(own, placeOf(session.state)));
    othersSteps.push({ length: between(other, placeOf(session.state, 1)), ticks: session.state.tick - tick });
    lagTicks = Math.max(lagTicks, room.tick - session.state.tick);
  }
  const errors = [...guesses].flatMap(([tick, guess]) => (truth[tick] ? between(guess, truth[tick]) : []));
  errors.sort((a, b) => a - b);
  return {
    room,
    errorAt: (share) => errors[Math.floor(share * (errors.length - 1))],
    refusals: refusals.flat(),
    longestStep: Math.max(...steps),
    othersLongestStep: Math.max(...othersSteps.map(({ length }) => length)),
    frozenFrames: othersSteps.filter(({ ticks }) => ticks === 0).length / othersSteps.length,
    lagMs: lagTicks * FRAME_MS,
    bytesPerSecond: bytes / 21,
  };
}

// A figure is 22 pixels wide here. It runs 2.1 in a frame, and with a dash and a boost up to 6.
test.each([
  { roundTripMs: 100, jitterMs: 30, mostLagMs: 160 },
  { roundTripMs: 250, jitterMs: 30, mostLagMs: 235 },
])(
  "at $roundTripMs ms with $jitterMs of jitter, a player is where they saw themselves, and nothing jumps",
  ({ mostLagMs, ...network }) => {
    const played = playThrough(network);
    expect(played.refusals).toEqual([]);
    expect(played.room.records[0].playedTicks).toBe(played.room.tick);
    expect(played.errorAt(0.95)).toBeLessThan(0.5);
    expect(played.longestStep).toBeLessThan(8);
    expect(played.othersLongestStep).toBeLessThan(8);
    expect(played.frozenFrames).toBeLessThan(0.02);
    expect(played.lagMs).toBeLessThan(mostLagMs);
  },
);

test("a bot plays for whoever is cut off until they are back, and the saved inputs give the same game", () => {
  const { room, bytesPerSecond } = playThrough({
    roundTripMs: 100,
    jitterMs: 30,
    seats: 40,
    isCut: (now) => now > 5000 && now < 10_000,
  });
  // Five seconds, less the three quarters of one for which the last input is held.
  expect((room.tick - room.records[0].playedTicks) / 60).toBeCloseTo(4.25, 0);
  expect(room.snapshotFor(0).driver).toBe(1);
  expect(bytesPerSecond).toBeLessThan(7000);

  const simulation = simulationOf(arena);
  const inputs = inputsOf(
    arena,
    room.records.map((record) => record.toBytes()),
  );
  const replayed = playInputs(simulation, simulation.init({ setup: SETUP, seats: 40 }), inputs);
  expect(replayed.ticks).toBe(room.tick);
  expect(simulation.outcome(replayed.state)).toEqual(room.outcome());
});

test("a seat takes each number once, none from too far ahead, and obeys its latest connection", () => {
  const room = new Room(arena, SETUP, 6, 0, 0);
  expect(room.receive(0, 1, [1, 8, 0, 0, 8, 0, 0])).toBeUndefined();
  expect(room.receive(0, 1, [2, 0, 8, 0])).toBe("live/old-input");
  expect(room.receive(0, 1, [61, 0, 8, 0])).toBe("live/too-quick");
  room.receive(0, 2, [1, 0, 0, 0]);
  room.receive(0, 1, [3, 8, 0, 0]);
  const before = room.snapshotFor(0).player.slice(0, 2);
  room.advanceTo(500);
  expect(room.snapshotFor(0)).toMatchObject({ driver: 2, tick: 30 });
  expect(room.snapshotFor(0).player.slice(0, 2)).toEqual(before);
});
