// Draws the arena, whole or around one player. It is drawn in the figures' pixels, so the field grows as they shrink.
import type { LiveSeat } from "#kernel/live-game.ts";
import { must } from "#kernel/must.ts";
import { clamp } from "#kernel/numbers.ts";
import { playTone } from "#platform/public/client.ts";
import { t } from "#platform/public/ui.ts";
import { createFitter, type Fitter, type Frame } from "#play/public/client.ts";
import {
  canTake,
  isDashing,
  isPlaying,
  nearest,
  type Player,
  runnersOf,
  type State,
  TUNING,
} from "../../rules/arena/state.ts";
import type { Body, Happening, Monster, Point } from "../../rules/classic/state.ts";
import { ARENA, type Kind, PONDS, TICKS_PER_SECOND, UNIT } from "../../rules/classic/tuning.ts";
import { drawPond, groundOf, LANDS } from "../art/ground.ts";
import { drawPickup, ITEMS } from "../art/items.ts";
import { MONSTER_SPRITES } from "../art/monsters.ts";
import { INK, type Pen, penFor } from "../art/pen.ts";
import { CATCHABLE_COLOR, drawCatchable, drawPlayer } from "../art/runners.ts";
import { SOUNDS, type Sound } from "../sound/sounds.ts";
import { Effects } from "../stage/effects.ts";
import { headingOf, WIDE } from "../stage/view.ts";

/** What caught players become, by seat, with the scale that makes each as large as it counts. */
const FORMS: [Kind, number][] = [
  ["imp", 1.05],
  ["eye", 1],
  ["boar", 0.9],
  ["spider", 1],
  ["golem", 0.75],
];
const DANGER = "#ff4757";
/** A phone shows about this many of the figures' pixels. */
const CLOSE_UP_AREA = 440 * 760;
/** The close-up may look this far past the field's edge, so that no player is under the panel, the news or a thumb. */
const OVERSHOOT = { x: 90, y: 160 };
const POINTER = "M14 0-9-12-4 0-9 12Z";
const OWN_MARK = "M0 8-9-6H9Z";
const LONGEST_NAME = 12;

export function colorOf(seat: number): string {
  return `hsl(${Math.round(seat * 137.5 + 20) % 360} 95% 76%)`;
}

export function nameOf(seats: readonly LiveSeat[], seat: number): string {
  return seats[seat]?.name || t("Bot {number}", { number: seat + 1 });
}

function shortened(name: string): string {
  const letters = [...name];
  return letters.length > LONGEST_NAME ? `${letters.slice(0, LONGEST_NAME - 1).join("")}…` : name;
}

export interface Shown {
  state: State;
  seats: readonly LiveSeat[];
  /** The viewer's. */
  seat: number | undefined;
  isCloseUp: boolean;
  isHeard: boolean;
}

type Seen = Pick<Player, "isMonster" | "gains" | "pickups" | "hasShield" | "rest">;

export class Stage {
  private effects = new Effects();
  private seen: { hunt: number; wild: number; players: Seen[] } | undefined;
  private labels: { seats: Shown["seats"]; names: string[] } | undefined;
  private time = 0;
  private readonly pen: Pen;
  private readonly fit: Fitter;

  constructor(element: HTMLCanvasElement) {
    this.pen = penFor(element);
    this.fit = createFitter(element);
  }

  /** After a jump in time. */
  reset(): void {
    [this.effects, this.seen] = [new Effects(), undefined];
  }

  /** Starts the bursts and sounds for whatever has changed since the last frame. A phone plays only its own player's. */
  private notice({ state, seat, isCloseUp, isHeard }: Shown): void {
    const { seen, effects } = this;
    const players = state.players.map(({ isMonster, gains, pickups, hasShield, rest }) => ({
      isMonster,
      gains,
      pickups,
      hasShield,
      rest,
    }));
    this.seen = { hunt: state.hunt, wild: state.wild.length, players };
    if (!seen) return;
    const sounds = new Set<Sound>();
    if (state.hunt !== seen.hunt) sounds.add("level");
    for (const { kind } of state.wild.slice(seen.wild)) sounds.add(kind);
    for (const player of state.players) {
      const [before, isOwn] = [must(seen.players[player.id]), player.id === seat];
      const at = { x: (player.x * 100) / state.size, y: (player.y * 100) / state.size };
      const show = (happening: Happening, sound: Sound): void => {
        const { shake, pain } = effects;
        effects.add(happening);
        if (!isOwn) Object.assign(effects, { shake, pain });
        if (isOwn || !isCloseUp) sounds.add(sound);
      };
      if (player.gains > before.gains) show({ what: "catch", ...at, points: player.lastGain }, "catch");
      if (player.pickups > before.pickups) show({ what: "pickup", ...at, item: player.lastPickup }, "pickup");
      if (player.isMonster && !before.isMonster) show({ what: "hurt", ...at }, "hurt");
      if (state.hunt !== seen.hunt) effects.add({ what: "hit", ...at, kind: "slime", id: -1 });
      if (!player.hasShield && before.hasShield) show({ what: "hit", ...at, kind: "slime", id: -1 }, "hit");
      if (isOwn && isDashing(player) && before.rest < TUNING.dash.rest / 2) sounds.add("blink");
    }
    if (isHeard) for (const sound of sounds) playTone(SOUNDS[sound]);
  }

