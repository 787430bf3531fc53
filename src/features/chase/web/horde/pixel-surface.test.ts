import { expect, test } from "vitest";
import { PixelSurface } from "./pixel-surface.ts";

const imageOf = (width, height, ...bytes) => ({
  width,
  height,
  data: Uint8ClampedArray.from({ length: width * height * 4 }, (_, at) => bytes[at % bytes.length]),
});

/** The red of each pixel of a black frame of 4 by 3, once that has been drawn on it. */
function reds(draw) {
  const shown = imageOf(4, 3, 0);
  const surface = new PixelSurface({
    canvas: { width: 4, height: 3 },
    createImageData: (width, height) => imageOf(width, height, 0, 0, 0, 255),
    putImageData: ({ data }) => shown.data.set(data),
  });
  draw(surface);
  surface.finish();
  return [0, 1, 2].map((row) => [0, 1, 2, 3].map((column) => shown.data[(row * 4 + column) * 4]).join(" "));
}

test.for([true, false])(
  "a picture (opaque: %s) is cut off at each edge, and never wraps round",
  (isOpaque) => {
    const drawn = reds((surface) => {
      const stamp = surface.load(imageOf(2, 2, 9, 0, 0, 255), isOpaque);
      for (const [x, y] of [
        [-1, -1],
        [3, 2],
        [4, 0],
        [-2, 1],
        [1, 3],
      ])
        stamp(x, y);
    });
    expect(drawn).toEqual(["9 0 0 0", "0 0 0 0", "0 0 0 9"]);
  },
);

test("what is half clear is mixed with what lies beneath", () => {
  const drawn = reds((surface) => {
    surface.fill(
      [
        { x: -5, y: 1 },
        { x: 2, y: 1 },
        { x: 2, y: 9 },
        { x: -5, y: 9 },
      ],
      "#640000ff",
    );
    surface.load(imageOf(2, 1, 200, 0, 0, 128), false)(1, 1);
  });
  expect(drawn).toEqual(["0 0 0 0", "100 149 100 0", "100 100 0 0"]);
});
