import { describe, expect, test } from "vitest";
import { DAY } from "#platform/clock.ts";
import { DRAW } from "#tests/support/deals.ts";
import { body, PASSWORD, refused, startSite } from "#tests/support/site.ts";
import { newGame } from "#tests/support/solitaire.ts";
import { users } from "./collections.ts";

const password = PASSWORD;
const newPassword = "a new password";
const FALSE_BOSS = "b\u043ess";

describe("a guest whose session has ended", () => {
  async function returningGuest() {
    const site = await startSite();
    const { recoveryCode } = await site.signUp("ann");
    const guest = await site.guest();
    const game = await newGame(guest);
    site.clock.advance(DAY);
    return {
      site,
      game,
      recoveryCode,
      browser: site.client({ cookie: `pitstop_device=${guest.deviceToken}` }),
    };
  }

  test.each([
    ["/auth/signup", "bob"],
    ["/auth/login", "ann"],
    ["/auth/recover", "ann"],
  ])("keeps their games at %s", async (path, username) => {
    const { site, game, recoveryCode, browser } = await returningGuest();
    const form = { username, password, newPassword, recoveryCode, keepGuestGames: true };
    const member = site.loggedIn(await browser.post(path, form));
    expect((await member.put(game, DRAW)).status).toBe(200);
  });

  test("is not taken for a member whose session has ended", async () => {
    const site = await startSite();
    const ann = await site.signUp("ann");
    const reply = await site.post(
      "/auth/signup",
      { username: "bob", password },
      { cookie: `pitstop_device=${ann.deviceToken}` },
    );
    expect(body(reply).user.id).not.toBe(ann.user.id);
  });
});

test("another program's cookies are not read", async () => {
  const site = await startSite();
  const [ann, bob] = [await site.signUp("ann"), await site.signUp("bob")];
  const whoIs = async (cookie) => body(await site.post("/auth/resume", {}, { cookie })).user?.username;
  expect([
    await whoIs(`token=other; pitstop_token=${ann.token}`),
    await whoIs(`token=${bob.token}; pitstop_token=${ann.token}`),
    await whoIs(`token=other; deviceToken=other; pitstop_device=${ann.deviceToken}`),
    await whoIs(`token=${bob.token}`),
    await whoIs(`deviceToken=${bob.deviceToken}`),
  ]).toEqual(["ann", "ann", "ann", undefined, undefined]);
});

describe("the recovery code", () => {
  test("is replaced with the password, and that reply alone is not stored for its key", async () => {
    const site = await startSite();
    const ann = await site.signUp("ann");
    const edit = (form, key) => ann.put("/api/user/edit", form, { "idempotency-key": key });
    const { recoveryCode } = body(await edit({ password, newPassword }, "a"));
    expect(await site.dump()).not.toContain(recoveryCode);
    expect(await edit({ password, newPassword }, "a")).toMatchObject(refused(403, "auth/wrong-password"));

    const renaming = { name: "Ann", newPassword: "" };
    expect(body(await edit(renaming, "b"))).not.toHaveProperty("recoveryCode");
    expect((await edit(renaming, "b")).headers["idempotent-replayed"]).toBe("true");

    const recover = (code) =>
      site.post("/auth/recover", { username: "ann", recoveryCode: code, newPassword });
    expect([(await recover(ann.recoveryCode)).status, (await recover(recoveryCode)).status]).toEqual([
      401, 200,
    ]);
  });

  test("counts as unsaved until the member says that the latest one is saved", async () => {
    const site = await startSite();
    const ann = await site.signUp("ann");
    const isUnsaved = async () => body(await ann.get("/api/user")).recoveryCodeUnsaved;
    const say = (form) => ann.post("/api/user/recovery-code/saved", form);
    expect(await isUnsaved()).toBe(true);
    body(await say({}));
    expect(await isUnsaved()).toBeUndefined();

    const latest = body(await ann.post("/api/user/recovery-code", { password }));
    expect(await say({ recoveryCode: ann.recoveryCode })).toMatchObject(
      refused(409, "accounts/code-replaced"),
    );
    expect(await isUnsaved()).toBe(true);
    body(await say(latest));
    expect(await isUnsaved()).toBeUndefined();
  });
});

