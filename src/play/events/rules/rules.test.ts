import fc from "fast-check";
import { expect, test } from "vitest";
import { sum } from "#kernel/numbers.ts";
import { sharedPlaces } from "#kernel/places.ts";
import { createCalendar } from "#platform/calendar.ts";
import { DAY, HOUR } from "#platform/clock.ts";
import { formatOrdinal } from "#platform/public/shared.ts";
import { keyOf, placeWon } from "../../contests/rules/ranking.ts";
import { nextTurn, windowOf } from "./schedule.ts";
import { seasonTable } from "./season.ts";

const standings = fc.array(fc.record({ score: fc.nat(4), tieBreak: fc.nat(2) }), { maxLength: 25 });
const beats = (a, b) => a.score > b.score || (a.score === b.score && a.score > 0 && a.tieBreak < b.tieBreak);

test("a place is one more than the number of better results, on any page and by the leaders' keys", () => {
  fc.assert(
    fc.property(standings, fc.nat(25), (all, skip) => {
      const sorted = all.toSorted((a, b) => keyOf(a).localeCompare(keyOf(b)));
      const [keys, places] = [
        sorted.map(keyOf),
        sorted.map((own) => 1 + all.filter((other) => beats(other, own)).length),
      ];
      expect(sharedPlaces(keys.slice(skip), skip, places[skip] - 1)).toEqual(places.slice(skip));
      expect(keys.map((key) => placeWon(keys.slice(0, 10), key))).toEqual(
        places.map((place, at) => (place <= 10 && sorted[at].score > 0 ? place : undefined)),
      );
    }),
  );
});

test("a season's table adds up each player's points, and equal points share a place", () => {
  const points = [25, 18, 15, 12, 10, 8, 6, 4, 2, 1];
  const event = fc.dictionary(fc.constantFrom(..."abcde"), fc.integer({ min: 1, max: 10 }));
  fc.assert(
    fc.property(fc.array(event), (events) => {
      const table = seasonTable(events.map((places) => new Map(Object.entries(places))));
      expect(table.map(({ userId }) => userId).sort()).toEqual(
        [...new Set(events.flatMap(Object.keys))].sort(),
      );
      for (const row of table) {
        expect(row.points).toBe(sum(events.map((places) => points[places[row.userId] - 1] ?? 0)));
        expect(row.place).toBe(1 + table.filter((other) => other.points > row.points).length);
      }
    }),
  );
});

test("the next turn is the first that has not closed, at the first one's local time", () => {
  const calendar = createCalendar("Europe/Berlin");
  const local = new Intl.DateTimeFormat("en", { timeZone: "Europe/Berlin", timeStyle: "short" });
  const first = { opensAt: Date.parse("2026-01-09T17:00Z"), closesAt: Date.parse("2026-01-09T21:30Z") };
  fc.assert(
    fc.property(fc.constantFrom("daily", "weekly"), fc.nat(400 * 24), (repeat, hours) => {
      const now = first.closesAt + hours * HOUR;
      const next = nextTurn(calendar, { repeat, first, turn: 0 }, now);
      const { opensAt, closesAt } = windowOf(calendar, next);
      expect([opensAt, closesAt].map(local.format)).toEqual(
        [first.opensAt, first.closesAt].map(local.format),
      );
      expect(closesAt).toBeGreaterThan(now);
      expect(closesAt - now).toBeLessThanOrEqual((repeat === "daily" ? 1 : 7) * DAY + HOUR);
    }),
  );
});

test("places are written as people say them", () => {
  expect([1, 2, 3, 4, 11, 12, 13, 21, 102, 111].map(formatOrdinal).join(" ")).toBe(
    "1st 2nd 3rd 4th 11th 12th 13th 21st 102nd 111th",
  );
});
