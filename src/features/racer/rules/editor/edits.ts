// The changes that the editor makes. A pointer and the keyboard both come to these. One that cannot be made gives the same layout.
import { clamp } from "#kernel/numbers.ts";
import { around, type Spot } from "../driving/course.ts";
import {
  distanceBetween,
  EDITOR,
  LANES,
  type Layout,
  type LayoutPoint,
  type Paint,
  type Road,
} from "./layout.ts";

/** A spot on the road. */
export interface Place {
  stretch: number;
  /** How far along the stretch, from 0 to 100. */
  at: number;
  spot: Spot;
}

function inField([x, y]: Spot): Pick<LayoutPoint, "x" | "y"> {
  const within = (value: number): number =>
    clamp(Math.round(value), EDITOR.margin, EDITOR.field - EDITOR.margin);
  return { x: within(x), y: within(y) };
}

function changePoint(layout: Layout, index: number, change: Partial<LayoutPoint>): Layout {
  const points = layout.points.map((point, at) => (at === index ? { ...point, ...change } : point));
  return { ...layout, points };
}

export function movePoint(layout: Layout, index: number, to: Spot): Layout {
  return changePoint(layout, index, inField(to));
}

/** The new point has the index after the stretch's. A pad stays on its side of it. */
export function addPoint(layout: Layout, { stretch, at, spot }: Place): Layout {
  if (layout.points.length >= EDITOR.points.most) return layout;
  const { pad, ...before } = around(layout.points, stretch);
  const after = { ...before, ...inField(spot) };
  const scaled = (from: number, to: number) =>
    pad && { ...pad, at: Math.round(((pad.at - from) * 100) / (to - from || 1)) };
  const halves =
    pad && pad.at < at
      ? [{ ...before, pad: scaled(0, at) }, after]
      : [before, { ...after, pad: scaled(at, 100) }];
  return { ...layout, points: layout.points.flatMap((point, index) => (index === stretch ? halves : point)) };
}

export function removePoint(layout: Layout, index: number): Layout {
  if (layout.points.length <= EDITOR.points.least) return layout;
  return { ...layout, points: layout.points.filter((_, at) => at !== index) };
}

export function startAt(layout: Layout, index: number): Layout {
  return { ...layout, points: layout.points.map((_, at) => around(layout.points, at + index)) };
}

const MIRRORED = { left: "right", middle: "middle", right: "left" } as const;

/** The same ground, driven the other way from the same start. */
export function reverse(layout: Layout): Layout {
  const points = layout.points.map((_, at) => {
    const { x, y } = around(layout.points, -at);
    const { surface, pad } = around(layout.points, -at - 1);
    return { x, y, surface, pad: pad && { at: 100 - pad.at, lane: MIRRORED[pad.lane] } };
  });
  return { ...layout, points };
}

export function paint(layout: Layout, stretch: number, surface: Paint): Layout {
  return changePoint(layout, stretch, { surface });
}

/** A stretch has one pad. It goes down in the middle lane; asked again, it moves left, then right, and then away. */
export function cyclePad(layout: Layout, { stretch, at }: Place): Layout {
  const { pad } = around(layout.points, stretch);
  const lane = LANES[pad ? LANES.indexOf(pad.lane) + 1 : 0];
  return changePoint(layout, stretch, { pad: lane && { at: pad?.at ?? at, lane } });
}

function placeAt({ design, starts }: Road, stretch: number, index: number): Place {
  const [from, to] = [around(starts, stretch), around(starts, stretch + 1)];
  return {
    stretch,
    at: Math.round(((index - from) * 100) / (to - from || 1)),
    spot: around(design.outline, index),
  };
}

export function middleOf(road: Road, stretch: number): Place {
  return placeAt(
    road,
    stretch,
    Math.floor((around(road.starts, stretch) + around(road.starts, stretch + 1)) / 2),
  );
}

/** The nearest, if it is within `reach`. */
export function placeNear(road: Road, spot: Spot, reach: number): Place | undefined {
  const distances = road.design.outline.map((each) => distanceBetween(each, spot));
  const least = Math.min(...distances);
  const index = distances.indexOf(least);
  const stretch = road.starts.findLastIndex((start) => start <= index);
  return least <= reach ? placeAt(road, stretch, index) : undefined;
}
