import { expect, test } from "vitest";
import { HOUR } from "#platform/clock.ts";
import { atOnce, body, PASSWORD, refused, startSite, statusCounts } from "#tests/support/site.ts";
import { offerSetup } from "../../accounts/server/first-admin.ts";

async function hostedSite(env = {}) {
  const site = await startSite(env);
  const token = (await offerSetup(site.server.services)).split("=")[1];
  const admin = site.loggedIn(
    await site.post("/auth/setup", { token, username: "host", password: PASSWORD }),
  );
  return {
    site,
    admin,
    invite: async (form = {}) => body(await admin.post("/api/admin/invites", form)),
    join: (username, more) => site.post("/auth/signup", { username, password: PASSWORD, ...more }),
  };
}

test.for([{ SIGNUP: "closed" }, { SIGNUP_CODE: "sesame" }])(
  "an invitation opens a site with %o, by every route and however it is typed",
  async (env) => {
    const { site, admin, invite, join } = await hostedSite(env);
    const { code, url } = await invite();
    expect(new URL(url).searchParams.get("invite")).toBe(code);
    expect((await join("ann")).status).toBe(403);
    expect((await join("ann", { invite: ` ${code.toLowerCase().replaceAll("-", " ")}\n` })).status).toBe(201);
    const form = { password: PASSWORD, invite: code };
    body(await site.post("/api/users/register", { ...form, username: "bob" }));
    body(await site.post("/v1/user", { ...form, username: "cem", primary_email: "cem@example.org" }));
    expect(body(await admin.get("/api/admin/invites")).items).toMatchObject([
      { code, uses: null, used: 3, expiresAt: null, state: "open" },
    ]);
  },
);

test("the last use goes to one person, and a sign-up that fails takes none", async () => {
  const { invite, join } = await hostedSite();
  const { code } = await invite({ uses: 2 });
  expect(await join("HOST", { invite: code })).toMatchObject(refused(409, "accounts/username-taken"));
  const replies = await atOnce(10, (at) => join(`pupil${at}`, { invite: code }));
  expect(statusCounts(replies)).toEqual({ 201: 2, 403: 8 });
  expect(await join("late", { invite: code })).toMatchObject(refused(403, "auth/invite-spent"));
});

test("one that has expired or was revoked is refused, even where sign-up is open", async () => {
  const { site, admin, invite, join } = await hostedSite();
  const brief = await invite({ expiresAt: "2026-03-11T14:00:00+01:00" });
  const revoked = await invite({ label: "7b" });
  body(await site.post("/auth/invite/check", { token: brief.code }));
  body(await admin.delete(`/api/admin/invites/${revoked.id}`));
  site.clock.advance(HOUR);
  expect(await join("ann", { invite: brief.code })).toMatchObject(refused(403, "auth/invite-expired"));
  expect(await join("ann", { invite: revoked.code })).toMatchObject(refused(403, "auth/invite-unknown"));
  expect(await admin.post("/api/admin/invites", { expiresAt: brief.expiresAt })).toMatchObject({
    status: 400,
    body: { fields: { expiresAt: "That time has passed." } },
  });
  body(await join("ann", { invite: "" }));
  const log = await admin.get("/api/admin/audit");
  expect(log.text).toMatch(/Revoked the invitation \w{5}… \(7b\)/);
  expect(log.text).not.toContain(brief.code);
});

test("a private site takes an invitation, or its code if it has one", async () => {
  for (const [env, withCode] of [
    [{}, 403],
    [{ SIGNUP: "open", SIGNUP_CODE: "sesame" }, 201],
  ]) {
    const { site, invite, join } = await hostedSite(env);
    const { record } = site.server.services.site;
    site.server.services.site.adopt({ ...record, private: true, revision: record.revision + 1 });
    expect((await join("ann")).status).toBe(403);
    expect((await join("bob", { signupCode: "sesame" })).status).toBe(withCode);
    body(await join("cem", { invite: (await invite()).code }));
  }
});
