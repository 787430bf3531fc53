// Players that tune the game, and play it for the demo and the tests.

import { must } from "#kernel/must.ts";
import { lengthOf } from "#kernel/numbers.ts";
import { type Random, seededRandom } from "#kernel/random.ts";
import { WEAPONS } from "./arsenal.ts";
import { fullHealthOf, speedOf } from "./build.ts";
import { isInWarning } from "./dangers.ts";
import { ahead, distance, heading, isWithin, type Point } from "./geometry.ts";
import { isInField } from "./ground.ts";
import { isChest, isEvolution } from "./picks.ts";
import { wayOf } from "./player.ts";
import { type KeyRun, recordKeys } from "./replay.ts";
import { newRun, type Pick, rerollsLeft, type Survival, type Terms } from "./state.ts";
import { step } from "./step.ts";
import { FIELD, KEYS, REROLL_KEYS } from "./tuning.ts";

/** `still` presses nothing, `fleeing` laps the arena out of harm's way, and `good` also chases and gathers. */
export type Style = "still" | "fleeing" | "good";

/** It looks five times a second, and sees where things will be if they go on as they do. */
const [LOOKS_EVERY, SIGHT, FORESIGHT] = [12, 240, [7, 18]];
const MIDDLE = { x: FIELD.width / 2, y: FIELD.height / 2 };
/** The worth of an offer's best pick, below which it is rerolled. */
const POOR = 7;
const WAYS = [1, 9, 8, 10, 2, 6, 4, 5];

function dangerOf(
  run: Survival,
  way: Point,
  threats: (Point & { dx: number; dy: number; radius?: number })[],
): number {
  let danger = 0;
  for (const ticks of FORESIGHT) {
    const spot = ahead(run.player, way, speedOf(run) * ticks);
    for (const { x, y, dx, dy, radius = 8 } of threats) {
      const gap = lengthOf(x + dx * ticks - spot.x, y + dy * ticks - spot.y) - radius;
      danger += gap < 12 ? 6 : 300 / (gap * gap + 100);
    }
    for (const warning of run.warnings) if (isInWarning(spot, warning, 16)) danger += 3;
    if (!isInField(spot, 70)) danger += 1;
  }
  return danger;
}

function goalOf(run: Survival): Point | undefined {
  const { player, golden, pickups, monsters } = run;
  const isHurt = player.health < fullHealthOf(run) * 0.65;
  const wanted = pickups.filter(({ kind }) => (kind === "heart" ? isHurt : kind === "chest" || !golden));
  const costOf = (pickup: (typeof pickups)[number]): number =>
    distance(pickup, player) / (pickup.kind === "coin" ? 1 : 5);
  const [nearest] = wanted.sort((a, b) => costOf(a) - costOf(b));
  if ((nearest?.kind === "heart" || nearest?.kind === "chest") && isWithin(nearest, player, 500))
    return nearest;
  return monsters.find((each) => each.kind === "dragon" && !isWithin(each, player, 170)) ?? golden ?? nearest;
}

function steer(run: Survival, style: Style): number {
  const { player, golden } = run;
  const threats = [...run.monsters.filter(({ emerging }) => emerging < 20), ...run.orbs].filter((each) =>
    isWithin(each, player, SIGHT),
  );
  const goal = style === "good" ? goalOf(run) : ahead(MIDDLE, heading(run.tick / 24), 600);
  const options = WAYS.map((keys) => {
    const danger = dangerOf(run, wayOf(keys), threats);
    const gain = goal ? distance(player, goal) - distance(ahead(player, wayOf(keys), 1), goal) : 0;
    return { keys, danger, cost: danger - gain * 1.2 };
  });
  const { keys, danger } = options.reduce((best, each) => (each.cost < best.cost ? each : best));
  const canPounce = golden && goal === golden && isWithin(golden, ahead(player, wayOf(keys), 70), 35);
  return keys + (danger > 5 || canPounce ? KEYS.dash : 0);
}

/** Evolutions, then weapons and their partners, with a whim that makes builds differ. */
function worthOf(run: Survival, pick: Pick, random: Random): number {
  const isPartner = run.weapons.some(({ id }) => WEAPONS[id].evolution.partner === pick.id);
  if (isEvolution(pick)) return 100;
  if (pick.kind === "treat")
    return pick.id === (run.player.health < fullHealthOf(run) / 2 ? "feast" : "whetstone") ? 1 : 0;
  return random(6) + (pick.kind === "weapon" ? 6 : isPartner ? 5 : 2);
}

/** It rerolls a poor offer. */
function choose(run: Survival, offer: Pick[], random: Random): number {
  const worths = offer.map((pick) => worthOf(run, pick, random));
  const best = Math.max(...worths);
  if (best < POOR && !isChest(offer) && rerollsLeft(run) > 0) return REROLL_KEYS;
  return must(KEYS.picks[worths.indexOf(best)]);
}

export function survive(
  terms: Terms,
  style: Style,
  mostTicks = Number.POSITIVE_INFINITY,
): { run: Survival; inputs: KeyRun[] } {
  const [run, random] = [newRun(terms), seededRandom(terms.seed)];
  const inputs: KeyRun[] = [];
  let held = 0;
  while (!run.ending && run.tick < mostTicks) {
    if (style !== "still" && run.tick % LOOKS_EVERY === 0) held = steer(run, style);
    const keys = held + (run.offer ? choose(run, run.offer, random) : 0);
    step(run, keys);
    recordKeys(inputs, keys);
  }
  return { run, inputs };
}
