import { expect, test } from "vitest";
import { redact } from "./redact.ts";

test.each([
  ["Ann, ANN and Ann's bag. Ann.", ["Ann"], "X, X and X's bag. X."],
  ["Anna, Ann-L and Jo.Ann", ["Ann"], "Anna, Ann-L and Jo.Ann"],
  ["Ann Lee wrote from a+b@c.org", ["Ann", "Ann Lee", "a+b@c.org"], "X wrote from X"],
  ["王小明打人", ["王小明"], "X打人"],
  ["a (b", ["", "(b", "[\\"], "a X"],
])("%s without %j", (text, words, expected) => expect(redact(text, words, "X")).toBe(expected));
