import fc from "fast-check";
import { expect, test } from "vitest";
import { cleanLine, textKey } from "#kernel/text.ts";
import { MARKUP, numRuns } from "#tests/support/hostile.ts";
import { KINDS, LIMITS } from "./limits.ts";
import { readPaste } from "./paste.ts";

const piece = fc.oneof(
  fc.constantFrom(
    "\n",
    "\r\n",
    "\t",
    '"',
    '""',
    ",",
    ";",
    " ",
    ":",
    "1",
    "2. ",
    "- ",
    "#",
    "cat",
    "Words",
    MARKUP,
  ),
  fc.string({ unit: "binary", maxLength: 50 }),
);

test("any paste gives different items, each a clean line within the limits", () => {
  fc.assert(
    fc.property(
      fc.constantFrom(...KINDS),
      fc.array(piece, { maxLength: 40, size: "max" }),
      (kind, pieces) => {
        const { items } = readPaste(kind, pieces.join(""));
        expect(new Set(items.map(textKey)).size).toBe(items.length);
        expect(
          items.filter((item) => !item || item !== cleanLine(item) || item.length > LIMITS.item[kind]),
        ).toEqual([]);
      },
    ),
    { numRuns: 15 * numRuns },
  );
});
