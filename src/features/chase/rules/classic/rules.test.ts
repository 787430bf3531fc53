import { createHash } from "node:crypto";
import { readdirSync, readFileSync } from "node:fs";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { playBot } from "#features/chase/server/bot.ts";
import { fullHealth, kindFor, spawnMonster, speedOf } from "./monsters.ts";
import { playThrough, record } from "./replay.ts";
import { distance } from "./space.ts";
import { newGame } from "./state.ts";
import { step } from "./step.ts";
import { ARENA, DIFFICULTIES, KINDS, POWER_UPS, TUNING, UNIT, WEAPONS } from "./tuning.ts";

const IDLE = { keys: 0, aimX: 480, aimY: 0 };
const at = (x, y) => ({ x: x * UNIT, y: y * UNIT });

function after(state, ticks, input = IDLE) {
  let now = state;
  for (let tick = 0; tick < ticks; tick++) now = step(now, input);
  return now;
}

/** An empty arena in mid-level, with the player in the middle. */
const arena = (more = {}) => ({ ...newGame(1, "normal"), layout: 0, countdown: 0, ...more });

function withMonster(state, kind, place, more = {}) {
  const next = structuredClone(state);
  spawnMonster(next, kind);
  Object.assign(next.monsters.at(-1), place, { emerging: 0, ...more });
  return next;
}
const withTarget = (state, kind = "slime", x = 480) => withMonster(state, kind, at(x, 100), { stunned: 1e6 });
const touching = (state) => step(withMonster(state, "slime", at(480, 300)), IDLE);
const catchOne = (state) => step({ ...state, catchable: { ...state.player, id: 999 } }, IDLE);
const pickUp = (state, item) =>
  step({ ...state, pickups: [{ x: state.player.x, y: state.player.y, item }] }, IDLE);

/** Kills the first monster with one shot. */
function shootDown(state) {
  const [monster] = state.monsters;
  const weak = { ...monster, emerging: 0, wounds: fullHealth(state, monster.kind) - 1 };
  return step(
    { ...state, monsters: [weak], shots: [{ ...weak, id: 998, dx: 0, dy: 0, weapon: "blaster" }] },
    IDLE,
  );
}

describe("moving", () => {
  test.each([
    [1, 0, -1],
    [2, 0, 1],
    [4, -1, 0],
    [8, 1, 0],
    [3, 0, 0],
    [15, 0, 0],
  ])("keys %i go %i, %i", (keys, x, y) => {
    const { player } = step(arena(), { ...IDLE, keys });
    expect([Math.sign(player.x - 480 * UNIT), Math.sign(player.y - 300 * UNIT)]).toEqual([x, y]);
  });

  test("diagonals are no faster", () => {
    const gone = (keys) => distance(after(arena(), 20, { ...IDLE, keys }).player, at(480, 300));
    expect(gone(9)).toBeLessThanOrEqual(gone(8));
    expect(gone(9)).toBeGreaterThan(gone(8) * 0.99);
  });

  test("a pond is walked round", () => {
    let state = arena();
    for (let tick = 0; tick < 200; tick++) {
      state = step(state, { ...IDLE, keys: 8 });
      expect(distance(state.player, at(690, 300))).toBeGreaterThan(62 * UNIT);
    }
    expect(state.player.x).toBe((ARENA.width - TUNING.player.radius) * UNIT);
  });
});

