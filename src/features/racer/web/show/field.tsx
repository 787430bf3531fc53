import { useMediaQuery, useReducedMotion } from "@mantine/hooks";
import type { CSSProperties, ReactNode } from "react";
import { must } from "#kernel/must.ts";
import { clamp } from "#kernel/numbers.ts";
import type { RaceView } from "../../contract.ts";
import { FIELD, POINTS_PER_SECTOR, type Point } from "../../rules/track.ts";
import { type Pose, placed, poseAt } from "../maps/course.ts";
import { FIELD_BOX, Track } from "../maps/track.tsx";
import classes from "./show.module.css";
import type { Runner } from "./timeline.ts";

/** How much of the field a phone shows. */
const WINDOW = { width: 440, height: 350 };

function Car({ pose, spin, colour }: { pose: Pose; spin: number; colour: string }): ReactNode {
  return (
    <g transform={placed(pose)}>
      {spin > 0 &&
        [0, 1, 2].map((puff) => (
          <circle
            key={puff}
            cx={-12 - puff * 13 * spin}
            cy={puff % 2 ? 7 : -6}
            r={7 + spin * 14}
            fill="#fff"
            opacity={0.7 * (1 - spin)}
          />
        ))}
      <g transform={`rotate(${spin * 720}) scale(1.12)`}>
        <path d="M-12-9h8v18h-8zM6-8.5h7v17H6z" fill="#0b1026" />
        <path d="M-16-6q0-1 2-1H8q8 1 9 5v4q-1 4-9 5h-22q-2 0-2-1z" fill={colour} stroke="#0b1026" />
        <path d="M2-5q5 1 5 5t-5 5zM-8-4.5q-3 4.5 0 9z" fill="#141f4e" />
        <path d="M-8-4.5 2-5V5l-10-.5z" fill="#fff" opacity={0.3} />
        <path d="M-18-8h4V8h-4z" fill={colour} stroke="#0b1026" />
      </g>
    </g>
  );
}

function Tag({
  pose,
  text,
  colour,
  isMine,
}: {
  pose: Pose;
  text: string;
  colour: string;
  isMine: boolean;
}): ReactNode {
  const half = isMine ? 25 : 12;
  return (
    <g transform={`translate(${pose.x} ${pose.y - 28}) scale(${isMine ? 1 : 0.8})`} textAnchor="middle">
      <rect
        x={-half}
        y={-12}
        width={half * 2}
        height={24}
        rx={12}
        fill={isMine ? "#ffcf40" : "#10162f"}
        stroke={isMine ? "#10162f" : colour}
        strokeWidth={2.5}
      />
      <text y={6} fill={isMine ? "#10162f" : "#fff"}>
        {text}
      </text>
    </g>
  );
}

function follow({ x, y }: Point): CSSProperties {
  const left = clamp(x - WINDOW.width / 2, 0, FIELD.width - WINDOW.width) / FIELD.width;
  const top = clamp(y - WINDOW.height / 2, 0, FIELD.height - WINDOW.height) / FIELD.height;
  return {
    width: `${(FIELD.width / WINDOW.width) * 100}%`,
    transform: `translate(${-left * 100}%, ${-top * 100}%)`,
  };
}

interface FieldProps {
  race: RaceView;
  runners: Runner[];
  colours: string[];
  /** -1 for a spectator. */
  mySeat: number;
  children: ReactNode;
}

/** The cars on the track, each tagged with its place. On a phone the view follows the viewer's car. */
export function Field({ race, runners, colours, mySeat, children }: FieldProps): ReactNode {
  const isNarrow = useMediaQuery("(width < 600px)", false, { getInitialValueInEffect: false });
  const isFollowing = !useReducedMotion() && isNarrow;
  const cars = runners
    .map(({ seat, along, aside, spin }, at) => ({
      seat,
      spin,
      text: seat === mySeat ? "YOU" : String(at + 1),
      isMine: seat === mySeat,
      colour: must(colours[seat]),
      pose: poseAt(race.map.track, along * POINTS_PER_SECTOR, aside),
    }))
    .sort((a, b) => Number(a.isMine) - Number(b.isMine) || a.seat - b.seat);
  const followed = must(runners.find(({ seat }) => seat === mySeat) ?? runners[0]);
  const view = isFollowing ? WINDOW : FIELD;
  return (
    <div className={classes.field} style={{ aspectRatio: view.width / view.height }}>
      <div
        className={classes.world}
        style={isFollowing ? follow(poseAt(race.map.track, followed.along * POINTS_PER_SECTOR)) : undefined}
      >
        <Track map={race.map} />
        <svg aria-hidden="true" viewBox={FIELD_BOX} className={classes.cars}>
          {cars.map((car) => (
            <Car key={car.seat} {...car} />
          ))}
          {cars.map((car) => (
            <Tag key={car.seat} {...car} />
          ))}
        </svg>
      </div>
      {children}
    </div>
  );
}
