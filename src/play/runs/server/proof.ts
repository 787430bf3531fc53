// Replaying a request's body. This runs in a worker, so it imports nothing of the server.
import { hash } from "node:crypto";
import { gzipSync } from "node:zlib";
import { type HeldInput, ticksOfRuns } from "#kernel/input-runs.ts";
import { type BodyFault, readLargeBody } from "#kernel/large-body.ts";
import { playInputs, type Simulation } from "#kernel/simulation.ts";

export interface Claim<Setup> {
  setup: Setup;
  /** `{ inputs }`, as JSON. */
  body: Uint8Array;
  /** A run that lasts longer gets no proof. */
  mostTicks?: number;
  /** The run ends at this tick, whatever follows. */
  cutAt?: number;
}

export interface Proof<Outcome> {
  outcome: Outcome;
  /** Of the inputs that were used, to recognise them when they are sent again. */
  fingerprint: string;
  /** The recording, as gzipped JSON. */
  packed: Uint8Array;
}

export type Proved<Outcome> = Proof<Outcome> | { ticksTooMany: number } | { fault: BodyFault };

export function fingerprintOf(inputs: readonly HeldInput[]): string {
  return hash("sha256", JSON.stringify(inputs), "base64url");
}

/** The recording is the inputs that were used, or what `recordingOf` makes of them. */
export function proveRun<Setup, State, Input extends HeldInput, Outcome>(
  simulation: Simulation<Setup, State, Input, Outcome>,
  { setup, body, mostTicks = Infinity, cutAt = Infinity }: Claim<Setup>,
  recordingOf = (used: Input[]): unknown => used,
): Proved<Outcome> {
  const { faultOf, mostInputs } = simulation;
  const read = readLargeBody<Input[]>(body, { field: "inputs", mostParts: mostInputs, faultOf });
  if ("fault" in read) return read;
  const { state, used, ticks } = playInputs(simulation, simulation.init(setup), read.value, {
    mostTicks: Math.min(cutAt, mostTicks + 1),
  });
  if (ticks > mostTicks)
    return { ticksTooMany: Math.min(simulation.longest(setup), ticksOfRuns(read.value)) - mostTicks };
  return {
    outcome: simulation.outcome(state),
    fingerprint: fingerprintOf(used),
    packed: gzipSync(JSON.stringify(recordingOf(used))),
  };
}
