import { expect, test } from "vitest";
import { range } from "#kernel/numbers.ts";
import { pick, type Random, seededRandom } from "#kernel/random.ts";
import { layoutThrough, RING, ringOf } from "../../testing/user-track.ts";
import { around, buildCourse, footingAt } from "../driving/course.ts";
import { addPoint, cyclePad, middleOf, movePoint, paint, removePoint, reverse, startAt } from "./edits.ts";
import { faultOfRoad } from "./faults.ts";
import { distanceBetween, FIRST_LAYOUT, type Layout, PAINTS, roadOf } from "./layout.ts";

const faultOf = (layout: Layout) => faultOfRoad(roadOf(layout));
const through = (text: string, width?: Layout["width"]) =>
  layoutThrough(
    text.split(" ").map((spot) => spot.split(",").map(Number)),
    width,
  );

test("eight points on a circle make a circle, in even steps from the first", () => {
  const { design, length } = roadOf(ringOf(100));
  expect(length / (2 * Math.PI * 100)).toBeCloseTo(1, 1);
  expect(design.outline[0]).toEqual([300, 200]);
  for (const [at, spot] of design.outline.entries()) {
    expect(Math.abs(distanceBetween(spot, [200, 200]) - 100)).toBeLessThan(1.5);
    expect(distanceBetween(spot, around(design.outline, at + 1))).toBeCloseTo(7.2, 0);
  }
});

test("each fault is named, and shown where it is", () => {
  expect(faultOf(FIRST_LAYOUT)).toBeUndefined();
  expect(faultOf(ringOf(55))).toEqual({ kind: "short", spots: [] });
  expect(faultOf(through(Array(8).fill("50,50").join(" ")))?.kind).toBe("short");
  const comb =
    "30,60 65,25 100,60 100,260 135,295 170,260 170,60 205,25 240,60 240,260 275,295 310,260 310,60 345,25 380,60 380,330 330,380 80,380 30,330";
  expect(faultOf(through(comb))?.kind).toBe("long");

  const waist = (gap: number) =>
    `40,200 100,120 200,${200 - gap / 2} 300,120 360,200 300,280 200,${200 + gap / 2} 100,280`;
  expect(faultOf(through(waist(28)))).toBeUndefined();
  const found = [
    ["crosses", through("40,200 100,120 160,160 300,280 360,200 300,120 240,160 100,280"), [200, 195]],
    ["touches", through(waist(22)), [200, 200]],
    ["touches", through(waist(28), 18), [200, 200]],
    ["tight", through("40,200 100,120 170,150 230,192 300,200 230,208 170,250 100,280"), [300, 200]],
  ] as const;
  for (const [kind, layout, where] of found) {
    const fault = faultOf(layout);
    expect(fault?.kind).toBe(kind);
    expect(distanceBetween(fault.spots[0], where)).toBeLessThan(25);
  }
});

test("paint and pads lie where they were put, also on a track that is turned round", () => {
  const middle = middleOf(roadOf(RING), 2);
  // Driven clockwise, the left lane is the outer one.
  const layout = cyclePad(cyclePad(paint(RING, 0, "ice"), middle), middle);
  for (const each of [layout, reverse(layout), startAt(layout, 3)]) {
    const course = buildCourse(roadOf(each).design);
    const surfaceAt = (degrees: number, radius: number) =>
      footingAt(course, 200 + radius * Math.cos(degrees / 57.3), 200 + radius * Math.sin(degrees / 57.3))
        .surface;
    const boosts = (radius: number) => range(45).some((at) => surfaceAt(90 + at, radius) === "boost");
    expect([surfaceAt(22, 66), surfaceAt(67, 66), boosts(70), boosts(62)]).toEqual([
      "ice",
      "asphalt",
      true,
      false,
    ]);
  }
  expect(cyclePad(cyclePad(layout, middle), middle).points[2].pad).toBeUndefined();
});

function changeAtRandom(layout: Layout, random: Random): Layout {
  const at = random(layout.points.length);
  const { x, y } = layout.points[at];
  const changes = [
    () => movePoint(layout, at, [x + random(161) - 80, y + random(161) - 80]),
    () => addPoint(layout, middleOf(roadOf(layout), at)),
    () => removePoint(layout, at),
    () => paint(layout, at, pick(PAINTS, random)),
    () => cyclePad(layout, middleOf(roadOf(layout), at)),
    () => startAt(reverse(layout), at),
  ];
  return pick(changes, random)();
}

test("whatever is edited stays within the limits, and a road without a fault has room for every wall", () => {
  const random = seededRandom(5);
  let [layout, refused] = [FIRST_LAYOUT, 0];
  for (const _ of range(120)) {
    const changed = changeAtRandom(layout, random);
    const { outline, patches } = roadOf(changed).design;
    expect(changed.points.length).toSatisfy((count) => count >= 8 && count <= 24);
    expect(changed.points.flatMap(({ x, y }) => [x, y]).every((value) => value >= 20 && value <= 380)).toBe(
      true,
    );
    expect(changed.points.every(({ pad }) => !pad || (pad.at >= 0 && pad.at <= 100))).toBe(true);
    const ends = [0, ...patches.flatMap(({ from, to }) => [from, to]), outline.length];
    expect(ends).toEqual(ends.toSorted((a, b) => a - b));
    if (faultOf(changed)) refused++;
    else {
      layout = changed;
      const gaps = outline.flatMap((spot, at) =>
        outline.slice(at + 6, at + outline.length - 5).map((other) => distanceBetween(spot, other)),
      );
      expect(Math.min(...gaps)).toBeGreaterThan(15 + 2 * 4.5);
    }
  }
  expect(refused).toSatisfy((count) => count > 0 && count < 60);
});
