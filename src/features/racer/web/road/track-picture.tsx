import { memo, type ReactNode } from "react";
import { range } from "#kernel/numbers.ts";
import { around, type Design, type Spot } from "../../rules/driving/course.ts";
import { LANDSCAPES } from "../maps/scenery.tsx";
import { boundsOf, isInfield } from "./geometry.ts";
import { BEACH, INK, LOOKS, PATCH_COLOURS } from "./looks.ts";
import { placeOf } from "./places.ts";

const ASPECT = 1.6;
/** In metres: wider than life, to read at a glance. */
const ROAD = 17;
const THINGS = { tries: 44, room: 27, scale: 0.55 };

const through = (spots: readonly Spot[]): string => `M${spots.join(" ")}`;

interface TrackPictureProps {
  design: Design;
  className?: string;
  /** Without one, it is decoration. */
  label?: string;
}

/** It fills the width of its box, at 8 by 5. */
export const TrackPicture = memo(function TrackPicture({
  design,
  className,
  label,
}: TrackPictureProps): ReactNode {
  const { outline, scenery, patches, shortCuts } = design;
  const [look, { infield, runways = [] }] = [LOOKS[scenery], placeOf({ design })];
  const bounds = boundsOf(outline, 30);
  const width = Math.max(bounds.width, bounds.height * ASPECT);
  const height = width / ASPECT;
  const [left, top] = [bounds.left + (bounds.width - width) / 2, bounds.top + (bounds.height - height) / 2];
  const loop = `${through(outline)}Z`;
  const cuts = shortCuts
    .map(({ from, to }) => through([around(outline, from), around(outline, to)]))
    .join("");
  const [[x, y], [nextX, nextY]] = [around(outline, 0), around(outline, 1)];
  const things = range(THINGS.tries)
    .map((at): Spot => [left + ((at * 0.7549 + x) % 1) * width, top + ((at * 0.5698 + y) % 1) * height])
    .filter(([atX, atY]) => {
      const isBare = runways.length > 0 || (infield && !infield.isPlanted);
      if (isBare && isInfield({ points: outline }, atX, atY)) return false;
      const room = Math.min(...outline.map((spot) => Math.hypot(spot[0] - atX, spot[1] - atY)));
      return scenery === "coast" ? room > 20 && room < 27 : room > THINGS.room;
    });
  return (
    <svg
      className={className}
      viewBox={`${left} ${top} ${width} ${height}`}
      display="block"
      role="img"
      aria-label={label}
      aria-hidden={!label}
    >
      <rect x={left - width} y={top - height} width={width * 3} height={height * 3} fill={look.ground} />
      {range(9).map((at) => (
        <ellipse
          key={at}
          cx={left + ((at * 0.37 + x / 97) % 1) * width}
          cy={top + ((at * 0.23 + y / 89) % 1) * height}
          rx={34 + (at % 3) * 14}
          ry={22 + (at % 4) * 6}
          fill={look.blots[at % 2]}
        />
      ))}
      <g fill="none" strokeLinejoin="round">
        {scenery === "coast" && <path d={loop} stroke="#7fd6e6" strokeWidth={ROAD + 54} />}
        {scenery === "coast" && <path d={loop} stroke={BEACH} strokeWidth={ROAD + 40} />}
        {infield && <path d={loop} fill={around(infield.bands, -1)[1]} />}
        {runways.map(([[atX, atY, heading], reach, half]) => (
          <g key={atY} transform={`translate(${atX} ${atY}) rotate(${(heading * 180) / Math.PI})`}>
            <path d={`M${-reach} 0H${reach}`} stroke="#8d96a8" strokeWidth={2 * half} />
            <path d={`M${-reach} 0H${reach}`} stroke="#fff" strokeWidth={1.6} strokeDasharray="11 9" />
          </g>
        ))}
        <path d={loop} stroke={look.verge} strokeWidth={ROAD + 15} />
        <path d={cuts} stroke={PATCH_COLOURS.gravel} strokeWidth={ROAD / 2} />
        <path d={loop} stroke="#fff" strokeWidth={ROAD + 5} />
        <path d={loop} stroke={look.kerb} strokeWidth={ROAD + 5} strokeDasharray={7} />
        <path d={loop} stroke={look.road} strokeWidth={ROAD} />
        <path d={loop} stroke="#fff" strokeWidth={1} strokeDasharray="6 9" opacity={0.4} />
        {patches.map(({ surface, from, to }) => (
          <path
            key={`${surface}${from}`}
            d={through(outline.slice(from, Math.ceil(to) + 1))}
            stroke={PATCH_COLOURS[surface]}
            strokeWidth={ROAD}
          />
        ))}
        <g transform={`translate(${x} ${y}) rotate(${(Math.atan2(nextY - y, nextX - x) * 180) / Math.PI})`}>
          <path d="M0-10v20" stroke="#fff" strokeWidth={8} />
          <path d="M-2-10v20M2-6v16" stroke={INK} strokeWidth={4} strokeDasharray={4} />
          <path d="m14-5 6 5-6 5" stroke="#fff" strokeWidth={2.6} />
        </g>
      </g>
      {things.map((spot, at) => (
        <g key={String(spot)} transform={`translate(${spot}) scale(${THINGS.scale})`}>
          {LANDSCAPES[scenery].things[at % 7 === 5 ? 2 : Number(at % 3 === 1)]}
        </g>
      ))}
    </svg>
  );
});
