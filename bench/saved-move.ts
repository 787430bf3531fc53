import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { layOut, randomDeal, writeDeal } from "#features/solitaire/rules/deal.ts";
import { applyMove, validMoves } from "#features/solitaire/rules/moves.ts";
import type { State } from "#features/solitaire/rules/state.ts";
import { must } from "#kernel/must.ts";
import { pick, type Random, seededRandom } from "#kernel/random.ts";
import { type Cost, describe, runLoad, type Script } from "./load.ts";
import { startMeasured } from "./processes.ts";
import type { Row } from "./report.ts";

const PLAYERS = 64;
const MOVES_PER_GAME = 300;
/** After one to warm up. */
const ROUNDS = 5;

async function post(url: string, body: object, token = ""): Promise<{ id: string; token: string }> {
  const reply = await fetch(url, {
    method: "POST",
    body: JSON.stringify(body),
    headers: { authorization: `Bearer ${token}` },
  });
  if (!reply.ok) throw new Error(await reply.text());
  return reply.json();
}

/** Random legal moves, or nothing for the rare game that runs out of them. */
function randomPlay(start: State, random: Random): string[] | undefined {
  const bodies: string[] = [];
  for (let state = start; bodies.length < MOVES_PER_GAME; ) {
    const moves = validMoves(state);
    if (moves.length === 0) return undefined;
    const move = pick(moves, random);
    bodies.push(JSON.stringify({ ...move, version: bodies.length }));
    state = applyMove(state, move);
  }
  return bodies;
}

async function newScript(url: string, random: Random): Promise<Script> {
  const start = layOut(randomDeal(random), 3);
  const bodies = randomPlay(start, random);
  if (!bodies) return newScript(url, random);
  const { token } = await post(`${url}/auth/guest`, {});
  const { id } = await post(`${url}/v1/game`, { draw: 3, deal: writeDeal(start) }, token);
  return { token, path: `/v1/game/${id}`, bodies };
}

/** The round with the median ratio. The two servers take turns, so that a slow spell of the machine hits both. */
export async function measureSavedMove(): Promise<Row[]> {
  const folder = mkdtempSync(join(tmpdir(), "pitstop-bench-"));
  const pitstop = await startMeasured("../dist/cli.js", ["serve"], { DATA_DIR: folder, VPIC_URL: "off" });
  const bareServer = await startMeasured("bare-server.mjs", [], {});
  const random = seededRandom(1);
  try {
    const rounds: { move: Cost; bare: Cost; ratio: number }[] = [];
    for (let round = 0; round <= ROUNDS; round++) {
      const scripts: Script[] = [];
      while (scripts.length < PLAYERS) scripts.push(await newScript(pitstop.url, random));
      const [move, bare] = [await runLoad(pitstop, scripts), await runLoad(bareServer, scripts)];
      if (round > 0) rounds.push({ move, bare, ratio: move.cpuMicroseconds / bare.cpuMicroseconds });
    }
    rounds.sort((a, b) => a.ratio - b.ratio);
    const { move, bare, ratio } = must(rounds[Math.floor(ROUNDS / 2)]);
    const measured = `${describe(move)}: ${ratio.toFixed(2)} times`;
    return [
      {
        what: "A saved move, against a bare route",
        measured,
        against: describe(bare),
        target: { words: "at most 4 times", isMet: ratio <= 4 },
      },
    ];
  } finally {
    await Promise.all([pitstop.stop(), bareServer.stop()]);
    rmSync(folder, { recursive: true });
  }
}
