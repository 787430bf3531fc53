import type { ReactNode } from "react";
import { ARROWS, colourOf, type SetName } from "../rules/symbols.ts";
import classes from "./says.module.css";

export function Symbols({
  set,
  symbols,
  isNamed,
}: {
  set: SetName;
  symbols: readonly string[];
  isNamed?: boolean;
}): ReactNode {
  const placed = symbols.map((symbol, place) => ({ symbol, place }));
  return (
    <span className={classes.symbols} role="img" aria-label={symbols.join(", ")}>
      {placed.map(({ symbol, place }) => (
        <span key={place} style={{ background: colourOf(set, symbol) }}>
          {isNamed ? symbol : (ARROWS[symbol] ?? symbol.charAt(0))}
        </span>
      ))}
    </span>
  );
}
