import { DAY, HOUR, SECOND } from "#platform/public/shared.ts";
import { formatNumber, formatSeconds, t } from "#platform/public/ui.ts";
import type { Column } from "../contract.ts";

/** Times decide ties, so they show their hundredths. A time of 0 milliseconds was never set. */
export function formatFigure({ kind }: Column, value = 0): string {
  if (kind === "number") return formatNumber(value);
  if (kind === "milliseconds") return value > 0 ? withFraction(value, 3) : "–";
  return withFraction(Math.round(value * 100), 2);
}

/** A time that is given in hundredths or thousandths of a second, with the language's decimal sign. */
function withFraction(parts: number, digits: 2 | 3): string {
  const [perSecond, sign] = [10 ** digits, formatNumber(0.5).charAt(1)];
  return (
    formatSeconds(Math.floor(parts / perSecond)) + sign + String(parts % perSecond).padStart(digits, "0")
  );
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
