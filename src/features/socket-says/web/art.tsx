import type { ReactNode } from "react";
import { colourOf } from "../rules/symbols.ts";
import { Glyph } from "./toy/glyph.tsx";
import { MiniToy } from "./toy/mini-toy.tsx";

export default function SaysArt(): ReactNode {
  return (
    <svg aria-hidden="true" viewBox="0 0 440 220" style={{ background: "#3b55a8" }}>
      {[190, 150, 118].map((radius) => (
        <circle key={radius} cx={220} cy={110} r={radius} fill="#fff" opacity={0.07} />
      ))}
      {["green", "yellow", "red", "blue"].map((symbol, at) => (
        <g
          key={symbol}
          color={colourOf("classic", symbol)}
          transform={`translate(${[66, 52, 384, 372][at]} ${at % 2 ? 156 : 62}) rotate(${at * 14 - 18}) scale(1.7)`}
        >
          <Glyph symbol={symbol} />
        </g>
      ))}
      <g transform="translate(220 110) scale(1.9)">
        <MiniToy set="classic" />
        <path d="M-8-6-1 0-8 6M2 7h7" fill="none" stroke="#ff8a3d" strokeWidth={3} strokeLinecap="round" />
      </g>
    </svg>
  );
}
