import { seededRandom } from "#kernel/random.ts";
import { startReplicaSet } from "#tests/support/mongod.ts";
import { findMongod } from "../scripts/programs.mjs";
import { type Cost, describe, runLoad } from "./load.ts";
import { loadPeer, startPeer } from "./peer-players.ts";
import { type Bench, type Measured, startMeasured, startPitstop } from "./processes.ts";
import { inRounds, medianBy, type Row } from "./report.ts";
import { newScripts, PLAYERS } from "./scripts.ts";

const MOVES = 300;
const MOVES_ON_MONGODB = 150;

/** The servers take turns, so that a slow spell of the machine hits them all. */
export async function measureSavedMove({ own, newStore }: Bench): Promise<Row[]> {
  const pitstop = await own(startPitstop(newStore()));
  const bareServer = await own(startMeasured("bare-server.mjs", [], {}));
  const peerServer = await own(startPeer());
  const random = seededRandom(1);
  const rounds = await inRounds(async () => {
    const scripts = await newScripts(pitstop.url, MOVES, random);
    const [move, bare] = [await runLoad([pitstop], scripts), await runLoad([bareServer], scripts)];
    const peer = await loadPeer(peerServer, PLAYERS, MOVES);
    return {
      move,
      bare,
      peer,
      cost: move.cpuMicroseconds / bare.cpuMicroseconds,
      speed: move.perSecond / peer.perSecond,
    };
  });
  const [byCost, bySpeed] = [medianBy(rounds, ({ cost }) => cost), medianBy(rounds, ({ speed }) => speed)];
  return [
    {
      what: "A saved move, against a bare route",
      measured: `${describe(byCost.move)}: ${byCost.cost.toFixed(2)} times the CPU`,
      against: describe(byCost.bare),
      target: { words: "at most 2 times", isMet: byCost.cost <= 2 },
    },
    {
      what: "A saved move, against an unsaved one in boardgame.io",
      measured: `${describe(bySpeed.move)}: ${bySpeed.speed.toFixed(2)} times the moves`,
      against: describe(bySpeed.peer),
      target: { words: "at least 1.3 times", isMet: bySpeed.speed >= 1.3 },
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
      target: { words: "at least 0.35 times", isMet: cost.perSecond / base.perSecond >= 0.35 },
    };
  });
}
