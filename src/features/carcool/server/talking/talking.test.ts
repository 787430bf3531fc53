import { expect, test } from "vitest";
import { ratingOf } from "#tests/support/carcool.ts";
import { members } from "#tests/support/events.ts";
import { importSheet, sheetOf } from "#tests/support/sheets.ts";
import { atOnce, body, PASSWORD, refused, startSite } from "#tests/support/site.ts";
import { carcool } from "../part.ts";

const rate = async (member, ...form) => body(await member.post("/api/newrating", ratingOf(...form)));

async function faultsOf(site) {
  const faults = [];
  for await (const fault of carcool.check(site.server.services.store)) faults.push(fault);
  return faults;
}

test("a comment is told once, is removed by its author or staff, and goes with its rating or either account", async () => {
  const site = await startSite();
  const [ann, bob, cy] = await members(site, "ann", "bob", "cyd");
  const admin = await site.staff("admin");
  const [first, second] = [await rate(ann, "Fiat", "500"), await rate(ann, "Fiat", "Panda")];
  const path = ({ id }) => `/api/rating/${id}/comments`;
  const say = async (member, text, rating = first) => body(await member.post(path(rating), { text }));
  const texts = async () => body(await ann.get(path(first))).items.map(({ text }) => text);
  const unread = async () => body(await ann.get("/api/comments/unread")).comments;

  const said = [
    await say(bob, "Too kind"),
    await say(ann, "Not at all"),
    await say(bob, "Rude"),
    await say(cy, "cyd-words"),
  ];
  for (const text of [" ", "x".repeat(2001)])
    expect(await bob.post(path(first), { text })).toMatchObject(refused(400, "http/bad-input"));
  expect(await texts()).toEqual(["Too kind", "Not at all", "Rude", "cyd-words"]);
  expect(await unread()).toMatchObject([{ car: "Fiat 500", user: { username: "cyd" } }, {}, {}]);
  const ids = [said[3].id];
  expect(body(await admin.post("/api/comments/read", { ids }))).toEqual({ read: 0 });
  expect(body(await ann.post("/api/comments/read", { ids }))).toEqual({ read: 1 });

  expect(await ann.delete(`/api/comments/${said[0].id}`)).toMatchObject(
    refused(403, "carcool/not-commenter"),
  );
  body(await bob.delete(`/api/comments/${said[0].id}`));
  body(await admin.delete(`/api/comments/${said[2].id}`));
  expect((await site.dump()).match(/"action":"carcool\/comment-removed"/g)).toHaveLength(1);
  expect(await unread()).toEqual([]);

  body(await ann.put(`/api/rating/${first.id}`, { model: "600" }));
  expect(body(await cy.get("/api/user/export")).ratingComments).toMatchObject([{ text: "cyd-words" }]);
  body(await cy.delete("/api/user/delete", { password: PASSWORD }));
  expect(await texts()).toEqual(["Not at all"]);
  await say(bob, "Nice", second);
  await atOnce(6, (at) =>
    at === 3 ? ann.delete(`/api/delete/${first.id}`) : bob.post(path(first), { text: "Late" }),
  );
  expect(await faultsOf(site)).toEqual([]);
  const imported = body(await importSheet(ann, sheetOf("Volvo,V70,,2004,6")));
  const { items } = body(await ann.get("/api/user/ratings"));
  await say(
    bob,
    "Boxy",
    items.find(({ car }) => car.model === "V70"),
  );
  body(await ann.delete(`/api/ratings/import/${imported.id}?confirm=true`));
  expect(await faultsOf(site)).toEqual([]);
  body(await ann.delete("/api/user/delete", { password: PASSWORD }));
  expect(await site.dump()).not.toContain("ratingComments");
});

