import { STYLES } from "#features/racer/rules/tuning.ts";
import { handsOff, oneThumb, skilled } from "#features/racer/testing/pilots.ts";
import { range, sum } from "#kernel/numbers.ts";
import { bestStyles, upsetRate, worstRepairShare } from "./balance.ts";
import { career } from "./career.ts";
import { driving, takingsAt, waiting } from "./driven.ts";

const CAREERS = 60;

function spread(values: number[]): string {
  const sorted = values.toSorted((a, b) => a - b);
  return `${sorted[sorted.length >> 1]} (${sorted[0]} to ${sorted.at(-1)})`;
}

const percent = (share: number): string => `${(share * 100).toFixed(1)}%`;

for (const company of [false, true]) {
  const careers = range(CAREERS).map((seed) => career(seed, company));
  const races = careers.map(({ bestCar }) => bestCar);
  console.log(company ? "Racing other people" : "Racing alone");
  console.log(`  Races to level 2: ${spread(careers.map(({ level2 }) => level2))}`);
  console.log(`  Races to the dearest car: ${spread(races)}`);
  console.log(`  Races won: ${percent(sum(careers.map(({ wins }) => wins)) / sum(races))}`);
}
console.log(`The dearest repair against its third prize: ${percent(worstRepairShare())}`);
for (const levels of [1, 2, 3])
  console.log(`A car ${levels} worse in every part wins: ${percent(upsetRate(levels, 5000))}`);
const styles = bestStyles(400);
for (const style of STYLES)
  console.log(
    `${style} earns most in ${styles.filter((best) => best === style).length} of ${styles.length} pairings`,
  );

console.log("Quick Race: money after the repair (average place), at levels 1, 5 and 10");
for (const [name, way, races] of [
  ["Letting the driver race", waiting, 100],
  ["Assists, and no steering", driving(() => handsOff), 2],
  ["Assists, and a late thumb", driving(oneThumb), 4],
  ["At a silver medal's pace", driving(() => skilled(0.45)), 4],
  ["At a gold medal's pace", driving(() => skilled(0.85)), 4],
] as const) {
  const levels = [1, 5, 10].map((level) => takingsAt(level, way, races));
  console.log(
    `  ${name}: ${levels.map(({ profit, place }) => `${Math.round(profit)} (${place.toFixed(1)})`).join(", ")}`,
  );
}
