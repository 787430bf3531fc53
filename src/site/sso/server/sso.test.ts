import bcrypt from "bcrypt";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { MINUTE } from "#platform/clock.ts";
import { parseSettings } from "#platform/settings.ts";
import { users } from "#site/accounts/server/collections.ts";
import { passProvider, startProvider } from "../../../../tests/support/oidc.ts";
import { testOnce } from "../../../../tests/support/once.ts";
import { body, PASSWORD, refused, startSite } from "../../../../tests/support/site.ts";
import { browserAt } from "../../../../tests/support/sso-browser.ts";

const password = PASSWORD;
const AS_PAGE = { accept: "text/html" };
const people = {
  ann: {
    preferred_username: "ann@school.org",
    name: "Ann Lee",
    email: "ann@school.org",
    email_verified: true,
  },
  zoe: { name: "Zoë <b>Ray</b>", email: "zoe@school.org" },
  eve: { email: "eve@notschool.org", email_verified: true },
  odd: { preferred_username: 7, name: "x".repeat(500), email: ["a"], email_verified: "perhaps" },
};

async function setUp(env = {}, path = "") {
  const provider = await startProvider("http://localhost", { people, path });
  onTestFinished(provider.stop);
  const site = await startSite({ ...provider.env, ...env });
  async function signedIn(subject, query) {
    const browser = browserAt(site);
    expect((await browser.signIn(subject, query)).status).toBe(302);
    return browser;
  }
  async function member(username, more = {}) {
    const browser = browserAt(site);
    body(await browser.post("/auth/signup", { username, password, ...more }));
    return browser;
  }
  /** Another server on the same store. */
  const twin = (more) => startSite({ ...provider.env, ...site.storage.env, ...more });
  return { provider, site, signedIn, member, twin, tryAs: (...how) => browserAt(site).signIn(...how) };
}

const noticeOf = ({ cookies }) => JSON.parse(cookies.find(({ name }) => name === "pitstop_notice").value);