test("a list adds up two tabs' changes, follows its cars, and is shared only while its link lives", async () => {
  const site = await startSite();
  const [ann, bob] = await members(site, "ann", "bob");
  const mod = await site.staff("moderator");
  const rated = [
    await rate(bob, "Mazda", "MX-5"),
    await rate(mod, "Mazda", "Miata"),
    await rate(bob, "Kia", "Rio"),
  ];
  const [mx5, miata, rio] = rated.map(({ carId }) => carId);
  const { id } = body(await ann.post("/api/lists", { name: "Best first cars" }));
  const path = `/api/lists/${id}`;
  const edit = (carId, change) => ann.put(`${path}/cars/${carId}`, change);
  const lines = async () =>
    body(await ann.get(path)).entries.map(({ name, note, car }) => `${name}${car ? "" : " (gone)"}: ${note}`);

  await atOnce(6, (at) => ann.post(`${path}/cars`, { carId: rated[at % 3].carId }));
  body(await edit(mx5, { place: 200 }));
  await Promise.all([
    edit(rio, { place: 1, note: "Cheap" }),
    edit(miata, { note: "Light" }),
    edit(mx5, { note: "Fun" }),
  ]);
  expect(await lines()).toEqual(["Kia Rio: Cheap", "Mazda Miata: Light", "Mazda MX-5: Fun"]);
  expect(await edit(rio, { note: "Dull", noteWas: "" })).toMatchObject({
    status: 409,
    body: { note: "Cheap" },
  });

  body(await mod.put(`/api/onecar/${miata}`, { mergeInto: mx5 }));
  body(await bob.delete(`/api/delete/${rated[2].id}`));
  expect(await lines()).toEqual(["Kia Rio (gone): Cheap", "Mazda MX-5: Light\nFun"]);
  body(await edit(miata, { place: 1 }));
  await rate(ann, "kia", "Rio");
  expect(await lines()).toEqual(["Mazda MX-5: Light\nFun", "Kia Rio: Cheap"]);

  for (const reply of [await bob.get(path), await mod.delete(path)])
    expect(reply).toMatchObject(refused(403, "carcool/not-your-list"));
  const share = async (shared) =>
    body(await ann.put(path, { shared })).link?.replace("/lists/shared", "/api/shared-lists");
  const link = await share(true);
  expect(await share(true)).toBe(link);
  expect(body(await site.get(link))).toMatchObject({ name: "Best first cars", user: { username: "ann" } });
  await share(false);
  await share(true);
  expect(await site.get(link)).toMatchObject(refused(404, "carcool/no-such-list"));

  expect(await faultsOf(site)).toEqual([]);
  expect(body(await ann.get("/api/user/export")).carLists).toMatchObject([
    { entries: [{}, { note: "Cheap" }] },
  ]);
  body(await ann.delete("/api/user/delete", { password: PASSWORD }));
  expect(await site.dump()).not.toContain("carLists");
});

test("a shared list takes members' comments while its link lives, under the same moderation", async () => {
  const site = await startSite();
  const [ann, bob] = await members(site, "ann", "bob");
  const mod = await site.staff("moderator");
  const { id, link } = body(await ann.post("/api/lists", { name: "Keepers", shared: true }));
  const pathOf = (page) => `${page.replace("/lists/shared", "/api/shared-lists")}/comments`;
  const say = async (text) => body(await bob.post(pathOf(link), { text }));
  const [rude] = [await say("Rude"), await say("Where is the Panda?")];
  expect(rude).toMatchObject({ listId: id, ratingId: null });
  expect((await site.get(pathOf(link))).status).toBe(401);

  expect(await ann.delete(`/api/comments/${rude.id}`)).toMatchObject(refused(403, "carcool/not-commenter"));
  body(await mod.delete(`/api/comments/${rude.id}`));
  expect(await site.dump()).toContain("carcool/list-comment-removed");
  expect(body(await ann.get("/api/notices?status=unread")).items).toMatchObject([
    { code: "carcool/list-commented", link, values: { list: "Keepers", text: "Where is the Panda?" } },
  ]);

  const news = async (member) =>
    body(await member.get("/api/notices")).items.map(({ values }) => values.text);
  body(await ann.post(pathOf(link), { text: "Sold" }));
  body(await ann.put(`/api/blocks/${bob.user.id}`));
  await say("Unheard");
  expect([await news(ann), await news(bob)]).toEqual([["Where is the Panda?"], ["Sold"]]);

  body(await ann.put(`/api/lists/${id}`, { shared: false }));
  expect(await bob.post(pathOf(link), { text: "Hello?" })).toMatchObject(
    refused(404, "carcool/no-such-list"),
  );
  const again = pathOf(body(await ann.put(`/api/lists/${id}`, { shared: true })).link);
  expect(body(await bob.get(again)).items).toMatchObject([{ text: "Where is the Panda?" }, {}, {}]);
  // No notice gives the new link to one who had the old.
  body(await ann.post(again, { text: "Just us" }));
  expect(await news(bob)).toEqual([]);
  await atOnce(4, (at) => (at === 2 ? ann.delete(`/api/lists/${id}`) : bob.post(again, { text: "Late" })));
  expect(await faultsOf(site)).toEqual([]);
  expect(await site.dump()).not.toContain("ratingComments");
});
