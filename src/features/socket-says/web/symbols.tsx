import type { ReactNode } from "react";
import { colourOf, type SetName } from "../rules/symbols.ts";
import classes from "./says.module.css";
import { Glyph } from "./toy/glyph.tsx";

export function Symbols({
  set,
  symbols,
  isNamed,
  marked,
}: {
  set: SetName;
  symbols: readonly string[];
  isNamed?: boolean;
  /** The place of one that stands out. */
  marked?: number;
}): ReactNode {
  const placed = symbols.map((symbol, place) => ({ symbol, place }));
  return (
    <span className={classes.symbols} role="img" aria-label={symbols.join(", ")}>
      {placed.map(({ symbol, place }) => (
        <span key={place} data-marked={place === marked} style={{ background: colourOf(set, symbol) }}>
          <svg aria-hidden="true" viewBox="-12 -12 24 24">
            <Glyph symbol={symbol} />
          </svg>
          {isNamed && set !== "numbers" && symbol}
        </span>
      ))}
    </span>
  );
}