describe("the catchable", () => {
  test("flees, and can be cornered", () => {
    const near = arena({ catchable: { id: 9, ...at(480, 220), dx: 0, dy: 0 } });
    expect(distance(after(near, 20).catchable, near.player)).toBeGreaterThan(110 * UNIT);
    const corner = arena({
      player: { id: 0, ...at(110, 110), dx: 0, dy: 1 },
      catchable: { id: 9, ...at(40, 40), dx: 0, dy: 0 },
    });
    expect(after(corner, 40, { ...IDLE, keys: 5 }).catches).toBe(1);
  });

  test.each([
    ["easy", 70],
    ["normal", 100],
    ["hard", 130],
  ])("on %s scores %i, and a new one comes", (difficulty, score) => {
    const state = catchOne(arena({ difficulty }));
    expect(state).toMatchObject({ score, catches: 1, level: 1 });
    expect(state.catchable.id).not.toBe(999);
  });

  test("three catches finish a level, and the next begins with 3 seconds of game time", () => {
    const state = catchOne(catchOne(catchOne(arena())));
    expect(state).toMatchObject({ level: 2, monsters: [], catchable: null });
    expect(after(state, 179).monsters).toEqual([]);
    expect(after(state, 180)).toMatchObject({ tick: 183, monsters: [{}], catchable: {} });
  });
});

describe("monsters", () => {
  test("at least eight kinds come with the catches, and each moves in its own way", () => {
    expect(new Set(Array.from({ length: 18 }, (_, catches) => kindFor(catches))).size).toBeGreaterThanOrEqual(
      8,
    );
    const ways = KINDS.map((kind) => {
      let state = withMonster(arena({ safety: 999, weapon: "fist" }), kind, at(60, 60));
      const speed = speedOf(state, state.monsters[0]);
      return Array.from({ length: 12 }, () => {
        state = after(state, 10, { ...IDLE, keys: 2 });
        return [state.monsters[0].dx, state.monsters[0].dy].map((part) => Math.round((part * 4) / speed));
      }).join();
    });
    expect(new Set(ways).size).toBe(KINDS.length);
  });

  test.each([...KINDS, "boss"])("the %s reaches a player who stands still", (kind) => {
    expect(after(withMonster(arena({ weapon: "fist" }), kind, at(60, 60)), 900).lives).toBeLessThan(3);
  });

  test("the harder the game, the faster and tougher they are", () => {
    const [easy, normal, hard] = DIFFICULTIES.map((difficulty) => {
      const state = withTarget(arena({ difficulty }));
      return [speedOf(state, state.monsters[0]), fullHealth(state, "slime")];
    });
    for (const index of [0, 1]) expect(easy[index] < normal[index] && normal[index] < hard[index]).toBe(true);
  });

  test("a touch costs a life and gives a moment of safety, and the third ends the game", () => {
    const hurt = touching(arena({ weapon: "fist" }));
    expect(after(hurt, TUNING.player.safety - 1).lives).toBe(2);
    const over = after(hurt, 2000);
    expect(over).toMatchObject({ lives: 0, isOver: true });
    expect(step(over, IDLE)).toBe(over);
  });

  test("the next comes after 5 seconds and faster, or with the next catch", () => {
    const first = withTarget(arena({ weapon: "fist" }));
    const killed = shootDown(first);
    expect(after(killed, 299).monsters).toEqual([]);
    const second = after(killed, 300);
    expect(speedOf(second, second.monsters[0])).toBeGreaterThan(speedOf(first, first.monsters[0]));
    expect(catchOne(killed).monsters).toHaveLength(1);
  });

  test("only the first kill between two catches scores", () => {
    const once = shootDown(withTarget(arena()));
    const twice = shootDown(after(once, 300));
    expect([once.score, twice.score, shootDown(catchOne(twice)).score]).toEqual([50, 50, 200]);
  });

  test("every fifth level has a boss and a weapon; the boss stays through catches, and is worth a bonus", () => {
    const begun = (level) => step(arena({ level, catches: 3 * (level - 1), countdown: 1 }), IDLE);
    for (let level = 1; level <= 15; level++) {
      const { monsters, pickups } = begun(level);
      const expected = level % 5 === 0;
      expect([monsters[0].kind === "boss", pickups.some(({ item }) => WEAPONS.includes(item))]).toEqual([
        expected,
        expected,
      ]);
    }
    const twoCaught = catchOne(catchOne(begun(5)));
    expect(twoCaught.monsters).toMatchObject([{ kind: "boss" }]);
    expect(catchOne(twoCaught)).toMatchObject({ monsters: [], score: 300 });
    expect(shootDown(twoCaught)).toMatchObject({ monsters: [], score: 1200 });
  });
});

