import { jostle, removeDead, sortCrowd } from "./crowd.ts";
import { meetDangers } from "./dangers.ts";
import { chaseGolden } from "./golden.ts";
import { moveMonsters } from "./monsters.ts";
import { reroll, take } from "./picks.ts";
import { gatherPickups } from "./pickups.ts";
import { movePlayer, strikeWithDash } from "./player.ts";
import { earn, lastTickOf, rerollsLeft, type Survival } from "./state.ts";
import { KEYS, REROLL_KEYS, SECOND, SURVIVAL } from "./tuning.ts";
import { sendWaves } from "./waves.ts";
import { fireWeapons } from "./weapons.ts";

const SAMPLE_EVERY = 5 * SECOND;

/**
 * One tick, in place. Gives false, and changes nothing, if the run has ended or waits for a pick that these keys do not
 * make. A pick's key does nothing at any other time, and of several the first counts, unless they ask for a reroll
 * and one is left.
 */
export function step(run: Survival, keys: number): boolean {
  if (run.ending) return false;
  if (run.offer) {
    const pick = run.offer[KEYS.picks.findIndex((key) => keys & key)];
    if (!pick) return false;
    if ((keys & REROLL_KEYS) === REROLL_KEYS && rerollsLeft(run) > 0) reroll(run, run.offer);
    else take(run, pick);
  }
  run.tick++;
  movePlayer(run, keys);
  sendWaves(run);
  moveMonsters(run);
  sortCrowd(run);
  jostle(run);
  strikeWithDash(run);
  fireWeapons(run);
  meetDangers(run);
  removeDead(run);
  if (run.player.health <= 0) run.ending ??= "died";
  if (run.tick >= lastTickOf(run)) run.ending ??= "escaped";
  if (run.ending) run.offer = undefined;
  else {
    gatherPickups(run);
    chaseGolden(run);
  }

  const { tick, level, kills, player, monsters } = run;
  if (tick % SECOND === 0) earn(run, SURVIVAL.points.second);
  run.unhurtTicks = Math.max(run.unhurtTicks, tick - player.hurtAt);
  if (tick === 1 || tick % SAMPLE_EVERY === 0 || run.ending)
    run.samples.push({ tick, health: Math.ceil(player.health), level, kills, monsters: monsters.length });
  return true;
}
