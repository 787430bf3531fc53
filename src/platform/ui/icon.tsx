import type { ReactNode } from "react";

const STROKES = {
  undo: "M8 5 3 10l5 5M3 10h11a5 5 0 0 1 0 10h-3",
  redo: "m16 5 5 5-5 5M21 10H10a5 5 0 0 0 0 10h3",
  plus: "M12 5v14M5 12h14",
  flag: "M5 21V4h13l-3 4.5 3 4.5H5",
  help: "M8.5 8.5a3.5 3.5 0 1 1 5 3.2c-1 .5-1.5 1.2-1.5 2.3M12 18.5v.01",
  play: "M7 4v16l13-8z",
  pause: "M8 5v14M16 5v14",
  back: "m15 5-7 7 7 7",
  forward: "m9 5 7 7-7 7",
  again: "M20 12a8 8 0 1 1-2.5-5.8L20 9M20 3v6h-6",
  theme: "M12 3a9 9 0 1 0 9 9 6.5 6.5 0 0 1-9-9z",
  lock: "M6 11h12v9H6zM8.5 11V8a3.5 3.5 0 0 1 7 0v3",
  check: "m5 13 4.5 4.5L19 7",
  wrench: "M4 20l8.5-8.5M12.5 11.5a4.5 4.5 0 0 1 4.5-7.3l-2 3 2 2 3-2a4.5 4.5 0 0 1-7.5 4.3",
  bulb: "M9 17c0-3-3-4-3-8a6 6 0 1 1 12 0c0 4-3 5-3 8zM10 21h4",
  cup: "M7 4h10v5a5 5 0 0 1-10 0zM7 6H3q0 5 4.5 5M17 6h4q0 5-4.5 5M12 14v6M8 20h8",
  eraser: "M20 20H8l-4.5-4.5L14 5l7 7-8 8M8.5 10.5l7 7",
  flame: "M12 3c1 5 7 7 7 12a7 6.5 0 0 1-14 0q0-3 3-5.5 0 2.5 2 3 2-3 2-9.5z",
  menu: "M4 6h16M4 12h16M4 18h16",
  more: "M4.5 12h1M11.5 12h1M18.5 12h1",
  grip: "M8.5 6h1M14.5 6h1M8.5 12h1M14.5 12h1M8.5 18h1M14.5 18h1",
  hide: "M2.5 12C7 4.5 17 4.5 21.5 12 17 19.5 7 19.5 2.5 12zM4 20 20 4",
  skip: "M5 5v14l10-7zM19 5v14",
  bell: "M4.5 17.5h15c-2-2-2-4-2-7.5a5.5 5.5 0 0 0-11 0c0 3.5 0 5.5-2 7.5zM10 21h4",
  screen: "M3 5h18v11H3zM8 20h8",
};

export type IconName = keyof typeof STROKES;

/** Decoration: the control that holds it has the name. */
export function Icon({ name, size = 20 }: { name: IconName; size?: number | string }): ReactNode {
  return (
    <svg aria-hidden="true" viewBox="0 0 24 24" width={size} height={size} fill="none" stroke="currentColor">
      <path d={STROKES[name]} strokeWidth={2.4} strokeLinecap="round" strokeLinejoin="round" />
    </svg>
  );
}
