import fc from "fast-check";
import { expect, test } from "vitest";
import { EASY_DEAL } from "#tests/support/deals.ts";
import { numRuns, oddValue } from "#tests/support/hostile.ts";
import { readDealLine } from "../server/deal-file.ts";

test("a garbled deal is refused in words, or has all 52 cards", () => {
  const line = JSON.stringify({ draw: 1, ...EASY_DEAL });
  expect(readDealLine(line).ok).toBe(true);
  fc.assert(
    fc.property(fc.nat(line.length), fc.nat(8), oddValue, (at, cut, odd) => {
      const read = readDealLine(line.slice(0, at) + JSON.stringify(odd) + line.slice(at + cut));
      expect(read.ok ? new Set(read.value.state.match(/[a-z]/gi)).size === 52 : /\w/.test(read.reason)).toBe(
        true,
      );
    }),
    { numRuns: numRuns * 50 },
  );
});
