// The paper to draw on, and its tools.

import {
  type Dispatch,
  type KeyboardEvent,
  memo,
  type PointerEvent,
  type ReactNode,
  type SetStateAction,
  useCallback,
  useRef,
  useState,
} from "react";
import { clamp, lengthOf } from "#kernel/numbers.ts";
import { Icon, t } from "#platform/public/ui.ts";
import {
  COLOURS,
  countPoints,
  DRAWING,
  ERASER,
  encodePoint,
  encodeStroke,
  FULL_PRESSURE,
  type Point,
  WIDTHS,
  withoutLastStroke,
} from "../rules/drawing.ts";
import { unitsOf } from "./ink.ts";
import classes from "./pad.module.css";
import { Paper } from "./paper.tsx";

/** A point is kept once the pointer has come this far in this time, or very far. So quick hardware uses no more ink. */
const SAMPLING = { units: 5, ms: 15, farUnits: 48 };
const KEY_STEP = 24;
const ARROWS: Record<string, [x: number, y: number]> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};
const LOW_INK = 0.25;

interface Brush {
  colour: number;
  width: number;
}

interface ToolsProps {
  brush: Brush;
  setBrush(brush: Brush): void;
  undo(): void;
  isEmpty: boolean;
}

const Tools = memo(function Tools({ brush, setBrush, undo, isEmpty }: ToolsProps): ReactNode {
  const { colour, width } = brush;
  return (
    <>
      <fieldset className={classes.colours} aria-label={t("Colour")}>
        {COLOURS.map(({ name, css }, at) => (
          <button
            key={name}
            type="button"
            aria-label={t(name)}
            title={t(name)}
            aria-pressed={at === colour}
            style={{ backgroundColor: css }}
            onClick={() => setBrush({ colour: at, width })}
          />
        ))}
      </fieldset>
      <fieldset className={classes.tools} aria-label={t("Tools")}>
        {WIDTHS.map(({ name, units }, at) => (
          <button
            key={name}
            type="button"
            aria-label={t(name)}
            title={t(name)}
            aria-pressed={at === width}
            onClick={() => setBrush({ colour, width: at })}
          >
            <i style={{ width: 3 + units / 3, height: 3 + units / 3, background: COLOURS[colour]?.css }} />
          </button>
        ))}
        <button
          type="button"
          aria-label={t("Eraser")}
          title={t("Eraser")}
          aria-pressed={colour === ERASER}
          onClick={() => setBrush({ colour: ERASER, width })}
        >
          <Icon name="eraser" size={26} />
        </button>
        <button type="button" aria-label={t("Undo")} title={t("Undo")} disabled={isEmpty} onClick={undo}>
          <Icon name="undo" size={24} />
        </button>
      </fieldset>
    </>
  );
});

interface PadProps {
  /** Undefined while it is on its way. */
  drawing: string | undefined;
  onChange: Dispatch<SetStateAction<string>>;
  disabled?: boolean;
  /** Above the paper, or beside it where the window is wide. */
  heading: ReactNode;
  /** Over the foot of the paper. */
  note?: string;
  /** On a low window it covers the page, so that the paper can be large. */
  fillsWindow?: boolean;
}

