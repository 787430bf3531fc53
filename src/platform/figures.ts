// Figures in the current language, which on a server is English.
import { memoize } from "es-toolkit";
import { currentLanguage, t } from "./languages/current.ts";

const numberFormat = memoize((locale: string) => new Intl.NumberFormat(locale));

/** As a stopwatch shows it: 4:07, or 1:04:07. */
export function formatSeconds(total: number): string {
  const [hours, minutes, seconds] = [total / 3600, (total / 60) % 60, total % 60].map(Math.floor);
  const two = (value: number | undefined): string => String(value).padStart(2, "0");
  return hours ? `${hours}:${two(minutes)}:${two(seconds)}` : `${minutes}:${two(seconds)}`;
}

export function formatNumber(value: number): string {
  return numberFormat(currentLanguage()).format(value);
}

export function formatOrdinal(place: number): string {
  return t("{place, selectordinal, one {#st} two {#nd} few {#rd} other {#th}}", { place });
}

/** "A, B and C". American English would put a comma before the "and". */
export function formatList(
  items: readonly string[],
  type: "conjunction" | "disjunction" = "conjunction",
): string {
  return new Intl.ListFormat(currentLanguage().replace(/^en\b.*/, "en-GB"), { type }).format(items);
}
