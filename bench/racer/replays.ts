// Runs in Node and in the browsers.
import { newRace, type RaceSetup } from "#features/racer/rules/racing/state.ts";
import { stepRace } from "#features/racer/rules/racing/step.ts";
import { ASSIST } from "#features/racer/rules/racing/tuning.ts";

/** How each ends, to the last bit. Bots drive, but for one car that weaves with the assists and one that rams with none. */
export function replayAll(setups: readonly RaceSetup[]): unknown[] {
  return setups.map((setup) => {
    const race = newRace({ ...setup, graceSeconds: 1 });
    while (stepRace(race, [[(race.tick % 201) - 100, ASSIST], undefined, undefined, undefined, [0, 1]]));
    return race.cars;
  });
}