describe("shots", () => {
  const woundsBy = (weapon, x) =>
    after(withTarget(pickUp(arena(), weapon), "golem", x), 100).monsters[0].wounds;

  test("one a second flies towards the aim", () => {
    let state = arena();
    const fired = [];
    for (let tick = 0; tick < 180; tick++) {
      state = step(state, { keys: 0, aimX: 0, aimY: 300 });
      if (state.happenings.some(({ what }) => what === "shot"))
        fired.push([state.tick, state.shots.at(-1).dx < 0, state.shots.at(-1).dy]);
    }
    expect(fired).toEqual([60, 120, 180].map((tick) => [tick, true, 0]));
  });

  test("a hit wounds once; the firegun twice; the fist never", () => {
    expect(after(withTarget(arena(), "golem"), 100).monsters[0].wounds).toBe(1);
    expect([woundsBy("firegun", 480), woundsBy("fist", 480)]).toEqual([2, 0]);
  });

  test("the laser hits what the others miss", () => {
    expect([woundsBy("laser", 521), woundsBy("firegun", 521)]).toEqual([1, 0]);
  });

  test("a weapon is kept until another is picked up", () => {
    const later = after(catchOne(catchOne(catchOne(pickUp(arena(), "laser")))), 200);
    expect([later.weapon, pickUp(later, "fist").weapon]).toEqual(["laser", "fist"]);
  });
});

describe("power-ups", () => {
  test("each level brings one, of any kind, at its own time and place", () => {
    const drops = Array.from({ length: 60 }, (_, seed) => {
      let state = { ...newGame(seed, "easy"), safety: 9999 };
      while (state.pickups.length === 0) state = step(state, IDLE);
      expect(after(state, 400).pickups).toHaveLength(1);
      return { ...state.pickups[0], tick: state.tick };
    });
    const kinds = (key) => new Set(drops.map((drop) => drop[key])).size;
    expect([kinds("item"), kinds("tick") > 30, kinds("x") > 30]).toEqual([POWER_UPS.length, true, true]);
  });

  test("white removes the next monster touched, once", () => {
    const saved = touching(pickUp(arena(), "white"));
    expect(saved).toMatchObject({ lives: 3, monsters: [] });
    expect(touching(saved).lives).toBe(2);
  });

  test("red doubles one catch, and brings a second monster", () => {
    const red = pickUp(withTarget(arena()), "red");
    expect([red.monsters.length, catchOne(red).score, catchOne(catchOne(red)).score]).toEqual([2, 200, 300]);
  });

  test.each([
    ["blue", 1, (state) => step(state, { ...IDLE, keys: 2 }).player.dy],
    ["green", -1, (state) => speedOf(state, { kind: "slime", returns: 0 })],
    ["yellow", 1, (state) => speedOf(state, { kind: "slime", returns: 0 })],
  ])("%s changes a speed for good, up to a cap", (item, sign, speed) => {
    const taken = (times) => Array.from({ length: times }).reduce((state) => pickUp(state, item), arena());
    const nextLevel = (state) => catchOne(catchOne(catchOne(state)));
    expect(Math.sign(speed(nextLevel(taken(1))) - speed(nextLevel(taken(0))))).toBe(sign);
    expect(speed(taken(30))).toBe(speed(taken(10)));
  });

  test("life adds one, to at most 5", () => {
    expect([3, 4, 5].map((lives) => pickUp(arena({ lives }), "life").lives)).toEqual([4, 5, 5]);
  });
});

