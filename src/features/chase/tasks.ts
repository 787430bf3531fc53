import { createHash } from "node:crypto";
import { gzipSync } from "node:zlib";
import { type BodyFault, readLargeBody } from "#kernel/large-body.ts";
import { sum } from "#kernel/numbers.ts";
import { faultOf, MOST_RUNS } from "./rules/classic/inputs.ts";
import { playThrough, type Run, type Setup } from "./rules/classic/replay.ts";
import { TUNING } from "./rules/classic/tuning.ts";

export interface Proof {
  score: number;
  ticks: number;
  level: number;
  catches: number;
  /** The inputs up to the game's end, as gzipped JSON. */
  packed: Uint8Array;
  fingerprint: string;
}

/** Plays a game again, up to the tick `cutAt`. Gives nothing for one that lasts more than `mostTicks`. */
export function prove({
  setup,
  inputs,
  mostTicks,
  cutAt = Infinity,
}: {
  setup: Setup;
  inputs: Run[];
  mostTicks: number;
  cutAt?: number;
}): Proof | undefined {
  const { state, used } = playThrough(setup, inputs, Math.min(cutAt, mostTicks + 1));
  const { score, tick: ticks, level, catches } = state;
  if (ticks > mostTicks) return undefined;
  const text = JSON.stringify(used);
  return {
    score,
    ticks,
    level,
    catches,
    packed: gzipSync(text),
    fingerprint: createHash("sha256").update(text).digest("base64url"),
  };
}

/** `prove`, for the inputs in a request's body. */
export function proveBody({
  body,
  ...game
}: {
  setup: Setup;
  body: Uint8Array;
  mostTicks: number;
  cutAt?: number;
}): {
  fault?: BodyFault;
  proof?: Proof;
  ticksSent: number;
} {
  const read = readLargeBody<Run[]>(body, { field: "inputs", mostParts: MOST_RUNS, faultOf });
  if ("fault" in read) return { fault: read.fault, ticksSent: 0 };
  const ticksSent = Math.min(TUNING.longestGame, sum(read.value.map(([ticks]) => ticks)));
  return { proof: prove({ ...game, inputs: read.value }), ticksSent };
}
