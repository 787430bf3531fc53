// Moving the rows of a list by their handles: with a finger, a mouse or the arrow keys.
import {
  type ComponentProps,
  type CSSProperties,
  type RefObject,
  useLayoutEffect,
  useRef,
  useState,
} from "react";
import { clamp } from "#kernel/numbers.ts";
import { movedBy } from "#platform/public/ui.ts";

const STEPS: Record<string, number> = { ArrowUp: -1, ArrowDown: 1, Home: -Infinity, End: Infinity };

interface Drag {
  from: number;
  startY: number;
  by: number;
  /** Of each row, as they lay when the drag began. */
  boxes: DOMRect[];
}

function targetOf({ from, by, boxes }: Drag): number {
  const middles = boxes.map(({ top, height }) => top + height / 2);
  const held = (middles[from] ?? 0) + by;
  const distances = middles.map((middle) => Math.abs(middle - held));
  return distances.indexOf(Math.min(...distances));
}

interface Reordering {
  list: RefObject<HTMLOListElement | null>;
  rowProps(at: number): { style?: CSSProperties; "data-held"?: true };
  handleProps(at: number): ComponentProps<"button">;
}

/** The rows are keyed by their position, so the focus is moved along with what was moved. */
export function useReordering(count: number, move: (from: number, to: number) => void): Reordering {
  const list = useRef<HTMLOListElement>(null);
  const [drag, setDrag] = useState<Drag>();
  const focusAt = useRef<number>(undefined);
  useLayoutEffect(() => {
    if (focusAt.current !== undefined)
      list.current?.children[focusAt.current]?.querySelector("button")?.focus();
    focusAt.current = undefined;
  });

  function drop(from: number, to: number): void {
    if (from === to) return;
    focusAt.current = to;
    move(from, to);
  }

  return {
    list,
    rowProps(at) {
      if (!drag) return {};
      if (at === drag.from) return { style: movedBy(0, drag.by), "data-held": true };
      const [to, height] = [targetOf(drag), drag.boxes[drag.from]?.height ?? 0];
      if (at > drag.from && at <= to) return { style: movedBy(0, -height) };
      return at < drag.from && at >= to ? { style: movedBy(0, height) } : {};
    },
    handleProps: (at) => ({
      onKeyDown(event) {
        const step = STEPS[event.key];
        if (!step) return;
        event.preventDefault();
        drop(at, clamp(at + step, 0, count - 1));
      },
      onPointerDown({ currentTarget, pointerId, pageY, button }) {
        if (button !== 0) return;
        currentTarget.setPointerCapture(pointerId);
        const boxes = [...(list.current?.children ?? [])].map((row) => row.getBoundingClientRect());
        setDrag({ from: at, startY: pageY, by: 0, boxes });
      },
      onPointerMove: ({ pageY }) => drag && setDrag({ ...drag, by: pageY - drag.startY }),
      onPointerUp() {
        // A round that started meanwhile has left the list, and the positions are no longer those that were seen.
        if (drag?.boxes.length === count) drop(drag.from, targetOf(drag));
        setDrag(undefined);
      },
      onPointerCancel: () => setDrag(undefined),
    }),
  };
}
