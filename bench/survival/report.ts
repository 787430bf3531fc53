import { WEAPON_IDS } from "#features/chase/rules/survival/arsenal.ts";
import { ARENA_IDS, CHARACTER_IDS } from "#features/chase/rules/survival/cast.ts";
import { MOST_DANGER } from "#features/chase/rules/survival/danger-levels.ts";
import { RELIC_IDS } from "#features/chase/rules/survival/relics.ts";
import type { Survival } from "#features/chase/rules/survival/state.ts";
import { FULL_MINUTES, SECOND } from "#features/chase/rules/survival/tuning.ts";
import { range, sum } from "#kernel/numbers.ts";
import { percentile } from "../report.ts";
import { botRun } from "./runs.ts";

const [RUNS, RUNS_IN_DANGER] = [96, 24];

function tally(runs: Survival[]): Record<string, string | number> {
  const seconds = runs.map(({ tick }) => Math.round(tick / SECOND));
  const scores = runs.map(({ score }) => score);
  return {
    won: `${runs.filter(({ ending }) => ending === "won").length} of ${runs.length}`,
    seconds: `${percentile(seconds, 0.5)} (${Math.min(...seconds)} to ${Math.max(...seconds)})`,
    "median score": percentile(scores, 0.5),
    "best score": Math.max(...scores),
  };
}

const good = range(RUNS).map((seed) => botRun(seed, "good").run);
console.table({
  "standing still": tally(range(RUNS).map((seed) => botRun(seed, "still").run)),
  fleeing: tally(range(RUNS).map((seed) => botRun(seed, "fleeing").run)),
  good: tally(good),
  ...Object.fromEntries(
    CHARACTER_IDS.map((id) => [id, tally(good.filter(({ character }) => character === id))]),
  ),
  ...Object.fromEntries(ARENA_IDS.map((id) => [id, tally(good.filter(({ arena }) => arena === id))])),
  ...Object.fromEntries(RELIC_IDS.map((id) => [id, tally(good.filter(({ relics }) => relics.includes(id)))])),
  ...Object.fromEntries(
    range(MOST_DANGER).map((below) => [
      `danger ${below + 1}`,
      tally(range(RUNS_IN_DANGER).map((seed) => botRun(seed, "good", FULL_MINUTES, below + 1).run)),
    ]),
  ),
});

const wins = good.filter(({ ending }) => ending === "won");
console.table(
  WEAPON_IDS.map((id) => {
    const builds = wins.filter(({ weapons }) => weapons.some((weapon) => weapon.id === id));
    const share =
      sum(builds.map(({ damage }) => (damage[id] ?? 0) / sum(Object.values(damage)))) / builds.length;
    return {
      weapon: id,
      "in winning builds": `${builds.length} of ${wins.length}`,
      "of their damage": `${Math.round(share * 100)}%`,
    };
  }),
);