test("a password of spaces is a password everywhere", async () => {
  const site = await startSite();
  const [eight, nine] = [" ".repeat(8), " ".repeat(9)];
  const ann = await site.signUp("ann", { password: eight });
  body(await ann.put("/api/user/edit", { password: eight, newPassword: nine }));
  body(await site.post("/auth/login", { username: "ann", password: nine }));
  body(await ann.post("/api/user/recovery-code", { password: nine }));
  body(await ann.delete("/api/user/delete", { password: nine }));
});

test("a long lockout is given in minutes, and so is a rate limit", async () => {
  const site = await startSite({ RATE_LIMIT_SCALE: "0.1" });
  const guess = () => site.post("/auth/login", { username: "ann", password });
  for (const seconds of [10, 20, 40, 0]) {
    await guess();
    site.clock.advance(seconds * 1000);
  }
  expect(await guess()).toMatchObject({
    headers: { "retry-after": "80" },
    body: { error: "Too many wrong attempts. Try again in 2 minutes." },
  });
  const guest = await site.guest();
  await guest.get("/api/user/export");
  expect((await guest.get("/api/user/export")).body.error).toMatch(/Try again in \d+ minutes/);
});

describe("names", () => {
  test("may be short, dotted, or in any one script", async () => {
    const site = await startSite();
    for (const username of [
      "李明",
      "Al",
      "ann.lee",
      "j.r.r",
      "ann.js",
      "Иван_7",
      "田中さんX",
      "민수kim",
      "محمد",
      "Zoë",
    ]) {
      await site.signUp(username);
      expect(body(await site.get(`/v1/user/${encodeURIComponent(username)}`)).username).toBe(username);
    }
  });

  test("have no dot at an end, and mix no alphabets", async () => {
    const site = await startSite();
    const mixed = [FALSE_BOSS, "b\u03bfss", "b\u0585ss", "b\u09e6ss", "\u13f4oss", "Ив\u0061н", "𝐛\u043e𝐬𝐬"];
    for (const username of [".ann", "ann.", "ann..lee", "..", ...mixed])
      expect(await site.post("/auth/signup", { username, password }), username).toMatchObject(
        refused(422, "http/bad-input", { fields: { username: expect.any(String) } }),
      );
  });

  test("cannot come to mix alphabets by another way, and one that already does keeps working", async () => {
    const site = await startSite();
    const boss = await site.staff("admin", "boss");
    const ann = await site.signUp(undefined, { email: "ann@example.org", name: FALSE_BOSS });
    const { id, username } = ann.user;
    expect(username).toMatch(/^\w+$/);
    const rename = async () => [
      (await ann.put("/api/user/edit", { username: FALSE_BOSS })).status,
      (await boss.put(`/api/admin/users/${id}`, { username: FALSE_BOSS })).status,
    ];
    expect(await rename()).toEqual([400, 400]);

    const set = { username: FALSE_BOSS, usernameKey: FALSE_BOSS };
    await site.server.services.store.transaction(id, (tx) => tx.update(users, { id }, { set }));
    expect(await rename()).toEqual([200, 200]);
    expect((await site.logIn(FALSE_BOSS)).user.id).toBe(id);
  });

  test("that show nothing are empty, and joiners inside a name stay", async () => {
    const ann = await (await startSite()).signUp("ann", { name: "\u200b" });
    const saved = async (name) => body(await ann.put("/api/user/edit", { name })).name;
    expect([ann.user.name, await saved("\u200b \u3164\u2800\ufe0f")]).toEqual(["", ""]);
    expect(await saved("👩\u200d🔧")).toBe("👩\u200d🔧");
  });
});
