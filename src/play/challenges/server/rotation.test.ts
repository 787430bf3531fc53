import { expect, test } from "vitest";
import { DAY } from "#platform/clock.ts";
import { ratingOf } from "#tests/support/carcool.ts";
import { picture, upload } from "#tests/support/pictures.ts";
import { body, startSite } from "#tests/support/site.ts";

test("every game's task differs from the day before, and a reward keeps the amount of its own day", async () => {
  const site = await startSite();
  await site.signUp("ann");
  const days = [];
  for (const year of [2001, 2002, 2003]) {
    const ann = await site.logIn("ann");
    body(await ann.post("/api/newrating", ratingOf("Mazda", "MX-5", 7, { year })));
    days.push(body(await ann.get("/api/challenges")).challenges);
    const photo = body(await upload(ann, await picture().jpeg().toBuffer()));
    body(await ann.post("/api/newrating", ratingOf("Fiat", "500", 7, { year, imageIds: [photo.id] })));
    site.clock.advance(DAY);
  }
  for (const [at, { title }] of days[1].entries())
    expect([days[0][at].title, days[2][at].title]).not.toContain(title);
  const carcool = days.map((day) => day.find(({ key }) => key === "carcool"));
  expect(carcool).toMatchObject([
    { reward: 150, done: true },
    { title: "Rate a car, with a photo", reward: 250, done: false },
    { done: true },
  ]);
  const ann = await site.logIn("ann");
  const money = [];
  for (const { id } of carcool) money.push(body(await ann.post(`/api/challenges/${id}/claim`)).money);
  expect(money).toEqual([2150, 2400, 2550]);
});