describe("signing in", () => {
  test("makes one account for a subject, named from whatever claims there are, and never matched by address", async () => {
    const { site, signedIn } = await setUp();
    const namesake = await site.signUp("Ann", { email: "ann@school.org" });
    const ann = await (await signedIn("ann")).user();
    expect(ann).toMatchObject({
      name: "Ann Lee",
      email: null,
      guest: false,
      role: "user",
      passwordless: true,
    });
    expect(ann.username).toMatch(/^ann\d+$/);
    expect(ann.id).not.toBe(namesake.user.id);
    expect((await (await signedIn("ann")).user()).id).toBe(ann.id);
    expect((await (await signedIn("ANN")).user()).id).not.toBe(ann.id);

    const names = [];
    for (const subject of ["zoe", "eve", "odd", "only-a-subject"])
      names.push((await (await signedIn(subject)).user()).username);
    const invented = expect.stringMatching(/^[A-Z][a-z]+[A-Z][a-z]+\d+$/);
    expect(names).toEqual([expect.stringMatching(/^Zoë-[A-Z]$/), invented, invented, invented]);
  });

  test("ends after a restart or at another server, in two tabs at once, and leads back within the site only", async () => {
    const { site, twin } = await setUp();
    const browser = browserAt(site);
    const [first, second] = [
      await browser.leave("ann", "?next=/players/Zoë"),
      await browser.leave("ann", "?next=//a.test"),
    ];
    await site.restart();
    const [here, there] = [site, await twin()].map((server) => server.client(browser.jar.header()));
    const replies = await Promise.all([here.get(first), there.get(second)]);
    expect(replies.map(({ headers }) => headers.location)).toEqual(["/players/Zo%C3%AB", "/"]);
    expect((await site.dump()).match(/"users"/g)).toHaveLength(1);
  });

  test("keeps a guest's games, in a new account and in an old one", async () => {
    const { site } = await setUp();
    for (const [query, total] of [
      ["", 1],
      ["", 2],
      ["?keepGuestGames=false", 2],
    ]) {
      const browser = browserAt(site);
      body(await browser.post("/auth/guest"));
      body(await browser.post("/v1/game", { draw: 1 }));
      await browser.signIn("ann", query);
      expect(await browser.user()).toMatchObject({ username: "ann", guest: false });
      expect(body(await browser.get("/v1/games")).total).toBe(total);
    }
  });

  testOnce("is refused to a suspended member, with the reason", async () => {
    const { site, signedIn, tryAs } = await setUp();
    const admin = await site.staff("admin");
    const path = `/api/admin/users/${(await (await signedIn("ann")).user()).id}`;
    body(await admin.put(path, { suspended: true, reason: "Spam" }));
    expect(await tryAs("ann")).toMatchObject(
      refused(403, "auth/suspended", { error: expect.stringContaining("Spam") }),
    );
    body(await admin.put(path, { suspended: false }));
    await signedIn("ann");
  });

  testOnce("on a shared computer asks afresh, and is not remembered", async () => {
    const { site } = await setUp();
    const browser = browserAt(site);
    const { location } = (await browser.get("/auth/oidc?remember=false")).headers;
    expect(location).toContain("prompt=login");
    await browser.get(await passProvider(location, "ann"));
    expect((await browser.user()).username).toBe("ann");
    expect(browser.jar.header().cookie).not.toContain("pitstop_device");
  });

  test("gives no session when it is cancelled, replayed, late, tampered with or carried to another browser", async () => {
    const { site, provider } = await setUp();
    const [browser, other] = [browserAt(site), browserAt(site)];
    const stale = refused(400, "sso/stale");
    const failed = refused(400, "sso/failed");
    const altered = (path, name, value) => path.replace(new RegExp(`${name}=[^&]*`), `${name}=${value}`);

    expect(await browser.signIn("")).toMatchObject(refused(403, "sso/denied"));
    expect(await browser.get("/auth/oidc/callback")).toMatchObject(stale);
    expect(await browser.get(altered(await browser.leave("ann"), "state", "x"))).toMatchObject(stale);
    expect(await browser.get(altered(await browser.leave("ann"), "code", "x"))).toMatchObject(failed);
    expect(await browser.get(altered(await browser.leave("ann"), "iss", "x"))).toMatchObject(failed);
    const othersCode = (await other.leave("ann")).match(/code=([^&]*)/)[1];
    expect(await browser.get(altered(await browser.leave("eve"), "code", othersCode))).toMatchObject(failed);

    const late = await browser.leave("ann");
    site.clock.advance(30 * MINUTE);
    expect(await browser.get(late)).toMatchObject(stale);

    const used = await other.leave("ann");
    expect(await browser.get(used)).toMatchObject(stale);
    const copy = site.client(other.jar.header());
    expect((await other.get(used)).status).toBe(302);
    expect(await copy.get(used)).toMatchObject(stale);

    provider.alterToken = (token) => {
      const [head, claims, signature] = token.split(".");
      const forged = Buffer.from(claims, "base64url").toString().replace('"eve"', '"ann"');
      return [head, Buffer.from(forged).toString("base64url"), signature].join(".");
    };
    expect(await browser.signIn("eve")).toMatchObject(failed);

    const page = await browser.get(await browser.leave("", "?next=/user"), AS_PAGE);
    expect(page.headers.location).toBe("/login?next=%2Fuser");
    expect(noticeOf(page)).toEqual({ text: expect.stringContaining("cancelled"), isProblem: true });
    expect(await browser.user()).toBeNull();
    site.clock.advance(30 * MINUTE);
    await site.server.sweep();
    expect(await site.dump()).not.toContain("ssoTrips");
  });
});

