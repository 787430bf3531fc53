import { useElementSize } from "@mantine/hooks";
import { type ReactNode, useLayoutEffect, useRef } from "react";
import { movedBy } from "#platform/public/ui.ts";
import classes from "./field.module.css";
import type { Area, Box } from "./layout.ts";
import { useColour } from "./portrait.tsx";

const GLIDE = { duration: 650, easing: "cubic-bezier(0.3, 0, 0.2, 1)" };
const POP = { duration: 450, easing: "cubic-bezier(0.3, 1.7, 0.5, 1)" };
const stillness = matchMedia("(prefers-reduced-motion: reduce)");

interface Trip {
  from: Box;
  to: Box;
  animation?: Animation;
}

function reached({ from, to, animation }: Trip): Box {
  const done = animation?.effect?.getComputedTiming().progress ?? 1;
  const along = (side: "x" | "y" | "width" | "height"): number => from[side] + (to[side] - from[side]) * done;
  return { ...to, x: along("x"), y: along("y"), width: along("width"), height: along("height") };
}

/** Script moves it, since a CSS transition is lost when React moves the element within the list. */
function Placed({ box, userId, children }: { box: Box; userId: string; children: ReactNode }): ReactNode {
  const element = useRef<HTMLLIElement>(null);
  const trip = useRef<Trip>(undefined);
  const { x, y, width, height, fontSize } = box;

  useLayoutEffect(() => {
    const last = trip.current;
    if (last?.to.x === x && last.to.y === y) return;
    const from = last ? reached(last) : box;
    last?.animation?.cancel();
    trip.current = { from, to: box };
    if (stillness.matches) return;
    const scale = Math.min(from.width / width, from.height / height);
    const transform = [`translate(${from.x - x}px, ${from.y - y}px) scale(${scale})`, "none"];
    if (last) trip.current.animation = element.current?.animate({ transform }, GLIDE);
    else element.current?.firstElementChild?.animate({ scale: [0, 1] }, POP);
  });

  return (
    <li
      ref={element}
      style={{
        ...movedBy(Math.round(x), Math.round(y)),
        width,
        height,
        fontSize,
        color: useColour(userId),
      }}
    >
      {children}
    </li>
  );
}

interface FieldProps<Item> {
  label: string;
  items: readonly Item[];
  idOf(item: Item): string;
  arrange(count: number, area: Area): Box[];
  children(item: Item, box: Box): ReactNode;
}

/** A list of players that fills its room. They pop in, and glide when their order changes. Its colour is each player's. */
export function Field<Item>({ label, items, idOf, arrange, children }: FieldProps<Item>): ReactNode {
  const { ref, width, height } = useElementSize<HTMLOListElement>();
  const boxes = width > 0 ? arrange(items.length, { width, height }) : [];
  return (
    <ol ref={ref} aria-label={label} className={classes.field}>
      {items.map((item, at) => {
        const box = boxes[at];
        return (
          box && (
            <Placed key={idOf(item)} userId={idOf(item)} box={box}>
              {children(item, box)}
            </Placed>
          )
        );
      })}
    </ol>
  );
}
