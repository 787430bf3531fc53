// A Quick Race that its driver drives. It runs in the browser, and its result is what comes of replaying the inputs.
import { promisify } from "node:util";
import { gunzip } from "node:zlib";
import { must } from "#kernel/must.ts";
import type { Services } from "#platform/public/server.ts";
import { type Reader, sweepEach, type Transaction } from "#platform/public/store.ts";
import { defineRuns, type Proof, spareMs } from "#play/public/server.ts";
import type { RaceView } from "../contract.ts";
import { QUICK_RACE, setupOf } from "../rules/driven.ts";
import type { InputRun } from "../rules/driving/inputs.ts";
import { type CarResult, type RaceSetup, raceMs } from "../rules/racing/state.ts";
import { announceRace } from "./broadcasts.ts";
import { inputsId, type Race, races } from "./collections.ts";
import { RACE_WAITS_FOR } from "./driver.ts";
import { refusal } from "./refusals.ts";
import { payForResults, saveAsVoid } from "./start.ts";
import { toRaceView } from "./views.ts";

const NO_INPUTS = Buffer.from('{"inputs":[]}');

type OwnRace = Race & { userId: string };

async function loadOwnRace(reader: Reader, userId: string, id: string): Promise<Race> {
  const race = await reader.get(races, id);
  if (!race) throw refusal("racer/no-such-race");
  if (race.creatorId !== userId) throw refusal("racer/not-your-race");
  if (race.kind !== "driven") throw refusal("racer/not-driven");
  return race;
}

/** With no proof, the rules have changed since the race began. */
async function save(
  tx: Transaction,
  services: Services,
  { id, userId }: OwnRace,
  proof: Proof<CarResult[]> | undefined,
): Promise<RaceView> {
  const race = await loadOwnRace(tx, userId, id);
  if (race.status !== "running") {
    if (race.fingerprint !== proof?.fingerprint) throw refusal("racer/race-over");
    return toRaceView(tx, race, services.clock.now());
  }
  if (!proof) return announceRace(tx, services, await saveAsVoid(tx, race));
  const { fingerprint, outcome, packed } = proof;
  await tx.putBlob(inputsId(id), Buffer.from(packed));
  return announceRace(tx, services, await payForResults(tx, services, { ...race, fingerprint }, outcome));
}

export const drivenRaces = defineRuns<OwnRace, RaceSetup, CarResult[], RaceView>({
  feature: "racer",
  task: "proveRace",
  load: async (reader, userId, id) => ({ ...(await loadOwnRace(reader, userId, id)), userId }),
  async judge(services, { run, at }, replay) {
    const start = must(run.start);
    const proof =
      start.version === QUICK_RACE.version
        ? await replay({ setup: setupOf(run.map, start, run.seats) })
        : undefined;
    // The countdown is left out, for clocks that run a little apart.
    if (proof && spareMs(run, at, raceMs({ tick: proof.ticks })) < 0) throw refusal("racer/too-early");
    return (tx) => save(tx, services, run, proof);
  },
});

export function retire(services: Services, userId: string, id: string): Promise<RaceView> {
  return drivenRaces.submit(services, userId, id, NO_INPUTS);
}

/** One that has waited for a day is given up, and one that began under other rules is void. */
export function endStaleRaces(services: Services): Promise<void> {
  const at = services.clock.now();
  return sweepEach(services, races, { where: { status: "running" } }, async (race) => {
    const isStale = race.createdAt + RACE_WAITS_FOR <= at || race.start?.version !== QUICK_RACE.version;
    if (race.kind === "driven" && race.creatorId && isStale)
      await drivenRaces.end(services, { run: { ...race, userId: race.creatorId }, at });
  });
}

export async function readInputs({ store }: Services, id: string): Promise<{ inputs: InputRun[] }> {
  if (!(await store.get(races, id))) throw refusal("racer/no-such-race");
  const packed = await store.getBlob(inputsId(id));
  if (!packed) throw refusal("racer/no-replay");
  return { inputs: JSON.parse(String(await promisify(gunzip)(packed))) };
}
