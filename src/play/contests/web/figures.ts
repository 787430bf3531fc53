import { DAY, HOUR, SECOND } from "#platform/public/shared.ts";
import { formatNumber, formatSeconds, t } from "#platform/public/ui.ts";
import type { Column } from "../contract.ts";

/** Times decide ties, so they show their hundredths. A time of 0 milliseconds was never set. */
export function formatFigure({ kind }: Column, value = 0): string {
  if (kind === "number") return formatNumber(value);
  if (kind === "milliseconds")
    return value > 0
      ? `${formatSeconds(Math.floor(value / SECOND))}.${String(value % SECOND).padStart(3, "0")}`
      : "–";
  const hundredths = Math.round(value * 100);
  return `${formatSeconds(Math.floor(hundredths / 100))}.${String(hundredths % 100).padStart(2, "0")}`;
}

/** To the second only in the last hours. */
export function formatLeft(ms: number): string {
  if (ms >= 2 * DAY) return t("{count, plural, one {# day} other {# days}}", { count: Math.round(ms / DAY) });
  if (ms >= 3 * HOUR)
    return t("{count, plural, one {# hour} other {# hours}}", { count: Math.round(ms / HOUR) });
  return formatSeconds(Math.max(0, Math.ceil(ms / SECOND)));
}

export function formatTimeLeft(ms: number): string {
  return t("{time} left", { time: formatLeft(ms) });
}
