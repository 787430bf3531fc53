import { expect, test } from "vitest";
import { createTraffic, toPosition } from "./traffic.ts";

test("a car moves evenly through uneven arrivals, jumps at a restart, and goes when it falls silent", () => {
  const traffic = createTraffic();
  // At 30 metres a second, by a clock that is 5 seconds behind.
  const arrivals = [0, 160, 320, 480, 640, 800].map((at, index) => ({
    at,
    heardAt: 5020 + at + (index % 2) * 150,
  }));
  for (let now = 5000; now < 6100; now += 10) {
    for (const { at } of arrivals.filter(({ heardAt }) => heardAt === now))
      traffic.hear([["ann", toPosition([100 + at * 0.03, 0, 0], at)]], now);
    if (now >= 5450)
      expect(Math.abs(traffic.poseOf("ann", now)[0] - 100 - (now - 5420) * 0.03)).toBeLessThan(0.2);
  }
  traffic.hear([["ann", toPosition([0, 0, 0], 1120)]], 6140);
  expect([6400, 6600].map((now) => traffic.poseOf("ann", now)[0])).toEqual([124, 0]);
  expect(traffic.poseOf("ann", 9000)).toBeUndefined();
});
