// Replaying a request's body. This runs in a worker, so it imports nothing of the server.
import { hash } from "node:crypto";
import { deserialize, serialize } from "node:v8";
import { gunzipSync, gzipSync } from "node:zlib";
import { type HeldInput, sliceInputs, ticksOfRuns } from "#kernel/input-runs.ts";
import { type BodyFault, readLargeBody } from "#kernel/large-body.ts";
import { playInputs, type Simulation } from "#kernel/simulation.ts";

export interface Claim<Setup> {
  setup: Setup;
  /** Of Pitstop. */
  release?: string;
  /** `{ inputs }`, as JSON. */
  body: Uint8Array;
  /** A run that lasts longer gets no proof. */
  mostTicks?: number;
  /** The run ends at this tick, whatever follows. */
  cutAt?: number;
  /** From the proof of the run's last part. */
  checkpoint?: Uint8Array;
  /** The body is a part of the run, which begins at this tick and goes on from the checkpoint. */
  from?: number;
  /** The proof is to give a checkpoint, since more will follow. */
  isUnfinished?: boolean;
}

export interface Proof<Outcome> {
  outcome: Outcome;
  /** Of the inputs that were used, to recognise them when they are sent again. */
  fingerprint: string;
  ticks: number;
  /** The recording as gzipped JSON, or an unfinished run's checkpoint. */
  packed: Uint8Array;
}

export type Proved<Outcome> = Proof<Outcome> | { ticksTooMany: number } | { fault: BodyFault };

function fingerprintOf(inputs: readonly HeldInput[]): string {
  return hash("sha256", JSON.stringify(inputs), "base64url");
}

interface Checkpoint<Input> {
  inputs: Input[];
  /** What they led to, in V8's serialization and base64. It spares a replay from the start, and is never needed. */
  state?: string;
  /** Another release or engine may lay the state out otherwise. */
  madeBy?: string;
}

function unpack<Input>(checkpoint: Uint8Array | undefined): Checkpoint<Input> {
  return checkpoint ? JSON.parse(String(gunzipSync(checkpoint))) : { inputs: [] };
}

/** A part never changes what came before it, and one that would leave a gap adds nothing. */
function withPart<Input extends HeldInput>(known: Input[], part: Input[], from: number): Input[] {
  const overlap = ticksOfRuns(known) - from;
  return overlap < 0 ? known : sliceInputs([...known, ...sliceInputs(part, overlap)], 0);
}

function beginsWith(inputs: HeldInput[], beginning: HeldInput[]): boolean {
  return String(sliceInputs(inputs, 0, ticksOfRuns(beginning))) === String(sliceInputs(beginning, 0));
}

/** The recording is the inputs that were used, or what `recordingOf` makes of them. */
export function proveRun<Setup, State, Input extends HeldInput, Outcome>(
  simulation: Simulation<Setup, State, Input, Outcome>,
  claim: Claim<Setup>,
  recordingOf = (used: Input[]): unknown => used,
): Proved<Outcome> {
  const { setup, body, from, mostTicks = Infinity, cutAt = Infinity } = claim;
  const { faultOf, mostInputs } = simulation;
  const read = readLargeBody<Input[]>(body, { field: "inputs", mostParts: mostInputs, faultOf });
  if ("fault" in read) return read;

  const known = unpack<Input>(claim.checkpoint);
  const inputs = from === undefined ? read.value : withPart(known.inputs, read.value, from);
  const [knownTicks, lastTick] = [ticksOfRuns(known.inputs), Math.min(cutAt, mostTicks + 1)];
  const madeBy = `${claim.release} ${simulation.version} ${process.versions.v8}`;
  const saved =
    known.madeBy === madeBy && knownTicks <= lastTick && beginsWith(inputs, known.inputs) && known.state;
  const start: State = saved ? deserialize(Buffer.from(saved, "base64")) : simulation.init(setup);
  const { state, used, ticks } = playInputs(simulation, start, inputs, {
    ticksPlayed: saved ? knownTicks : 0,
    mostTicks: lastTick,
  });
  if (ticks > mostTicks)
    return { ticksTooMany: Math.min(simulation.longest(setup), ticksOfRuns(inputs)) - mostTicks };

  const kept = claim.isUnfinished
    ? { inputs: used, state: serialize(state).toString("base64"), madeBy }
    : recordingOf(used);
  return {
    outcome: simulation.outcome(state),
    fingerprint: fingerprintOf(used),
    ticks,
    // A checkpoint is replaced within seconds.
    packed: gzipSync(JSON.stringify(kept), claim.isUnfinished ? { level: 1 } : {}),
  };
}
