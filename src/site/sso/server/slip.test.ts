import { expect, onTestFinished, test } from "vitest";
import { DAY, MINUTE } from "#platform/clock.ts";
import { unclaimedMember } from "#site/accounts/server/sign-up.ts";
import { issueSlips } from "#site/accounts/server/slips.ts";
import { saveUser } from "#site/accounts/server/users.ts";
import { startProvider } from "../../../../tests/support/oidc.ts";
import { testOnce } from "../../../../tests/support/once.ts";
import { body, PASSWORD, refused, startSite } from "../../../../tests/support/site.ts";
import { browserAt } from "../../../../tests/support/sso-browser.ts";

const people = {
  ann: { name: "Ann Lee", email: "ann@school.org", email_verified: true },
  zoe: { name: "Zoe Ray" },
};
const stale = refused(400, "sso/stale");
const wrongSlip = refused(401, "sso/wrong-slip");

async function setUp() {
  const provider = await startProvider("http://localhost", { people });
  onTestFinished(provider.stop);
  const site = await startSite(provider.env);
  const admin = await site.staff("admin");
  function addPupil(username, name) {
    const now = site.clock.now();
    return site.server.services.store.transaction(username, async (tx) => {
      const { id } = await saveUser(tx, unclaimedMember({ username, name }, now));
      const slips = await issueSlips(tx, admin.user, [id], { now, origin: "http://localhost" });
      return { id, code: slips.get(id).code };
    });
  }
  async function asked(subject, { query, browser = browserAt(site) } = {}) {
    expect((await browser.signIn(subject, query)).headers.location).toBe("/welcome/sso");
    return { ...browser, answer: (slip, more) => browser.post("/auth/oidc/slip", { slip, ...more }) };
  }
  const twin = (more) => startSite({ ...provider.env, ...site.storage.env, ...more });
  return { site, admin, addPupil, asked, twin, ann: await addPupil("Ann-L", "Ann Lee") };
}

test("a pupil's slip opens the roster's account, through a wrong code, a restart and another server", async () => {
  const { site, admin, asked, twin, ann } = await setUp();
  const browser = await asked("ann", { query: "?next=/players&remember=false" });
  expect(await browser.user()).toBeNull();
  expect(await browser.answer("AAAAA-AAAAA-AAAAA")).toMatchObject(wrongSlip);
  expect((await browser.answer(" ")).status).toBe(400);
  expect((await browser.answer(undefined)).status).toBe(400);
  await site.restart();
  expect(body(await browser.post("/auth/oidc/slip/check"))).toEqual({
    label: "ann@school.org",
    next: "/players",
  });

  const there = (await twin()).client(browser.jar.header());
  const login = body(await there.post("/auth/oidc/slip", { slip: ann.code.toLowerCase() }));
  expect(login.user).toMatchObject({ id: ann.id, username: "Ann-L", passwordless: true });
  expect(login.deviceToken).toBeUndefined();
  expect(await browser.answer(null)).toMatchObject(stale);
  expect((await site.post("/auth/recover", { resetToken: ann.code, newPassword: PASSWORD })).status).toBe(
    401,
  );

  const later = browserAt(site);
  await later.signIn("ann");
  expect((await later.user()).id).toBe(ann.id);
  expect(body(await admin.get("/api/admin/users")).total).toBe(2);
});

test("someone without a slip gets a new account, and is asked only once", async () => {
  const { site, asked, ann } = await setUp();
  const [leftOpen, browser] = [await asked("ann"), await asked("ann")];
  const { user } = body(await browser.answer(null));
  expect(user).toMatchObject({ username: "Ann-L2", name: "Ann Lee" });
  expect(await leftOpen.answer(ann.code)).toMatchObject(stale);
  expect((await browserAt(site).signIn("ann")).headers.location).toBe("/");
  body(await site.post("/auth/recover/check", { token: ann.code }));
});

