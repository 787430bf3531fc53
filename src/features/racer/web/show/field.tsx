import { useMediaQuery, useReducedMotion } from "@mantine/hooks";
import { type ReactNode, useRef } from "react";
import { must } from "#kernel/must.ts";
import { clamp } from "#kernel/numbers.ts";
import { t } from "#platform/public/ui.ts";
import { type Frame, useCanvas } from "#play/public/client.ts";
import type { RaceView } from "../../contract.ts";
import { buildCourse } from "../../rules/driving/course.ts";
import type { Pose } from "../../rules/driving/ghost.ts";
import { designOf, METRES_PER_UNIT } from "../../rules/driving/map-design.ts";
import { GAS } from "../../rules/driving/tuning.ts";
import { FIELD, POINTS_PER_SECTOR, type Point, ROAD_WIDTH } from "../../rules/track.ts";
import { poseAt } from "../maps/course.ts";
import { createDriveSound, type DriveSound } from "../road/drive-sound.ts";
import { createFieldView, type FieldView } from "../road/field-view.ts";
import type { Bounds } from "../road/geometry.ts";
import { TURN } from "../road/pen.ts";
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

type HeardField = FieldView & { sound: DriveSound };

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
  const heardSpeed = useRef(0);
  const reducesMotion = useReducedMotion();
  const isNarrow = useMediaQuery("(max-width: 599px)", false, { getInitialValueInEffect: false });
  const view = isNarrow && !reducesMotion ? WINDOW : FIELD;
  const { track, scenery, name } = race.map;

  function open(element: HTMLCanvasElement): HeardField {
    const design = {
      ...designOf({ track, scenery }),
      width: ROAD_WIDTH * METRES_PER_UNIT,
      verge: 3,
      checkpoints: [],
    };
    const sound = createDriveSound();
    return { ...createFieldView(element, buildCourse(design)), sound, close: () => sound.stop() };
  }

  function draw(field: HeardField, frame: Frame): void {
    const runners = runnersNow();
    const followed = must(runners.find(({ seat }) => seat === mySeat) ?? runners[0]);
    const cars = runners
      .map((runner, at) => ({
        key: runner.seat,
        pose: poseOf(track, runner),
        colour: must(colours[runner.seat]),
        label: runner.seat === mySeat ? t("YOU") : String(at + 1),
        isProminent: runner.seat === mySeat,
      }))
      .sort((a, b) => Number(b.isProminent) - Number(a.isProminent));
    const bounds = boundsAround(poseAt(track, followed.along * POINTS_PER_SECTOR), view);
    field.draw({ ...frame, cars, bounds, carSize: CAR_SIZE, tags: TAGS });

    const rolling = field.rollingOf(followed.seat);
    const easing = Math.min(1, (HEARD.easing * frame.milliseconds) / 1000);
    heardSpeed.current += (Math.hypot(rolling.vx, rolling.vy) * HEARD.share - heardSpeed.current) * easing;
    const vx = heardSpeed.current;
    field.sound.update({ ...rolling, vx, vy: 0, boost: 0 }, followed.isHome || vx < 1 ? 0 : GAS);
  }
  const { canvas } = useCanvas(open, draw, track);

  return (
    <div className={classes.field} style={{ aspectRatio: view.width / view.height }}>
      <canvas ref={canvas} role="img" aria-label={t("The track of {name}", { name })} />
      {children}
    </div>
  );
}
