import { expect, test } from "vitest";
import { DAY } from "#platform/clock.ts";
import { botLap, driveLap } from "#tests/support/drives.ts";
import { body, refused, startSite } from "#tests/support/site.ts";
import { attempts } from "./progress.ts";

test("every game's task differs from the day before, and a reward keeps the amount of its own day", async () => {
  const site = await startSite();
  await site.signUp("ann");
  const [days, lap] = [[], botLap(1, "perfect")];
  while (days.length < 3) {
    const ann = await site.logIn("ann");
    await driveLap(site, ann, lap);
    days.push(body(await ann.get("/api/challenges")).challenges);
    site.clock.advance(DAY);
  }
  for (const [at, { title }] of days[1].entries())
    expect([days[0][at].title, days[2][at].title]).not.toContain(title);
  const driving = days.map((day) => day.find(({ key }) => key === "driving"));
  expect(driving).toMatchObject([
    { reward: 200, done: true },
    { title: "Drive a silver time on the day's track", done: false },
    { reward: 250, done: true },
  ]);
  const ann = await site.logIn("ann");
  const { money } = body(await ann.get("/profile"));
  const paid = [];
  for (const { id } of [driving[0], driving[2]])
    paid.push(body(await ann.post(`/api/challenges/${id}/claim`)).money - money);
  expect(paid).toEqual([200, 450]);
});

test("nobody is asked to rate a car, but one who did while that was a challenge is still paid", async () => {
  const site = await startSite();
  const [ann, bob] = [await site.signUp("ann"), await site.signUp("bob")];
  const [userId, id] = [ann.user.id, "2026-03-11-carcool"];
  const done = { day: "2026-03-11", key: "carcool", progress: 1, done: true, claimed: false };
  await site.server.services.store.transaction(userId, (tx) =>
    tx.put(attempts, { ...done, id: `${userId}/${id}`, userId }),
  );
  const keysOf = async (member) => body(await member.get("/api/challenges")).challenges.map(({ key }) => key);
  expect(await keysOf(bob)).toEqual(["solitaire", "driving", "racer", "socket-says", "survival", "chase"]);
  expect(await bob.post(`/api/challenges/${id}/claim`)).toMatchObject(refused(404, "challenges/not-found"));
  expect(await keysOf(ann)).toContain("carcool");
  expect(body(await ann.post(`/api/challenges/${id}/claim`))).toMatchObject({ reward: 150, money: 2150 });
});
