import { expect, onTestFinished, test } from "vitest";
import { sum } from "#kernel/numbers.ts";
import { arrange, owners } from "#tests/support/racer.ts";
import { oldStore, serveRelease } from "#tests/support/releases.ts";
import { body, startSite } from "#tests/support/site.ts";

test("a site without Racer shows the wallet, and each row has the balance after it", async () => {
  const site = await startSite({ FEATURES: "chase" });
  const ann = await site.signUp("ann");
  expect(body(await ann.get("/api/wallet"))).toEqual({ balance: 2000, onShow: [] });
  for (const money of [300, -50]) await arrange(site, ann, { money });
  const { items } = body(await ann.get("/api/wallet/ledger"));
  expect(items.map(({ balance }) => balance)).toEqual([2250, 2300, 2000]);
});

test("a race is on show for its length, with what it paid and the boards that it may have changed", async () => {
  const site = await startSite();
  const [ann] = await owners(site, "ann");
  const { id, link, ranking, showLeftMs } = body(await ann.post("/races/quick"));
  const { prize } = ranking.find(({ house }) => !house);
  site.clock.advance(showLeftMs - 1);
  const boards = ["racer-respect", "championship"];
  const shows = [{ id, link, leftMs: 1, money: prize, boards, secret: "how your race ends" }];
  expect(body(await ann.get("/api/shows"))).toEqual({ shows });
  expect(body(await ann.get("/api/wallet"))).toEqual({ balance: 800 + prize, onShow: shows });
  site.clock.advance(1);
  expect(body(await ann.get("/api/shows"))).toEqual({ shows: [] });
});

test("the ledgers of format 1 get their running balance", async () => {
  const site = await serveRelease(await oldStore("format-1"));
  onTestFinished(site.close);
  const ledgers = site.recording.replies.filter(
    ({ path, status }) => path.startsWith("/profile/ledger") && status === 200,
  );
  expect(ledgers.length).toBeGreaterThan(1);
  for (const { as } of ledgers) {
    const { items } = await site.as(as).get("/api/wallet/ledger?sort=asc&size=100");
    const amounts = items.map(({ amount }) => amount);
    expect(items.map(({ balance }) => balance)).toEqual(
      amounts.map((_, at) => sum(amounts.slice(0, at + 1))),
    );
  }
});
