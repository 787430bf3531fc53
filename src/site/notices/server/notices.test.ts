import { expect, test } from "vitest";
import { ratingOf } from "#tests/support/carcool.ts";
import { holdEvent, members } from "#tests/support/events.ts";
import { body, PASSWORD, startSite } from "#tests/support/site.ts";

const inbox = async (member, query = "") => body(await member.get(`/api/notices${query}`));

test("stored and derived notices are one list, and each is read once, on every device", async () => {
  const site = await startSite();
  const [ann, bob] = await members(site, "ann", "bob");
  const rating = body(await ann.post("/api/newrating", ratingOf("Fiat", "500")));
  const event = await holdEvent(site, bob);
  site.clock.advance(1000);
  body(await bob.post(`/api/rating/${rating.id}/comments`, { text: "Too kind" }));
  body(await bob.put("/api/user/edit", { username: "robert", password: PASSWORD }));

  const { items } = await inbox(ann);
  expect(items).toMatchObject([
    {
      code: "carcool/commented",
      values: { username: "robert", car: "Fiat 500", text: "Too kind" },
      read: false,
    },
    { code: "events/opened", values: { title: "Cup" }, link: `/events/${event.id}`, read: false },
  ]);
  const ids = [...items.map(({ id }) => id), "made-up"];
  expect(body(await bob.post("/api/notices/read", { ids }))).toEqual({ read: 0 });
  expect(body(await ann.post("/api/notices/read", { ids }))).toEqual({ read: 2 });
  expect(body(await ann.post("/api/notices/read", { ids }))).toEqual({ read: 0 });
  expect([(await inbox(ann, "?status=unread")).total, (await inbox(ann, "?status=read")).total]).toEqual([
    0, 2,
  ]);
  expect(body(await ann.get("/api/comments/unread")).comments).toEqual([]);
  expect(await site.dump()).not.toContain("made-up");

  body(await bob.delete("/api/user/delete", { password: PASSWORD }));
  expect((await inbox(ann)).total).toBe(0);
});

test("a comment's notice leads to the page that holds it, and a member keeps the newest 200", async () => {
  const site = await startSite({ RATE_LIMIT_SCALE: "100" });
  const [ann, bob] = await members(site, "ann", "bob");
  const { id } = body(await ann.post("/api/newrating", ratingOf("Fiat", "500")));
  const said = [];
  async function sayUpTo(count) {
    while (said.length < count)
      said.push(body(await bob.post(`/api/rating/${id}/comments`, { text: `No. ${said.length + 1}` })));
  }
  const links = async () => (await inbox(ann, "?size=2")).items.map(({ link }) => link);
  await sayUpTo(21);
  expect(await links()).toEqual([`/rating/${id}?comments=2`, `/rating/${id}`]);
  body(await bob.delete(`/api/comments/${said[0].id}`));
  expect(await links()).toEqual([`/rating/${id}`, `/rating/${id}`]);

  await sayUpTo(202);
  expect(await inbox(ann, "?sort=asc&size=1")).toMatchObject({
    total: 200,
    items: [{ values: { text: "No. 3" } }],
  });
  body(await ann.delete(`/api/delete/${id}`));
  expect(await site.dump()).not.toContain("carcool/commented");
});

test("an answer is told to all who wrote in the thread, but not to its own writer", async () => {
  const site = await startSite();
  const [ann, bob, cat] = await members(site, "ann", "bob", "cat");
  const { id } = body(await ann.post("/api/newrating", ratingOf("Fiat", "500")));
  const say = async (member, text) => body(await member.post(`/api/rating/${id}/comments`, { text }));
  const told = async (member) =>
    (await inbox(member)).items.map(({ code, values }) => `${code} ${values.text}`);
  await say(bob, "Too kind");
  await say(cat, "Not at all");
  const last = await say(ann, "Thank you");
  expect(await told(ann)).toEqual(["carcool/commented Not at all", "carcool/commented Too kind"]);
  expect(await told(bob)).toEqual(["carcool/answered Thank you", "carcool/answered Not at all"]);
  body(await ann.delete(`/api/comments/${last.id}`));
  expect(await told(cat)).toEqual([]);
});
