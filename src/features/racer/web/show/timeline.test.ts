import fc from "fast-check";
import { expect, test } from "vitest";
import { range } from "#kernel/numbers.ts";
import { seededRandom } from "#kernel/random.ts";
import { houseDrivers } from "../../rules/house.ts";
import { finishMs, runRace, showMs } from "../../rules/race.ts";
import { STARTER_MAPS } from "../../rules/starter.ts";
import { generateTrack } from "../../rules/track.ts";
import { liveries } from "./liveries.ts";
import { commentary, raceTimeAt, runnersAt, spreadOut } from "./timeline.ts";

const maps = STARTER_MAPS.map((map) => ({ ...map, track: generateTrack(map) }));
const races = fc
  .tuple(fc.constantFrom(...maps), fc.integer({ min: 2, max: 10 }), fc.nat())
  .map(([map, count, seed]) => {
    const random = seededRandom(seed);
    const users = houseDrivers(map.levelRequired, count, [], random).map((driver) => ({
      ...driver,
      username: driver.name,
    }));
    const replay = runRace(map, users, random);
    const ranking = replay.map((run, seat) => ({
      ...run,
      seat,
      username: users[seat].username,
      time: finishMs(run) / 1000,
    }));
    return { map, users, replay, ranking: ranking.sort((a, b) => a.place - b.place) };
  });

test("a show starts in the order of the grid, ends in that of the result, and names the winner last", () => {
  fc.assert(
    fc.property(races, (race) => {
      const at = (elapsed) => runnersAt(race, spreadOut(race.replay), raceTimeAt(race, elapsed));
      expect(at(0).map(({ seat }) => seat)).toEqual(range(race.users.length));
      expect(at(showMs(race.map)).map(({ seat, isHome }) => [seat, isHome])).toEqual(
        race.ranking.map(({ seat }) => [seat, true]),
      );
      expect(at(showMs(race.map)).at(-1).gap).toBe(finishMs(race.ranking.at(-1)) - finishMs(race.ranking[0]));
      expect(commentary(race).at(-1).text).toEqual({
        id: "{name} wins!",
        values: { name: race.ranking[0].username },
      });
      expect(new Set(liveries(race.users)).size).toBe(race.users.length);
    }),
    { seed: 1, numRuns: 40 },
  );
});

test("no car is ever drawn going backwards", () => {
  fc.assert(
    fc.property(races, (race) => {
      const shown = spreadOut(race.replay);
      const frames = range(showMs(race.map) / 100).map((at) =>
        runnersAt(race, shown, raceTimeAt(race, at * 100)).sort((a, b) => a.seat - b.seat),
      );
      const steps = frames
        .slice(1)
        .flatMap((frame, at) => frame.map(({ along }, seat) => along - frames[at][seat].along));
      expect(Math.min(...steps)).toBeGreaterThanOrEqual(0);
    }),
    { seed: 1, numRuns: 30 },
  );
});
