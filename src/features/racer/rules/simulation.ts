import { sum } from "#kernel/numbers.ts";
import type { Random } from "#kernel/random.ts";
import type { Stats } from "./cars.ts";
import type { HandlingKind } from "./driving/tuning.ts";
import type { RaceMap } from "./maps.ts";
import { type SectorKind, sectorsOf } from "./track.ts";
import { type Style, TUNING } from "./tuning.ts";

/** `handling` counts only where the car is driven. */
export type RaceCar = Stats & { damage: number; handling?: HandlingKind };

export interface Run {
  /** The race time in milliseconds at the end of each sector, through all laps. */
  splits: number[];
  /** The sectors, counted likewise, in which the car spun. */
  spins: number[];
}

function sectorMs(car: RaceCar, kind: SectorKind): number {
  const level = { straight: car.engineLevel, corner: car.wheelsLevel, exit: car.turbo / 10 }[kind];
  const pace = (1 + level * TUNING.pacePerLevel) * (1 - car.damage * TUNING.paceLostPerDamage);
  return TUNING.sectorMs[kind] / pace;
}

/** A lap with no luck in it, good or bad. */
export function plainLapMs(car: RaceCar, map: RaceMap): number {
  return sum(sectorsOf(map).map((kind) => sectorMs(car, kind)));
}

/** Cars do not hold each other up, so neither the grid nor the order of joining gives an edge. */
export function drive(car: RaceCar, style: Style, map: RaceMap, random: Random, extraPace = 0): Run {
  const swing = (most: number): number => 1 + (most * (random(2001) - 1000)) / 1000;
  const { pace, spinsPerCorner } = TUNING.styles[style];
  const sectors = sectorsOf(map);
  const racePace = pace * (1 + extraPace) * swing(TUNING.luck.race);
  const run: Run = { splits: [], spins: [] };
  let time = 0;
  for (let lap = 0; lap < map.laps; lap++) {
    const lapPace = racePace * swing(TUNING.luck.lap);
    for (const kind of sectors) {
      time += sectorMs(car, kind) / (lapPace * swing(TUNING.luck.sector));
      if (kind === "corner" && random(10_000) < spinsPerCorner * 10_000) {
        run.spins.push(run.splits.length);
        time += TUNING.spinMs;
      }
      run.splits.push(Math.round(time));
    }
  }
  return run;
}
