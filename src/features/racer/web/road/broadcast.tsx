import { useElementSize } from "@mantine/hooks";
import { type ReactNode, useState } from "react";
import { must } from "#kernel/must.ts";
import { clamp } from "#kernel/numbers.ts";
import { formatNumber, t } from "#platform/public/ui.ts";
import { type Frame, useCanvas } from "#play/public/client.ts";
import { around, type Course } from "../../rules/driving/course.ts";
import { GAS } from "../../rules/driving/tuning.ts";
import { finishOf, gapMs, lapOf, orderOf, type RaceState, raceMs } from "../../rules/racing/state.ts";
import { formatLap } from "../driving/times.ts";
import type { Shot } from "./camera.ts";
import { Director, type News } from "./director.ts";
import { createDriveSound, type DriveSound, playCue } from "./drive-sound.ts";
import { createField, type Entrant, type Field, lightsOf } from "./race.ts";
import classes from "./road.module.css";
import { createRoadView, type RoadView } from "./road-view.ts";
import { StartLights } from "./start-lights.tsx";

const ROUND_OF_SHOTS: Shot[] = ["chase", "beside", "chase", "headOn"];
/** In milliseconds. A fight is announced if its gap is less than `close`. */
const PACE = { captions: 500, news: 3000, close: 1200 };

export interface ShownHeat {
  race: RaceState;
  entrants: readonly Entrant[];
  /** Such as "Heat 2". Another name for the first heat is another race. */
  name: string;
}

interface Row extends Entrant {
  car: number;
  figure: string;
  isHome: boolean;
  isShown: boolean;
}

interface Captions {
  name: string;
  lap: string;
  lights?: number;
  rows: Row[];
  line?: { text: string; isNews: boolean };
  /** Who leads each of the others. */
  elsewhere: { name: string; leader: Entrant }[];
}

const formatTenths = (ms: number): string => `+${formatNumber(Math.round(ms / 100) / 10)}`;

function say(news: News, heats: readonly ShownHeat[]): string {
  const { entrants, name: heat } = must(heats[news.heat]);
  const { name } = must(entrants[news.car]);
  if (news.kind === "win")
    return heats.length > 1 ? t("{heat}: {name} wins!", { heat, name }) : t("{name} wins!", { name });
  const values = { name, other: must(entrants[news.passed]).name, place: news.place };
  return news.place === 1
    ? t("{name} takes the lead from {other}!", values)
    : t(
        "{name} passes {other} for {place, selectordinal, one {#st} two {#nd} few {#rd} other {#th}}",
        values,
      );
}

function captionsOf(heats: readonly ShownHeat[], { fight }: Director, news?: string): Captions {
  const { race, entrants, name } = must(heats[fight.heat]);
  const order = orderOf(race);
  const leader = must(race.cars[must(order[0])]);
  const isOn = raceMs(race) > 0;
  const rows = order.map((car, at): Row => {
    const racer = must(race.cars[car]);
    const finish = finishOf(race, racer);
    const gap = at === 0 ? (finish ? formatLap(finish) : "") : formatTenths(gapMs(race, racer, leader));
    const isShown = isOn && (car === fight.car || car === fight.ahead);
    return { ...must(entrants[car]), car, figure: isOn ? gap : "", isHome: finish !== undefined, isShown };
  });
  const [chaser, chased] = [must(race.cars[fight.car]), race.cars[fight.ahead ?? -1]];
  const battle =
    isOn && chased && gapMs(race, chaser, chased) < PACE.close
      ? t(
          "Battle for {place, selectordinal, one {#st} two {#nd} few {#rd} other {#th}}: {ahead} and {behind}",
          {
            place: chased.place,
            ahead: must(entrants[fight.ahead ?? -1]).name,
            behind: must(entrants[fight.car]).name,
          },
        )
      : undefined;
  const text = news ?? battle;
  return {
    name,
    lap: t("Lap {lap} of {laps}", { lap: lapOf(race, leader), laps: race.setup.laps }),
    lights: lightsOf(race),
    rows,
    line: text ? { text, isNews: Boolean(news) } : undefined,
    elsewhere: heats.flatMap((heat, at) =>
      at === fight.heat ? [] : { name: heat.name, leader: must(heat.entrants[must(orderOf(heat.race)[0])]) },
    ),
  };
}

/** Follows the heats from frame to frame. */
class Coverage {
  private readonly road: RoadView;
  private readonly sound: DriveSound = createDriveSound();
  private director = new Director();
  private field: Field = createField();
  private last: { name: string; ms: number; lights?: number } | undefined;
  private news: { text: string; leftMs: number; isWin: boolean } | undefined;
  private sinceMs = 0;

