import { MEDALS, type Medal, type MedalTimes } from "../../rules/driving/medals.ts";

/** As 0:24.310. */
export function formatLap(ms: number): string {
  const whole = Math.floor(ms);
  return `${Math.floor(whole / 60_000)}:${((whole % 60_000) / 1000).toFixed(3).padStart(6, "0")}`;
}

/** With a sign, so that its colour is not the only signal. */
export function formatGap(ms: number): string {
  return `${ms < 0 ? "−" : ms > 0 ? "+" : "±"}${(Math.abs(ms) / 1000).toFixed(3)}`;
}

export const MEDAL_NAMES: Record<Medal, string> = {
  bronze: "Bronze",
  silver: "Silver",
  gold: "Gold",
  author: "Author",
};

export function nextMedal(medals: MedalTimes, bestMs = Number.POSITIVE_INFINITY): Medal | undefined {
  return MEDALS.find((medal) => bestMs > medals[medal]);
}

/** From a share. */
export function formatPace(pace: number): string {
  return `${Number((pace * 100).toFixed(2))}%`;
}
