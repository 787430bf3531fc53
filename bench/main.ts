import { cpus } from "node:os";
import { measureChecking, measureFrames } from "./chase/speed.ts";
import { print, type Row } from "./report.ts";
import { measureSavedMove } from "./saved-move.ts";
import { measureSolver } from "./solver.ts";

const BENCHMARKS: Record<string, () => Promise<Row[]>> = {
  move: measureSavedMove,
  solver: measureSolver,
  replay: measureChecking,
  frame: measureFrames,
};

const chosen = process.argv.length > 2 ? process.argv.slice(2) : Object.keys(BENCHMARKS);
console.log(`Node ${process.version} on ${cpus().length} × ${cpus()[0]?.model}`);
for (const name of chosen) {
  const measure = BENCHMARKS[name];
  if (!measure)
    throw new Error(`There is no benchmark ${name}. Choose from ${Object.keys(BENCHMARKS).join(", ")}.`);
  for (const row of await measure()) print(row);
}
