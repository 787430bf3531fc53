// What the pictures of cards and briefings are drawn from. Everything is placed in a box of 400 by 300.
import type { ReactNode } from "react";
import { range } from "#kernel/numbers.ts";

const INK = "#10162f";
const GOLD = "#ffcf40";
const OUTLINE = { stroke: INK, strokeWidth: 5, strokeLinejoin: "round", strokeLinecap: "round" } as const;

type Point = readonly [x: number, y: number];

interface Placed {
  at: Point;
  scale?: number;
  /** In degrees. */
  turn?: number;
}

/** Draws its children around that point. */
export function At({ at, scale = 1, turn = 0, children }: Placed & { children: ReactNode }): ReactNode {
  return <g transform={`translate(${at}) rotate(${turn}) scale(${scale})`}>{children}</g>;
}

/** It is decoration: the words beside it say the same. */
export function Illustration({ ground, children }: { ground: string; children: ReactNode }): ReactNode {
  return (
    <svg
      aria-hidden="true"
      viewBox="0 0 400 300"
      preserveAspectRatio="xMidYMid slice"
      style={{ display: "block", width: "100%", height: "100%", background: ground }}
    >
      {range(12).map((ray) => (
        <path key={ray} d="M200 150 160-150h80z" transform={`rotate(${ray * 30} 200 150)`} fill="#ffffff0d" />
      ))}
      {children}
    </svg>
  );
}

/** `bend` is how far it bows to its left. */
export function Arrow({ from, to, bend = 0 }: { from: Point; to: Point; bend?: number }): ReactNode {
  const [dx, dy] = [to[0] - from[0], to[1] - from[1]];
  const bow = bend / Math.hypot(dx, dy);
  const via = [from[0] + dx / 2 + dy * bow, from[1] + dy / 2 - dx * bow] as const;
  const turn = (Math.atan2(to[1] - via[1], to[0] - via[0]) * 180) / Math.PI;
  const shaft = `M${from}Q${via} ${to}`;
  return (
    <g {...OUTLINE} fill="none">
      <path d={shaft} strokeWidth={18} />
      <At at={to} turn={turn}>
        <path d="M-8-18 18 0-8 18z" fill={GOLD} />
      </At>
      <path d={shaft} stroke={GOLD} strokeWidth={9} />
    </g>
  );
}

/** A hand, whose fingertip touches that point. */
export function Finger({ turn = -20, ...placed }: Placed): ReactNode {
  return (
    <At {...placed} turn={turn}>
      <circle r={24} fill={`${GOLD}55`} stroke={GOLD} strokeWidth={5} />
      <g {...OUTLINE}>
        <path
          d="M-11 2a11 11 0 0 1 22 0v28c4-8 17-6 18 4 6-6 16-2 17 7 7-3 14 2 14 10v20c0 12-4 18-8 26H-2c-8-12-20-24-29-38-6-11 8-20 20-4z"
          fill="#fff"
        />
        <path d="M11 30v14M29 34v12M46 41v8" strokeWidth={3.5} />
        <rect x={-7} y={95} width={64} height={20} rx={5} fill="#ec5e04" />
      </g>
    </At>
  );
}

/** A few figures on a pill, such as "+100". */
export function Figure({ children, ...placed }: Placed & { children: string }): ReactNode {
  const width = 28 + children.length * 19;
  return (
    <At {...placed}>
      <rect x={-width / 2} y={-24} width={width} height={48} rx={24} fill={GOLD} {...OUTLINE} />
      <text y={12} fontFamily="Lilita One" fontSize={34} textAnchor="middle" fill={INK}>
        {children}
      </text>
    </At>
  );
}

/** Its screen is 110 by 200, around the origin. */
export function Handset({
  screen = "#fff",
  children,
  ...placed
}: Placed & { screen?: string; children?: ReactNode }): ReactNode {
  return (
    <At {...placed}>
      <rect x={-63} y={-112} width={126} height={224} rx={20} fill={INK} stroke="#c9dfec" strokeWidth={4} />
      <rect x={-55} y={-100} width={110} height={200} rx={11} fill={screen} />
      {children}
    </At>
  );
}

export function Stopwatch(placed: Placed): ReactNode {
  return (
    <At {...placed}>
      <g {...OUTLINE}>
        <path d="M-7-46v-10h-6v-11h26v11H7v10z" fill="#ec5e04" />
        <circle r={46} fill="#fff" />
        <path d="M0 0v-35A35 35 0 0 1 33-11z" fill="#4fdc8b" stroke="none" />
        <path d="M0 0 29-10M0 32v4M-32 0h-4" />
        <circle r={4} fill={INK} />
      </g>
    </At>
  );
}

export function Cup(placed: Placed): ReactNode {
  return (
    <At {...placed}>
      <g {...OUTLINE} fill={GOLD}>
        <path d="M-30-36h-22c0 26 10 36 28 38M30-36h22c0 26-10 36-28 38" fill="none" strokeWidth={14} />
        <path d="M-30-36h-22c0 26 10 36 28 38M30-36h22c0 26-10 36-28 38" fill="none" stroke={GOLD} />
        <path d="M-34-48h68v26C34 2 20 14 7 17v17H-7V17C-20 14-34 2-34-22z" />
        <rect x={-26} y={34} width={52} height={16} rx={4} fill="#ec5e04" />
        <path d="m0-36 5 11 12 1-9 8 3 12-11-6-11 6 3-12-9-8 12-1z" fill="#fff" stroke="none" />
      </g>
    </At>
  );
}