  constructor(
    canvas: HTMLCanvasElement,
    course: Course,
    private readonly show: (captions: Captions) => void,
  ) {
    this.road = createRoadView(canvas, course, "television");
  }

  private caption(heats: readonly ShownHeat[]): void {
    const { cuts } = this.director;
    const [latest] = this.director.watch(heats);
    if (this.director.cuts !== cuts) {
      this.road.reset(around(ROUND_OF_SHOTS, this.director.cuts));
      this.field = createField();
    }
    if (this.news) this.news.leftMs -= this.sinceMs;
    const leftMs = this.news?.leftMs ?? 0;
    if (leftMs <= 0) this.news = undefined;
    const isWin = latest?.kind === "win";
    const mayInterrupt = !this.news || (!this.news.isWin && leftMs < PACE.news / 2);
    if (latest && (isWin || (mayInterrupt && latest.heat === this.director.fight.heat))) {
      this.news = { text: say(latest, heats), leftMs: PACE.news, isWin };
      playCue(isWin ? "finish" : "ahead");
    }
    this.sinceMs = 0;
    this.show(captionsOf(heats, this.director, this.news?.text));
  }

  draw(heats: readonly ShownHeat[], { milliseconds, reducesMotion }: Frame): void {
    const { name, race: first } = must(heats[0]);
    const [ms, lights, last] = [raceMs(first), lightsOf(first), this.last];
    // A replay may have been wound back.
    const isNew = last?.name !== name || ms < last.ms - PACE.news;
    if (isNew) {
      [this.director, this.field, this.news] = [new Director(), createField(), undefined];
      this.director.fight = { heat: 0, car: Math.min(2, first.cars.length - 1) };
      this.road.reset("beside");
    }
    if (!isNew && lights !== last.lights && lights !== undefined) playCue(lights ? "countdown" : "go");
    this.sinceMs += milliseconds;
    if (isNew || lights !== last.lights || this.sinceMs >= PACE.captions) this.caption(heats);
    this.last = { name, ms, lights };

    const { race, entrants } = must(heats[this.director.fight.heat]);
    const { car, rivals } = this.field(race, entrants, this.director.fight.car);
    const { ahead = -1, car: followed } = this.director.fight;
    const chased = rivals[ahead > followed ? ahead - 1 : ahead];
    this.road.draw({ seconds: milliseconds / 1000, car, rivals, chased, reducesMotion });
    if (milliseconds === 0 || ms === last?.ms) this.sound.stop();
    else this.sound.update(car.motion, car.pedals & GAS);
  }

  close(): void {
    this.road.close();
    this.sound.stop();
  }
}

interface BroadcastProps {
  course: Course;
  /** In each frame: the races that are run at once on that course. */
  heatsAfter(milliseconds: number): readonly ShownHeat[] | undefined;
  /** Over the picture. A size of 1 em suits its text. */
  children?: ReactNode;
}

/** Races as television shows them: the closest fight, the order, the map and the overtakes. It fills a positioned box. */
export function Broadcast({ course, heatsAfter, children }: BroadcastProps): ReactNode {
  const [captions, setCaptions] = useState<Captions>();
  const { ref, width, height } = useElementSize();
  const { canvas } = useCanvas(
    (element) => new Coverage(element, course, setCaptions),
    (coverage, frame) => {
      const heats = heatsAfter(frame.milliseconds);
      if (heats) coverage.draw(heats, frame);
    },
    course,
  );

  return (
    <div
      ref={ref}
      className={classes.broadcast}
      style={{ fontSize: clamp(Math.min(width / 48, height / 30), 11, 40) }}
    >
      <canvas ref={canvas} role="img" aria-label={t("The race")} />
      {captions && (
        <>
          <section className={classes.tower} aria-label={t("The order")}>
            <header>
              <b>{captions.name}</b> {captions.lap}
            </header>
            <ol>
              {captions.rows.map(({ car, name, colour, figure, isHome, isShown }, at) => (
                <li key={car} data-shown={isShown} data-home={isHome}>
                  <b>{at + 1}</b>
                  <i style={{ background: colour }} />
                  <span>{name}</span>
                  <small>{figure}</small>
                </li>
              ))}
            </ol>
          </section>
          <ul className={classes.elsewhere}>
            {captions.elsewhere.map(({ name, leader }) => (
              <li key={name}>
                <small>{name}</small>
                <i style={{ background: leader.colour }} />
                <span>{leader.name}</span>
              </li>
            ))}
          </ul>
          {captions.line && (
            <p key={captions.line.text} className={classes.line} data-news={captions.line.isNews}>
              {captions.line.text}
            </p>
          )}
          <StartLights lit={captions.lights} />
        </>
      )}
      {children}
    </div>
  );
}
