// `pitstop solve` beside Freecell Solver, which Debian has as freecell-solver-bin. Each is a process with one thread of search.
import { execFileSync, spawnSync } from "node:child_process";
import { createReadStream, writeFileSync } from "node:fs";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { fileURLToPath } from "node:url";
import { range, sum } from "#kernel/numbers.ts";
import type { Bench } from "./processes.ts";
import { medianBy, type Row } from "./report.ts";

const [DEALS, ROUNDS, UNSOLVABLE] = [32_000, 3, 11_982];
/** The peer prints the moves of one deal a process, so lengths are compared on the first of them. */
const COMPARED = 500;
const MOST_MOVES = 91.7;
const PEER = "freecell-solver-range-parallel-solve";

/** The CPU time of all its threads, the system's share included, as the shell's `times` gives it. */
function secondsFor(program: string, args: string[], outFile: string): number {
  const script = 'out=$1; shift; "$@" > "$out" && times';
  const times = execFileSync("sh", ["-c", script, "sh", outFile, program, ...args], { encoding: "utf8" });
  const ofChildren = [...times.matchAll(/(\d+)m([\d.]+)s/g)].slice(2);
  return sum(ofChildren.map(([, minutes, seconds]) => Number(minutes) * 60 + Number(seconds)));
}

/** In both, a run that moves at once is one move, and so is each card that goes to its stack. */
function peerLength(deal: number): number {
  const input = execFileSync("make-microsoft-freecell-board", ["-t", String(deal)]);
  const { stdout } = spawnSync("fc-solve", ["-l", "lg", "-m", "-"], { input, encoding: "utf8" });
  return stdout.split("\n").filter((line) => line.startsWith("Move ")).length;
}

export async function measureFreeCell(bench: Bench): Promise<Row[]> {
  const what = `FreeCell: Microsoft's deals 1 to ${DEALS}`;
  if (spawnSync(PEER, ["1", "1", "1"]).error)
    return [{ what, measured: `nothing, since ${PEER} is not on PATH` }];
  const folder = bench.newStore().DATA_DIR;
  const [deals, answers] = [join(folder, "deals.json"), join(folder, "answers.jsonl")];
  writeFileSync(deals, JSON.stringify(range(DEALS).map((at) => ({ variant: "freecell", deal: at + 1 }))));
  const command = fileURLToPath(new URL("../dist/cli.js", import.meta.url));
  const rounds = range(ROUNDS).map(() => ({
    peer: secondsFor(PEER, ["1", String(DEALS), "1000", "-l", "lg"], join(folder, "peer.txt")),
    own: secondsFor(process.execPath, [command, "solve", deals], answers),
  }));
  const { own, peer } = medianBy(rounds, (round) => round.own / round.peer);

  const [lengths, others]: [number[], string[]] = [[], []];
  for await (const line of createInterface(createReadStream(answers))) {
    const { id, winnable, moves }: { id: number; winnable: boolean | null; moves: unknown[] } =
      JSON.parse(line);
    if (winnable) lengths.push(moves.length);
    else others.push(`${id} ${winnable === false ? "unsolvable" : "undecided"}`);
  }
  const ownMoves = sum(lengths.slice(0, COMPARED)) / COMPARED;
  const peerMoves = sum(range(COMPARED).map((at) => peerLength(at + 1))) / COMPARED;
  const isRight = lengths.length === DEALS - 1 && others.join() === `${UNSOLVABLE} unsolvable`;
  return [
    {
      what,
      measured: `${own.toFixed(1)} s of CPU; ${lengths.length} solved, ${others.join(", ")}`,
      against: `Freecell Solver's ${peer.toFixed(1)} s: ${(own / peer).toFixed(2)} times`,
      target: {
        words: `all but ${UNSOLVABLE}, in at most 0.8 of the time`,
        isMet: isRight && own <= 0.8 * peer,
      },
    },
    {
      what: `The length of a solution, on the first ${COMPARED}`,
      measured: `${ownMoves.toFixed(1)} moves`,
      against: `${peerMoves.toFixed(1)} moves`,
      target: { words: `at most ${MOST_MOVES} moves`, isMet: ownMoves <= MOST_MOVES },
    },
  ];
}
