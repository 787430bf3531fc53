import { PassThrough, Readable } from "node:stream";
import { text } from "node:stream/consumers";
import { expect, test } from "vitest";
import { atOnce } from "#tests/support/site.ts";
import { paced } from "./pacing.ts";

test("bodies that arrive together end in different turns of the event loop, whole, beside one that is stuck", async () => {
  paced(new PassThrough()).resume();
  let turn = 0;
  let counting = setImmediate(function count() {
    turn++;
    counting = setImmediate(count);
  });
  const ends = await atOnce(30, async () => [await text(paced(Readable.from(["a", "b"]))), turn]);
  clearImmediate(counting);
  expect(ends.map(([body]) => body)).toEqual(Array(30).fill("ab"));
  expect(new Set(ends.map(([, at]) => at)).size).toBe(30);
});