describe("who gets an account", () => {
  test("a closed or coded site stays so, and an invitation carries through once", async () => {
    const { site, twin, signedIn } = await setUp();
    const admin = await site.staff("admin");
    await signedIn("ann");
    const closed = await twin({ SIGNUP: "closed" });
    const coded = await twin({ SIGNUP_CODE: "pit lane" });
    expect((await browserAt(closed).signIn("ann")).status).toBe(302);
    expect(await browserAt(closed).signIn("zoe")).toMatchObject(refused(403, "auth/signup-closed"));
    expect(await browserAt(coded).signIn("zoe")).toMatchObject(refused(403, "auth/wrong-signup-code"));
    expect((await browserAt(coded).signIn("zoe", "?signupCode=Pit+Lane")).status).toBe(302);

    const invite = `?invite=${body(await admin.post("/api/admin/invites", { uses: 1 })).code}`;
    expect((await browserAt(closed).signIn("ann", invite)).status).toBe(302);
    expect((await browserAt(closed).signIn("eve", invite)).status).toBe(302);
    expect(await browserAt(closed).signIn("odd", invite)).toMatchObject(refused(403, "auth/invite-spent"));
  });

  testOnce("a private site takes an invitation, typed any way, and a guest keeps their account", async () => {
    const { site, tryAs } = await setUp();
    const [admin, guest] = [await site.staff("admin"), browserAt(site)];
    const { id } = body(await guest.post("/auth/guest")).user;
    body(await admin.put("/api/admin/site", { private: true }));
    expect(await tryAs("ann")).toMatchObject(refused(403, "auth/invite-needed"));
    const { code } = body(await admin.post("/api/admin/invites", {}));
    await guest.signIn("ann", `?invite=${code.toLowerCase().replaceAll("-", "+")}`);
    expect(body(await guest.get("/api/user"))).toMatchObject({ id, guest: false });
  });

  test("the admin can admit certain domains, nobody, or anyone of this provider alone", async () => {
    const { site, twin, tryAs } = await setUp();
    const admin = await site.staff("admin");
    const choose = (newAccounts, ...domains) => admin.put("/api/admin/sso", { newAccounts, domains });

    for (const typed of [" ", "ann@school.org"]) expect((await choose("domains", typed)).status).toBe(400);
    expect(body(await choose("domains", " @School.org, b.org")).domains).toEqual(["school.org", "b.org"]);
    for (const subject of ["zoe", "eve", "odd"])
      expect(await tryAs(subject)).toMatchObject(refused(403, "sso/wrong-domain"));
    expect((await tryAs("ann")).status).toBe(302);

    body(await choose("nobody"));
    expect(await tryAs("zoe")).toMatchObject(refused(403, "sso/no-new-accounts"));
    expect((await tryAs("ann")).status).toBe(302);

    body(await choose("anyone"));
    expect((await browserAt(await twin({ SIGNUP: "closed" })).signIn("zoe")).status).toBe(302);
    const another = await startProvider("http://localhost");
    onTestFinished(another.stop);
    const moved = await twin({ SIGNUP: "closed", ...another.env });
    expect(await browserAt(moved).signIn("ann")).toMatchObject(refused(403, "auth/signup-closed"));
    expect(body(await admin.get("/api/admin/audit")).items).toHaveLength(3);
  });
});