export function Pad({ drawing, onChange, disabled, heading, note, fillsWindow }: PadProps): ReactNode {
  const [brush, setBrush] = useState<Brush>({ colour: 0, width: 1 });
  const [keyPen, setKeyPen] = useState<{ point: Point; isDown: boolean }>();
  /** The stroke in progress, by its pointer's id. */
  const stroke = useRef<{ by: number | "keys"; last: Point; at: number }>(undefined);
  const isOpen = drawing !== undefined && !disabled;
  const ink = 1 - countPoints(drawing ?? "") / DRAWING.points;

  const add = (text: string): void =>
    onChange((before) => (countPoints(before) < DRAWING.points ? before + text : before));

  function begin(by: number | "keys", point: Point, at: number): void {
    stroke.current = { by, last: point, at };
    add(encodeStroke({ ...brush, points: [point] }));
  }

  const undo = useCallback(() => {
    stroke.current = undefined;
    setKeyPen((pen) => pen && { ...pen, isDown: false });
    onChange(withoutLastStroke);
  }, [onChange]);

  function pointOf(
    { clientX, clientY, pointerType, pressure }: globalThis.PointerEvent,
    paper: Element,
  ): Point {
    const { left, top, width } = paper.getBoundingClientRect();
    const pressed = pointerType === "pen" ? Math.max(1, pressure * FULL_PRESSURE) : 0;
    return [((clientX - left) * DRAWING.side) / width, ((clientY - top) * DRAWING.side) / width, pressed];
  }

  function press(event: PointerEvent): void {
    // A second finger, or the hand that holds a pen, draws nothing.
    const isTaken = typeof stroke.current?.by === "number" && event.pointerType === "touch";
    if (!isOpen || event.button !== 0 || isTaken) return;
    event.currentTarget.setPointerCapture(event.pointerId);
    setKeyPen(undefined);
    begin(event.pointerId, pointOf(event.nativeEvent, event.currentTarget), event.timeStamp);
  }

  function move({ nativeEvent, currentTarget, pointerId, type }: PointerEvent): void {
    const current = stroke.current;
    if (!isOpen || current?.by !== pointerId) return;
    const samples = nativeEvent.getCoalescedEvents?.() ?? [];
    for (const sample of samples.length > 0 ? samples : [nativeEvent]) {
      const point = pointOf(sample, currentTarget);
      const units = lengthOf(point[0] - current.last[0], point[1] - current.last[1]);
      const isDue =
        type === "pointerup" || units >= SAMPLING.farUnits || sample.timeStamp - current.at >= SAMPLING.ms;
      if (units < SAMPLING.units || !isDue) continue;
      Object.assign(current, { last: point, at: sample.timeStamp });
      add(encodePoint(point));
    }
  }

  function lift({ pointerId }: PointerEvent): void {
    if (stroke.current?.by === pointerId) stroke.current = undefined;
  }

  function type(event: KeyboardEvent): void {
    const arrow = ARROWS[event.key];
    if (!isOpen || (!arrow && event.key !== " ")) return;
    event.preventDefault();
    const [x, y] = keyPen?.point ?? [DRAWING.side / 2, DRAWING.side / 2];
    const [across, down] = arrow ?? [0, 0];
    const point: Point = [
      clamp(x + across * KEY_STEP, 0, DRAWING.side),
      clamp(y + down * KEY_STEP, 0, DRAWING.side),
      0,
    ];
    const isDown = stroke.current?.by === "keys";
    if (arrow && isDown) add(encodePoint(point));
    if (!arrow && isDown) stroke.current = undefined;
    if (!arrow && !isDown) begin("keys", point, 0);
    setKeyPen({ point, isDown: stroke.current?.by === "keys" });
  }

  const percent = (units: number): string => `${(100 * units) / DRAWING.side}%`;
  const inkNote =
    ink <= 0
      ? t("No ink left. Undo to get some back.")
      : ink < LOW_INK && t("Ink left: {share, number, percent}", { share: Math.ceil(ink * 100) / 100 });
  return (
    // biome-ignore lint/a11y/noStaticElementInteractions: it only hears Ctrl+Z from the controls inside
    <div
      className={classes.pad}
      data-fills={fillsWindow}
      onKeyDown={(event) => isOpen && (event.ctrlKey || event.metaKey) && event.key === "z" && undo()}
    >
      <div className={classes.heading}>{heading}</div>
      <div
        className={classes.sheet}
        role="application"
        aria-label={t("Paper. The arrow keys move the pen, and Space lowers and lifts it.")}
        // biome-ignore lint/a11y/noNoninteractiveTabindex: it takes the keys
        tabIndex={0}
        onPointerDown={press}
        onPointerMove={move}
        onPointerUp={move}
        onLostPointerCapture={lift}
        onContextMenu={(event) => event.preventDefault()}
        onKeyDown={type}
        onBlur={() => {
          if (stroke.current?.by === "keys") stroke.current = undefined;
          setKeyPen(undefined);
        }}
      >
        <Paper drawing={drawing} label={t("Your drawing")} isGrowing />
        {keyPen && (
          <i
            data-down={keyPen.isDown}
            style={{
              left: percent(keyPen.point[0]),
              top: percent(keyPen.point[1]),
              width: percent(unitsOf(brush.colour, brush.width) + 20),
            }}
          />
        )}
        <p role="status">{note || inkNote}</p>
      </div>
      <Tools brush={brush} setBrush={setBrush} undo={undo} isEmpty={!isOpen || !drawing} />
    </div>
  );
}
