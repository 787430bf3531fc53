import { must } from "#kernel/must.ts";
import { clamp } from "#kernel/numbers.ts";
import { kindFor, spawnMonster } from "./monsters.ts";
import { freeSpot, isWithin } from "./space.ts";
import { type Item, roll, type State } from "./state.ts";
import { POWER_UPS, TUNING } from "./tuning.ts";

export function dropOneOf(state: State, items: readonly Item[]): void {
  state.pickups.push({
    ...freeSpot(state, TUNING.spawnRoom.pickup),
    item: must(items[roll(state, items.length)]),
  });
}

function changed(pace: number, steps: number): number {
  return clamp(pace + steps * TUNING.pace.step, TUNING.pace.least, TUNING.pace.most);
}

function apply(state: State, item: Item): void {
  if (item === "firegun" || item === "fist" || item === "laser") {
    state.weapon = item;
    return;
  }
  if (item === "white") state.hasShield = true;
  else if (item === "blue") state.playerPace = changed(state.playerPace, 1);
  else if (item === "life") state.lives = Math.min(TUNING.player.mostLives, state.lives + 1);
  else if (item === "red") {
    state.isDoubled = true;
    spawnMonster(state, kindFor(state.catches), true);
  } else state.monsterPace = changed(state.monsterPace, item === "yellow" ? 1 : -1);
}

export function handlePickups(state: State): void {
  if (state.powerUpIn > 0 && --state.powerUpIn === 0) dropOneOf(state, POWER_UPS);
  for (const pickup of state.pickups) {
    if (!isWithin(pickup, state.player, TUNING.pickup.radius + TUNING.player.radius)) continue;
    state.pickups = state.pickups.filter((other) => other !== pickup);
    state.happenings.push({ what: "pickup", ...pickup });
    apply(state, pickup.item);
  }
}
