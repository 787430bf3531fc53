import type { ReactNode } from "react";

const ROAD = "M70 122h170c44 0 50-50 16-72s-60-16-84 8-44 0-72-14-66 4-66 38c0 26 16 40 36 40z";

function Car({ x, colour, opacity }: { x: number; colour: string; opacity?: number }): ReactNode {
  return (
    <g transform={`translate(${x} 122)`} opacity={opacity} stroke="#10162f" strokeWidth={1.5}>
      <rect x={-15} y={-8} width={30} height={16} rx={6} fill={colour} />
      <rect x={-6} y={-5.5} width={12} height={11} rx={3} fill="#c9dfec" />
    </g>
  );
}

/** A car and its ghost, from above. The other pictures of Racer have their cars from the server. */
export default function Art(): ReactNode {
  return (
    <svg viewBox="0 0 320 160" preserveAspectRatio="xMidYMax slice" aria-hidden="true">
      <rect width={320} height={160} fill="#5fae4e" />
      <g fill="none">
        <path d={ROAD} stroke="#fff" strokeWidth={36} />
        <path d={ROAD} stroke="#d93a3a" strokeWidth={36} strokeDasharray="8 8" />
        <path d={ROAD} stroke="#343f5c" strokeWidth={29} />
        <path d="M220 108v29M225 113v24" stroke="#fff" strokeWidth={5} strokeDasharray="4.8" />
      </g>
      <Car x={128} colour="#6fbcf0" opacity={0.6} />
      <Car x={176} colour="#ec5e04" />
    </svg>
  );
}
