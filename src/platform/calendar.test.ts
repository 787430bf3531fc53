import fc from "fast-check";
import { expect, test } from "vitest";
import { createCalendar } from "./calendar.ts";

test.for([
  ["Europe/Berlin", "2026-03-29T10:00Z", "2026-03-29T22:00Z"],
  // Its clocks go from 24:00 to 01:00, and in autumn from 24:00 back to 23:00.
  ["America/Santiago", "2026-09-05T15:00Z", "2026-09-06T04:00Z"],
  ["America/Santiago", "2026-04-04T15:00Z", "2026-04-05T04:00Z"],
  // Here midnight comes twice.
  ["America/Havana", "2026-10-31T15:00Z", "2026-11-01T04:00Z"],
  ["Asia/Kathmandu", "2026-12-31T12:00Z", "2026-12-31T18:15Z"],
])("in %s, the day of %s ends at %s", ([zone, time, end]) => {
  expect(createCalendar(zone).dayEnd(Date.parse(time))).toBe(Date.parse(end));
});

test("a day ends at the first moment that has another date", () => {
  const time = fc.integer({ min: Date.parse("2024-01-01"), max: Date.parse("2030-01-01") });
  fc.assert(
    fc.property(fc.constantFrom(...Intl.supportedValuesOf("timeZone")), time, (zone, now) => {
      const { day, dayEnd } = createCalendar(zone);
      expect(day(dayEnd(now) - 1)).toBe(day(now));
      expect(day(dayEnd(now))).not.toBe(day(now));
    }),
  );
});

test("across a change of zone no date comes twice, and every day ends when it was said to", () => {
  const zone = fc.constantFrom(...Intl.supportedValuesOf("timeZone"), "Pacific/Kiritimati");
  const time = fc.integer({ min: Date.parse("2024-01-01"), max: Date.parse("2030-01-01") });
  fc.assert(
    fc.property(zone, zone, time, (from, to, at) => {
      const [before, after] = [createCalendar(from), createCalendar(to)];
      const { day, dayEnd } = createCalendar(to, {
        from,
        at,
        day: before.day(at),
        dayEnd: before.dayEnd(at),
      });
      expect([day(at), dayEnd(at)]).toEqual([before.day(at), before.dayEnd(at)]);
      let now = at - 200_000_000;
      for (let count = 0; count < 6; count++, now = dayEnd(now)) {
        expect(day(dayEnd(now) - 1)).toBe(day(now));
        expect(day(dayEnd(now)) > day(now)).toBe(true);
      }
      expect([day(now), dayEnd(now)]).toEqual([after.day(now), after.dayEnd(now)]);
    }),
  );
});