describe("a member", () => {
  test("links with a fresh login or their password, takes nobody's link, and unlinks", async () => {
    const { site, member, signedIn } = await setUp();
    const [bob, cy] = [await member("bob"), await member("cy")];
    const fromElsewhere = await bob.get("/auth/oidc", { "sec-fetch-site": "cross-site" });
    expect(fromElsewhere.headers.location).toBe("/user/edit");
    await bob.signIn("ann");
    expect(body(await bob.get("/api/user/sso")).link.label).toBe("ann@school.org");
    expect((await (await signedIn("ann")).user()).username).toBe("bob");

    site.clock.advance(10 * MINUTE);
    expect((await cy.get("/auth/oidc")).headers.location).toBe("/user/edit");
    const wrong = refused(403, "auth/wrong-password");
    expect(await cy.post("/api/user/sso/link", { password: "guess" })).toMatchObject(wrong);
    expect(await cy.errand("link", "ann", { password })).toMatchObject(refused(409, "sso/taken"));

    expect(await bob.delete("/api/user/sso", { password: "guess" })).toMatchObject(wrong);
    body(await bob.delete("/api/user/sso", { password }));
    const { url } = body(await bob.post("/api/user/sso/link", { password }));
    body(await bob.post("/auth/logout"));
    expect(await bob.get(await passProvider(url, "ann"))).toMatchObject(refused(400, "sso/stale"));

    expect(noticeOf(await cy.errand("link", "ann", { password })).isProblem).toBe(false);
    expect((await (await signedIn("ann")).user()).username).toBe("cy");
  });

  test("gives their password to link or unlink, which holds for ten minutes in that login", async () => {
    const { site, member } = await setUp();
    const bob = await member("bob");
    const asked = refused(403, "auth/confirm-password");
    expect(await bob.post("/api/user/sso/link", {})).toMatchObject(asked);
    await bob.errand("link", "ann", { password });
    expect(await (await site.logIn("bob")).delete("/api/user/sso")).toMatchObject(asked);
    site.clock.advance(9 * MINUTE);
    body(await bob.delete("/api/user/sso"));
    await bob.errand("link", "ann");
    site.clock.advance(MINUTE);
    expect(await bob.delete("/api/user/sso")).toMatchObject(asked);
    expect(body(await bob.get("/api/user/sso")).link).not.toBeNull();

    body(await bob.delete("/api/user/sso", { password }));
    const { url } = body(await bob.post("/api/user/sso/link", {}));
    site.clock.advance(10 * MINUTE);
    expect(await bob.get(await passProvider(url, "eve"))).toMatchObject(refused(400, "sso/stale"));
  });

  test("cannot link or unlink with a password that was replaced while it was checked", async () => {
    const { site, member } = await setUp();
    const [bob, cy] = [await member("bob"), await member("cy")];
    await bob.signIn("ann");
    const compare = bcrypt.compare;
    const spy = vi.spyOn(bcrypt, "compare");
    onTestFinished(() => spy.mockRestore());
    const { store } = site.server.services;
    for (const [browser, method, path] of [
      [bob, "delete", "/api/user/sso"],
      [cy, "post", "/api/user/sso/link"],
    ]) {
      const { id } = await browser.user();
      spy.mockImplementationOnce(async (...both) => {
        await store.transaction(id, (tx) => tx.update(users, { id }, { set: { passwordHash: "another" } }));
        return compare(...both);
      });
      expect(await browser[method](path, { password })).toMatchObject(refused(403, "auth/wrong-password"));
    }
    expect(body(await bob.get("/api/user/sso")).link).not.toBeNull();
  });

  for (const role of ["admin", "moderator"])
    testOnce(`who is ${role} does not link on the strength of a fresh login`, async () => {
      const { site } = await setUp();
      const { user } = await site.staff(role);
      const staff = browserAt(site);
      body(await staff.post("/auth/login", { username: user.username, password }));
      expect((await staff.get("/auth/oidc")).headers.location).toBe("/user/edit");
      body(await staff.post("/api/user/sso/link", { password }));
      await staff.signIn("ann");
      expect(body(await staff.get("/api/user/sso")).link.label).toBe("ann@school.org");
    });

  test("without a password signs in again to set one, and cannot unlink before", async () => {
    const { site, provider, signedIn } = await setUp();
    const ann = await signedIn("ann");
    const setPassword = (browser) => browser.put("/api/user/edit", { newPassword: password });
    const again = refused(403, "auth/sign-in-again");
    expect(await ann.delete("/api/user/sso")).toMatchObject(refused(409, "sso/only-way-in"));
    site.clock.advance(10 * MINUTE);
    expect(await setPassword(ann)).toMatchObject(again);
    expect(await ann.delete("/api/user/delete", { password })).toMatchObject(again);
    expect(await ann.errand("confirm", "eve")).toMatchObject(refused(403, "sso/other-person"));

    // The provider only remembers a sign-in of an hour ago.
    provider.loginAge = 3600;
    expect(await ann.errand("confirm", "ann")).toMatchObject(refused(403, "sso/not-fresh"));
    expect(await setPassword(await signedIn("ann"))).toMatchObject(again);
    provider.loginAge = 0;
    await signedIn("ann");
    expect(await setPassword(ann)).toMatchObject(again);

    await ann.errand("confirm", "ann");
    expect(body(await setPassword(ann)).recoveryCode).toBeDefined();
    expect((await ann.delete("/api/user/delete")).status).toBe(400);
    body(await ann.delete("/api/user/sso", { password }));
    expect((await site.logIn("ann")).user.passwordless).toBeUndefined();
  });

  test("exports their link, and it goes with the account", async () => {
    const { site, provider, signedIn } = await setUp();
    const ann = await signedIn("ann");
    const { user, singleSignOn } = body(await ann.get("/api/user/export"));
    expect(singleSignOn).toMatchObject([{ issuer: provider.env.OIDC_ISSUER, subject: "ann" }]);
    body(await ann.delete("/api/user/delete"));
    expect(await site.dump()).not.toMatch(/ssoLinks|school/);
    expect((await (await signedIn("ann")).user()).id).not.toBe(user.id);
  });
});

