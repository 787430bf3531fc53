import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { EVOLVED, PASSIVES, WEAPON_IDS, WEAPONS } from "./arsenal.ts";
import { survive } from "./bot.ts";
import { fullHealthOf } from "./build.ts";
import { ARENA_IDS, ARENAS, CHARACTER_IDS } from "./cast.ts";
import { addProgress, FEAT_IDS, featsDone, isOpen, progressOf } from "./feats.ts";
import { distance } from "./geometry.ts";
import { makeOffer, openChest, take } from "./picks.ts";
import { RELIC_IDS } from "./relics.ts";
import { surviveThrough } from "./replay.ts";
import { spawn } from "./spawning.ts";
import { newRun } from "./state.ts";
import { step } from "./step.ts";
import { summaryOf } from "./summary.ts";
import { FIELD, KEYS, REROLL_KEYS } from "./tuning.ts";

const TERMS = { seed: 1, character: "scout", arena: "meadow", minutes: 10, rulesVersion: 2 };
const [LEFT, RIGHT, DOWN, DASH] = [KEYS.left, KEYS.right, KEYS.down, KEYS.dash];
const setups = fc.record({
  seed: fc.nat(),
  character: fc.constantFrom(...CHARACTER_IDS),
  arena: fc.constantFrom(...ARENA_IDS),
  minutes: fc.integer({ min: 1, max: 10 }),
  rulesVersion: fc.constantFrom(1, 2),
  danger: fc.nat(5),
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
  mitesOwed: -1e9,
  tick: 1,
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
        expect(level).toBeLessThanOrEqual(run.passives[WEAPONS[id].evolution.partner] ? 6 : 5);
    }),
    { numRuns: 30 },
  );
});

test("a weapon at its last level is offered its evolution once its partner is held", () => {
  for (const id of WEAPON_IDS) {
    const offer = (passives) => makeOffer(quiet({ weapons: [{ id, level: 5 }], passives }));
    expect(offer({ [WEAPONS[id].evolution.partner]: 1 })[0]).toEqual({ kind: "weapon", id, level: EVOLVED });
    expect(offer({}).map((pick) => pick.id)).not.toContain(id);
  }
});

