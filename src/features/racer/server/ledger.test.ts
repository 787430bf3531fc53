import fc from "fast-check";
import { expect, test } from "vitest";
import { range, sum } from "#kernel/numbers.ts";
import { garagePath, owners, PIPIT } from "#tests/support/racer.ts";
import { clashes } from "#tests/support/racer-clashes.ts";
import { body, startSite } from "#tests/support/site.ts";

const ACTIONS = {
  buy: (driver, model) => driver.buy(model),
  sell: (driver, model) => driver.put(`${garagePath(model)}/sell`),
  repair: (driver, model) => driver.put(`${garagePath(model)}/repair`),
  upgrade: (driver, model) => driver.put(`${garagePath(model)}/upgrade`, { part: "turbo" }),
  host: (driver, car) => driver.host({ car, style: "aggressive" }),
  join: (driver, car, race) => driver.join(race, { car }),
  start: (driver, _, race) => driver.act(race, "start"),
  leave: (driver, _, race) => driver.act(race, "leave"),
  fill: (driver, _, race) => driver.act(race, "house-drivers"),
  quick: (driver) => driver.post("/races/quick"),
  work: (driver) => driver.put("/jobs/wash"),
  quit: (driver) => driver.delete("/jobs/current"),
};

test("whatever drivers do, a balance is whole, not negative and equal to its ledger, and a refusal is free", async () => {
  const site = await startSite({ RATE_LIMIT_SCALE: "100" });
  const step = fc.tuple(
    fc.nat(2),
    fc.constantFrom(...Object.keys(ACTIONS)),
    fc.constantFrom(PIPIT, PIPIT, PIPIT, "Mule Hauler"),
    fc.nat(2),
  );
  const succeeded = new Set();
  let run = 0;
  await fc.assert(
    fc.asyncProperty(fc.array(step, { minLength: 70, maxLength: 70 }), async (steps) => {
      const drivers = await owners(site, ...range(3).map((at) => `driver${run++}-${at}`));
      let race = { id: "none" };
      for (const [who, name, model, minutes] of steps) {
        site.clock.advance(minutes * 60_000);
        const state = () =>
          Promise.all([drivers[who].profile(), drivers[who].get("/profile/cars").then(body)]);
        const before = await state();
        const reply = await ACTIONS[name](drivers[who], model, race);
        if (reply.status < 300) {
          succeeded.add(name);
          if (name === "host") race = reply.body;
          continue;
        }
        expect(reply.body).toEqual({
          code: expect.stringMatching(/^(racer|wallet)\//),
          error: expect.stringMatching(/\.$/),
        });
        expect(await state()).toEqual(before);
      }
      for (const driver of drivers) {
        const amounts = (await driver.ledger()).map(({ amount }) => amount);
        const { money } = await driver.profile();
        expect([sum(amounts), money >= 0, amounts.every(Number.isInteger)]).toEqual([money, true, true]);
      }
    }),
    { seed: 11, numRuns: 5, endOnFailure: true },
  );
  expect([...succeeded].sort()).toEqual(Object.keys(ACTIONS).sort());
});

test.for(Object.keys(clashes))("%s leaves a legal state", async (name) => {
  const site = await startSite({ RATE_LIMIT_SCALE: "100" });
  for (const round of range(4)) {
    const [ann, bob] = await owners(site, `ann${round}`, `bob${round}`);
    await clashes[name]({ ann, bob, bobElsewhere: bob });
  }
});
