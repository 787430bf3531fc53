const NOT_WHOLE = -0.5;

/**
 * A field's whole number, also as the pages print one: $12,000. Anything else gives a number that the server refuses,
 * so that its one reply names every bad field.
 */
export function numberIn(typed: (name: string) => string, name: string): number {
  const text = typed(name).trim();
  return /^\$?(\d+|\d{1,3}([, ]\d{3})+)$/.test(text)
    ? Math.min(Number(text.replace(/\D/g, "")), Number.MAX_VALUE)
    : NOT_WHOLE;
}
