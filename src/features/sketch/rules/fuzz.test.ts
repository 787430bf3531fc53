import fc from "fast-check";
import { expect, test } from "vitest";
import { range } from "#kernel/numbers.ts";
import { seededRandom } from "#kernel/random.ts";
import { numRuns } from "#tests/support/hostile.ts";
import { DOODLED_WORDS, doodle } from "./doodles.ts";
import {
  applyEdits,
  countPoints,
  decodeStroke,
  editBetween,
  encodeStroke,
  firstPoints,
  isBare,
  readEdit,
  strokesIn,
  withoutLastStroke,
} from "./drawing.ts";

const point = fc.tuple(fc.nat(1023), fc.nat(1023), fc.nat(15));
const stroke = fc.record({ colour: fc.nat(12), width: fc.nat(2), points: fc.array(point, { minLength: 1 }) });
const strokes = fc.array(stroke);
const encode = (list) => list.map(encodeStroke).join("");
const lineOf = (points, colour = 0) =>
  encodeStroke({ colour, width: 1, points: range(points).map((at) => [at % 1000, 5, 0]) });

test("a drawing reads back as it was drawn, also in part and after an undo", () => {
  fc.assert(
    fc.property(strokes, fc.nat(60), (list, count) => {
      const [drawing, points] = [encode(list), list.flatMap((each) => each.points)];
      expect(strokesIn(drawing).map(decodeStroke)).toEqual(list);
      expect(countPoints(drawing)).toBe(points.length);
      expect(withoutLastStroke(drawing)).toBe(encode(list.slice(0, -1)));
      const part = strokesIn(firstPoints(drawing, count)).flatMap((each) => decodeStroke(each).points);
      expect(part).toEqual(points.slice(0, count));
    }),
    { numRuns },
  );
});

test("a point beyond the paper lies on its edge", () => {
  const [text] = strokesIn(encodeStroke({ colour: 0, width: 0, points: [[-40, 2000.4, 99]] }));
  expect(decodeStroke(text).points).toEqual([[0, 1023, 15]]);
});

/** As a phone does it. */
function save(edits, wanted) {
  while (applyEdits(edits) !== wanted) {
    const edit = editBetween(applyEdits(edits), wanted, edits.length);
    expect(readEdit(edit, edits)).toEqual(edit);
    edits.push(edit);
  }
  return edits;
}

test("the edits that a phone sends are all taken, and give its drawing in whatever order they are read", () => {
  fc.assert(
    fc.property(fc.array(fc.tuple(fc.nat(5), strokes), { maxLength: 6 }), (changes) => {
      let [list, edits] = [[], []];
      for (const [undone, added] of changes) {
        list = [...list.slice(0, Math.max(0, list.length - undone)), ...added];
        edits = save(edits, encode(list));
      }
      expect(applyEdits(edits.toReversed())).toBe(encode(list));
    }),
    { numRuns },
  );
});

test("4,000 points fit, in several edits, and no more do", () => {
  const edits = save([], lineOf(1498) + lineOf(2502));
  expect(edits).toHaveLength(3);
  expect(readEdit({ number: 3, keep: 16_006, add: "0000" }, edits)).toBe("too-much");
  expect(readEdit({ number: 2, keep: 0, add: "" }, edits)).toBe("out-of-turn");
});

test("drawing and undoing without end is refused", () => {
  const edits = range(10).map((number) => ({ number, keep: 0, add: lineOf(1499) }));
  expect(readEdit({ number: 10, keep: 0, add: lineOf(2) }, edits)).toBe("too-much");
});

test("whatever is sent, what is kept can be drawn", () => {
  const add = fc.string({ unit: fc.constantFrom(".", ".00", ".c2", ".d3", "0000", "__-Z", "0", "\n", "é") });
  const value = fc.oneof(
    fc.jsonValue(),
    fc.record({ number: fc.constant(1), keep: fc.integer({ min: -2, max: 14 }), add }),
  );
  const earlier = [{ number: 0, keep: 0, add: lineOf(2) }];
  fc.assert(
    fc.property(value, (sent) => {
      const edit = readEdit(sent, earlier);
      if (typeof edit === "string") return;
      const drawing = applyEdits([...earlier, edit]);
      const list = strokesIn(drawing).map(decodeStroke);
      expect(encode(list)).toBe(drawing);
      expect(
        list.filter(({ colour, width, points }) => colour > 12 || width > 2 || points.length === 0),
      ).toEqual([]);
    }),
    { numRuns: 20 * numRuns },
  );
});

test("the eraser alone makes no drawing", () => {
  expect(["", lineOf(3, 12), lineOf(3, 12) + lineOf(1)].map(isBare)).toEqual([true, true, false]);
});

test.each(DOODLED_WORDS)("a bot's %s fits one edit, and is never the same twice", (word) => {
  const random = seededRandom(1);
  const edit = { number: 0, keep: 0, add: doodle(word, random) };
  expect(readEdit(edit, [])).toEqual(edit);
  expect(strokesIn(edit.add).length).toBeGreaterThan(3);
  expect(doodle(word, random)).not.toBe(edit.add);
});
