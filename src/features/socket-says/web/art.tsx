import type { ReactNode } from "react";
import { colourOf } from "../rules/symbols.ts";

export default function SaysArt(): ReactNode {
  return (
    <svg
      aria-hidden="true"
      viewBox="0 0 440 220"
      style={{ background: "#3b55a8" }}
      fontFamily="monospace"
      fontWeight={700}
    >
      <rect x={28} y={14} width={384} height={192} rx={12} fill="#0b1026" />
      <path d="M48 36h36" stroke="#46537a" strokeWidth={9} strokeDasharray="0 16" strokeLinecap="round" />
      <text x={44} y={68} fill="#ff8a3d" fontSize={14}>
        SOCKET SAYS <tspan fill="#c9dfec">Round 4</tspan>
      </text>
      {["green", "red", "yellow", "blue"].map((symbol, at) => (
        <g key={symbol} transform={`translate(${44 + at * 90} 84)`}>
          <path d="M0 0h82v80H0z" fill={colourOf("classic", symbol)} />
          <text x={41} y={45} textAnchor="middle" fontSize={15} fill="#0b1026">
            {symbol.toUpperCase()}
          </text>
        </g>
      ))}
      <path d="M44 190h352" stroke="#46537a" strokeWidth={2} strokeDasharray="3 5" />
      <path d="M44 190h224" stroke="#ff8a3d" strokeWidth={5} />
    </svg>
  );
}
