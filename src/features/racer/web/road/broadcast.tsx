import { useElementSize } from "@mantine/hooks";
import { type ReactNode, useState } from "react";
import { must } from "#kernel/must.ts";
import { clamp } from "#kernel/numbers.ts";
import { t } from "#platform/public/ui.ts";
import { type Frame, useCanvas } from "#play/public/client.ts";
import { type Playback, Replay, type ReplayView } from "#play/public/ui.ts";
import { around, type Course } from "../../rules/driving/course.ts";
import { GAS, TICK_RATE } from "../../rules/driving/tuning.ts";
import { finishOf, gapMs, isRaceOver, lapOf, orderOf, raceMs } from "../../rules/racing/state.ts";
import { formatLap, formatMilliseconds } from "../driving/times.ts";
import type { Shot } from "./camera.ts";
import { Director, type Heat, type News } from "./director.ts";
import { createDriveSound, type DriveSound, playCue } from "./drive-sound.ts";
import { createField, type Entrant, type Field, lightsOf } from "./race.ts";
import classes from "./road.module.css";
import { createRoadView, type RoadView } from "./road-view.ts";
import { StartLights } from "./start-lights.tsx";

const ROUND_OF_SHOTS: Shot[] = ["chase", "beside", "chase", "headOn"];
/** In milliseconds. A fight is announced if its gap is less than `close`. */
const PACE = { captions: 500, news: 3000, close: 1200 };

export interface ShownHeat extends Heat {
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

const formatTenths = (ms: number): string =>
  `+${formatMilliseconds(Math.round(Math.max(0, ms) / 100) * 100).slice(0, -2)}`;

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
  const { race, entrants, name, namedPlaces } = must(heats[fight.heat]);
  const order = orderOf(race).slice(0, namedPlaces);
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
  captions: Captions | undefined;
  private readonly road: RoadView;
  private readonly sound: DriveSound = createDriveSound();
  private director = new Director();
  private field: Field = createField();
  private last: { name: string; tick: number; lights?: number } | undefined;
  private news: { text: string; leftMs: number; isWin: boolean } | undefined;
  private sinceMs = 0;

  constructor(
    canvas: HTMLCanvasElement,
    course: Course,
    private readonly onCaptions?: (captions: Captions) => void,
  ) {
    this.road = createRoadView(canvas, course, "television");
  }

  private caption(heats: readonly ShownHeat[], isHeard: boolean): void {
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
      if (isHeard) playCue(isWin ? "finish" : "ahead");
    }
    this.sinceMs = 0;
    this.captions = captionsOf(heats, this.director, this.news?.text);
    this.onCaptions?.(this.captions);
  }

  draw(heats: readonly ShownHeat[], { milliseconds, reducesMotion }: Frame, isHeard = true): void {
    const { name, race: first } = must(heats[0]);
    const [tick, lights, last] = [
      Math.max(...heats.map(({ race }) => race.tick)),
      lightsOf(first),
      this.last,
    ];
    const isNew = last?.name !== name;
    if (isNew) {
      [this.director, this.field, this.news] = [new Director(), createField(), undefined];
      this.director.fight = { heat: 0, car: Math.min(2, first.cars.length - 1) };
      this.road.reset("beside");
    }
    if (isHeard && !isNew && lights !== last.lights && lights !== undefined)
      playCue(lights ? "countdown" : "go");
    this.sinceMs += milliseconds;
    if (isNew || lights !== last.lights || this.sinceMs >= PACE.captions) this.caption(heats, isHeard);
    this.last = { name, tick, lights };

    const { race, entrants } = must(heats[this.director.fight.heat]);
    const { car, rivals } = this.field(race, entrants, this.director.fight.car);
    const { ahead = -1, car: followed } = this.director.fight;
    const chased = rivals[ahead > followed ? ahead - 1 : ahead];
    this.road.draw({ seconds: milliseconds / 1000, car, rivals, chased, reducesMotion });
    if (!isHeard || isRaceOver(race) || tick === last?.tick) this.sound.stop();
    else this.sound.update(car.motion, car.pedals & GAS);
  }

  /** After a jump in time. */
  reset(): void {
    this.last = undefined;
  }

  close(): void {
    this.road.close();
    this.sound.stop();
  }
}

/** Over the picture, at a size that suits its box. */
function CaptionLayer({ captions }: { captions: Captions | undefined }): ReactNode {
  const { ref, width, height } = useElementSize();
  return (
    <div
      ref={ref}
      className={classes.captions}
      style={{ fontSize: clamp(Math.min(width / 52, height / 34), 11, 40) }}
    >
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
    </div>
  );
}

interface BroadcastProps {
  course: Course;
  /** In each frame: the races that are run at once on that course. */
  heatsAfter(milliseconds: number): readonly ShownHeat[] | undefined;
}

/** Races as television shows them: the closest fight, the order, the map and the overtakes. It fills a positioned box. */
export function Broadcast({ course, heatsAfter }: BroadcastProps): ReactNode {
  const [captions, setCaptions] = useState<Captions>();
  const { canvas } = useCanvas(
    (element) => new Coverage(element, course, setCaptions),
    (coverage, frame) => {
      const heats = heatsAfter(frame.milliseconds);
      if (heats) coverage.draw(heats, frame);
    },
    course,
  );
  return (
    <div className={classes.broadcast}>
      <canvas ref={canvas} role="img" aria-label={t("The race")} />
      <CaptionLayer captions={captions} />
    </div>
  );
}

interface BroadcastReplayProps {
  course: Course;
  playback: Playback;
  label: string;
  heatsNow(): readonly ShownHeat[];
}

/** The same for races that were recorded. */
export function BroadcastReplay({ course, playback, label, heatsNow }: BroadcastReplayProps): ReactNode {
  function open(canvas: HTMLCanvasElement): ReplayView & { coverage: Coverage } {
    const coverage = new Coverage(canvas, course);
    return {
      coverage,
      draw: (frame) => coverage.draw(heatsNow(), frame, frame.isHeard),
      reset: () => coverage.reset(),
      close: () => coverage.close(),
    };
  }
  return (
    <Replay playback={playback} ticksPerSecond={TICK_RATE} label={label} open={open}>
      {(view) => <CaptionLayer captions={view?.coverage.captions} />}
    </Replay>
  );
}
