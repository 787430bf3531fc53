import { expect, test } from "vitest";
import { HOUR } from "#platform/clock.ts";
import { holdEvent, inMs, passTime } from "#tests/support/events.ts";
import { body, startSite } from "#tests/support/site.ts";

test.each([
  ["suspended", (boss, path) => boss.put(path, { suspended: true })],
  ["demoted", (boss, path) => boss.put(path, { role: "moderator" })],
  ["deleted", (boss, path) => boss.delete(path)],
])("the series that an admin holds or gave prizes to end when they are %s", async (_, remove) => {
  const site = await startSite();
  const [boss, eve, ann] = [
    await site.staff("admin"),
    await site.staff("admin", "eve"),
    await site.signUp("ann"),
  ];
  const daily = { format: "chase", repeat: "daily", closesAt: inMs(site, HOUR) };
  const own = await holdEvent(site, eve, { ...daily, prizes: [5] });
  body(await ann.post(`${own.path}/attempts`));
  const [sponsored, renamed] = [await holdEvent(site, ann, daily), await holdEvent(site, ann, daily)];
  body(await eve.put(sponsored.path, { prizes: [5] }));
  body(await eve.put(renamed.path, { title: "Tidied" }));

  body(await remove(boss, `/api/admin/users/${eve.user.id}`));
  expect(body(await site.get(own.path))).toMatchObject({ status: "open", repeat: null });
  await passTime(site, 2 * HOUR);
  const nextOf = async ({ path }) => body(await site.get(path)).nextId;
  expect(await Promise.all([own, sponsored, renamed].map(nextOf))).toEqual([null, null, expect.any(String)]);
});