test("catching the golden monster stops the clock until a pick is made", () => {
  const run = quiet();
  run.golden = { ...run.player, breath: 0, slowedUntil: 0 };
  const { offer } = play(run, 100, RIGHT);
  expect([run.tick, run.level]).toEqual([2, 2]);
  play(run, 2, KEYS.picks[1]);
  expect([run.tick, run.news.filter(({ what }) => what === "picked")]).toEqual([
    4,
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
    expect(play(armed, 400).ending).toBe("won");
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

// What the release that introduced version 1 made of these runs.
test.for([
  [1, "scout", "meadow", ["escaped", 12960, 16961, 1717, 22, 612.5725921849362]],
  [2, "wisp", "graveyard", ["escaped", 12960, 15728, 1750, 22, 1553.6278223851361]],
  [3, "bruno", "glacier", ["escaped", 12960, 14210, 1679, 17, 2028.3186905069765]],
  [4, "ember", "meadow", ["escaped", 12960, 15146, 1756, 22, 593.5450681357557]],
])("version 1 still plays seed %i as it did, to the last bit", ([seed, character, arena, ended]) => {
  const run = newRun({ seed, character, arena, minutes: 3, rulesVersion: 1 });
  while (!run.ending) {
    const { player, golden = { x: 1200, y: 900 } } = run;
    player.health = 100;
    step(
      run,
      (golden.x > player.x ? RIGHT : LEFT) + (golden.y > player.y ? DOWN : KEYS.up) + DASH + REROLL_KEYS,
    );
  }
  expect([run.ending, run.tick, run.score, run.kills, run.level, run.player.x]).toEqual(ended);
});

const told = (run, what) => run.news.filter((news) => news.what === what);
const lost = ({ health, fullHealth }) => fullHealth - health;
const armed = (id, level = 1) => ({ weapons: [{ id, level, readyIn: 0 }] });
const goldenAt = (run, dx) => ({
  x: run.player.x + dx,
  y: run.player.y,
  dx: 0,
  dy: 0,
  breath: 260,
  cameAt: 0,
  slowedUntil: 0,
});

test("a run opens in a crowd, and a shot passes through mites", () => {
  expect(play(newRun(TERMS), 1).monsters.length).toBeGreaterThan(80);
  const run = quiet(armed("blaster"));
  for (const dx of [60, 120, 180]) put(run, "mite", dx, 0, { still: 100 });
  expect(play(run, 25).kills).toBe(3);
});

test("three rerolls each give other picks and take one safe tick, and a fourth takes the first pick", () => {
  const run = quiet(armed("blaster"));
  dummy(run, 0, 0);
  run.offer = makeOffer(run);
  for (const tick of [2, 3, 4]) {
    const before = run.offer.map(({ id }) => id);
    step(run, REROLL_KEYS);
    expect([run.tick, run.player.health, run.offer.filter(({ id }) => before.includes(id))]).toEqual([
      tick,
      100,
      [],
    ]);
  }
  const [pick] = run.offer;
  expect(told(play(run, 1, REROLL_KEYS), "picked")).toEqual([{ what: "picked", pick }]);
});

test("chests and a catch in the same tick are offered one after another, with no relic that is held or locked", () => {
  const run = quiet({ lockedRelics: RELIC_IDS.slice(4) });
  const chest = () => ({ x: run.player.x, y: run.player.y, kind: "chest", worth: 1, isPulled: false });
  Object.assign(run, { pickups: [chest(), chest()], golden: goldenAt(run, 0) });
  play(run, 5, KEYS.picks[0]);
  expect([run.offers, run.level, new Set(run.relics).size]).toEqual([3, 2, 2]);
  const left = RELIC_IDS.slice(0, 4).filter((id) => !run.relics.includes(id));
  expect(
    openChest(run)
      .flatMap(({ kind, id }) => (kind === "relic" ? id : []))
      .sort(),
  ).toEqual(left.sort());
});

test("the last two evolutions fork and freeze, and version 1 never offers them", () => {
  const storm = quiet(armed("spark", EVOLVED));
  for (let at = 0; at < 20; at++) dummy(storm, 60 + at * 10, (at % 3) * 40);
  expect([told(play(storm, 1), "spark").length, storm.monsters.filter(lost).length]).toEqual([3, 18]);
  const winter = quiet(armed("frost", EVOLVED));
  const monster = put(winter, "golem", 150, 0, { health: 1e6 });
  const { x } = play(winter, 1).monsters[0];
  play(winter, 30);
  expect(monster.x).toBe(x);
  const old = quiet({ ...armed("spark", 5), passives: { magnet: 1 }, rulesVersion: 1 });
  expect(makeOffer(old).map(({ id }) => id)).not.toContain("spark");
});

describe("dashes", () => {
  test("Scout has two in a row, and Bruno one", () => {
    const dashes = (character) => play(quiet({ character }), 60, DOWN + DASH).dashes;
    expect([dashes("scout"), dashes("bruno")]).toEqual([2, 1]);
  });

  test("Ember's trail burns what follows", () => {
    const run = play(quiet({ character: "ember" }), 30, RIGHT + DASH);
    const follower = dummy(run, -120, 0);
    play(run, 20);
    expect(lost(follower)).toBe(6);
  });

  test("Bruno's slam throws back and stuns", () => {
    const run = quiet({ character: "bruno" });
    const slime = put(run, "slime", 160, 0, { health: 100, fullHealth: 100, speed: 0 });
    play(run, 11, RIGHT + DASH);
    expect([slime.x, slime.still, lost(slime)]).toEqual([1200 + 160 + 55, 50, 9]);
  });

  test("Wisp blinks over a pond, and stops at the golden monster", () => {
    const run = quiet({ character: "wisp" });
    Object.assign(run.player, { x: 1160 - 74, y: 250 });
    expect(play(run, 1, RIGHT + DASH).player.x).toBeGreaterThan(1160 + 60);
    const chase = quiet({ character: "wisp" });
    chase.golden = goldenAt(chase, 70);
    expect(play(chase, 1, RIGHT + DASH).level).toBe(2);
  });
});

describe("relics", () => {
  const bitten = (run) => dummy(run, 0, 0);
  const frail = (run) => put(run, "slime", 60, 0, { health: 1, still: 1e6 });
  /** What each scene comes to, without the relic and with it. */
  const SCENES = {
    keg(run) {
      Object.assign(run, armed("frost"), { kills: 7 });
      frail(run);
      const bystander = dummy(run, 150, 0);
      play(run, 1);
      return [lost(bystander), 0, 12];
    },
    brambles: (run) => [lost(bitten(run) && play(run, 1).monsters[0]), 0, 24],
    hourglass(run) {
      const slime = put(run, "slime", 300, 0);
      take(run, { kind: "treat", id: "purse" });
      return [slime.still, 0, 180];
    },
    bubble: (run) => [bitten(run) && play(run, 50).player.health, 82, 91],
    fang(run) {
      Object.assign(run, armed("frost"), { kills: 13 }).player.health = 50;
      return [frail(run) && play(run, 1).player.health, 50, 51];
    },
    drum(run) {
      run.weapons = [{ id: "mines", level: 1, readyIn: 99 }];
      return [play(run, 1, DASH).mines.length, 0, 1];
    },
    carrot(run) {
      run.golden = goldenAt(run, 200);
      return [play(run, 120).level, 1, 2];
    },
    glove(run) {
      run.pickups.push({ x: run.player.x, y: run.player.y, kind: "coin", worth: 1, isPulled: false });
      return [lost(dummy(run, 100, 0) && play(run, 3).monsters[0]), 0, 5];
    },
    satchel: (run) => [run.weapons.length, 0, 1],
    anchor: (run) => [play(Object.assign(run, armed("mines")), 100).mines.length, 1, 3],
    scythe(run) {
      put(Object.assign(run, armed("frost")), "slime", 60, 0, { health: 9 });
      return [play(run, 1).kills, 0, 1];
    },
    phoenix(run) {
      run.player.health = 1;
      return [bitten(run) && play(run, 1).player.health, 0, 50];
    },
  };

  test.for(RELIC_IDS)("%s changes its rule", (id) => {
    const held = quiet();
    take(held, { kind: "relic", id });
    held.player.safe = 0;
    const [[plain, ...expected], [changed]] = [quiet(), held].map(SCENES[id]);
    expect([plain, changed]).toEqual(expected);
  });

  test("the phoenix rises only once", () => {
    const run = quiet({ relics: ["phoenix"] });
    Object.assign(bitten(run), { bite: 500 });
    expect([play(run, 60).ending, play(run, 100).ending]).toEqual([undefined, "died"]);
  });
});

describe("danger levels", () => {
  const SCENES = [
    (run) => play(Object.assign(run, { tick: 1.4 * 3600, setPieces: 2 }), 1).monsters.length > 1,
    (run) => play(run, 400).player.health < 100,
    (run) => put(run, "slime", 200, 0, { id: 14, health: 0 }) && play(run, 1).orbs.length > 0,
    (run) => !play(Object.assign(run, { tick: 901, golden: goldenAt(run, 400) }), 1).golden,
    (run) => play(Object.assign(run, { tick: 35_999 }), 1).monsters.some(({ kind }) => kind === "king"),
  ];

  test("each keeps the rules below it, and adds one", () => {
    for (let danger = 0; danger <= 5; danger++)
      expect(SCENES.map((scene) => scene(quiet({ danger })))).toEqual(SCENES.map((_, at) => at < danger));
  });

  test("each adds a fifth to the score", () => {
    expect([0, 1, 5].map((danger) => play(quiet({ danger }), 120).score)).toEqual([10, 12, 20]);
  });
});

test("a boss cannot be hit during its entrance, while the horde stands, and it lands on what is beneath it", () => {
  const run = quiet({ ...armed("laser"), tick: 35_999 });
  const bystander = put(run, "slime", 530, 0, { health: 1e6 });
  const dragon = play(run, 1).monsters[1];
  const { x } = bystander;
  const beneath = dummy(run, dragon.x - run.player.x, dragon.y - run.player.y);
  play(run, 148);
  expect([lost(dragon), bystander.x, told(run, "landing")]).toEqual([0, x, []]);
  play(run, 1);
  expect([beneath.health, run.kills, run.player.health]).toEqual([0, 0, 100]);
});

test("one good win does few of the 25 feats, and the rest add up over runs", () => {
  const weapons = ["blaster", "fist", "spark"].map((id) => ({ id, level: EVOLVED }));
  const counts = { ticks: 39_000, level: 34, kills: 9000, coins: 8000, bosses: 2, dashes: 90, score: 88_000 };
  const win = { ...TERMS, ...summaryOf(newRun(TERMS)), ...counts, weapons, relics: ["keg"], ending: "won" };
  const once = progressOf(win);
  expect([FEAT_IDS.length, featsDone(once)]).toEqual([25, ["level", "minutes", "win"]]);
  const twice = addProgress(once, once);
  expect([twice.kills, twice.level, twice.evolutions.length]).toEqual([18_000, 10, 3]);
  expect([1, 2, "bruno", "wisp"].map((thing) => isOpen(twice, thing))).toEqual([true, false, true, false]);
  expect(featsDone(progressOf({ ...win, minutes: 1 }))).not.toContain("win");
});
