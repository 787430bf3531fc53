import { cpus } from "node:os";
import { measureCarsTable } from "./cars-table.ts";
import { measureChecking, measureFrames } from "./chase/speed.ts";
import { measureStalls } from "./chase/stall.ts";
import { measureDrivingFrames } from "./driving/frames.ts";
import { measureCheats, measureDriveAgreement, measureDriveChecking } from "./driving/speed.ts";
import { measureEverything } from "./everything/main.ts";
import { measureFirstStart } from "./first-start.ts";
import { measureFreeCell } from "./freecell.ts";
import { measureHomePage } from "./home-page.ts";
import { measureLatency } from "./latency.ts";
import { measureLive, measureLiveRelay } from "./live/rooms.ts";
import { measureParty } from "./party.ts";
import { type Bench, onBench } from "./processes.ts";
import { measureQuiz } from "./quiz.ts";
import { measureRace } from "./racer/speed.ts";
import { print, type Row } from "./report.ts";
import { measureMongoMove, measureSavedMove } from "./saved-move.ts";
import { measureBackup } from "./scale/backup.ts";
import { measureScale } from "./scale/reads.ts";
import { measureSockets } from "./sockets.ts";
import { measureSolver } from "./solver.ts";
import { measureSurvivalFrames } from "./survival/frames.ts";
import { measureSurvivalReplays } from "./survival/speed.ts";

const BENCHMARKS: Record<string, (bench: Bench, words: string[]) => Promise<Row[]>> = {
  move: measureSavedMove,
  mongodb: measureMongoMove,
  latency: measureLatency,
  scale: measureScale,
  "cars-table": measureCarsTable,
  backup: measureBackup,
  sockets: measureSockets,
  party: measureParty,
  quiz: measureQuiz,
  live: measureLive,
  "live-relay": measureLiveRelay,
  home: measureHomePage,
  solver: measureSolver,
  freecell: measureFreeCell,
  replay: measureChecking,
  stall: measureStalls,
  frame: measureFrames,
  "survival-frame": measureSurvivalFrames,
  "drive-frame": measureDrivingFrames,
  "drive-replay": measureDriveChecking,
  "drive-engines": measureDriveAgreement,
  "drive-cheats": measureCheats,
  race: measureRace,
  "survival-replay": measureSurvivalReplays,
  start: measureFirstStart,
  everything: measureEverything,
};

const chosen = process.argv.length > 2 ? process.argv.slice(2) : Object.keys(BENCHMARKS);
/** What follows `everything` is for it alone. */
const words = chosen.includes("everything") ? chosen.splice(chosen.indexOf("everything") + 1) : [];
console.log(`Node ${process.version} on ${cpus().length} × ${cpus()[0]?.model}`);
for (const name of chosen) {
  const measure = BENCHMARKS[name];
  if (!measure)
    throw new Error(`There is no benchmark ${name}. Choose from ${Object.keys(BENCHMARKS).join(", ")}.`);
  for (const row of await onBench((bench) => measure(bench, words))) print(row);
}
