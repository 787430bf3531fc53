import { clamp } from "#kernel/numbers.ts";
import { t } from "#platform/public/shared.ts";
import type { Happening, Point } from "../../rules/classic/state.ts";
import { ITEMS } from "../art/items.ts";
import { MONSTER_COLORS } from "../art/monsters.ts";
import { type Pen, TAU } from "../art/pen.ts";
import { CATCHABLE_COLOR } from "../art/runners.ts";
import { placeOf, type View } from "./view.ts";

interface Effect {
  at: Point;
  age: number;
  /** In ticks. */
  life: number;
  /** How far it keeps from the edges, so that it can be read. */
  margin: number;
  /** `done` goes from 0 to 1. */
  draw(pen: Pen, done: number): void;
}

const SPARK = "M0-7 2-2 7 0 2 2 0 7-2 2-7 0-2-2Z";
const FLASH_TICKS = 7;

const eased = (done: number): number => 1 - (1 - done) ** 3;

/** Bursts, flashes and shakes: all that is seen but is no part of the rules. */
export class Effects {
  private effects: Effect[] = [];
  private flashes = new Map<number, number>();
  private time = 0;
  /** In pixels. */
  shake = 0;
  /** How red the screen is from a lost life, from 0 to 1. */
  pain = 0;

  private burst(at: Point, color: string, count: number, reach: number): void {
    const sparks = Array.from({ length: count }, () => ({
      turn: Math.random() * TAU,
      far: reach * (0.4 + Math.random()),
      size: 0.6 + Math.random(),
    }));
    this.effects.push({
      at,
      age: 0,
      life: 34,
      margin: 0,
      draw(pen, done) {
        pen.ring(0, 0, eased(done) * reach, color, 7 * (1 - done) ** 2 + 0.01);
        for (const { turn, far, size } of sparks) {
          const [x, y] = [Math.cos(turn) * far * eased(done), Math.sin(turn) * far * eased(done)];
          pen.at({ x, y, turn: turn + done * 3, size: size * (1 - done) }, () =>
            pen.patch(SPARK, size > 1.3 ? "#fff" : color),
          );
        }
      },
    });
  }

  private say(at: Point, words: string, color: string, size = 26): void {
    const draw: Effect["draw"] = (pen, done) =>
      pen.at(
        { y: -14 - eased(done) * 34, size: Math.min(1, 0.5 + done * 6), alpha: Math.min(1, (1 - done) * 4) },
        () => pen.text(words, 0, 0, size, color),
      );
    this.effects.push({ at, age: 0, life: 70, margin: 70, draw });
  }

  add(happening: Happening): void {
    switch (happening.what) {
      case "catch":
        this.burst(happening, CATCHABLE_COLOR, 22, 80);
        this.say(happening, `+${happening.points}`, CATCHABLE_COLOR, 32);
        this.shake = Math.max(this.shake, 3);
        break;
      case "hit":
        this.burst(happening, "#ffffff", 6, 34);
        this.flashes.set(happening.id, this.time + FLASH_TICKS);
        break;
      case "kill": {
        const isBoss = happening.kind === "boss";
        this.burst(happening, MONSTER_COLORS[happening.kind], isBoss ? 60 : 20, isBoss ? 190 : 70);
        if (happening.points > 0) this.say(happening, `+${happening.points}`, "#ffffff", isBoss ? 48 : 26);
        this.shake = Math.max(this.shake, isBoss ? 12 : 4);
        break;
      }
      case "pickup":
        this.burst(happening, ITEMS[happening.item].color, 12, 52);
        this.say(
          happening,
          t("{item}!", { item: t(ITEMS[happening.item].name) }),
          ITEMS[happening.item].color,
        );
        break;
      case "blink":
        this.burst(happening, MONSTER_COLORS.imp, 10, 40);
        break;
      case "hurt":
      case "death":
        this.burst(happening, "#ff4757", 26, 100);
        this.shake = 9;
        this.pain = 1;
    }
  }

  isFlashing(monsterId: number): boolean {
    return this.flashes.has(monsterId);
  }

  pass(ticks: number): void {
    this.time += ticks;
    this.shake *= 0.86 ** ticks;
    this.pain *= 0.92 ** ticks;
    for (const effect of this.effects) effect.age += ticks;
    this.effects = this.effects.filter(({ age, life }) => age < life);
    for (const [id, until] of this.flashes) if (until < this.time) this.flashes.delete(id);
  }

  draw(pen: Pen, view: View): void {
    for (const { at, age, life, margin, draw } of this.effects) {
      const { x, y } = placeOf(view, at);
      pen.at({ x: clamp(x, margin, view.width - margin), y: Math.max(y, margin) }, () =>
        draw(pen, age / life),
      );
    }
  }
}
