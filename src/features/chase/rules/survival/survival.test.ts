import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { EVOLVED, PASSIVES, WEAPON_IDS, WEAPONS } from "./arsenal.ts";
import { survive } from "./bot.ts";
import { fullHealthOf } from "./build.ts";
import { ARENA_IDS, ARENAS, CHARACTER_IDS } from "./cast.ts";
import { distance } from "./geometry.ts";
import { makeOffer, take } from "./picks.ts";
import { surviveThrough } from "./replay.ts";
import { spawn } from "./spawning.ts";
import { newRun } from "./state.ts";
import { step } from "./step.ts";
import { FIELD, KEYS } from "./tuning.ts";

const TERMS = { seed: 1, character: "scout", arena: "meadow", minutes: 10, rulesVersion: 1 };
const [LEFT, RIGHT, DOWN, DASH] = [KEYS.left, KEYS.right, KEYS.down, KEYS.dash];
const setups = fc.record({
  seed: fc.nat(),
  character: fc.constantFrom(...CHARACTER_IDS),
  arena: fc.constantFrom(...ARENA_IDS),
  minutes: fc.integer({ min: 1, max: 10 }),
  rulesVersion: fc.constant(1),
});
const inputs = fc.array(fc.tuple(fc.integer({ min: 1, max: 90 }), fc.nat(255)), {
  maxLength: 40,
  size: "max",
});

/** A field to which no wave and no golden monster comes, and a player with no weapon. */
const quiet = (more = {}) => ({
  ...newRun(TERMS),
  weapons: [],
  owed: -1e9,
  setPieces: 1e9,
  goldenIn: 1e9,
  news: [],
  ...more,
});

function put(run, kind, dx, dy, more = {}) {
  const monster = spawn(run, kind, { x: run.player.x + dx, y: run.player.y + dy });
  return Object.assign(monster, { emerging: 0, readyAt: 0, ...more });
}
const dummy = (run, dx, dy) => put(run, "slime", dx, dy, { still: 1e6, health: 1e6, fullHealth: 1e6 });

function play(run, ticks, keys = 0) {
  for (let left = ticks; left > 0; left--) step(run, keys);
  return run;
}

test("whatever is pressed, the player stays in the field and out of its obstacles, and a copy goes on alike", () => {
  fc.assert(
    fc.property(setups, inputs, (setup, runs) => {
      const { run, used } = surviveThrough(setup, runs);
      const { x, y, health } = run.player;
      expect([x > 0 && x < FIELD.width, y > 0 && y < FIELD.height, health <= fullHealthOf(run)]).toEqual([
        true,
        true,
        true,
      ]);
      expect(
        ARENAS[setup.arena].obstacles.filter((each) => distance(each, run.player) < each.radius),
      ).toEqual([]);
      expect(used.reduce((total, [ticks]) => total + ticks, 0)).toBe(run.tick);
      const copy = structuredClone(surviveThrough(setup, used).run);
      expect(play(copy, 60, RIGHT + 32)).toEqual(play(run, 60, RIGHT + 32));
    }),
    { numRuns: 40 },
  );
});

test("an offer is three different picks, and no build outgrows its slots or levels", () => {
  fc.assert(
    fc.property(setups, fc.array(fc.nat(2), { minLength: 45, maxLength: 45 }), (setup, choices) => {
      const run = newRun(setup);
      for (const choice of choices) {
        const offer = makeOffer(run);
        expect(new Set(offer.map(({ id }) => id)).size).toBe(3);
        take(run, offer[choice]);
      }
      expect([run.weapons.length, Object.keys(run.passives).length]).toEqual([4, 4]);
      for (const { id, level } of run.weapons)
        expect(level).toBeLessThanOrEqual(run.passives[WEAPONS[id].evolution?.partner] ? 6 : 5);
    }),
    { numRuns: 30 },
  );
});

test("a weapon at its last level is offered its evolution once its partner is held", () => {
  const evolving = WEAPON_IDS.filter((id) => WEAPONS[id].evolution);
  expect(evolving.length).toBeGreaterThanOrEqual(4);
  for (const id of evolving) {
    const offer = (passives) => makeOffer(quiet({ weapons: [{ id, level: 5 }], passives }));
    expect(offer({ [WEAPONS[id].evolution.partner]: 1 })[0]).toEqual({ kind: "weapon", id, level: EVOLVED });
    expect(offer({}).map((pick) => pick.id)).not.toContain(id);
  }
});

test("catching the golden monster stops the clock until a pick is made", () => {
  const run = quiet();
  run.golden = { ...run.player, breath: 0, slowedUntil: 0 };
  const { offer } = play(run, 100, RIGHT);
  expect([run.tick, run.level]).toEqual([1, 2]);
  play(run, 2, KEYS.picks[1]);
  expect([run.tick, run.news.filter(({ what }) => what === "picked")]).toEqual([
    3,
    [{ what: "picked", pick: offer[1] }],
  ]);
});

