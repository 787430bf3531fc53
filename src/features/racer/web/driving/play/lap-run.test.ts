import { expect, test } from "vitest";
import { HOUSE_CAR } from "../../../rules/driving/car.ts";
import { keyboardLap } from "../../../testing/keyboard.ts";
import { Controls } from "./controls.ts";
import { LapRun } from "./lap-run.ts";

const { course, presses, timeMs, inputs } = keyboardLap();

test.each([24, 30, 60, 144])("the same keys drive the same lap at %i frames a second", (rate) => {
  const [controls, finished, waiting] = [new Controls(), [], [...presses]];
  const run = new LapRun(course, HOUSE_CAR, controls, (lap) => finished.push(lap));
  run.countDown("again");
  for (let now = 1000 / rate; now < timeMs + 3000; now += 1000 / rate) {
    for (; waiting[0]?.at <= now; waiting.shift())
      controls.key(waiting[0].code, waiting[0].isDown, waiting[0].at);
    run.clock.pass(1000 / rate, (lateMs) => run.tick(now - lateMs));
  }
  expect(finished).toMatchObject([{ timeMs, inputs }]);
});

test("the later of two directions wins, the shortest tap counts, and a stick gives part of a lock", () => {
  const controls = new Controls();
  controls.key("KeyA", true, 1);
  controls.key("ArrowRight", true, 2);
  controls.key("Space", true, 3);
  controls.key("Space", false, 4);
  expect([controls.read(16), controls.read(33)]).toEqual([
    [100, 2],
    [100, 0],
  ]);
  controls.letGo();
  controls.pad = { x: -0.6, isDown: (button) => button === "rightTrigger" };
  expect(controls.read(50)).toEqual([-48, 1]);
});
