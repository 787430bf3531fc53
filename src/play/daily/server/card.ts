// One day's games, with a player's results. The combined table is worked out from the games' own.
import { sum } from "#kernel/numbers.ts";
import { defineRefusals } from "#platform/public/http.ts";
import type { Services } from "#platform/public/server.ts";
import { isoDate, SECOND } from "#platform/public/shared.ts";
import type { Reader } from "#platform/public/store.ts";
import { publicUsers } from "#site/public/server.ts";
import { ranking, tableOf } from "../../leaderboards/server/collections.ts";
import { resultIn } from "../../rankings/keys.ts";
import type { DailyOffer, DailyView } from "../contract.ts";
import { addDays, firstOfMonth } from "../rules/days.ts";
import { combine, type DailyResult, type DayTable } from "../rules/points.ts";
import { type EarlierPlays, playedDays, readStreak } from "./days.ts";

const LIMITS = {
  /** In each game. Those farther down earn no points. */
  results: 5000,
  leaders: 10,
  /** A table of more results than this is worked out only once in `reusedFor`. */
  fewResults: 200,
  reusedFor: 10 * SECOND,
};

const { refusal } = defineRefusals({ "daily/not-yet": [404, "That day has not begun."] });

/** The one game a day that is the same for all. The game also calls `noteDailyPlay`. */
export interface DailyRule extends DailyOffer {
  /** Each player's best, the best first. */
  results(reader: Reader, day: string, limit: number): Promise<DailyResult[]>;
  earlier?: EarlierPlays;
}

/** The `results` of a daily that has a leaderboard to itself. */
export function resultsOnBoard(board: string): DailyRule["results"] {
  return async (reader, day, limit) =>
    (await ranking.find(reader, tableOf({ board, day, week: "" }, "day"), { gte: "" }, { limit })).map(
      ({ userId, key, score }) => ({ userId, key: resultIn(key), value: score }),
    );
}

function tableReader(
  { store, clock }: Services,
  rules: readonly DailyRule[],
): (day: string) => Promise<DayTable> {
  const large = new Map<string, { at: number; table: DayTable }>();
  return async (day) => {
    const now = clock.now();
    for (const [each, { at }] of large) if (Math.abs(now - at) >= LIMITS.reusedFor) large.delete(each);
    const known = large.get(day);
    if (known) return known.table;
    const results = await Promise.all(rules.map((rule) => rule.results(store, day, LIMITS.results)));
    const table = combine(results);
    if (sum(results.map(({ length }) => length)) > LIMITS.fewResults) large.set(day, { at: now, table });
    return table;
  };
}

export function cardReader(
  services: Services,
  rules: readonly (DailyRule & { feature: string })[],
): (userId: string | undefined, date?: string) => Promise<DailyView> {
  const readTable = tableReader(services, rules);
  return async (userId, asked) => {
    const { store, clock, calendar } = services;
    const now = clock.now();
    const today = calendar.day(now);
    const date = asked ?? today;
    if (date > today) throw refusal("daily/not-yet");

    const month = { gte: addDays(firstOfMonth(date), -6), lte: `${date.slice(0, 7)}-31` };
    const [{ games, totals }, days, streak] = await Promise.all([
      readTable(date),
      userId ? store.find(playedDays, { where: { userId, day: month }, by: "day" }) : [],
      userId ? readStreak(store, userId, today) : 0,
    ]);
    const top = totals.slice(0, LIMITS.leaders);
    const users = await publicUsers(
      store,
      top.map((total) => total.userId),
    );
    const own = totals.find((total) => total.userId === userId);
    const played = days.find(({ day }) => day === date)?.games ?? [];
    return {
      date,
      today,
      endsAt: isoDate(calendar.dayEnd(now)),
      games: rules.map((rule, at) => {
        const { value = null, place = null, points = 0 } = games[at]?.get(userId ?? "") ?? {};
        const players = games[at]?.size ?? 0;
        return { ...rule, played: played.includes(rule.key), result: value, place, points, players };
      }),
      streak,
      points: own?.points ?? 0,
      place: own?.place ?? null,
      players: totals.length,
      leaders: top.flatMap(({ userId: id, ...total }) => {
        const user = users.get(id);
        return user ? { ...total, user } : [];
      }),
      days: days.map(({ day, games: keys }) => ({ date: day, games: keys })),
    };
  };
}
