import { createHash } from "node:crypto";
import { gzipSync } from "node:zlib";
import { ticksOfRuns } from "#kernel/input-runs.ts";
import { type BodyFault, readLargeBody } from "#kernel/large-body.ts";
import { faultOf, MOST_RUNS } from "./rules/classic/inputs.ts";
import { playThrough, type Run, type Setup } from "./rules/classic/replay.ts";
import { TUNING } from "./rules/classic/tuning.ts";
import { survivalFaultOf } from "./rules/modes.ts";
import { type SurvivalSetup, surviveThrough } from "./rules/survival/replay.ts";
import { lastTickOf } from "./rules/survival/state.ts";
import { type Summary, summaryOf } from "./rules/survival/summary.ts";

interface Recording {
  /** The inputs up to the game's end, as gzipped JSON. */
  packed: Uint8Array;
  fingerprint: string;
}

export interface ClassicOutcome {
  score: number;
  ticks: number;
  level: number;
  catches: number;
}

export type Proof = Recording & (ClassicOutcome | Summary);

interface Claim {
  setup: (Setup & { mode?: undefined }) | (SurvivalSetup & { mode: "survival" });
  mostTicks: number;
  cutAt?: number;
}

function recordingOf(used: Run[]): Recording {
  const text = JSON.stringify(used);
  return { packed: gzipSync(text), fingerprint: createHash("sha256").update(text).digest("base64url") };
}

function play({ setup }: Claim, inputs: Run[], untilTick: number): [ClassicOutcome | Summary, used: Run[]] {
  if (setup.mode === "survival") {
    const { run, used } = surviveThrough(setup, inputs, untilTick);
    return [summaryOf(run), used];
  }
  const { state, used } = playThrough(setup, inputs, untilTick);
  const { score, tick: ticks, level, catches } = state;
  return [{ score, ticks, level, catches }, used];
}

/** Plays a game again, up to the tick `cutAt`. Gives nothing for one that lasts more than `mostTicks`. */
export function prove({ inputs, ...claim }: Claim & { inputs: Run[] }): Proof | undefined {
  const { mostTicks, cutAt = Infinity } = claim;
  const [outcome, used] = play(claim, inputs, Math.min(cutAt, mostTicks + 1));
  return outcome.ticks > mostTicks ? undefined : { ...outcome, ...recordingOf(used) };
}

/** `prove`, for the inputs in a request's body. */
export function proveBody({ body, ...claim }: Claim & { body: Uint8Array }): {
  fault?: BodyFault;
  proof?: Proof;
  ticksSent: number;
} {
  const { setup } = claim;
  const read = readLargeBody<Run[]>(body, {
    field: "inputs",
    mostParts: MOST_RUNS,
    faultOf: setup.mode === "survival" ? survivalFaultOf : faultOf,
  });
  if ("fault" in read) return { fault: read.fault, ticksSent: 0 };
  const longest = setup.mode === "survival" ? lastTickOf(setup) : TUNING.longestGame;
  const ticksSent = Math.min(longest, ticksOfRuns(read.value));
  return { proof: prove({ ...claim, inputs: read.value }), ticksSent };
}