testOnce("nobody is asked once every slip is used or has expired", async () => {
  const { site, addPupil, asked, ann } = await setUp();
  body(await (await asked("ann")).answer(ann.code));
  expect((await browserAt(site).signIn("zoe")).headers.location).toBe("/");
  await addPupil("Dan-J", "Dan Jones");
  await asked("eve");
  site.clock.advance(30 * DAY);
  expect((await browserAt(site).signIn("eve")).headers.location).toBe("/");
});

testOnce("a slip is permission enough on any site, and having none is not", async () => {
  const { admin, addPupil, asked, twin } = await setUp();
  async function onlyBySlip(subject, code, server) {
    const browser = await asked(subject, server && { browser: browserAt(server) });
    expect(await browser.answer(null)).toMatchObject(refused(403, code));
    const pupil = await addPupil(subject, subject);
    body(await browser.answer(pupil.code));
    expect(body(await browser.get("/api/user")).id).toBe(pupil.id);
  }
  await onlyBySlip("bo", "auth/signup-closed", await twin({ SIGNUP: "closed" }));
  body(await admin.put("/api/admin/site", { private: true }));
  await onlyBySlip("cy", "auth/invite-needed");

  const { code } = body(await admin.post("/api/admin/invites", {}));
  body(await (await asked("invited", { query: `?invite=${code}` })).answer(null));
  const coded = await asked("zoe", { browser: browserAt(await twin({ SIGNUP_CODE: "pit lane" })) });
  expect(await coded.answer(null)).toMatchObject(refused(403, "auth/wrong-signup-code"));
  body(await coded.answer(null, { signupCode: "pit lane" }));

  body(await admin.put("/api/admin/sso", { newAccounts: "domains", domains: ["school.org"] }));
  await onlyBySlip("di", "sso/wrong-domain");
  body(await admin.put("/api/admin/sso", { newAccounts: "nobody" }));
  await onlyBySlip("ed", "sso/no-new-accounts");
});

test("of two people with one slip, one gets the account", async () => {
  const { asked, ann } = await setUp();
  const both = [await asked("ann"), await asked("zoe")];
  const replies = await Promise.all(both.map((browser) => browser.answer(ann.code)));
  expect(replies.map(({ status }) => status).sort()).toEqual([200, 401]);
});

testOnce("a guest's games come along, and a suspended pupil keeps their slip", async () => {
  const { site, admin, asked, ann } = await setUp();
  const guest = browserAt(site);
  body(await guest.post("/auth/guest"));
  body(await guest.post("/v1/game", { draw: 1 }));
  const browser = await asked("ann", { browser: guest });
  body(await admin.put(`/api/admin/users/${ann.id}`, { suspended: true }));
  expect(await browser.answer(ann.code)).toMatchObject(refused(403, "auth/suspended"));
  body(await admin.put(`/api/admin/users/${ann.id}`, { suspended: false }));
  expect(body(await browser.answer(ann.code)).user.id).toBe(ann.id);
  expect(body(await browser.get("/v1/games")).total).toBe(1);
});

test("the question holds for one browser, one provider and half an hour, and takes no reset link", async () => {
  const { site, admin, asked, twin, ann } = await setUp();
  const browser = await asked("zoe");
  expect(await site.post("/auth/oidc/slip", { slip: ann.code })).toMatchObject(stale);
  const withoutProvider = await twin({ OIDC_ISSUER: "", OIDC_CLIENT_ID: "", OIDC_CLIENT_SECRET: "" });
  expect(await withoutProvider.client(browser.jar.header()).post("/auth/oidc/slip/check")).toMatchObject(
    stale,
  );
  const { user } = await site.signUp("bob");
  const { resetToken } = body(await admin.post(`/api/admin/users/${user.id}/reset-link`, {}));
  expect(await browser.answer(resetToken)).toMatchObject(wrongSlip);
  site.clock.advance(30 * MINUTE);
  expect(await browser.answer(ann.code)).toMatchObject(stale);
  await site.server.sweep();
  expect(await site.dump()).not.toContain("Zoe Ray");
});
