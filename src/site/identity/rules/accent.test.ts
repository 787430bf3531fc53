import fc from "fast-check";
import { expect, test } from "vitest";
import { readColour, shadesOf } from "./accent.ts";

/** From WCAG 2.2's definitions of relative luminance and contrast ratio. */
function contrast(...colours) {
  const [darker, lighter] = colours
    .map((colour) => {
      const [r, g, b] = [...Buffer.from(colour.slice(1), "hex")].map((byte) =>
        byte <= 10 ? byte / 3294.6 : ((byte + 14.025) / 269.025) ** 2.4,
      );
      return 0.2126 * r + 0.7152 * g + 0.0722 * b;
    })
    .sort((a, b) => a - b);
  return (lighter + 0.05) / (darker + 0.05);
}

/** As the theme has them: a panel and the page, and the faintest text on them. */
const THEMES = [
  { theme: "light", grounds: ["#ffffff", "#eef4fa"], dimmed: "#525f80" },
  { theme: "dark", grounds: ["#171f3d", "#0d1228"], dimmed: "#a7b4d1" },
] as const;

const colour = fc
  .uint8Array({ minLength: 3, maxLength: 3 })
  .map((rgb) => `#${Buffer.from(rgb).toString("hex")}`);
const HARDEST = ["#000000", "#ffffff", "#777777", "#7b7b7b", "#ffff00", "#0000ff", "#1f3075", "#171f3d"];

test("the measure agrees with known ratios", () => {
  expect(contrast("#000000", "#ffffff")).toBeCloseTo(21);
  expect(contrast("#767676", "#ffffff")).toBeCloseTo(4.54);
});

test.for(THEMES)("any accent keeps text readable in the $theme theme", ({ theme, grounds, dimmed }) => {
  fc.assert(
    fc.property(colour, (accent) => {
      const { fill, hover, label, tint, text, bright } = shadesOf(accent, theme);
      const readable = [
        [label, fill],
        [label, hover],
        [dimmed, tint],
        [bright, "#1f3075"],
        [bright, "#263b94"],
        [bright, "#10162f"],
        ...[...grounds, tint].map((ground) => [text, ground]),
      ];
      for (const pair of readable) expect(contrast(...pair), pair.join()).toBeGreaterThanOrEqual(4.5);
      for (const ground of grounds) expect(contrast(fill, ground)).toBeGreaterThanOrEqual(1.5);
    }),
    { numRuns: 1000, examples: HARDEST.map((accent) => [accent]) },
  );
});

test("an accent that is readable as it is stays as it is", () => {
  expect(shadesOf("#0b7a5c", "light")).toMatchObject({ fill: "#0b7a5c", label: "#ffffff" });
  expect(shadesOf("#ffcf40", "dark")).toMatchObject({ fill: "#ffcf40", label: "#10162f", text: "#ffcf40" });
});

test("a colour is read as people write it", () => {
  expect([" #0B7A5C ", "0b7a5c", "#F0a", "#12345", "red;}", ""].map(readColour)).toEqual([
    "#0b7a5c",
    "#0b7a5c",
    "#ff00aa",
    undefined,
    undefined,
    undefined,
  ]);
});