describe("the provider", () => {
  testOnce("stops nothing else while it is down, and works again when it is back", async () => {
    const { site, provider } = await setUp();
    const browser = browserAt(site);
    const halfway = await browser.leave("ann");
    await provider.stop();
    const down = refused(503, "sso/unreachable");
    expect(await browser.get(halfway)).toMatchObject(down);
    await site.restart();
    expect(await browser.get("/auth/oidc")).toMatchObject(down);
    const admin = await site.staff("admin");
    await site.logIn("admin");
    expect(body(await admin.get("/api/admin/sso")).problem).toContain("cannot be reached");
    await provider.resume();
    expect(body(await admin.get("/api/admin/sso")).problem).toBeNull();
    await browser.signIn("ann");
    expect((await browser.user()).username).toBe("ann");
  });

  for (const path of ["/realms/school", "/application/o/pitstop/"]) {
    testOnce(`at ${path} is the same however its last slash is typed`, async () => {
      const { provider, twin } = await setUp({}, path);
      const bare = provider.env.OIDC_ISSUER.replace(/\/$/, "");
      for (const end of ["", "/", "/.well-known/openid-configuration"]) {
        const browser = browserAt(await twin({ OIDC_ISSUER: bare + end }));
        await browser.signIn("ann");
        expect((await browser.user()).username).toBe("ann");
      }
    });
  }

  testOnce("is named by the error when a setting is wrong", async () => {
    const { provider, twin } = await setUp();
    const { OIDC_ISSUER } = provider.env;
    const saying = (words) => refused(503, "sso/misconfigured", { error: expect.stringContaining(words) });
    const start = async (issuer) => (await twin({ OIDC_ISSUER: issuer })).get("/auth/oidc");
    expect(await start(OIDC_ISSUER.replace("127.0.0.1", "localhost"))).toMatchObject(saying(OIDC_ISSUER));
    expect(await start(`${OIDC_ISSUER}/typo`)).toMatchObject(saying("OIDC_ISSUER is not"));
    const wrongSecret = browserAt(await twin({ OIDC_CLIENT_SECRET: "wrong" }));
    expect(await wrongSecret.signIn("ann")).toMatchObject(saying("OIDC_CLIENT_SECRET"));
    expect(await (await startSite()).get("/auth/oidc")).toMatchObject(refused(404, "sso/off"));
    expect(() => parseSettings({ OIDC_ISSUER })).toThrow("OIDC_CLIENT_ID must be set");
    expect(() => parseSettings({ OIDC_ISSUER: "http://id.example.org" })).toThrow("must be an https address");
  });
});
