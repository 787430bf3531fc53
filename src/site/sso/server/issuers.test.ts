// Providers that differ from the standard. The server's `fetch` is replaced, so no request leaves the process.
import { generateKeyPairSync, sign } from "node:crypto";
import { expect, onTestFinished, test, vi } from "vitest";
import { users } from "#site/accounts/server/collections.ts";
import { testOnce } from "../../../../tests/support/once.ts";
import { body, PASSWORD, refused, startSite } from "../../../../tests/support/site.ts";
import { browserAt } from "../../../../tests/support/sso-browser.ts";
import { policies } from "./collections.ts";

const GOOGLE = "https://accounts.google.com";
const OWN = "https://id.school.example";
const entra = (tenant) => `https://login.microsoftonline.com/${tenant}/v2.0`;
const TENANT = "11111111-2222-3333-4444-555555555555";
const CONSUMERS = "9188040d-6c67-4c5b-b112-36a304b66dad";
const { privateKey, publicKey } = generateKeyPairSync("ec", { namedCurve: "P-256" });
const encode = (data) => Buffer.from(JSON.stringify(data)).toString("base64url");

/** `named` is what the provider calls itself. The code that it hands out is the ID token, with the claims given. */
async function setUp(address, named = address) {
  const metadata = {
    issuer: named,
    authorization_endpoint: `${OWN}/authorize`,
    token_endpoint: `${OWN}/token`,
    jwks_uri: `${OWN}/keys`,
    id_token_signing_alg_values_supported: ["ES256"],
  };
  vi.stubGlobal("fetch", async (url, { body: form }) => {
    if (url === metadata.jwks_uri) return Response.json({ keys: [publicKey.export({ format: "jwk" })] });
    if (url !== metadata.token_endpoint) return Response.json(metadata);
    return Response.json({ id_token: form.get("code"), access_token: "unused", token_type: "bearer" });
  });
  onTestFinished(() => void vi.unstubAllGlobals());

  function pass(start, claims) {
    const { state, nonce } = Object.fromEntries(new URL(start).searchParams);
    const iat = Math.floor(Date.now() / 1000);
    const iss = named.replace("{tenantid}", claims.tid);
    const content = `${encode({ alg: "ES256" })}.${encode({ iss, aud: "pitstop", iat, exp: iat + 600, nonce, ...claims })}`;
    const signature = sign("sha256", Buffer.from(content), { key: privateKey, dsaEncoding: "ieee-p1363" });
    return `/auth/oidc/callback?state=${state}&code=${content}.${signature.toString("base64url")}`;
  }
  const site = await startSite({
    OIDC_ISSUER: address,
    OIDC_CLIENT_ID: "pitstop",
    OIDC_CLIENT_SECRET: "secret",
  });
  const admin = await site.staff("admin");
  const newBrowser = () => browserAt(site, pass);
  return {
    site,
    admin,
    newBrowser,
    tryAs: (...how) => newBrowser().signIn(...how),
    choose: (newAccounts, ...domains) => admin.put("/api/admin/sso", { newAccounts, domains }),
    /** Gives the new account as it is stored. */
    async join(...how) {
      const browser = newBrowser();
      expect((await browser.signIn(...how)).status).toBe(302);
      return site.server.services.store.get(users, (await browser.user()).id);
    },
  };
}

const ann = { sub: "ann", email: "ann@school.org", email_verified: true };

testOnce("at Google a listed domain must be the account's hd, whatever its address", async () => {
  const { choose, tryAs, join } = await setUp(GOOGLE);
  body(await choose("domains", "school.org"));
  for (const hd of [undefined, "other.org", ["school.org"]])
    expect(await tryAs({ ...ann, hd })).toMatchObject(refused(403, "sso/wrong-domain"));
  expect((await join({ ...ann, email: "ann@alias.org", hd: "School.org" })).isVouchedFor).toBe(true);
});

