import { cpus } from "node:os";
import type { Cost } from "./load.ts";
import { measureSavedMove } from "./saved-move.ts";

const MOVE_TARGET = 4;

function describe({ cpuMicroseconds, perSecond }: Cost): string {
  return `${Math.round(cpuMicroseconds)} µs of CPU, ${Math.round(perSecond)}/s`;
}

console.log(`Node ${process.version} on ${cpus().length} × ${cpus()[0]?.model}`);

const { move, bare, ratios } = await measureSavedMove();
const ratio = move.cpuMicroseconds / bare.cpuMicroseconds;
console.table({
  "A saved move, against a bare route": {
    measured: describe(move),
    against: describe(bare),
    ratio: `${ratio.toFixed(2)} (${ratios[0]?.toFixed(2)} to ${ratios.at(-1)?.toFixed(2)})`,
    target: `at most ${MOVE_TARGET}: ${ratio <= MOVE_TARGET ? "met" : "MISSED"}`,
  },
});
