// The day's track, which nobody drew.
import { range } from "#kernel/numbers.ts";
import { pick, type Random, seededRandom, shuffled } from "#kernel/random.ts";
import { SCENERIES, type Scenery } from "../maps.ts";
import { generateTrack, type Point, turnAt } from "../track.ts";
import { buildCourse, type Design, type Patch } from "./course.ts";
import { designOf } from "./map-design.ts";
import { type Standard, setStandard } from "./medals.ts";

const LAP_MS = { least: 20_000, most: 45_000 };
const STRETCH = 10;
/** A stretch that turns less than this, in radians, is a straight. */
const STRAIGHT = 0.25;
const LOOSE: Partial<Record<Scenery, Patch["surface"]>> = { desert: "gravel", coast: "gravel", snow: "ice" };

/** Boost pads on two straights, and the scenery's loose ground in two bends. The first and last stretches stay plain. */
function patchesFor(track: readonly Point[], scenery: Scenery, random: Random): Patch[] {
  const starts = shuffled(range(track.length / STRETCH - 2), random).map((at) => (at + 1) * STRETCH);
  const isStraight = (from: number): boolean =>
    range(STRETCH).reduce((bend, at) => bend + turnAt(track, from + at), 0) < STRAIGHT;
  const pads = starts
    .filter(isStraight)
    .slice(0, 2)
    .map((from): Patch => {
      const left = pick([-0.9, -0.4, 0.1], random);
      return { surface: "boost", from, to: from + 1.5, across: [left, left + 0.8] };
    });
  const surface = LOOSE[scenery];
  const bends = starts.filter((from) => !isStraight(from)).slice(0, 2);
  return [...pads, ...(surface ? bends.map((from) => ({ surface, from, to: from + STRETCH })) : [])];
}

const PLACES: Record<Scenery, string[]> = {
  meadow: ["Clover", "Bramble", "Windmill", "Hayloft", "Foxglove"],
  desert: ["Cactus", "Mirage", "Sandstone", "Coyote", "Sunburn"],
  snow: ["Glacier", "Icicle", "Snowdrift", "Reindeer", "Aurora"],
  night: ["Neon", "Moonlight", "Lantern", "Owl", "Comet"],
  coast: ["Seagull", "Driftwood", "Lagoon", "Breakwater", "Oyster"],
};
const KINDS = ["Loop", "Ring", "Sprint", "Circuit", "Bends", "Dash", "Run"];

export interface GeneratedTrack extends Standard {
  name: string;
  design: Design;
}

/**
 * A track on which the beginner's bot finishes every lap, with every medal between 20 and 45 seconds. It takes seconds,
 * and its outline may differ between engines, so it is made once, in a worker, and stored.
 */
export function generateDailyTrack(seed: number): GeneratedTrack {
  const random = seededRandom(seed);
  for (;;) {
    const scenery = pick(SCENERIES, random);
    const track = generateTrack({ name: String(random(2 ** 31)), twistiness: 25 + random(66) });
    const design = { ...designOf({ track, scenery }), patches: patchesFor(track, scenery, random) };
    const standard = setStandard(buildCourse(design));
    if (standard && standard.medals.author >= LAP_MS.least && standard.medals.bronze <= LAP_MS.most)
      return { name: `${pick(PLACES[scenery], random)} ${pick(KINDS, random)}`, design, ...standard };
  }
}
