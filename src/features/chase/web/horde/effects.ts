// Turns news into things to see, and lets them fade.
import { keepOnly } from "../../rules/survival/geometry.ts";
import { isBoss } from "../../rules/survival/spawning.ts";
import type { News, Survival } from "../../rules/survival/state.ts";
import { isEvolved } from "./arms.ts";
import type { Moment, Screen } from "./screen.ts";
import { COLORS } from "./sprites.ts";
import {
  type Animation,
  beam,
  flame,
  MOTES,
  NUMBERS,
  number,
  pop,
  ripple,
  spark,
  streak,
} from "./strikes.ts";

/** How many of each can be seen at once. More would hide the field, and cost frames. */
const MOST = { strikes: 24, pops: 24, numbers: 20, alarms: 16 };
type Layer = keyof typeof MOST;
const LARGE_HIT = 60;
const NUMBERS_A_FRAME = 3;
/** The share of a shake that is left after a second. */
const SETTLES = 0.0005;

export class Effects {
  /** In the field's pixels. */
  shake = 0;
  private readonly layers: Record<Layer, { animation: Animation; age: number; lasts: number }[]> = {
    strikes: [],
    pops: [],
    numbers: [],
    alarms: [],
  };

  private start(layer: Layer, lasts: number, animation: Animation): void {
    if (this.layers[layer].length < MOST[layer]) this.layers[layer].push({ animation, age: 0, lasts });
  }

  private jolt(shake: number): void {
    this.shake = Math.max(this.shake, shake);
  }

  private witness(run: Survival, news: News): void {
    const { x, y } = run.player;
    switch (news.what) {
      case "kill":
        this.start(isBoss(news) ? "alarms" : "pops", isBoss(news) ? 0.9 : 0.32, pop(news.kind, news));
        if (!news.isElite && !isBoss(news)) return;
        this.start("alarms", 0.7, ripple({ ...news, radius: news.radius * 5 }, COLORS.gold, MOTES.gold, 16));
        this.jolt(news.radius / 5);
        break;
      case "flame":
        this.start("strikes", 0.34, flame(news, isEvolved(run, "firegun")));
        break;
      case "beam":
        this.start("strikes", 0.28, beam(news, isEvolved(run, "laser")));
        break;
      case "spark":
        this.start("strikes", 0.26, spark(news.path, isEvolved(run, "spark") ? "#a9c8ff" : "#fff27a"));
        break;
      case "glove":
        this.start("strikes", 0.18, streak(news.path, COLORS.gold, 7));
        break;
      case "blink":
        this.start("alarms", 0.35, streak(news.path, COLORS.own, 34));
        break;
      case "keg":
        this.start("strikes", 0.36, ripple(news, "#ffb030", MOTES.fire, 9));
        break;
      case "brambles":
        this.start("alarms", 0.45, ripple(news, "#4cb860", MOTES.thorn, 20));
        break;
      case "slam":
        this.start("alarms", 0.4, ripple(news, COLORS.own, MOTES.dust, 14));
        this.jolt(5);
        break;
      case "phoenix":
        this.start("alarms", 0.9, ripple(news, COLORS.gold, MOTES.fire, 36));
        this.jolt(12);
        break;
      case "landing":
        this.start("alarms", 0.8, ripple({ ...news, radius: news.radius * 2 }, COLORS.white, MOTES.dust, 36));
        this.jolt(20);
        break;
      case "bubble":
        this.start("alarms", 0.4, ripple({ x, y, radius: 70 }, COLORS.frost, MOTES.own, 10));
        break;
      case "frost":
        this.start(
          "strikes",
          0.55,
          ripple(news, COLORS.frost, MOTES.frost, isEvolved(run, "frost") ? 36 : 18),
        );
        break;
      case "burst":
        this.start(
          "strikes",
          0.42,
          isEvolved(run, "mines")
            ? ripple(news, "#a8ffe8", MOTES.fairy, 12)
            : ripple(news, "#f5ecd0", MOTES.spores, 8),
        );
        break;
      case "blast":
        this.start("alarms", 0.4, ripple(news, COLORS.white, MOTES.blast, 12));
        this.jolt(news.radius / 25);
        break;
      case "hurt":
        this.start("alarms", 0.8, number(NUMBERS.hurt, -news.damage, { x, y: y - 50 }));
        this.jolt(6);
        break;
      case "boss":
        this.jolt(12);
        break;
      case "catch":
      case "picked":
        this.start("alarms", 0.6, ripple({ x, y, radius: 130 }, COLORS.gold, MOTES.gold, 14));
        break;
      case "pickup":
        if (news.kind === "heart")
          this.start("alarms", 0.5, ripple({ x, y, radius: 60 }, COLORS.health, MOTES.health, 8));
        else if (news.kind === "magnet" || news.kind === "freeze")
          this.start(
            "alarms",
            0.7,
            ripple({ x, y, radius: 420 }, COLORS.own, news.kind === "freeze" ? MOTES.frost : MOTES.own, 30),
          );
    }
  }

  /** Lets `seconds` pass, and then starts what the news calls for. */
  advance(screen: Screen, run: Survival, news: readonly News[], seconds: number): void {
    this.shake *= SETTLES ** seconds;
    for (const layer of Object.values(this.layers))
      keepOnly(layer, (effect) => {
        effect.age += seconds / effect.lasts;
        return effect.age < 1;
      });
    let numbers = 0;
    for (const each of news) {
      if (each.what !== "hit") this.witness(run, each);
      else if (screen.sees(each.x, each.y, 0) && numbers++ < NUMBERS_A_FRAME)
        this.start(
          "numbers",
          0.5,
          number(each.damage < LARGE_HIT ? NUMBERS.small : NUMBERS.large, each.damage, each),
        );
    }
  }

  draw(screen: Screen, layer: Layer, moment: Moment): void {
    for (const { animation, age } of this.layers[layer]) animation(screen, age, moment);
  }
}
