// Runs in a page: the real screens, with bots at the wheel.
import "@fontsource-variable/nunito/index.css";
import "@fontsource/lilita-one/index.css";
import "@mantine/core/styles.css";
import { MantineProvider } from "@mantine/core";
import { noop } from "es-toolkit";
import type { ReactNode } from "react";
import { createRoot } from "react-dom/client";
import { MemoryRouter } from "react-router";
import { PAINT_NAMES, PAINTS } from "#art/cars/looks.ts";
import { ROAD_BODIES } from "#features/racer/rules/bodies.ts";
import { HOUSE_CAR } from "#features/racer/rules/driving/car.ts";
import { around, buildCourse } from "#features/racer/rules/driving/course.ts";
import { ghostOf, poseAt } from "#features/racer/rules/driving/ghost.ts";
import { medalLap } from "#features/racer/rules/driving/medal-laps.ts";
import { TRACKS } from "#features/racer/rules/driving/tracks.ts";
import { TICK_RATE } from "#features/racer/rules/driving/tuning.ts";
import { courseOf, newRace } from "#features/racer/rules/racing/state.ts";
import { stepRace } from "#features/racer/rules/racing/step.ts";
import { Cockpit } from "#features/racer/web/driving/play/drive-screen.tsx";
import { DrivingGame } from "#features/racer/web/driving/play/game.ts";
import classes from "#features/racer/web/driving/play/play.module.css";
import { RaceScreen } from "#features/racer/web/driving/play/race-screen.tsx";
import { localFeed } from "#features/racer/web/road/race.ts";
import { must } from "#kernel/must.ts";
import { range } from "#kernel/numbers.ts";
import { cssVariables, theme } from "#platform/ui/theme.ts";
import { useGame } from "#play/public/client.ts";
import { PlayScreen } from "#play/public/ui.ts";

const GHOSTS = 20;

const designOf = (track: string) => must(TRACKS.find(({ id }) => id === track)).design;
const colourOf = (at: number): string => PAINTS[around(PAINT_NAMES, at)];

function mount(screen: ReactNode): void {
  createRoot(document.body.appendChild(document.createElement("div"))).render(
    <MantineProvider theme={theme} cssVariablesResolver={cssVariables}>
      <MemoryRouter>{screen}</MemoryRouter>
    </MantineProvider>,
  );
}

/** A bot's lap among twenty ghosts, which is as many as a party shows a driver. */
export function showLap(track: string): void {
  const [course, inputs] = [buildCourse(designOf(track)), must(medalLap(track, "gold"))];
  const ghost = ghostOf(course, HOUSE_CAR, inputs);
  const ticks = inputs.flatMap(([count, steer, pedals]) =>
    range(count).map((): [number, number] => [steer, pedals]),
  );
  let tick = 0;
  const meet = () =>
    range(GHOSTS).flatMap((at) => {
      const pose = poseAt(ghost, (tick * 1000) / TICK_RATE + (at - 5) * 80);
      return pose ? { pose, colour: colourOf(at), label: `Driver ${at + 1}` } : [];
    });
  const game = new DrivingGame({
    course,
    figures: HOUSE_CAR,
    colour: colourOf(0),
    rivals: [],
    meet,
    onStart: noop,
    onFinish: noop,
  });
  // The countdown of a restart is 45 ticks.
  game.controls.read = () => ticks[tick++ - 45] ?? [0, 0];
  game.restart();
  function Lap(): ReactNode {
    const { screen, canvas } = useGame(game);
    return (
      <PlayScreen ref={screen} title="Lap" className={classes.screen}>
        <div className={classes.road}>
          <Cockpit game={game} canvas={canvas} />
        </div>
      </PlayScreen>
    );
  }
  mount(<Lap />);
}

/** Twelve cars, seen from the one at `own`, or as a spectator. It begins so many seconds in. */
export function showRace(track: string, own?: number, seconds = 0): void {
  const cars = range(12).map((at) => ({ figures: HOUSE_CAR, skill: 0.5 + at / 40 }));
  const race = newRace({ design: designOf(track), laps: 3, seed: 1, cars });
  for (const _ of range(Math.round(seconds * TICK_RATE))) stepRace(race, []);
  mount(
    <RaceScreen
      title="Race"
      course={courseOf(race)}
      laps={race.setup.laps}
      entrants={cars.map((_, at) => ({
        name: `Driver ${at + 1}`,
        colour: colourOf(at),
        body: around(ROAD_BODIES, at),
      }))}
      own={own}
      feed={localFeed(race, () => stepRace(race, []))}
      isLive
      isAssistedByDefault
      back={{ label: "Back", to: "/" }}
    />,
  );
}

export interface Frames {
  /** In milliseconds: the script of each frame, and from each to the next. */
  script: number[];
  apart: number[];
  /** In a frame, on average. */
  drawCalls: number;
  /** Of the ground, which is the first canvas. */
  pixels: number;
}

/** Times the frames of whatever is shown, for so long. */
export async function timeFrames(milliseconds: number): Promise<Frames> {
  const [script, apart]: [number[], number[]] = [[], []];
  const request = window.requestAnimationFrame;
  let calls = 0;
  const pen = CanvasRenderingContext2D.prototype;
  for (const name of ["drawImage", "putImageData", "fill", "fillRect", "fillText", "stroke"] as const) {
    const draw = pen[name];
    Object.assign(pen, {
      [name](...given: unknown[]) {
        calls++;
        Reflect.apply(draw, this, given);
      },
    });
  }
  let last: number | undefined;
  window.requestAnimationFrame = (callback) =>
    request((time) => {
      const from = performance.now();
      callback(time);
      if (time === last) return;
      script.push(performance.now() - from);
      if (last !== undefined) apart.push(time - last);
      last = time;
    });
  await new Promise((resolve) => setTimeout(resolve, milliseconds));
  const { width, height } = must(document.querySelector("canvas"));
  return { script, apart, drawCalls: calls / script.length, pixels: width * height };
}
