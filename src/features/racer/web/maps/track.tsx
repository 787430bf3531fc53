import { memo, type ReactNode } from "react";
import { range } from "#kernel/numbers.ts";
import { seededRandom } from "#kernel/random.ts";
import { fold, seedOf } from "#kernel/text.ts";
import { t } from "#platform/public/ui.ts";
import type { RaceMap } from "../../rules/maps.ts";
import { distance, FIELD, POINTS_PER_SECTOR, type Point, ROAD_WIDTH, sectorsOf } from "../../rules/track.ts";
import { placed, poseAt, roadPath } from "./course.ts";
import { LANDSCAPES } from "./scenery.tsx";

export const FIELD_BOX = `0 0 ${FIELD.width} ${FIELD.height}`;
const CROWD = ["#ec5e04", "#ffcf40", "#c9dfec"];

type Drawn = Pick<RaceMap, "name" | "track" | "twistiness" | "scenery">;
type Spot = Point & { room: number };

/** Places off the road and apart from each other, the same for a map every time. */
function scatter({ name, track }: Drawn, taken: Spot[], tries: number, rooms: [number, number]): Spot[] {
  const random = seededRandom(seedOf(fold(name)) + tries);
  const spots: Spot[] = [];
  for (let at = 0; at < tries; at++) {
    const spot = {
      x: random(FIELD.width),
      y: random(FIELD.height),
      room: rooms[0] + random(rooms[1] - rooms[0]),
    };
    const isOffRoad = track.every((point) => distance(point, spot) > spot.room + ROAD_WIDTH * 0.75);
    if (isOffRoad && [...taken, ...spots].every((other) => distance(other, spot) > other.room + spot.room))
      spots.push(spot);
  }
  return spots;
}

function Grandstand({ transform }: { transform: string }): ReactNode {
  return (
    <g transform={transform}>
      <rect x={-56} y={-13} width={112} height={26} rx={4} fill="#1f3075" stroke="#c9dfec" strokeWidth={2} />
      {CROWD.map((colour, row) => (
        <path
          key={colour}
          d={`M${-49 + (row % 2) * 4} ${row * 7 - 7}h98`}
          stroke={colour}
          strokeWidth={4.5}
          strokeDasharray="0 8"
          strokeLinecap="round"
        />
      ))}
    </g>
  );
}

/** The side of the start line with more room. */
function standBeside(track: Point[]): ReturnType<typeof poseAt> {
  const [left, right] = [poseAt(track, -1, -52), poseAt(track, -1, 52)];
  const room = (spot: Point): number => Math.min(...track.slice(5, -7).map((point) => distance(point, spot)));
  return room(left) > room(right) ? left : right;
}

interface TrackProps {
  map: Drawn;
  className?: string;
  /** For a picture too small to show trees. */
  isPlain?: boolean;
}

export const Track = memo(function Track({ map, className, isPlain }: TrackProps): ReactNode {
  const { ground, patch, verge, road, things } = LANDSCAPES[map.scenery];
  const course = `${roadPath(map.track)}Z`;
  const corners = sectorsOf(map).flatMap((kind, at) =>
    kind === "corner" ? roadPath(map.track, at * POINTS_PER_SECTOR, POINTS_PER_SECTOR) : [],
  );
  const stand = standBeside(map.track);
  const patches = scatter(map, [{ ...stand, room: 60 }], 24, [36, 84]);
  const standing = scatter(
    map,
    [{ ...stand, room: 60 }, ...(map.scenery === "coast" ? patches : [])],
    isPlain ? 0 : 150,
    [17, 29],
  );
  return (
    <svg
      className={className}
      viewBox={FIELD_BOX}
      role="img"
      aria-label={t("The track of {map}", { map: map.name })}
      display="block"
    >
      <rect width={FIELD.width} height={FIELD.height} fill={ground} />
      {patches.map(({ x, y, room }) => (
        <path
          key={`${x},${y}`}
          d="M-1 0C-1-.7-.4-.9.1-.7S1-.6 1 0 .4.6 0 .8-1 .6-1 0"
          transform={`${placed({ x, y, degrees: x })} scale(${room})`}
          fill={patch}
        />
      ))}
      <g fill="none">
        <path d={course} stroke={verge} strokeWidth={ROAD_WIDTH + 24} />
        <path d={corners.join("")} stroke="#fff" strokeWidth={ROAD_WIDTH + 14} />
        <path d={corners.join("")} stroke="#e0393e" strokeWidth={ROAD_WIDTH + 14} strokeDasharray="10" />
        <path d={course} stroke="#eef4fa" strokeWidth={ROAD_WIDTH + 4} />
        <path d={course} stroke={road} strokeWidth={ROAD_WIDTH} />
        <path d={course} stroke="#fff" strokeWidth={1.5} strokeDasharray="12 18" opacity={0.35} />
        <g transform={placed(poseAt(map.track, 0))} stroke="#fff" strokeWidth={ROAD_WIDTH / 8}>
          {range(3).map((row) => (
            <path
              key={row}
              d={`M${(row * ROAD_WIDTH) / 8} ${(row % 2 ? 1 : -1) * (ROAD_WIDTH / 2)}v${(row % 2 ? -1 : 1) * ROAD_WIDTH}`}
              strokeDasharray={ROAD_WIDTH / 8}
            />
          ))}
          <path d="m38-9 9 9-9 9" strokeWidth={4} opacity={0.6} />
        </g>
      </g>
      <Grandstand transform={placed(stand)} />
      {standing.map(({ x, y, room }, at) => (
        <g key={`${x},${y}`} transform={`translate(${x} ${y}) scale(${room / 22})`}>
          {things[at % 11 === 5 ? 2 : Number(at % 3 === 1)]}
        </g>
      ))}
    </svg>
  );
});
