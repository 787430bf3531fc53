import { HOUSE_CAR } from "#features/racer/rules/driving/car.ts";
import type { InputRun } from "#features/racer/rules/driving/lap.ts";
import { medalLap } from "#features/racer/rules/driving/medal-laps.ts";
import { MEDALS } from "#features/racer/rules/driving/medals.ts";
import { TRACKS } from "#features/racer/rules/driving/tracks.ts";
import { must } from "#kernel/must.ts";
import { range } from "#kernel/numbers.ts";
import { pick, seededRandom } from "#kernel/random.ts";
import type { Drive } from "./replays.ts";

export function medalDrives(): Drive[] {
  return TRACKS.flatMap(({ id }, track) =>
    MEDALS.map((medal) => ({ track, car: HOUSE_CAR, inputs: must(medalLap(id, medal)) })),
  );
}

/** On each track, some minutes at random in a random car. Off the walls, the least difference grows. */
export function wildDrives(seed: number): Drive[] {
  const random = seededRandom(seed);
  return TRACKS.map((_, track) => ({
    track,
    car: {
      engineLevel: 1 + random(10),
      wheelsLevel: 1 + random(10),
      turbo: random(101),
      damage: random(100),
    },
    inputs: range(500).map(
      (): InputRun => [1 + random(35), random(201) - 100, pick([0, 1, 1, 1, 2, 3], random)],
    ),
  }));
}
