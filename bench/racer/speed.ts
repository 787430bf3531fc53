import { HOUSE_CAR } from "#features/racer/rules/driving/car.ts";
import { around, type Design } from "#features/racer/rules/driving/course.ts";
import { designOf } from "#features/racer/rules/driving/map-design.ts";
import { TRACKS } from "#features/racer/rules/driving/tracks.ts";
import { HANDLINGS } from "#features/racer/rules/driving/tuning.ts";
import { newRace, type RaceSetup, resultsOf } from "#features/racer/rules/racing/state.ts";
import { playOut } from "#features/racer/rules/racing/step.ts";
import { generateTrack } from "#features/racer/rules/track.ts";
import { range, sum } from "#kernel/numbers.ts";
import { measureAgreement } from "../agreement.ts";
import type { Row } from "../report.ts";

function twelveOn(design: Design, seed: number): RaceSetup {
  const cars = range(12).map((at) => ({
    figures: { ...HOUSE_CAR, handling: around(HANDLINGS, at) },
    skill: at / 11,
  }));
  return { design, seed, cars, laps: 1 };
}

/** Twelve bots, on the twelve tracks and on maps such as moderators add. */
export async function measureRace(): Promise<Row[]> {
  const standard = TRACKS.map(({ design }, seed) => twelveOn(design, seed));
  const generated = range(21).map((at) =>
    twelveOn(
      designOf({ scenery: "meadow", track: generateTrack({ name: `Map ${at}`, twistiness: at * 5 }) }),
      at,
    ),
  );
  const races = [...standard, ...generated].map(newRace);
  const before = process.cpuUsage();
  const results = races.map(playOut).flatMap(resultsOf);
  const microseconds = process.cpuUsage(before).user / sum(races.map(({ tick }) => tick));
  const finished = results.filter(({ timeMs }) => timeMs !== null).length;
  return [
    { what: "A tick of a race of twelve bots", measured: `${microseconds.toFixed(0)} µs of processor time` },
    {
      what: "Bots that finish",
      measured: `${finished} of ${results.length}`,
      target: { words: "all", isMet: finished === results.length },
    },
    ...(await measureAgreement("Races", new URL("replays.ts", import.meta.url), standard)),
  ];
}
