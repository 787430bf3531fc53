import { must } from "#kernel/must.ts";
import { t } from "#platform/public/shared.ts";
import { isTakingAim } from "../../rules/classic/gaits.ts";
import { fullHealth } from "../../rules/classic/monsters.ts";
import { isWithin } from "../../rules/classic/space.ts";
import type { Monster, Point, State } from "../../rules/classic/state.ts";
import { isBossLevel } from "../../rules/classic/step.ts";
import { ARENA, PONDS, TICKS_PER_SECOND, TUNING } from "../../rules/classic/tuning.ts";
import { drawPond, groundOf, landOf } from "../art/ground.ts";
import { drawPickup, drawShot } from "../art/items.ts";
import { MONSTER_SPRITES } from "../art/monsters.ts";
import { INK, type Pen } from "../art/pen.ts";
import { drawCatchable, drawPlayer } from "../art/runners.ts";
import type { Effects } from "./effects.ts";
import { headingOf, placeBetween, placeOf, turned, type View } from "./view.ts";

/** What is on the screen: the game somewhere between two ticks. */
export interface Moment {
  before: State;
  now: State;
  /** From 0, which is `before`, to 1. */
  blend: number;
  /** In the arena's pixels. */
  aim: Point;
}

interface Scene extends Moment {
  pen: Pen;
  view: View;
  effects: Effects;
  time: number;
}

/** Something that stands in the arena. Those further down are drawn over those behind them. */
interface Figure extends Point {
  radius: number;
  draw(): void;
}

function monsterFigure({ pen, view, effects, before, now, blend, time }: Scene, monster: Monster): Figure {
  const { id, kind, emerging, wounds, age, stunned } = monster;
  const { radius } = TUNING.monsters[kind];
  const heading = headingOf(view, monster);
  const health = fullHealth(now, kind);
  const grown = 1 - emerging / TUNING.monster.emerge;
  function draw(): void {
    if (emerging > 0) pen.ring(0, 0, radius + emerging, "#ff4757", 4);
    if (isTakingAim(monster)) {
      pen.at({ turn: Math.atan2(heading.y, heading.x), size: radius / 20 }, () =>
        pen.patch("M20-13H110V-24L140 0 110 24V13H20Z", "#ff2e4d70"),
      );
    }
    pen.tint = effects.isFlashing(id) ? "#ffffff" : undefined;
    pen.at(
      { size: 0.3 + grown * 0.7, alpha: 0.3 + grown * 0.7, turn: stunned ? Math.sin(time / 2) / 5 : 0 },
      () => MONSTER_SPRITES[kind](pen, { ...heading, time: emerging || stunned ? age : age + blend }),
    );
    pen.tint = undefined;
    if (emerging > 0) return;
    const [width, top] = [radius * 2.2, -radius * 1.45 - 14];
    pen.bar(-width / 2 - 2, top - 2, width + 4, 9, INK);
    pen.bar(
      -width / 2,
      top,
      (width * (health - wounds)) / health,
      5,
      wounds * 2 < health ? "#7dff8a" : "#ff6b6b",
    );
  }
  const earlier = before.monsters.find((other) => other.id === id);
  return { ...placeBetween(view, earlier, monster, blend), radius, draw };
}

function playerFigure({ pen, view, before, now, blend, time, aim }: Scene): Figure {
  const place = placeBetween(view, before.player, now.player, blend);
  const target = turned(view, aim);
  const angle = Math.atan2(target.y - place.y, target.x - place.x);
  function draw(): void {
    const isDown = now.lives === 0;
    const alpha = now.safety > 0 && !isDown ? 0.6 + Math.sin(time / 3.5) * 0.3 : 1;
    pen.at({ alpha, turn: isDown ? 1.4 : 0 }, () =>
      drawPlayer(pen, { ...headingOf(view, now.player), time }, now.isMoving, now.weapon, angle),
    );
    if (!now.hasShield) return;
    pen.spot(0, -2, 30, 30, "#ffffff38");
    pen.ring(0, -2, 30 + Math.sin(time / 8), "#ffffff", 2.5);
  }
  return { ...place, radius: TUNING.player.radius, draw };
}

