import { must } from "#kernel/must.ts";
import { bonusOf, heal } from "./build.ts";
import { hasRule } from "./danger-levels.ts";
import { isShorter, type Point, wayAlong } from "./geometry.ts";
import { groundOf, walk } from "./ground.ts";
import { openChest } from "./picks.ts";
import { holds } from "./relics.ts";
import { isBoss, stunAll } from "./spawning.ts";
import { earn, type Monster, type Pickup, type PickupKind, roll, rollOne, type Survival } from "./state.ts";
import { SURVIVAL } from "./tuning.ts";

const { pickups: PICKUPS } = SURVIVAL;

function drop(run: Survival, kind: PickupKind, at: Point): void {
  if (kind === "heart" && holds(run, "fang")) return;
  const { x, y } = walk(groundOf(run.arena), at.x, at.y, 0, 0, 10);
  // On a full field the oldest coin joins the new one, so none is lost.
  const oldest =
    kind === "coin" && run.pickups.length >= PICKUPS.mostCoins
      ? run.pickups.findIndex((each) => each.kind === "coin")
      : -1;
  const [joined] = oldest < 0 ? [] : run.pickups.splice(oldest, 1);
  run.pickups.push({ kind, x, y, worth: 1 + (joined?.worth ?? 0), isPulled: false });
}

export function dropLoot(run: Survival, monster: Monster): void {
  if (monster.hasChest) drop(run, "chest", { x: monster.x, y: monster.y - 30 });
  if (monster.kind === "mite") {
    if (monster.id % PICKUPS.miteCoinOneIn === 0) drop(run, "coin", monster);
  } else if (monster.isElite || isBoss(monster)) {
    if (!monster.isElite || !hasRule(run, "twins")) drop(run, "heart", { x: monster.x - 20, y: monster.y });
    drop(run, rollOne<PickupKind>(run, "rest", ["magnet", "freeze"]), { x: monster.x + 20, y: monster.y });
  } else drop(run, roll(run, "rest", PICKUPS.heartOneIn) === 0 ? "heart" : "coin", monster);
}

function collect(run: Survival, { kind, worth }: Pickup): void {
  if (kind === "coin") {
    run.coins += worth;
    if (holds(run, "glove")) run.coinsToStrike += worth;
    earn(run, worth * SURVIVAL.points.coin);
    run.goldenIn -= worth * SURVIVAL.golden.away.perCoin;
  }
  if (kind === "heart") heal(run, PICKUPS.heals);
  if (kind === "magnet") for (const each of run.pickups) each.isPulled ||= each.kind === "coin";
  if (kind === "freeze") stunAll(run, PICKUPS.freeze);
  if (kind === "chest") {
    run.offer = openChest(run);
    run.offers++;
  }
  run.news?.push({ what: "pickup", kind });
}

export function gatherPickups(run: Survival): void {
  const { pickups } = run;
  const reach = PICKUPS.reach * (1 + bonusOf(run, "magnet"));
  const reached: Pickup[] = [];
  // There is one offer at a time, so a chest waits for its turn.
  let isOffering = run.offer !== undefined;
  const { x, y } = run.player;
  for (let at = 0; at < pickups.length; at++) {
    const pickup = must(pickups[at]);
    const dx = x - pickup.x;
    const dy = y - pickup.y;
    if (dx * dx + dy * dy > reach * reach && !pickup.isPulled) continue;
    if (pickup.kind === "chest" && isOffering) continue;
    const way = wayAlong(dx, dy);
    pickup.isPulled = true;
    pickup.x += way.x * PICKUPS.speed;
    pickup.y += way.y * PICKUPS.speed;
    if (!isShorter(pickup.x - x, pickup.y - y, SURVIVAL.player.radius)) continue;
    isOffering ||= pickup.kind === "chest";
    reached.push(...pickups.splice(at--, 1));
  }
  if (reached.length > 0) for (const pickup of reached) collect(run, pickup);
}
