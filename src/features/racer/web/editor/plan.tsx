import { memo, type ReactNode } from "react";
import { range } from "#kernel/numbers.ts";
import { around, type Design, type Patch, type Spot } from "../../rules/driving/course.ts";
import { EDITOR } from "../../rules/editor/layout.ts";
import { INK, LOOKS, PATCH_COLOURS } from "../road/looks.ts";

const { field } = EDITOR;
const GRID = 50;
/** In places of the outline. */
const ARROWS_EVERY = 12;

const through = (spots: readonly Spot[]): string => `M${spots.join(" ")}`;

/** Puts the origin on the road, with x along it. */
function frameAt(outline: readonly Spot[], at: number): string {
  const [[fromX, fromY], [toX, toY]] = [around(outline, at - 1), around(outline, at + 1)];
  return `translate(${around(outline, at)}) rotate(${(Math.atan2(toY - fromY, toX - fromX) * 180) / Math.PI})`;
}

function Surface({ design: { outline, width }, patch }: { design: Design; patch: Patch }): ReactNode {
  const { surface, from, to, across } = patch;
  if (across)
    return (
      <g transform={`${frameAt(outline, from + 1)} translate(0 ${((across[0] + across[1]) * width) / 4})`}>
        <rect x={-8} y={-4} width={16} height={8} rx={1.5} fill={PATCH_COLOURS.boost} stroke={INK} />
        <path d="m-4-2.5 3 2.5-3 2.5m5-5 3 2.5-3 2.5" stroke="#fff" strokeWidth={1.5} />
      </g>
    );
  const d = through(range(to - from + 1).map((at) => around(outline, from + at)));
  return (
    <>
      <path d={d} stroke={PATCH_COLOURS[surface]} strokeWidth={width} />
      {surface === "gravel" && (
        <path d={d} stroke="#6d5134" strokeWidth={2} strokeDasharray="0 4" strokeLinecap="round" />
      )}
    </>
  );
}

/** The road from above and to scale, on the editor's field, with a ring around each of the `marked` spots. */
export const Plan = memo(function Plan({ design, marked }: { design: Design; marked?: Spot[] }): ReactNode {
  const { outline, width, verge, scenery, patches } = design;
  const look = LOOKS[scenery];
  const loop = `${through(outline)}Z`;
  const grid = range(field / GRID).map((at) => `M${at * GRID} 0v${field}M0 ${at * GRID}h${field}`);
  return (
    <svg aria-hidden="true" viewBox={`0 0 ${field} ${field}`} fill="none" strokeLinejoin="round">
      <rect width={field} height={field} fill={look.ground} />
      <path d={grid.join("")} stroke={look.blots[1]} strokeWidth={1.5} />
      <path d={loop} stroke={look.wall[1]} strokeWidth={width + 2 * verge + 3} />
      <path d={loop} stroke={look.verge} strokeWidth={width + 2 * verge} />
      <path d={loop} stroke="#fff" strokeWidth={width + 2} />
      <path d={loop} stroke={look.road} strokeWidth={width} />
      {range(Math.floor(outline.length / ARROWS_EVERY)).map((at) => (
        <path
          key={at}
          d="m-2-3.5 4 3.5-4 3.5"
          transform={frameAt(outline, at * ARROWS_EVERY + 4)}
          stroke="#fff"
          strokeWidth={1.5}
          opacity={0.7}
        />
      ))}
      {patches.map((patch) => (
        <Surface key={`${patch.surface}${patch.from}`} design={design} patch={patch} />
      ))}
      <g transform={frameAt(outline, 0)}>
        <path d="M0-24v48" stroke="#fff" strokeWidth={8} />
        <path d="M-2-24v48M2-20v44" stroke={INK} strokeWidth={4} strokeDasharray={4} />
      </g>
      {marked?.map(([x, y]) => (
        <g key={`${x} ${y}`}>
          <circle cx={x} cy={y} r={24} fill="#e0393e44" stroke="#fff" strokeWidth={6} />
          <circle cx={x} cy={y} r={24} stroke="#d61f26" strokeWidth={3.5} strokeDasharray="8 4.57" />
        </g>
      ))}
    </svg>
  );
});