  private drawPlayer(player: Player, isOwn: boolean): void {
    const { pen } = this;
    const [heading, time] = [headingOf(WIDE, player), this.time + 7 * player.id];
    pen.at({ y: 15, tall: 0.42 }, () => {
      pen.spot(0, 0, 22, 22, player.isMonster ? `${DANGER}99` : "#1a143050");
      pen.ring(0, 0, 22, player.isMonster ? DANGER : colorOf(player.id), isOwn ? 7 : 4.5);
    });
    if (isDashing(player) || (player.boost > 0 && player.isMoving))
      pen.at(
        { turn: Math.atan2(heading.y, heading.x), wide: isDashing(player) ? 1.5 : 0.9, alpha: 0.75 },
        () =>
          pen.line("M-16-10H-36M-19 0H-48M-16 10H-33", isDashing(player) ? "#ffffff" : ITEMS.blue.color, 4),
      );
    const alpha = player.safety > 0 && !player.isMonster ? 0.65 + Math.sin(time / 3.5) * 0.25 : 1;
    pen.at({ alpha, turn: player.stunned > 0 ? Math.sin(time / 2) / 4 : 0 }, () => {
      const [kind, size] = must(FORMS[player.id % FORMS.length]);
      if (player.isMonster)
        pen.at({ size }, () => MONSTER_SPRITES[kind](pen, { ...heading, time: player.isMoving ? time : 0 }));
      else drawPlayer(pen, { ...heading, time }, player.isMoving, "fist", Math.atan2(heading.y, heading.x));
    });
    if (player.hasShield) {
      pen.spot(0, -2, 29, 29, "#ffffff38");
      pen.ring(0, -2, 29, "#ffffff", 2.5);
    }
    if (player.isDoubled) pen.text("×2", 26, -8, 17, "#ff6b6b");
  }

  private drawWild(monster: Monster): void {
    const { pen } = this;
    const grown = 1 - monster.emerging / TUNING.wild.emerge;
    pen.spot(0, 16, 22, 9, `${DANGER}99`);
    if (monster.emerging > 0) pen.ring(0, 0, 20 + 2 * monster.emerging, DANGER, 4);
    pen.at({ size: 0.3 + grown * 0.7, turn: monster.stunned > 0 ? Math.sin(this.time / 2) / 4 : 0 }, () =>
      MONSTER_SPRITES[monster.kind](pen, { ...headingOf(WIDE, monster), time: monster.age }),
    );
  }

  private drawField(
    { state, seat, isCloseUp }: Shown,
    scale: number,
    sharpness: number,
    isInSight: (place: Point) => boolean,
  ): void {
    const { pen, time } = this;
    // From the back of a room, a crowd's figures would be too small at their true size.
    const size = isCloseUp ? 1 : scale ** 0.3;
    const land = must(LANDS[state.hunt % LANDS.length]);
    const placeOf = ({ x, y }: Point): Point => ({ x: (x * scale) / UNIT, y: (y * scale) / UNIT });
    pen.at({ size: scale }, () => {
      pen.canvas.drawImage(groundOf(land, sharpness), 0, 0, ARENA.width, ARENA.height);
      for (const pond of must(PONDS[state.layout]))
        pen.at(pond, () => drawPond(pen, land, pond.radius, time + pond.x));
    });
    const own = seat === undefined ? undefined : state.players[seat];
    for (const pickup of state.pickups) {
      const isFading = pickup.life < 2 * TICKS_PER_SECOND;
      const alpha =
        own && !canTake(own, pickup.item) ? 0.35 : isFading ? pickup.life / (2 * TICKS_PER_SECOND) : 1;
      if (pickup.life > 0)
        pen.at({ ...placeOf(pickup), alpha, size: 0.85 * size }, () => drawPickup(pen, pickup.item, time));
    }
    const figures: [Body, () => void][] = [
      ...state.players.map((player): [Body, () => void] => [
        player,
        () => this.drawPlayer(player, player === own),
      ]),
      ...state.wild.map((monster): [Body, () => void] => [monster, () => this.drawWild(monster)]),
    ];
    for (const rabbit of state.rabbits.filter(({ away }) => away === 0))
      figures.push([
        rabbit,
        () => {
          pen.spot(0, 0, 36, 36, "#fff3a350");
          pen.at({ alpha: 1 - (time % 50) / 50 }, () =>
            pen.ring(0, 0, 36 + (time % 50) / 2, CATCHABLE_COLOR, 3),
          );
          pen.at({ size: 1.15 }, () =>
            drawCatchable(pen, { ...headingOf(WIDE, rabbit), time }, rabbit.isFleeing),
          );
        },
      ]);
    for (const [body, draw] of figures.sort(([a], [b]) => a.y - b.y))
      if (isInSight(placeOf(body))) pen.at({ ...placeOf(body), size }, draw);
  }

