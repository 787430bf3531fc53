import { expect, test } from "vitest";
import { busyMember, listRoutes, pathWith } from "#tests/support/belongings.ts";
import { sendSheet } from "#tests/support/sheets.ts";
import { body, PASSWORD, startSite } from "#tests/support/site.ts";

test("no route gives a real name to a visitor or a guest, or a last login to anyone but staff", async () => {
  const site = await startSite();
  const ann = await busyMember(site, "ann", { name: "Ann Leeworthy" });
  const viewers = {
    visitor: site,
    guest: await site.guest(),
    member: await site.signUp("bob"),
    moderator: await site.staff("moderator"),
  };
  const paths = (await listRoutes(site))
    .filter(({ method }) => method === "get")
    .map(({ path }) => pathWith(path, ann));
  const lastLogin = new RegExp(`"id":"${ann.user.id}"[^{}]*"lastLoginDate"`);
  const seen = {};
  for (const [who, viewer] of Object.entries(viewers)) {
    const texts = [];
    for (const path of paths) texts.push((await viewer.get(path)).text);
    const routesWith = (pattern) => texts.filter((text) => pattern.test(text)).length;
    seen[who] = { name: routesWith(/Leeworthy/), lastLogin: routesWith(lastLogin) };
  }
  expect(seen.member.name).toBeGreaterThan(5);
  expect(seen).toEqual({
    visitor: { name: 0, lastLogin: 0 },
    guest: { name: 0, lastLogin: 0 },
    member: { name: seen.member.name, lastLogin: 0 },
    moderator: { name: seen.moderator.lastLogin, lastLogin: seen.member.name },
  });
});

test("everyone sees all of their own profile, and a name cannot pass for a field", async () => {
  const site = await startSite();
  const guest = await site.guest();
  const name = 'Gil","email":"';
  body(await guest.put("/api/user/edit", { name }));
  const path = `/v1/user/${guest.user.username}`;
  expect(body(await guest.get(path))).toMatchObject({ name, lastLoginDate: guest.user.lastLoginDate });
  expect(body(await site.get(path)).name).toBe("");
});

test("an account whose slip is unused exists for admins alone", async () => {
  const site = await startSite();
  const [admin, moderator] = [await site.staff("admin"), await site.staff("moderator")];
  const [{ username, slip }] = body(await sendSheet(admin, "/api/admin/roster", "Name\nAnn Lee")).people;
  const routes = (await listRoutes(site)).filter(({ path }) => path.includes("{username}"));
  expect(routes.length).toBeGreaterThan(3);
  async function ask(caller, name) {
    const replies = [];
    for (const { method, path } of routes) {
      const { status, body } = await caller[method](path.replace("{username}", name));
      replies.push({ path, status, code: body?.code });
    }
    return replies;
  }
  for (const caller of [site, await site.guest(), await site.signUp("bob"), moderator])
    expect(await ask(caller, username)).toEqual(await ask(caller, "nobody"));
  expect(await ask(admin, username)).toEqual(await ask(admin, "bob"));

  body(await site.post("/auth/recover", { resetToken: slip.code, newPassword: PASSWORD }));
  expect(await ask(site, username)).toEqual(await ask(site, "bob"));
});
