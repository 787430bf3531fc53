import type { ReactNode } from "react";

const ARROW = "M0-10 9 0H4V9H-4V0H-9z";
const TURNS: Record<string, number> = { right: 90, down: 180, left: 270 };

const SHAPES: Record<string, string> = {
  red: "M-9 0a9 9 0 1 0 18 0A9 9 0 1 0-9 0z",
  green: "M0-9 10 8H-10z",
  blue: "M-8-8H8V8H-8z",
  yellow: "M0-10 3-3.4 10-2.7 4.7 2.1 6.2 9 0 5.5-6.2 9-4.7 2.1-10-2.7-3-3.4z",
  cyan: "M0-10C3-5 7-1.5 7 3A7 7 0 0 1-7 3C-7-1.5-3-5 0-10z",
  magenta: "M0 9-8 .5A5 5 0 0 1 0-5.5 5 5 0 0 1 8 .5z",
  orange: "M0-10 8 0 0 10-8 0z",
  purple: "M0-9A9 9 0 1 0 9 2 7.5 7.5 0 0 1 0-9z",
  white: "M-3-9H3V-3H9V3H3V9H-3V3H-9V-3H-3z",
  up: ARROW,
  right: ARROW,
  down: ARROW,
  left: ARROW,
};

/** A symbol's shape, so that colour is never the only sign. It is 24 units wide, around the origin of an SVG. */
export function Glyph({ symbol }: { symbol: string }): ReactNode {
  const shape = SHAPES[symbol];
  return shape ? (
    <path
      d={shape}
      transform={`rotate(${TURNS[symbol] ?? 0})`}
      fill="currentColor"
      stroke="currentColor"
      strokeWidth={2}
      strokeLinejoin="round"
    />
  ) : (
    <text
      y={9.5}
      textAnchor="middle"
      fill="currentColor"
      fontSize={27}
      fontWeight={400}
      style={{ fontFamily: "var(--mantine-font-family-headings)" }}
    >
      {symbol}
    </text>
  );
}
