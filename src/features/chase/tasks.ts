import { createHash } from "node:crypto";
import { gzipSync } from "node:zlib";
import { playThrough, type Run, type Setup } from "./rules/replay.ts";

export interface Proof {
  score: number;
  ticks: number;
  level: number;
  catches: number;
  /** The inputs up to the game's end, as gzipped JSON. */
  packed: Uint8Array;
  fingerprint: string;
}

/** Plays a game again. Gives nothing for one that lasts more than `mostTicks`. */
export function prove({
  setup,
  inputs,
  mostTicks,
}: {
  setup: Setup;
  inputs: Run[];
  mostTicks: number;
}): Proof | undefined {
  const { state, used } = playThrough(setup, inputs, mostTicks + 1);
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
