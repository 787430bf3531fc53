import type { ReactNode } from "react";
import { BY_PITCH } from "../../rules/quick.ts";

/** A tone for the eye: a note on one of four lines, in no colour of its own. It is 28 units wide, around the origin of an SVG. */
export function Stave({ symbol, noteClass }: { symbol: string | undefined; noteClass?: string }): ReactNode {
  const heightOf = (pitch: number): number => 10.5 - pitch * 7;
  return (
    <g fill="currentColor" stroke="currentColor" strokeWidth={0.9}>
      <path d={BY_PITCH.map((_, pitch) => `M-14 ${heightOf(pitch)}h28`).join("")} />
      {symbol && <ellipse className={noteClass} cy={heightOf(BY_PITCH.indexOf(symbol))} rx={4.6} ry={3.2} />}
    </g>
  );
}
