// Who comes when. Times are minutes into a full run.
import { must } from "#kernel/must.ts";
import { makeEntrance } from "./bosses.ts";
import { ARENAS } from "./cast.ts";
import { hasRule } from "./danger-levels.ts";
import { ahead, type Point } from "./geometry.ts";
import { isInField } from "./ground.ts";
import { distantSpot, makeRoom, openWay, rush, spawn, spawnRing } from "./spawning.ts";
import { rollOne, type Survival, stageOf, type WaveShape } from "./state.ts";
import { FULL_MINUTES, MINUTE, type MonsterKind, SECOND } from "./tuning.ts";
import { versionOf } from "./versions.ts";

/** One for each minute, and the last for the dragon. The king's minute is a lull. */
const TRICKLE: { perSecond: number; kinds: MonsterKind[] }[] = [
  { perSecond: 1.9, kinds: ["slime", "slime", "slime", "slime", "slime", "bat", "bat"] },
  { perSecond: 3.6, kinds: ["slime", "slime", "slime", "bat", "bat", "crab", "crab"] },
  { perSecond: 5.5, kinds: ["slime", "slime", "slime", "slime", "crab", "crab", "bat", "boar"] },
  { perSecond: 7.5, kinds: ["slime", "slime", "slime", "bat", "bat", "ghost", "ghost", "spider", "eye"] },
  { perSecond: 10, kinds: ["slime", "slime", "slime", "crab", "crab", "bat", "imp", "imp", "golem"] },
  { perSecond: 9, kinds: ["slime", "slime", "slime", "bat", "bat", "crab"] },
  { perSecond: 13, kinds: ["slime", "slime", "slime", "spider", "spider", "ghost", "bat", "bat", "boar"] },
  {
    perSecond: 16,
    kinds: ["slime", "slime", "slime", "slime", "crab", "crab", "bat", "bat", "imp", "eye", "golem"],
  },
  {
    perSecond: 19,
    kinds: ["slime", "slime", "slime", "bat", "bat", "bat", "ghost", "ghost", "spider", "imp", "boar"],
  },
  {
    perSecond: 23,
    kinds: [
      "slime",
      "slime",
      "slime",
      "slime",
      "bat",
      "bat",
      "crab",
      "crab",
      "ghost",
      "imp",
      "eye",
      "boar",
      "golem",
    ],
  },
  { perSecond: 12, kinds: ["slime", "slime", "bat", "crab"] },
];

const SET_PIECES: [minute: number, shape: WaveShape | "elite" | "boss", kind: MonsterKind, count?: number][] =
  [
    [0.45, "ring", "slime", 22],
    [0.9, "swarm", "bat", 16],
    [1.4, "elite", "slime"],
    [1.8, "wall", "crab", 16],
    [2.3, "pincer", "boar", 6],
    [2.7, "elite", "boar"],
    [3.1, "ring", "ghost", 20],
    [3.5, "swarm", "bat", 30],
    [3.9, "elite", "spider"],
    [4.3, "wall", "golem", 10],
    [4.6, "ring", "slime", 44],
    [5, "boss", "king"],
    [6.1, "pincer", "imp", 16],
    [6.5, "elite", "ghost"],
    [6.9, "wall", "boar", 18],
    [7.3, "ring", "crab", 40],
    [7.7, "elite", "golem"],
    [8.1, "swarm", "bat", 50],
    [8.5, "ring", "eye", 12],
    [8.8, "elite", "crab"],
    [9.1, "wall", "golem", 18],
    [9.5, "ring", "slime", 64],
  ];

/** Rings of them rise at the start, and a stream follows that has dried up by `untilMinute`. */
const MITES = {
  rings: [
    { radius: 250, count: 22 },
    { radius: 330, count: 30 },
    { radius: 420, count: 36 },
  ],
  perSecond: 4,
  untilMinute: 4,
};

/** Every second elite carries a chest, and so does the king. */
const CHESTS = SET_PIECES.filter(([, shape]) => shape === "elite")
  .filter((_, at) => at % 2 === 0)
  .concat(SET_PIECES.filter(([, shape]) => shape === "boss"));

