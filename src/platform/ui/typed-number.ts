import { formatNumber } from "../figures.ts";

const NOT_WHOLE = -0.5;

/**
 * A field's whole number, also as the pages print one: $12,000, or 12.000 $ in German. Anything else gives a number that the server refuses,
 * so that its one reply names every bad field.
 */
export function numberIn(typed: (name: string) => string, name: string): number {
  const thousands = formatNumber(1_000_000).charAt(1);
  const text = typed(name)
    .trim()
    .replace(/^\$|\s*\$$/, "")
    .replaceAll(thousands, " ");
  return /^(\d+|\d{1,3}(\s\d{3})+)$/.test(text)
    ? Math.min(Number(text.replace(/\D/g, "")), Number.MAX_VALUE)
    : NOT_WHOLE;
}