function figuresOf(scene: Scene): Figure[] {
  const { pen, view, before, now, blend, time } = scene;
  const { catchable } = now;
  const figures = [playerFigure(scene), ...now.monsters.map((monster) => monsterFigure(scene, monster))];
  if (!catchable) return figures;
  const { radius, alarmAt } = TUNING.catchable;
  function draw(): void {
    pen.spot(0, 0, 28, 28, "#fff3a340");
    drawCatchable(
      pen,
      { ...headingOf(view, must(catchable)), time },
      isWithin(must(catchable), now.player, alarmAt),
    );
    if (now.isDoubled) pen.text("×2", 24, -22, 18, "#ff6b6b");
  }
  return [...figures, { ...placeBetween(view, before.catchable, catchable, blend), radius, draw }];
}

function drawLand({ pen, view, now, time }: Scene): void {
  const land = landOf(now.level);
  pen.at({}, () => {
    if (view.isUpright) pen.canvas.transform(0, 1, 1, 0, 0, 0);
    pen.canvas.drawImage(groundOf(land), 0, 0, ARENA.width, ARENA.height);
  });
  for (const pond of must(PONDS[now.layout]))
    pen.at(turned(view, pond), () => drawPond(pen, land, pond.radius, time + pond.x));
}

function drawCountdown({ pen, view, now: { countdown, level } }: Scene): void {
  const isBoss = isBossLevel(level);
  const fresh = ((countdown - 1) % TICKS_PER_SECOND) / TICKS_PER_SECOND;
  pen.at({ x: view.width / 2, y: view.height / 2 - 190 }, () => {
    pen.text(t("Level {level}", { level }), 0, 0, 58, "#ffffff");
    const news =
      level === 1
        ? t("Catch the rabbit. Dodge the monster.")
        : isBoss
          ? t("The boss is coming!")
          : t(landOf(level).name);
    pen.text(news, 0, 48, 27, isBoss ? "#ff8fa3" : "#ffe9b0");
    pen.at({ y: 112, size: 1 + fresh ** 6 * 0.6, alpha: Math.min(1, fresh * 5) }, () =>
      pen.text(String(Math.ceil(countdown / TICKS_PER_SECOND)), 0, 0, 76, "#ffd23f"),
    );
  });
}

export function drawScene(pen: Pen, view: View, effects: Effects, moment: Moment): void {
  const { before, now, blend, aim } = moment;
  const time = now.tick + blend;
  const scene = { ...moment, pen, view, effects, time };
  const figures = figuresOf(scene).sort((a, b) => a.y - b.y);
  drawLand(scene);
  for (const pickup of now.pickups) pen.at(placeOf(view, pickup), () => drawPickup(pen, pickup.item, time));
  for (const { x, y, radius } of figures) pen.spot(x, y + radius, radius, radius / 3, "#1a143040");
  for (const figure of figures) pen.at(figure, figure.draw);
  for (const shot of now.shots) {
    const { x, y } = headingOf(view, shot);
    const earlier = before.shots.find(({ id }) => id === shot.id);
    pen.at({ ...placeBetween(view, earlier, shot, blend), turn: Math.atan2(y, x) }, () =>
      drawShot(pen, shot.weapon, TUNING.weapons[shot.weapon].radius, time),
    );
  }
  effects.draw(pen, view);
  if (now.countdown > 0) drawCountdown(scene);
  if (now.isOver) return;
  pen.at({ ...turned(view, aim), alpha: 0.8 }, () => {
    // The ring closes in as the next shot comes due.
    pen.ring(0, 0, 7 + (now.reload / TUNING.shot.every) * 9, "#ffffff", 2);
    pen.ball(0, 0, 3, 3, "#ffffff");
  });
}
