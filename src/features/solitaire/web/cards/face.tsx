import { lazy, memo, type ReactNode, Suspense } from "react";
import type { Face, Suit } from "../../rules/cards.ts";

const Court = lazy(() => import("./court.tsx"));

/** `plain` is for a small card: a larger index, and one pip. `large` has the largest index that fits, and no figure. */
export type FaceStyle = "full" | "plain" | "large";

const USUAL_HEIGHT = 140;

const CORNERS = {
  full: { baseline: 28, fontSize: 30, pip: { x: 82, y: 17.5, size: 22 } },
  plain: { baseline: 36, fontSize: 42, pip: { x: 78, y: 21, size: 32 } },
  large: { baseline: 45, fontSize: 54, pip: { x: 79, y: 26, size: 37 } },
};

/** A four-colour deck sets the two variables. */
const INKS: Record<Suit, string> = {
  hearts: "#d3202f",
  diamonds: "var(--diamonds, #d3202f)",
  spades: "#161b30",
  clubs: "var(--clubs, #161b30)",
};

/** Each in a square of 100 around the origin. */
const SUIT_SHAPES: Record<Suit, string> = {
  hearts:
    "M0 46C-14 26-47 6-47-20c0-15 11-25 24-25C-12-45-3-38 0-27 3-38 12-45 23-45c13 0 24 10 24 25C47 6 14 26 0 46z",
  diamonds: "M0-50Q17-23 40 0 17 23 0 50-17 23-40 0-17-23 0-50z",
  spades:
    "M0-49C13-29 45-12 45 11c0 13-10 21-21 21-8 0-15-4-20-11 1 12 5 21 13 27h-34c8-6 12-15 13-27-5 7-12 11-20 11-11 0-21-8-21-21C-45-12-13-29 0-49z",
  clubs: "M-11-7a22 22 0 1 1 22 0A22 22 0 1 1 4 19c1 13 5 23 13 29h-34c8-6 12-16 13-29A22 22 0 1 1-11-7z",
};

/** For each number: the heights of the pips that stand in pairs, and of those in the middle. */
const PIPS: Record<number, [pairs: number[], singles: number[]]> = {
  2: [[], [0, 1]],
  3: [[], [0, 0.5, 1]],
  4: [[0, 1], []],
  5: [[0, 1], [0.5]],
  6: [[0, 0.5, 1], []],
  7: [[0, 0.5, 1], [0.25]],
  8: [
    [0, 0.5, 1],
    [0.25, 0.75],
  ],
  9: [[0, 0.33, 0.67, 1], [0.5]],
  10: [
    [0, 0.33, 0.67, 1],
    [0.17, 0.83],
  ],
};

/** In a fanned discard only a card's left edge shows, so these, like the courts, get a small pip there. */
const MIDDLE_ONLY: Face["value"][] = ["ace", 2, 3];

function Pip({
  suit,
  x,
  y,
  size,
  turn = 0,
}: {
  suit: Suit;
  x: number;
  y: number;
  size: number;
  turn?: number;
}): ReactNode {
  return (
    <path d={SUIT_SHAPES[suit]} transform={`translate(${x} ${y}) scale(${size / 100}) rotate(${turn})`} />
  );
}

function Picture({ suit, value, faces }: Face & { faces: FaceStyle }): ReactNode {
  if (faces === "large") return <Pip suit={suit} x={50} y={94} size={74} />;
  const large = <Pip suit={suit} x={50} y={88} size={62} />;
  if (value === "ace") return large;
  if (typeof value === "string") {
    return (
      <Suspense fallback={large}>
        <Court suit={suit} value={value} />
        <rect x={3} y={37} width={30} height={31} rx={6} fill="#fff" />
        <Pip suit={suit} x={18} y={53} size={23} />
      </Suspense>
    );
  }
  if (faces === "plain") return large;
  const [pairs = [], singles = []] = PIPS[value] ?? [];
  const spots = [
    ...pairs.flatMap((at) => [
      { x: 27, at },
      { x: 73, at },
    ]),
    ...singles.map((at) => ({ x: 50, at })),
  ];
  return spots.map(({ x, at }) => (
    <Pip
      key={`${x} ${at}`}
      suit={suit}
      x={x}
      y={54 + at * 67}
      size={value > 8 ? 21 : 24}
      turn={at > 0.5 ? 180 : 0}
    />
  ));
}

/** A card's face, 100 wide. On a taller card the picture keeps to the middle. */
export const CardFace = memo(function CardFace({
  suit,
  value,
  faces,
  height = USUAL_HEIGHT,
}: Face & { faces: FaceStyle; height?: number }): ReactNode {
  const index = typeof value === "number" ? value : value.charAt(0).toUpperCase();
  const { baseline, fontSize, pip } = CORNERS[faces];
  const squeeze =
    faces === "large" && value === 10 ? { textLength: 53, lengthAdjust: "spacingAndGlyphs" } : {};
  return (
    <g style={{ fill: INKS[suit] }}>
      <rect x={0.5} y={0.5} width={99} height={height - 1} rx={8} fill="#fff" stroke="#9aa5b8" />
      <g transform={`translate(0 ${(height - USUAL_HEIGHT) / 2})`}>
        <Picture suit={suit} value={value} faces={faces} />
      </g>
      {faces === "full" && MIDDLE_ONLY.includes(value) && <Pip suit={suit} x={16} y={46} size={16} />}
      <text
        x={faces === "large" ? 4 : 7}
        y={baseline}
        fontSize={fontSize}
        fontWeight={900}
        letterSpacing={-3}
        {...squeeze}
      >
        {index}
      </text>
      <Pip suit={suit} {...pip} />
    </g>
  );
});
