import { type DOMAttributes, type PointerEvent, useRef, useState } from "react";
import type { Move, WholeTable } from "../../rules/state.ts";
import type { Drag } from "./cards-layer.tsx";
import { dropTarget, grab, moveOf } from "./input.ts";
import { type Layout, overlap } from "./layout.ts";
import type { Point } from "./plan.ts";
import type { Spot } from "./sprites.ts";

/** A press that travels less than this many pixels is a click. */
const DRAG_FROM = 6;
const DOUBLE_WITHIN_MS = 400;

export interface Tap {
  at: Point;
  time: number;
}

/** Whether the second tap follows the first that soon, and at the same point. */
export function isRepeat(first: Tap, second: Tap, withinMs: number, { card }: Layout): boolean {
  const distance = Math.hypot(second.at.x - first.at.x, second.at.y - first.at.y);
  return second.time - first.time < withinMs && distance < card.width / 3;
}

interface Gestures {
  /** `spot` is absent for the background. */
  onTap(spot: Spot | undefined, tap: Tap): void;
  onDoubleTap(spot: Spot): void;
  onDrop(move: Move | undefined): void;
}

/** By where the cards belong, not where they are drawn: one that is still flying off must not catch the next click. */
function spotUnder({ clientX, clientY, currentTarget }: PointerEvent, layout: Layout): Spot | undefined {
  const { left, top } = currentTarget.getBoundingClientRect();
  const pointer = { x: clientX - left, y: clientY - top, width: 1, height: 1 };
  const isHit = (corner: Point): boolean => overlap(pointer, { ...corner, ...layout.card }) > 0;
  for (const place of layout.rules.layout.places) {
    const { home, cards } = layout.places[place];
    const index = cards.findLastIndex(isHit);
    if (index >= 0 || isHit(home)) return { place, index };
  }
  return undefined;
}

/** Tells clicks, double clicks and drags apart, for a mouse, a finger or a pen alike. */
export function usePointer(
  table: WholeTable,
  layout: Layout,
  gestures: Gestures,
): [Drag | undefined, DOMAttributes<HTMLElement>] {
  const [drag, setDrag] = useState<Drag & { releasedOn?: WholeTable }>();
  const press = useRef<{ start: Point; spot?: Spot; held?: Spot; isDrag?: boolean }>(undefined);
  const lastTap = useRef<Tap & { spot: Spot; card: string }>(undefined);

  function travel({ clientX, clientY }: PointerEvent, start: Point): Point {
    return { x: clientX - start.x, y: clientY - start.y };
  }

  /** The first tap's card counts, since with a selection that tap may have put other cards over it. */
  function tap(spot: Spot | undefined, held: Spot | undefined, at: Point, time: number): void {
    const first = lastTap.current;
    const isDouble =
      first &&
      isRepeat(first, { at, time }, DOUBLE_WITHIN_MS, layout) &&
      JSON.stringify(table[first.spot.place][first.spot.index]) === first.card;
    const top = held && held.index === table[held.place].length - 1 ? held : undefined;
    lastTap.current =
      top && !isDouble ? { spot: top, card: JSON.stringify(table[top.place].at(-1)), at, time } : undefined;
    if (isDouble) gestures.onDoubleTap(first.spot);
    else gestures.onTap(spot, { at, time });
  }

  function drop(held: Spot, offset: Point): void {
    const from = layout.places[held.place].cards[held.index];
    const dst =
      from && dropTarget(table, layout, held, { x: from.x + offset.x, y: from.y + offset.y, ...layout.card });
    lastTap.current = undefined;
    setDrag({ held, releasedOn: table });
    gestures.onDrop(dst && moveOf(table, held, dst));
  }

  const handlers: DOMAttributes<HTMLElement> = {
    onPointerDown(event) {
      if (!event.isPrimary || event.button !== 0) return;
      const spot = spotUnder(event, layout);
      press.current = {
        start: { x: event.clientX, y: event.clientY },
        spot,
        held: spot && grab(layout.rules, table, spot),
      };
      event.currentTarget.setPointerCapture(event.pointerId);
    },
    onPointerMove(event) {
      if (!event.isPrimary || !press.current?.held) return;
      const offset = travel(event, press.current.start);
      press.current.isDrag ||= Math.hypot(offset.x, offset.y) >= DRAG_FROM;
      if (press.current.isDrag) setDrag({ held: press.current.held, offset });
    },
    onPointerUp(event) {
      if (!event.isPrimary || !press.current) return;
      const { start, spot, held, isDrag } = press.current;
      press.current = undefined;
      const offset = travel(event, start);
      // A hasty click slips a little. It is still a click.
      if (held && Math.hypot(offset.x, offset.y) >= Math.max(DRAG_FROM, layout.card.width / 6))
        return drop(held, offset);
      if (isDrag) setDrag(undefined);
      tap(spot, held, start, event.timeStamp);
    },
    onPointerCancel() {
      press.current = undefined;
      setDrag(undefined);
    },
  };
  return [drag?.offset || drag?.releasedOn === table ? drag : undefined, handlers];
}
