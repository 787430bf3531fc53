import { seededRandom } from "#kernel/random.ts";
import { startReplicaSet } from "#tests/support/mongod.ts";
import { findMongod } from "../scripts/programs.mjs";
import { type Cost, describe, runLoad } from "./load.ts";
import { loadPeer } from "./peer-players.ts";
import { type Bench, type Measured, startMeasured, startPeer, startPitstop } from "./processes.ts";
import { inRounds, medianBy, type Row } from "./report.ts";
import { newScripts, PLAYERS } from "./scripts.ts";
import { withServices } from "./store.ts";

const MOVES = 300;
const MOVES_ON_MONGODB = 150;

/** The servers take turns, so that a slow spell of the machine hits them all. */
export async function measureSavedMove({ own, newStore }: Bench): Promise<Row[]> {
  // More guests than one address may make.
  const settings = { ...newStore(), RATE_LIMIT_SCALE: "10" };
  const pitstop = await own(startPitstop(settings));
  const bareServer = await own(startMeasured("bare-server.mjs", [], {}));
  const peerServer = await own(startPeer("peer"));
  const random = seededRandom(1);
  const storedBytes = (): Promise<number> =>
    withServices(settings, async ({ store }) => (await store.usage()).bytes);
  const rounds = await inRounds(async () => {
    const [scripts, others] = [
      await newScripts(pitstop.url, MOVES, random),
      await newScripts(pitstop.url, MOVES, random),
    ];
    const bytesBefore = await storedBytes();
    const [move, bare] = [await runLoad([pitstop], scripts), await runLoad([bareServer], scripts)];
    const whole = await runLoad(
      [pitstop],
      others.map((script) => ({ ...script, wantsWholeTable: true })),
    );
    const bytes = ((await storedBytes()) - bytesBefore) / (2 * PLAYERS * MOVES);
    return { move, whole, bare, bytes, peer: await loadPeer(peerServer, PLAYERS, MOVES) };
  });

  function againstBare(what: string, kind: "move" | "whole", most: number): Row {
    const timesBare = (round: (typeof rounds)[number]): number =>
      round[kind].cpuMicroseconds / round.bare.cpuMicroseconds;
    const round = medianBy(rounds, timesBare);
    return {
      what,
      measured: `${describe(round[kind])}: ${timesBare(round).toFixed(2)} times the CPU`,
      against: describe(round.bare),
      target: { words: `at most ${most} times`, isMet: timesBare(round) <= most },
    };
  }
  const { move, peer } = medianBy(rounds, (round) => round.move.perSecond / round.peer.perSecond);
  const { bytes } = medianBy(rounds, (round) => round.bytes);
  return [
    againstBare("A saved move, against a bare route", "move", 1.5),
    againstBare("The same with the whole table in the reply", "whole", 2),
    {
      what: "A saved move, against an unsaved one in boardgame.io",
      measured: `${describe(move)}: ${(move.perSecond / peer.perSecond).toFixed(2)} times the moves`,
      against: describe(peer),
      target: { words: "at least 2 times", isMet: move.perSecond >= 2 * peer.perSecond },
    },
    {
      what: "Stored for each move",
      measured: `${Math.round(bytes)} bytes`,
      target: { words: "at most 150", isMet: bytes <= 150 },
    },
  ];
}

export async function measureMongoMove({ own, newStore }: Bench): Promise<Row[]> {
  const what = "A saved move on MongoDB";
  if (!findMongod()) return [{ what, measured: "nothing, since there is no mongod on PATH" }];
  const { url } = await own(startReplicaSet().then((set) => ({ ...set, stop: set.remove })));
  const sqlite = await own(startPitstop(newStore()));
  const [first, second] = [
    await own(startPitstop({ DB_URL: url })),
    await own(startPitstop({ DB_URL: url })),
  ];
  const random = seededRandom(1);
  const load = async (server: Measured, ...more: Measured[]): Promise<Cost> =>
    runLoad([server, ...more], await newScripts(server.url, MOVES_ON_MONGODB, random));
  const rounds = await inRounds(async () => ({
    base: await load(sqlite),
    one: await load(first),
    two: await load(second, first),
  }));
  return (["one", "two"] as const).map((processes) => {
    const { base, [processes]: cost } = medianBy(
      rounds,
      (round) => round[processes].perSecond / round.base.perSecond,
    );
    return {
      what: `${what}, with ${processes} of Pitstop's processes`,
      measured: `${describe(cost)}: ${(cost.perSecond / base.perSecond).toFixed(2)} times the moves`,
      against: `SQLite's ${describe(base)}`,
      target: { words: "at least 0.6 times", isMet: cost.perSecond / base.perSecond >= 0.6 },
    };
  });
}
