import { lazy, memo, type ReactNode, Suspense } from "react";
import { type Face, isRed, type Suit } from "../../rules/cards.ts";

const Court = lazy(() => import("./court.tsx"));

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

function Picture({ suit, value, isPlain }: Face & { isPlain: boolean }): ReactNode {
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
  if (isPlain) return large;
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

/** A card's face, 100 by 140. A small card is plain: a larger index, and one pip. */
export const CardFace = memo(function CardFace({
  suit,
  value,
  isPlain,
}: Face & { isPlain: boolean }): ReactNode {
  const index = typeof value === "number" ? value : value.charAt(0).toUpperCase();
  return (
    <g fill={isRed({ suit, value }) ? "#d3202f" : "#161b30"}>
      <rect x={0.5} y={0.5} width={99} height={139} rx={8} fill="#fff" stroke="#9aa5b8" />
      <Picture suit={suit} value={value} isPlain={isPlain} />
      {!isPlain && MIDDLE_ONLY.includes(value) && <Pip suit={suit} x={16} y={46} size={16} />}
      <text x={7} y={isPlain ? 36 : 28} fontSize={isPlain ? 42 : 30} fontWeight={900} letterSpacing={-3}>
        {index}
      </text>
      {isPlain ? <Pip suit={suit} x={78} y={21} size={32} /> : <Pip suit={suit} x={82} y={17.5} size={22} />}
    </g>
  );
});
