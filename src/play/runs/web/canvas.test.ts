import { expect, test, vi } from "vitest";
import { range } from "#kernel/numbers.ts";
import { createFitter } from "./canvas.ts";

const canvasOf = (clientWidth: number, clientHeight: number) => ({
  clientWidth,
  clientHeight,
  width: 0,
  height: 0,
});

test.each([
  [1, 800, 600, 800, 600],
  [3, 390, 780, 780, 1560],
  [2, 2100, 1000, 2100, 1000],
  [2, 0, 600, 0, 0],
])("at a pixel ratio of %i, a box of %i by %i gets %i by %i pixels", (ratio, wide, tall, width, height) => {
  vi.stubGlobal("devicePixelRatio", ratio);
  const canvas = canvasOf(wide, tall);
  createFitter(canvas)(0);
  expect(canvas).toMatchObject({ width, height });
});

test("the picture gets coarser only where that makes frames quicker", () => {
  vi.stubGlobal("devicePixelRatio", 2);
  function shareAfter(secondsAt: (share: number) => number): number {
    const fit = createFitter(canvasOf(400, 400));
    return range(600).reduce((share) => fit(secondsAt(share)).share, 1);
  }
  expect(shareAfter(() => 1 / 60)).toBe(1);
  expect(shareAfter((share) => (share * share) / 30)).toBe(0.75);
  expect(shareAfter((share) => (share * share) / 5)).toBe(0.32);
  expect(shareAfter(() => 1 / 30)).toBe(1);
});

test("one late frame in five is too many, and a hiccup that has passed is forgiven", () => {
  vi.stubGlobal("devicePixelRatio", 1);
  const fit = createFitter(canvasOf(1280, 720), 0.7);
  const play = (frames: number, lateEvery: number) =>
    range(frames)
      .map((frame) => fit((frame + 1) % lateEvery ? 1 / 60 : 1 / 30).ratio)
      .at(-1);
  expect(play(60, 20)).toBe(1);
  expect(play(30, 5)).toBe(0.75);
  expect(play(900, 1000)).toBe(1);
});
