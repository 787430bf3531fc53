import type { ReactNode } from "react";
import { msg } from "#kernel/messages.ts";
import { t } from "#platform/public/ui.ts";
import { colourOf, type SetName } from "../rules/symbols.ts";
import classes from "./says.module.css";
import { Glyph } from "./toy/glyph.tsx";

const NAMES: Record<string, string> = {
  red: msg("red"),
  green: msg("green"),
  blue: msg("blue"),
  yellow: msg("yellow"),
  cyan: msg("cyan"),
  magenta: msg("magenta"),
  orange: msg("colour|orange"),
  purple: msg("purple"),
  white: msg("white"),
  up: msg("arrow|up"),
  down: msg("arrow|down"),
  left: msg("arrow|left"),
  right: msg("arrow|right"),
};

export function symbolName(symbol: string): string {
  const name = NAMES[symbol];
  return name ? t(name) : symbol;
}

export function Symbols({
  set,
  symbols,
  isNamed,
  marked,
}: {
  set: SetName;
  symbols: readonly string[];
  /** By the words that a terminal takes. */
  isNamed?: boolean;
  /** The place of one that stands out. */
  marked?: number;
}): ReactNode {
  const placed = symbols.map((symbol, place) => ({ symbol, place }));
  return (
    <span className={classes.symbols} role="img" aria-label={symbols.map(symbolName).join(", ")}>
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
