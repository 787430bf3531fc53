import type { RaceView } from "#features/racer/contract.ts";
import { setupOf } from "#features/racer/rules/driven.ts";
import { GAS } from "#features/racer/rules/driving/tuning.ts";
import { driveRace, skilled } from "#features/racer/testing/pilots.ts";
import { must } from "#kernel/must.ts";
import { waitFor } from "../client.ts";
import { steer } from "../live-client.ts";
import { MINUTE } from "../release.ts";
import { buyPipit, PIPIT } from "./racer.ts";
import type { Stage } from "./stage.ts";

/** A live race, and Quick Races that are finished, given up and running. */
export async function driveRaces({ release, url, tess, theo, watch }: Stage): Promise<void> {
  for (const player of [tess, theo]) await buyPipit(player);
  const live = await tess.post("/races/add", { map: "Old Airfield", car: PIPIT, live: true });
  await theo.put(`/races/${live.id}`, { car: PIPIT });
  await tess.post(`/races/${live.id}/start`);
  await steer(release, url, tess.account.token, live.id, [0, GAS]);
  release.advance(3 * MINUTE);
  await waitFor<RaceView>(tess, `/races/${live.id}`, ({ status }) => status === "finished");

  const { id, map, start, users } = await tess.post<RaceView>("/races/driven");
  release.advance(3 * MINUTE);
  const { inputs } = driveRace(setupOf(map, must(start), users), skilled(1));
  await tess.put(`/races/${id}/inputs`, { inputs });
  const givenUp = await theo.post("/races/driven");
  await theo.post(`/races/${givenUp.id}/leave`);
  const running = await theo.post("/races/driven");

  watch(tess, `/races/${live.id}`, `/api/live/${live.id}/replay`, `/races/${id}`, `/races/${id}/inputs`);
  watch(theo, `/races/${givenUp.id}`, `/races/${running.id}`, "/profile");
}
