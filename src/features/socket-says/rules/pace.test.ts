import { expect, test } from "vitest";
import { paceOf } from "./pace.ts";

test("every sequence is played within its show, at under three lights a second", () => {
  for (let length = 1; length <= 200; length++) {
    const showMs = 1500 + 400 * length;
    const { firstAt, stepMs, litMs } = paceOf(length, showMs);
    expect(firstAt + stepMs * length).toBeLessThanOrEqual(showMs);
    expect(stepMs).toBeGreaterThanOrEqual(400);
    expect(stepMs - litMs).toBeGreaterThanOrEqual(100);
  }
});

test("the rest of a show is played quicker, until nobody could follow it", () => {
  expect(paceOf(10, 3850).stepMs).toBe(300);
  expect(paceOf(10, 1500)).toBeUndefined();
});
