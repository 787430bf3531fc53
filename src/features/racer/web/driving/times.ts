import { memoize } from "es-toolkit";
import { msg } from "#kernel/messages.ts";
import { currentLanguage } from "#platform/public/ui.ts";
import { MEDALS, type Medal, type MedalTimes } from "../../rules/driving/medals.ts";

const secondsFormat = memoize(
  (locale: string) => new Intl.NumberFormat(locale, { minimumFractionDigits: 3, useGrouping: false }),
);

/** In seconds, as 24.310. */
export function formatMilliseconds(ms: number): string {
  return secondsFormat(currentLanguage()).format(Math.round(ms) / 1000);
}

/** As 0:24.310. */
export function formatLap(ms: number): string {
  const whole = Math.floor(ms);
  return `${Math.floor(whole / 60_000)}:${formatMilliseconds(whole % 60_000).padStart(6, "0")}`;
}

/** With a sign, so that its colour is not the only signal. */
export function formatGap(ms: number): string {
  return `${ms < 0 ? "−" : ms > 0 ? "+" : "±"}${formatMilliseconds(Math.abs(ms))}`;
}

export const MEDAL_NAMES: Record<Medal, string> = {
  bronze: msg("Bronze"),
  silver: msg("Silver"),
  gold: msg("Gold"),
  author: msg("medal|Author"),
};

export function nextMedal(medals: MedalTimes, bestMs = Number.POSITIVE_INFINITY): Medal | undefined {
  return MEDALS.find((medal) => bestMs > medals[medal]);
}

/** From a share. */
export function formatPace(pace: number): string {
  return pace.toLocaleString(currentLanguage(), { style: "percent", maximumFractionDigits: 2 });
}