testOnce("an address that the provider calls unverified is named as the cause, also in the log", async () => {
  const { site, choose, tryAs } = await setUp(OWN);
  const warn = vi.spyOn(site.server.services.log, "warn");
  body(await choose("domains", "school.org"));
  const elsewhere = await tryAs({
    sub: "eve",
    email: "eve@other.org",
    email_verified: false,
    hd: "school.org",
  });
  expect(elsewhere.body.error).toContain("not at a domain");
  expect(await tryAs({ ...ann, email_verified: false })).toMatchObject(
    refused(403, "sso/wrong-domain", { error: expect.stringContaining("email_verified is false") }),
  );
  expect(warn.mock.calls).toEqual([
    [{ issuer: OWN, domain: "school.org" }, expect.stringMatching(/email_verified is false.*Authentik/)],
  ]);
});

for (const [address, named] of [[GOOGLE], [entra("common"), entra("{tenantid}")]])
  test(`"anyone" is refused for ${address}, and where it is stored admits nobody until the admin chooses`, async () => {
    const { site, admin, choose, tryAs, join } = await setUp(address, named);
    const notices = async () =>
      body(await admin.get("/api/admin/overview")).attention.map(({ code }) => code);
    const [member, newcomer] = ["ann", "eve"].map((sub) => ({ sub, tid: TENANT }));
    await join(member);
    expect(await choose("anyone")).toMatchObject({
      status: 400,
      body: { fields: { newAccounts: expect.any(String) } },
    });
    expect(await notices()).not.toContain("sso/choose-admission");

    const stored = { id: "policy", provider: address, newAccounts: "anyone", domains: [] };
    await site.server.services.store.transaction("policy", (tx) => tx.put(policies, stored));
    expect(await tryAs(newcomer)).toMatchObject(refused(403, "sso/no-new-accounts"));
    expect((await tryAs(member)).status).toBe(302);
    expect(await notices()).toContain("sso/choose-admission");
    expect(body(await admin.get("/api/admin/sso"))).toMatchObject({
      newAccounts: "nobody",
      isPublic: true,
      mustChoose: true,
    });

    body(await choose("signup"));
    expect(await notices()).not.toContain("sso/choose-admission");
    await join(newcomer);
  });

testOnce("\"anyone\" at a tenant's name does not let in a token of the consumers' tenant", async () => {
  const { choose, tryAs, join } = await setUp(entra("mail.example"), entra("{tenantid}"));
  body(await choose("anyone"));
  expect(await tryAs({ sub: "eve", tid: CONSUMERS })).toMatchObject(refused(403, "sso/no-new-accounts"));
  expect((await join({ sub: "ann", tid: TENANT })).isVouchedFor).toBe(true);
});

testOnce("a public provider vouches for nobody, but an invitation does", async () => {
  const { admin, join } = await setUp(GOOGLE);
  expect((await join({ ...ann, hd: "school.org" })).isVouchedFor).toBeUndefined();
  const { code } = body(await admin.post("/api/admin/invites", {}));
  expect((await join({ sub: "zoe" }, `?invite=${code}`)).isVouchedFor).toBe(true);
});

testOnce("an organisation's own provider vouches for its people", async () => {
  expect((await (await setUp(OWN)).join(ann)).isVouchedFor).toBe(true);
});

test("a sign-in without auth_time proves nothing, so a password comes by an admin's reset link", async () => {
  const { site, admin, newBrowser } = await setUp(GOOGLE);
  const browser = newBrowser();
  const own = async () => body(await browser.get("/api/user/sso"));
  const again = refused(403, "auth/sign-in-again");
  await browser.signIn(ann);
  expect(await own()).toMatchObject({ confirmed: false, canConfirm: false });
  expect(await browser.errand("confirm", ann)).toMatchObject(
    refused(403, "sso/no-proof", { error: expect.stringContaining("reset link") }),
  );
  expect(await browser.put("/api/user/edit", { newPassword: PASSWORD })).toMatchObject(again);
  expect(await browser.delete("/api/user/delete")).toMatchObject(again);

  await newBrowser().signIn({ ...ann, auth_time: 1 });
  expect(await own()).toMatchObject({ confirmed: false, canConfirm: true });

  const { id, username } = await browser.user();
  const { resetToken } = body(await admin.post(`/api/admin/users/${id}/reset-link`, {}));
  body(await site.post("/auth/recover", { resetToken, newPassword: PASSWORD }));
  expect((await site.logIn(username)).user.id).toBe(id);
});
