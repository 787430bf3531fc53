// What cars do to each other. Whoever drives into another bears the cost, so ramming never pays.
import { clamp, lengthOf } from "#kernel/numbers.ts";
import type { Motion } from "../driving/car.ts";
import { TICK_RATE } from "../driving/tuning.ts";
import type { Racer } from "./state.ts";
import { RACING } from "./tuning.ts";

const { half, radius } = RACING.body;
const REACH = 2 * (half + radius);
const FELT_FROM = 1.5;

/** How far ahead of a car's middle its line comes nearest to a spot. */
function nearestOn({ x, y, hx, hy }: Motion, toX: number, toY: number): number {
  return clamp((toX - x) * hx + (toY - y) * hy, -half, half);
}

function damageAt(speed: number, rate: number): number {
  return Math.max(0, speed - RACING.damage.from) * rate;
}

export function takeWallDamage(car: Racer): void {
  car.damage += damageAt(car.motion.hit, RACING.damage.wall);
}

/** (nx, ny) points from the hitter to the victim. Neither is spun, and the victim is never slowed by much. */
function hit(hitter: Racer, victim: Racer, nx: number, ny: number, closing: number): void {
  const { shove, mostShove, bounce, loss, ramming } = RACING.contact;
  const [one, other] = [hitter.motion, victim.motion];
  const given = Math.min(
    mostShove,
    (closing * shove * hitter.handling.traits.mass) / victim.handling.traits.mass,
  );
  const taken = closing * (1 + bounce) - given;
  other.vx += nx * given;
  other.vy += ny * given;
  const kept = Math.max(0, 1 - (closing * loss) / Math.max(lengthOf(one.vx, one.vy), 8));
  one.vx = (one.vx - nx * taken) * kept;
  one.vy = (one.vy - ny * taken) * kept;

  const damage = damageAt(closing, RACING.damage.contact);
  hitter.damage += damage;
  victim.damage += damage * RACING.damage.victim;
  hitter.bump = closing;
  victim.bump = closing;
  if (closing > FELT_FROM) for (const car of [hitter, victim]) car.bumps++;
  if (closing < ramming.from) return;
  hitter.penalty = Math.round(ramming.seconds * TICK_RATE);
  hitter.isGhost = true;
  one.boost = 0;
}

export function collide(first: Racer, second: Racer): void {
  const [a, b] = [first.motion, second.motion];
  if (Math.abs(a.x - b.x) > REACH || Math.abs(a.y - b.y) > REACH || first.isGhost || second.isGhost) return;
  const guess = nearestOn(a, b.x, b.y);
  const onB = nearestOn(b, a.x + a.hx * guess, a.y + a.hy * guess);
  const [bx, by] = [b.x + b.hx * onB, b.y + b.hy * onB];
  const onA = nearestOn(a, bx, by);
  const [dx, dy] = [bx - a.x - a.hx * onA, by - a.y - a.hy * onA];
  const distance = lengthOf(dx, dy);
  if (distance >= 2 * radius) return;
  const [nx, ny] = distance > 0.01 ? [dx / distance, dy / distance] : [-a.hy, a.hx];

  const [aTowards, bTowards] = [a.vx * nx + a.vy * ny, -(b.vx * nx + b.vy * ny)];
  const isFirsts = aTowards >= bTowards;
  const parting = Math.min(2 * radius - distance, RACING.contact.mostParting);
  const share = isFirsts ? 1 - RACING.contact.shove : RACING.contact.shove;
  a.x -= nx * parting * share;
  a.y -= ny * parting * share;
  b.x += nx * parting * (1 - share);
  b.y += ny * parting * (1 - share);

  const closing = aTowards + bTowards;
  // Cars lie this deep in each other only when one has just stopped being a ghost, which is no collision.
  if (closing <= 0 || 2 * radius - distance > closing / TICK_RATE + 2 * RACING.contact.mostParting) return;
  if (isFirsts) hit(first, second, nx, ny, closing);
  else hit(second, first, -nx, -ny, closing);
}

function isInWake({ x, y, vx, vy }: Motion, leader: Motion): boolean {
  const { reach, width, slowest } = RACING.slipstream;
  const [dx, dy] = [leader.x - x, leader.y - y];
  if (Math.abs(dx) > reach || Math.abs(dy) > reach) return false;
  const speed = lengthOf(leader.vx, leader.vy);
  if (speed < slowest || vx * leader.vx + vy * leader.vy < slowest * speed) return false;
  const behind = (dx * leader.vx + dy * leader.vy) / speed;
  return behind > 2 * half && behind < reach && Math.abs(dx * leader.vy - dy * leader.vx) / speed < width;
}

export function followWakes(car: Racer, cars: readonly Racer[]): void {
  const { buildSeconds, fadeSeconds } = RACING.slipstream;
  const isTowed = !car.isGhost && cars.some((other) => !other.isGhost && isInWake(car.motion, other.motion));
  car.tow = clamp(car.tow + (isTowed ? 1 / buildSeconds : -1 / fadeSeconds) / TICK_RATE, 0, 1);
}