const SHAPES = {
  ring: 380,
  from: 460,
  wall: { gap: 46, speed: 1.7, ticks: 420 },
  swarm: { gap: 26, speed: 4.2, ticks: 230 },
};

/** Ranks of `abreast` that face the player from that way. With a `march`, they go straight past. */
function spawnRanks(
  run: Survival,
  kind: MonsterKind,
  way: Point,
  count: number,
  abreast: number,
  gap: number,
  march?: { speed: number; ticks: number },
): void {
  for (let at = 0; at < count; at++) {
    const middle = ahead(run.player, way, SHAPES.from + Math.floor(at / abreast) * gap);
    const spot = ahead(middle, { x: -way.y, y: way.x }, ((at % abreast) - (abreast - 1) / 2) * gap);
    const monster = isInField(spot, 0) && spawn(run, kind, spot);
    if (monster && march) rush(monster, way, -march.speed, march.ticks);
  }
}

function spawnShape(run: Survival, shape: WaveShape, kind: MonsterKind, count: number): void {
  const way = openWay(run, "waves", SHAPES.from);
  if (shape === "ring") spawnRing(run, kind, run.player, SHAPES.ring, count);
  if (shape === "wall") spawnRanks(run, kind, way, count, count, SHAPES.wall.gap, SHAPES.wall);
  if (shape === "swarm") spawnRanks(run, kind, way, count, 5, SHAPES.swarm.gap, SHAPES.swarm);
  if (shape === "pincer")
    for (const side of [way, { x: -way.x, y: -way.y }])
      spawnRanks(run, kind, side, count / 2, 4, SHAPES.wall.gap);
  run.news?.push({ what: "wave", shape, kind });
}

function spawnLeader(run: Survival, what: "elite" | "boss", kind: MonsterKind, hasChest = false): void {
  const { hasEntrances, hasChests } = versionOf(run);
  const leader =
    what === "boss" && hasEntrances
      ? makeEntrance(run, kind)
      : spawn(run, kind, distantSpot(run, "waves"), what === "elite");
  if (leader) leader.hasChest = hasChest && hasChests;
  if (what === "elite" && hasRule(run, "twins")) spawn(run, kind, distantSpot(run, "waves"), true);
  run.news?.push({ what, kind });
}

function sendMites(run: Survival, stage: number): void {
  const { rings, perSecond, untilMinute } = MITES;
  if (run.tick === 1)
    for (const { radius, count } of rings) spawnRing(run, "mite", run.player, radius, count);
  for (run.mitesOwed += (perSecond * (1 - stage / untilMinute)) / SECOND; run.mitesOwed >= 1; run.mitesOwed--)
    spawn(run, "mite", distantSpot(run, "waves"));
}

export function sendWaves(run: Survival): void {
  const stage = stageOf(run);
  const bossAt = run.minutes * MINUTE;
  const { perSecond, kinds } = must(TRICKLE[run.tick >= bossAt ? FULL_MINUTES : Math.floor(stage)]);
  for (run.owed += perSecond / SECOND; run.owed >= 1; run.owed--) {
    makeRoom(run, 1);
    spawn(run, rollOne(run, "waves", [...kinds, ARENAS[run.arena].native]), distantSpot(run, "waves"));
  }

  if (stage < MITES.untilMinute && versionOf(run).hasMites) sendMites(run, stage);

  if (run.tick === bossAt && hasRule(run, "revenge")) spawnLeader(run, "boss", "king");
  if (run.tick === bossAt) spawnLeader(run, "boss", "dragon");
  const piece = SET_PIECES[run.setPieces];
  if (!piece || stage < piece[0]) return;
  const [, shape, kind, count = 1] = piece;
  run.setPieces++;
  makeRoom(run, count);
  if (shape === "elite" || shape === "boss") spawnLeader(run, shape, kind, CHESTS.includes(piece));
  else spawnShape(run, shape, kind, count);
}