describe("a whole game", () => {
  const run = fc.tuple(
    fc.integer({ min: 1, max: 60 }),
    fc.nat(15),
    fc.integer({ min: -9999, max: 9999 }),
    fc.integer({ min: -99, max: 700 }),
  );
  const setup = fc.record({
    seed: fc.nat(),
    difficulty: fc.constantFrom(...DIFFICULTIES),
    rulesVersion: fc.constant(1),
  });
  const numbersIn = (value) =>
    typeof value === "object" && value
      ? Object.values(value).flatMap(numbersIn)
      : typeof value === "number"
        ? [value]
        : [];

  test("stays in whole numbers and in the arena, changes no earlier state, and spawns nothing on the player", () => {
    const holds = ({ seed, difficulty }, level, runs) => {
      let state = { ...newGame(seed, difficulty), level, catches: 3 * (level - 1) };
      for (const [ticks, keys, aimX, aimY] of runs) {
        const [first, copy] = [state, structuredClone(state)];
        for (let tick = 0; tick < ticks; tick++) {
          const before = state;
          state = step(before, { keys, aimX, aimY });
          const bodies = ({ monsters, catchable }) => [...monsters, ...(catchable ? [catchable] : [])];
          const born = [
            ...bodies(state).filter(({ id }) => id > before.lastId),
            ...state.pickups.filter((each) => !before.pickups.includes(each)),
          ];
          for (const each of born) expect(distance(each, state.player)).toBeGreaterThan(100 * UNIT);
        }
        expect(first).toEqual(copy);
        expect(numbersIn(state).every(Number.isInteger)).toBe(true);
        expect(
          [state.player, ...state.monsters].every(
            ({ x, y }) => x > 0 && y > 0 && x < 960 * UNIT && y < 600 * UNIT,
          ),
        ).toBe(true);
      }
    };
    fc.assert(
      fc.property(
        setup,
        fc.integer({ min: 1, max: 20 }),
        fc.array(run, { minLength: 30, maxLength: 60 }),
        holds,
      ),
      { numRuns: 40, seed: 7 },
    );
  });

  test("comes out the same however its inputs are cut into runs", () => {
    const holds = (game, runs) => {
      const joined = [];
      const single = runs.flatMap(([ticks, ...rest]) => Array(ticks).fill([1, ...rest]));
      for (const [, keys, aimX, aimY] of single) record(joined, { keys, aimX, aimY });
      expect(playThrough(game, single).state).toEqual(playThrough(game, joined).state);
    };
    fc.assert(fc.property(setup, fc.array(run, { minLength: 20, maxLength: 40 }), holds), {
      numRuns: 20,
      seed: 7,
    });
  });

  test("ends after an hour, with its score", () => {
    expect(after(arena({ tick: 215_998, score: 700 }), 5)).toMatchObject({
      tick: 216_000,
      isOver: true,
      score: 700,
    });
  });

  test("under rules 1 never changes: stored games depend on it", () => {
    const ends = DIFFICULTIES.map((difficulty, seed) => {
      const { inputs } = playBot(seed, difficulty);
      return playThrough({ seed, difficulty, rulesVersion: 1 }, inputs).state;
    });
    expect(ends.map(({ score }) => score)).toMatchInlineSnapshot(`
      [
        1680,
        4850,
        6240,
      ]
    `);
    expect(createHash("sha1").update(JSON.stringify(ends)).digest("hex")).toMatchInlineSnapshot(
      `"cc2a80d2d05e92b51f7f374bf7d076fdceb21251"`,
    );
  });

  test("uses no mathematics in which engines differ", () => {
    const files = readdirSync(import.meta.dirname).filter((name) => !name.includes(".test."));
    const used = files.flatMap(
      (name) => readFileSync(`${import.meta.dirname}/${name}`, "utf8").match(/Math\.\w+| \*\* /g) ?? [],
    );
    expect([...new Set(used)].sort()).toEqual([
      "Math.abs",
      "Math.floor",
      "Math.imul",
      "Math.max",
      "Math.min",
      "Math.sqrt",
    ]);
  });
});
