import { expect, test } from "vitest";
import { faultsOf } from "#tests/support/books.ts";
import { playChase } from "#tests/support/chase.ts";
import { body, startSite } from "#tests/support/site.ts";
import { PERIODS } from "../contract.ts";
import { removeScore } from "./scores.ts";

/** The game that leads each period of the board. */
const leaders = (site, board) =>
  Promise.all(
    PERIODS.map(
      async (period) => body(await site.get(`/api/leaderboards/${board}?period=${period}`)).top[0]?.id,
    ),
  );

test.each(["chase", "chase-easy"])("a game struck on %s leaves every board and period", async (board) => {
  const site = await startSite();
  const [ann, moderator] = [await site.signUp("ann"), await site.staff("moderator")];
  const ids = [(await playChase(site, ann, "easy", 20)).id, (await playChase(site, ann, "easy", 20)).id];
  const [best] = await leaders(site, board);
  body(await moderator.delete(`/api/leaderboards/${board}/entries/${best}`));
  const next = PERIODS.map(() => ids.find((id) => id !== best));
  expect([await leaders(site, "chase"), await leaders(site, "chase-easy")]).toEqual([next, next]);
  expect(await faultsOf(site)).toEqual([]);
});

test("a game that an earlier release struck from one board can be struck from the other", async () => {
  const site = await startSite();
  const [ann, moderator] = [await site.signUp("ann"), await site.staff("moderator")];
  const { id } = await playChase(site, ann, "easy", 20);
  await site.server.services.store.transaction(id, (tx) => removeScore(tx, "chase-easy", id));
  expect(await faultsOf(site)).toEqual([]);
  body(await moderator.delete(`/api/leaderboards/chase/entries/${id}`));
  expect(await leaders(site, "chase")).toEqual(PERIODS.map(() => undefined));
  expect(await faultsOf(site)).toEqual([]);
});
