import { expect, onTestFinished, test } from "vitest";
import { oldStore, serveRelease } from "#tests/support/releases.ts";

test("of format 1's games in progress, the one that had a hint is marked", async () => {
  const site = await serveRelease(await oldStore("format-1"));
  onTestFinished(site.close);
  const hinted = [];
  for (const { as, id } of site.recording.unfinished.solitaire) {
    const game = await site.as(as).get(`/v1/game/${id}`);
    if (game.hinted) hinted.push([as, game.moves]);
  }
  expect(hinted).toEqual([["bob", 3]]);
});