  private drawNames(
    { state, seats, seat, isCloseUp }: Shown,
    scale: number,
    zoom: number,
    isInSight: (place: Point) => boolean,
  ): void {
    const { pen } = this;
    if (this.labels?.seats !== seats)
      this.labels = { seats, names: seats.map((_, at) => shortened(nameOf(seats, at))) };
    const size = isCloseUp ? 13 : Math.max(19, 10 / zoom);
    const written: (Point & { half: number })[] = [];
    // Where names would overlap, the runners' are the ones that are written.
    for (const player of [...state.players].sort((a, b) => Number(a.isMonster) - Number(b.isMonster))) {
      const name = this.labels.names[player.id] ?? "";
      const place = {
        x: (player.x * scale) / UNIT,
        y: (player.y * scale) / UNIT - 30 - size / 2,
        half: name.length * size * 0.24,
      };
      if (!isInSight(place)) continue;
      if (!isCloseUp) place.y = Math.max(place.y, size / 2);
      if (player.id === seat)
        pen.at({ ...place, y: place.y - Math.abs(Math.sin(this.time / 10)) * 5, size: size / 11 }, () =>
          pen.shape(OWN_MARK, "#ffffff"),
        );
      else if (
        !written.some(
          ({ x, y, half }) => Math.abs(x - place.x) < half + place.half && Math.abs(y - place.y) < size * 0.7,
        )
      ) {
        written.push(place);
        pen.text(name, place.x, place.y, size, colorOf(player.id));
      }
    }
  }

  /** At the screen's edge, towards the nearest prey where that is out of sight. */
  private drawPointer(
    { state }: Shown,
    own: Player,
    toScreen: (place: Point) => Point,
    width: number,
    height: number,
  ): void {
    const prey = nearest<Point>(
      own,
      own.isMonster ? runnersOf(state) : state.rabbits.filter(({ away }) => away === 0),
    );
    if (!prey || !isPlaying(state)) return;
    const [from, to] = [toScreen(own), toScreen(prey)];
    if (to.x > 0 && to.x < width && to.y > 0 && to.y < height) return;
    const turn = Math.atan2(to.y - from.y, to.x - from.x);
    const reach = 78 + Math.sin(this.time / 6) * 4;
    this.pen.at({ x: from.x + Math.cos(turn) * reach, y: from.y + Math.sin(turn) * reach, turn }, () =>
      this.pen.shape(POINTER, own.isMonster ? "#ffffff" : CATCHABLE_COLOR),
    );
  }

  draw(shown: Shown, { milliseconds, reducesMotion }: Frame): void {
    const box = this.fit(milliseconds / 1000);
    if (!box) return;
    const { pen, effects } = this;
    const [{ state, seat }, { width, height }] = [shown, box];
    const ticks = (milliseconds * TICKS_PER_SECOND) / 1000;
    this.time += ticks;
    effects.pass(ticks);
    this.notice(shown);

    const scale = 100 / state.size;
    const field = { ...WIDE, width: ARENA.width * scale, height: ARENA.height * scale };
    const own = shown.isCloseUp && seat !== undefined ? state.players[seat] : undefined;
    const whole = Math.min(width / field.width, height / field.height);
    const zoom = own ? Math.max(whole, Math.sqrt((width * height) / CLOSE_UP_AREA)) : whole;
    function middle(axis: "x" | "y", side: number, pixels: number): number {
      const [place, half] = [own?.[axis], pixels / zoom / 2 - OVERSHOOT[axis]];
      return place === undefined || 2 * half >= side
        ? side / 2
        : clamp((place * scale) / UNIT, half, side - half);
    }
    const shake = reducesMotion ? 0 : effects.shake;
    const x = width / 2 - middle("x", field.width, width) * zoom + (Math.random() - 0.5) * 2 * shake;
    const y = height / 2 - middle("y", field.height, height) * zoom + (Math.random() - 0.5) * 2 * shake;
    const isInSight = (place: Point): boolean =>
      Math.abs(x + place.x * zoom - width / 2) < width / 2 + 70 * zoom &&
      Math.abs(y + place.y * zoom - height / 2) < height / 2 + 70 * zoom;

    pen.canvas.imageSmoothingEnabled = box.isSmooth;
    pen.at({ size: box.ratio }, () => {
      pen.canvas.fillStyle = INK;
      pen.canvas.fillRect(0, 0, width + 1, height + 1);
      pen.at({ x, y, size: zoom }, () => {
        this.drawField(shown, scale, clamp(Math.ceil(zoom * scale * box.fullRatio), 1, 3), isInSight);
        this.drawNames(shown, scale, zoom, isInSight);
        effects.draw(pen, field);
      });
      const toScreen = (place: Point): Point => ({
        x: x + (place.x * scale * zoom) / UNIT,
        y: y + (place.y * scale * zoom) / UNIT,
      });
      if (own) this.drawPointer(shown, own, toScreen, width, height);
      if (effects.pain < 0.02) return;
      pen.canvas.fillStyle = `rgb(255 40 70 / ${effects.pain * 0.25})`;
      pen.canvas.fillRect(0, 0, width, height);
    });
  }
}
