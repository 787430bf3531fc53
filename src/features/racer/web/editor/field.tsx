// The editor's field. A pointer acts on whatever is nearest, since a finger is wider than a handle. The buttons are for the keyboard.
import {
  type CSSProperties,
  type KeyboardEvent,
  type PointerEvent,
  type ReactNode,
  useEffect,
  useRef,
} from "react";
import { t } from "#platform/public/ui.ts";
import type { Spot } from "../../rules/driving/course.ts";
import {
  addPoint,
  cyclePad,
  middleOf,
  movePoint,
  type Place,
  paint,
  placeNear,
  removePoint,
} from "../../rules/editor/edits.ts";
import {
  distanceBetween,
  EDITOR,
  type Layout,
  type LayoutPoint,
  type Road,
} from "../../rules/editor/layout.ts";
import type { DraftEditing } from "./draft.ts";
import classes from "./editor.module.css";
import { Plan } from "./plan.tsx";
import { TOOL_NAMES, type Tool } from "./words.ts";

/** In pixels: how near a pointer must come. */
const REACH = { point: 26, road: 20 };
/** In metres. */
const STEP = { usual: 2, withShift: 10 };
const ARROWS: Partial<Record<string, Spot>> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};

function positionOf([x, y]: Spot): CSSProperties {
  return { left: `${(x * 100) / EDITOR.field}%`, top: `${(y * 100) / EDITOR.field}%` };
}

function describeStretch({ surface, pad }: LayoutPoint, at: number): string {
  return t(
    "Stretch {number}: {surface}{lane, select, middle {, with a boost pad in the middle} left {, with a boost pad on the left} right {, with a boost pad on the right} other {}}",
    { number: at + 1, surface: t(TOOL_NAMES[surface]), lane: pad?.lane ?? "none" },
  );
}

interface Gesture {
  pointerId: number;
  name: string;
  /** The point that is dragged, and where it is from the pointer. */
  held?: { index: number; offset: Spot };
}

interface FieldProps {
  layout: Layout;
  road: Road;
  faulty?: Spot[];
  tool: Tool;
  selected: number;
  select(index: number): void;
  edit: DraftEditing["edit"];
}

export function Field({ layout, road, faulty, tool, selected, select, edit }: FieldProps): ReactNode {
  const { points } = layout;
  const field = useRef<HTMLDivElement>(null);
  const gesture = useRef<Gesture>(undefined);
  // The focus follows the chosen point, also when points come and go.
  const wantsFocus = useRef(false);
  useEffect(() => {
    if (wantsFocus.current)
      field.current?.querySelectorAll("button")[selected]?.focus({ preventScroll: true });
    wantsFocus.current = false;
  });

  function choose(index: number): void {
    wantsFocus.current = true;
    select(index);
  }

  function apply(place: Place, name?: string): void {
    if (tool === "boost") edit((now) => cyclePad(now, place));
    else if (tool !== "shape") edit((now) => paint(now, place.stretch, tool), name);
  }

  function locate({ currentTarget, clientX, clientY }: PointerEvent): { spot: Spot; metresAPixel: number } {
    const { left, top, width } = currentTarget.getBoundingClientRect();
    const metresAPixel = EDITOR.field / width;
    return { spot: [(clientX - left) * metresAPixel, (clientY - top) * metresAPixel], metresAPixel };
  }

  function press(event: PointerEvent): void {
    if (!event.isPrimary || event.button !== 0) return;
    const { spot, metresAPixel } = locate(event);
    const begun: Gesture = { pointerId: event.pointerId, name: `pointer ${performance.now()}` };
    gesture.current = begun;
    event.currentTarget.setPointerCapture(event.pointerId);
    const place = placeNear(road, spot, REACH.road * metresAPixel);
    if (place) apply(place, begun.name);
    if (tool !== "shape") return;

    function hold(index: number, [x, y]: Spot): void {
      begun.held = { index, offset: [x - spot[0], y - spot[1]] };
      choose(index);
    }
    const distances = points.map(({ x, y }) => distanceBetween([x, y], spot));
    const nearest = distances.indexOf(Math.min(...distances));
    const point = Math.min(...distances) <= REACH.point * metresAPixel && points[nearest];
    if (point) hold(nearest, [point.x, point.y]);
    else if (place && points.length < EDITOR.points.most) {
      edit((now) => addPoint(now, place), begun.name);
      hold(place.stretch + 1, place.spot);
    }
  }

  function drag(event: PointerEvent): void {
    if (gesture.current?.pointerId !== event.pointerId) return;
    const { name, held } = gesture.current;
    const { spot, metresAPixel } = locate(event);
    if (held)
      edit((now) => movePoint(now, held.index, [spot[0] + held.offset[0], spot[1] + held.offset[1]]), name);
    const place = !held && tool !== "boost" && placeNear(road, spot, REACH.road * metresAPixel);
    if (place) apply(place, name);
  }

  function pressKey(event: KeyboardEvent, { x, y }: LayoutPoint, at: number): void {
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    const [way, step] = [ARROWS[event.key], event.shiftKey ? STEP.withShift : STEP.usual];
    if (way) edit((now) => movePoint(now, at, [x + way[0] * step, y + way[1] * step]), `keys ${at}`);
    else if (event.key === "Delete" || event.key === "Backspace") {
      edit((now) => removePoint(now, at));
      if (points.length > EDITOR.points.least) choose(Math.max(0, at - 1));
    } else if (event.key === "Enter" || event.key === "+") {
      edit((now) => addPoint(now, middleOf(road, at)));
      if (points.length < EDITOR.points.most) choose(at + 1);
    } else return;
    event.preventDefault();
  }

  return (
    // biome-ignore lint/a11y/useSemanticElements: a fieldset cannot keep a square shape in older browsers.
    <div
      ref={field}
      role="group"
      aria-label={t("The track")}
      className={classes.field}
      onPointerDown={press}
      onPointerMove={drag}
      onLostPointerCapture={() => {
        gesture.current = undefined;
      }}
      // It would move the focus to the handle under the pointer, which need not be the nearest.
      onMouseDown={(event) => event.preventDefault()}
    >
      <Plan design={road.design} marked={faulty} />
      {points.map((point, at) =>
        tool === "shape" ? (
          <button
            key={at}
            type="button"
            className={classes.point}
            style={positionOf([point.x, point.y])}
            aria-label={t("Point {number}, at {x} across and {y} down", {
              number: at + 1,
              x: point.x,
              y: point.y,
            })}
            aria-current={at === selected}
            onFocus={() => select(at)}
            onKeyDown={(event) => pressKey(event, point, at)}
          >
            {at + 1}
          </button>
        ) : (
          <button
            key={at}
            type="button"
            className={classes.stretch}
            style={positionOf(middleOf(road, at).spot)}
            aria-label={describeStretch(point, at)}
            onClick={({ detail }) => detail === 0 && apply(middleOf(road, at))}
          />
        ),
      )}
    </div>
  );
}