test("each weapon hits other monsters of the same crowd", () => {
  const patterns = WEAPON_IDS.map((id) => {
    const run = quiet({ weapons: [{ id, level: 1, readyIn: 0 }] });
    const crowd = [
      [-36, 0],
      [-110, 0],
      [115, 0],
      [0, 75],
      [-330, 0],
      [-90, -100],
    ].map((spot) => dummy(run, ...spot));
    play(run, 240);
    return crowd.map(({ health }) => (health < 1e6 ? "x" : "-")).join("");
  });
  expect(patterns).not.toContain("------");
  expect(new Set(patterns).size, String(patterns)).toBe(WEAPON_IDS.length);
});

test.for(Object.keys(PASSIVES))("the passive %s changes how the same fight goes", (id) => {
  function fight(passives) {
    const run = quiet({ weapons: [{ id: "frost", level: 1, readyIn: 0 }], passives });
    run.player.health = fullHealthOf(run);
    run.pickups.push({ x: run.player.x - 90, y: run.player.y, kind: "coin", worth: 1, isPulled: false });
    for (const dx of [5, 145]) dummy(run, dx, 0);
    const { player, damage, coins } = play(play(run, 235), 160, DOWN + DASH);
    return [player.y, player.health, damage, coins];
  }
  expect(fight({ [id]: 1 })).not.toEqual(fight({}));
});

describe("monsters", () => {
  const hurt = ({ player }) => player.health < 100;

  test("a dash passes through one unhurt, and a walk does not", () => {
    const through = (keys) => {
      const run = quiet();
      dummy(run, 50, 0);
      return hurt(play(run, 30, keys));
    };
    expect([through(RIGHT + DASH), through(RIGHT)]).toEqual([false, true]);
  });

  test.for([
    ["boar", 200],
    ["imp", 60],
    ["eye", 260],
    ["king", 300],
    ["dragon", 400],
  ])("a %s hits a player who stands, and misses one who steps aside", ([kind, dx]) => {
    const [standing, moving] = [0, DOWN].map((keys) => {
      const run = quiet();
      put(run, kind, dx, 0);
      play(run, 15);
      expect(run.warnings.length + run.orbs.length).toBe(1);
      return hurt(play(run, 100, keys));
    });
    expect([standing, moving]).toEqual([true, false]);
  });

  test("a ghost is slow while it is run at, a crab cuts a runner off, and a bat weaves", () => {
    const after = (kind, keys) => {
      const run = quiet();
      const monster = put(run, kind, 400, 0);
      const from = { ...monster };
      play(run, 20, keys);
      return { x: monster.x - from.x, y: monster.y - from.y };
    };
    expect(after("ghost", LEFT).x).toBeLessThan(after("ghost", RIGHT).x * 3);
    expect(after("crab", DOWN).y).toBeGreaterThan(after("slime", DOWN).y * 5);
    expect([Math.abs(after("bat", 0).y) > 5, after("slime", 0).y]).toEqual([true, 0]);
  });

  test("a spider leaves a web that slows, and a golem crumbles into slimes", () => {
    const run = quiet();
    put(run, "spider", 200, 0, { tricks: 3 });
    const [web] = play(run, 5).webs;
    Object.assign(run.player, { x: web.x, y: web.y });
    expect(play(run, 1, DOWN).player.dy).toBeLessThan(2);

    const other = quiet({ weapons: [{ id: "laser", level: 1, readyIn: 0 }] });
    put(other, "golem", 200, 0, { health: 1 });
    expect(play(other, 1).monsters.map(({ kind }) => kind)).toEqual(["slime", "slime", "slime"]);
  });

  test("the dragon comes when the minutes are up; its death wins, and its outlasting the overtime does not", () => {
    const atTheEnd = (weapons) => play(quiet({ minutes: 1, tick: 3599, weapons }), 1);
    const armed = atTheEnd([{ id: "laser", level: 5, readyIn: 0 }]);
    armed.monsters[0].health = 1;
    expect(play(armed, 300).ending).toBe("won");
    const unarmed = atTheEnd([]);
    unarmed.player.safe = 1e6;
    expect(play(unarmed, 1000)).toMatchObject({ ending: "escaped", tick: 4320 });
  });
});

test("standing still dies within a minute, and only fleeing does not see minute five", () => {
  for (let seed = 0; seed < 12; seed++) {
    const terms = { seed, character: CHARACTER_IDS[seed % 4], arena: ARENA_IDS[seed % 3], minutes: 10 };
    expect(survive(terms, "still").run.tick).toBeLessThan(3600);
    if (seed < 4) expect(survive(terms, "fleeing").run.tick).toBeLessThan(4 * 3600);
  }
});
