import { expect, test } from "vitest";
import { daysOfMonth, streakOf } from "./days.ts";
import { combine } from "./points.ts";

test.each([
  [[], 0],
  [["2028-03-01"], 1],
  [["2028-03-01", "2028-02-29", "2028-02-28", "2028-02-26"], 3],
  [["2028-02-29", "2028-02-28"], 2],
  [["2028-03-01", "2028-02-28"], 1],
  [["2028-02-28", "2028-02-27"], 0],
])("on 1 March 2028, the days %j are a streak of %i", (played, streak) => {
  expect(streakOf(played, "2028-03-01")).toBe(streak);
});

test("a month has its own days", () => {
  expect(["2027-02-10", "2028-02-29", "2027-12-31"].map((day) => daysOfMonth(day).length)).toEqual([
    28, 29, 31,
  ]);
});

test("a place is worth 100 down to 50 points, and equal results and totals share theirs", () => {
  const game = (...rows: string[]) => rows.map((row) => ({ userId: row[0], key: row[1], value: 0 }));
  expect(combine([game("a1", "b2", "c2", "d3", "e4"), game("e1", "a2"), game("f1"), []]).totals).toEqual([
    { userId: "a", points: 150, place: 1 },
    { userId: "e", points: 150, place: 1 },
    { userId: "f", points: 100, place: 3 },
    { userId: "b", points: 88, place: 4 },
    { userId: "c", points: 88, place: 4 },
    { userId: "d", points: 63, place: 6 },
  ]);
});
