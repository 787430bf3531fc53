import type { ReactNode } from "react";
import { colourOf, type SetName } from "../../rules/symbols.ts";
import { Glyph } from "./glyph.tsx";
import { padsOf, ROUNDING } from "./pads.ts";

/** A picture of the toy, 100 units wide around the origin of an SVG. */
export function MiniToy({ set }: { set: SetName }): ReactNode {
  return (
    <g color="#0b1026" strokeWidth={ROUNDING} strokeLinejoin="round">
      <circle r={50} fill="#0b1026" />
      <circle r={18} fill="#2c3866" />
      {padsOf(set).map(({ symbol, outline, centre }) => (
        <g key={symbol}>
          <path d={outline} fill={colourOf(set, symbol)} stroke={colourOf(set, symbol)} />
          <g transform={`translate(${centre.join(" ")}) scale(0.6)`}>
            <Glyph symbol={symbol} />
          </g>
        </g>
      ))}
    </g>
  );
}
