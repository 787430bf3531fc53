import { useMediaQuery, useReducedMotion } from "@mantine/hooks";
import { type ReactNode, useEffect, useEffectEvent, useRef } from "react";
import { must } from "#kernel/must.ts";
import { clamp } from "#kernel/numbers.ts";
import { eachFrame } from "#platform/public/ui.ts";
import type { RaceView } from "../../contract.ts";
import { buildCourse } from "../../rules/driving/course.ts";
import type { Pose } from "../../rules/driving/ghost.ts";
import { designOf, METRES_PER_UNIT } from "../../rules/driving/map-design.ts";
import { GAS } from "../../rules/driving/tuning.ts";
import { FIELD, POINTS_PER_SECTOR, type Point, ROAD_WIDTH } from "../../rules/track.ts";
import { poseAt } from "../maps/course.ts";
import { createDriveSound } from "../road/drive-sound.ts";
import { createFieldView } from "../road/field-view.ts";
import { TURN } from "../road/pen.ts";
import { createTracker } from "../road/rolling.ts";
import type { Bounds } from "../road/survey.ts";
import classes from "./show.module.css";
import type { Runner } from "./timeline.ts";

/** How much of the field a phone shows. */
const WINDOW = { width: 440, height: 350 };
const CAR_SIZE = 3;
const TAGS = { size: 7, least: 12 };
/** In the track's points: where the finishing line is painted, and how far ahead a driver turns in. */
const [LINE, TURNS_IN] = [0.25, 1.1];
/** A show is quicker than life, and its engine is heard at this share of its speed. */
const HEARD = { share: 0.33, easing: 4 };

function poseOf(track: readonly Point[], { along, aside, spin }: Runner): Pose {
  const place = along * POINTS_PER_SECTOR + LINE;
  const { x, y } = poseAt(track, place, aside);
  const heading = (poseAt(track, place + TURNS_IN).degrees / 360 + spin * 2) * TURN;
  return [x * METRES_PER_UNIT, y * METRES_PER_UNIT, heading];
}

function boundsAround({ x, y }: Point, { width, height }: typeof WINDOW): Bounds {
  return {
    left: clamp(x - width / 2, 0, FIELD.width - width) * METRES_PER_UNIT,
    top: clamp(y - height / 2, 0, FIELD.height - height) * METRES_PER_UNIT,
    width: width * METRES_PER_UNIT,
    height: height * METRES_PER_UNIT,
  };
}

interface FieldProps {
  race: RaceView;
  /** At this very moment, the leader first. */
  runnersNow(): Runner[];
  colours: string[];
  /** -1 for a spectator. */
  mySeat: number;
  children: ReactNode;
}

/** The cars on the track, each tagged with its place. The viewer's car is heard, and on a phone the view follows it. */
export function Field({ race, runnersNow, colours, mySeat, children }: FieldProps): ReactNode {
  const canvas = useRef<HTMLCanvasElement>(null);
  const isCalm = useReducedMotion();
  const isNarrow = useMediaQuery("(width < 600px)", false, { getInitialValueInEffect: false });
  const view = isNarrow && !isCalm ? WINDOW : FIELD;
  const { track, scenery, name } = race.map;

  const scene = useEffectEvent(() => {
    const runners = runnersNow();
    const followed = must(runners.find(({ seat }) => seat === mySeat) ?? runners[0]);
    const cars = runners
      .map((runner, at) => ({
        key: runner.seat,
        pose: poseOf(track, runner),
        colour: must(colours[runner.seat]),
        label: runner.seat === mySeat ? "YOU" : String(at + 1),
        isProminent: runner.seat === mySeat,
      }))
      .sort((a, b) => Number(b.isProminent) - Number(a.isProminent));
    return {
      cars,
      followed,
      isCalm,
      bounds: boundsAround(poseAt(track, followed.along * POINTS_PER_SECTOR), view),
    };
  });

  useEffect(() => {
    if (!canvas.current) return;
    const design = {
      ...designOf({ track, scenery }),
      width: ROAD_WIDTH * METRES_PER_UNIT,
      verge: 3,
      checkpoints: [],
    };
    const [draw, roll, sound] = [
      createFieldView(canvas.current, buildCourse(design)),
      createTracker(),
      createDriveSound(),
    ];
    let speed = 0;
    const stopFrames = eachFrame((milliseconds) => {
      const [{ followed, ...frame }, seconds] = [scene(), milliseconds / 1000];
      const cars = frame.cars.map((car) => ({ ...car, rolling: roll(car.key, car.pose, seconds) }));
      draw({ ...frame, cars, seconds, carSize: CAR_SIZE, tags: TAGS });
      const { rolling } = must(cars.find(({ key }) => key === followed.seat));
      speed +=
        (Math.hypot(rolling.vx, rolling.vy) * HEARD.share - speed) * Math.min(1, HEARD.easing * seconds);
      sound.update({ ...rolling, vx: speed, vy: 0, boost: 0 }, followed.isHome || speed < 1 ? 0 : GAS);
    });
    return () => {
      stopFrames();
      sound.stop();
    };
  }, [track, scenery]);

  return (
    <div className={classes.field} style={{ aspectRatio: view.width / view.height }}>
      <canvas ref={canvas} role="img" aria-label={`The track of ${name}`} />
      {children}
    </div>
  );
}
