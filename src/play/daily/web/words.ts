import { site } from "#platform/public/client.ts";
import { currentLanguage, formatOrdinal, t } from "#platform/public/ui.ts";
import { formatFigure } from "../../contests/web/figures.ts";
import type { DailyGame, DailyView } from "../contract.ts";
import { PAGES } from "../pages.ts";

/** The site's day, wherever the reader is. */
export function formatDay(day: string, options: Intl.DateTimeFormatOptions): string {
  return new Date(day).toLocaleDateString(currentLanguage(), { ...options, timeZone: "UTC" });
}

export function formatResult({ unit }: DailyGame, count: number): string {
  if (unit === "points") return t("{count, plural, one {# point} other {# points}}", { count });
  if (unit === "rounds") return t("{count, plural, one {# round} other {# rounds}}", { count });
  return formatFigure({ key: "", label: "", kind: unit }, count);
}

export function formatPlace(place: number, players: number): string {
  return t("{place} of {players, number}", { place: formatOrdinal(place), players });
}

export function formatStreak(count: number): string {
  return t("{count, plural, one {# day in a row} other {# days in a row}}", { count });
}

function lineOf(game: DailyGame): string {
  const { title, played, result, place, players } = game;
  if (result === null || place === null) return `${played ? "🟨" : "⬜"} ${t(title)}`;
  const values = { game: t(title), result: formatResult(game, result), place: formatPlace(place, players) };
  return `🟩 ${t("{game}: {result} ({place})", values)}`;
}

/** For a chat. It has figures only, and no link to a replay, so it gives nothing away. */
export function shareText({ date, today, games, place, players, streak }: DailyView): string {
  return [
    t("{site}: the daily of {date}", { site: site.name, date: formatDay(date, { dateStyle: "medium" }) }),
    ...games.map(lineOf),
    place && `🏆 ${t("{place} overall", { place: formatPlace(place, players) })}`,
    date === today && streak > 1 && `🔥 ${formatStreak(streak)}`,
    location.origin + PAGES.daily,
  ]
    .filter(Boolean)
    .join("\n");
}
