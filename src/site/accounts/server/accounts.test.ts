import { describe, expect, test } from "vitest";
import { allFeatures } from "#app/parts.ts";
import { DAY, HOUR } from "#platform/clock.ts";
import { atOnce, PASSWORD, refused, startSite, statusCounts } from "#tests/support/site.ts";
import { users } from "./collections.ts";

const password = PASSWORD;
const cookiesOf = ({ cookies }) => ({
  cookie: cookies.map(({ name, value }) => `${name}=${value}`).join("; "),
});

describe("signing up", () => {
  test("logs in, sets HttpOnly cookies, and stores no secret as it is", async () => {
    const site = await startSite();
    const reply = await site.post("/auth/signup", {
      username: "Ann",
      email: "ann@example.org",
      password,
      role: "admin",
      hobby: "kites",
    });
    const { user, token, deviceToken, recoveryCode } = reply.body;
    const date = "2026-03-11T12:00:00.000Z";
    expect(reply.status).toBe(201);
    expect(user).toEqual({
      id: expect.any(String),
      username: "Ann",
      name: "",
      email: "ann@example.org",
      image: expect.any(String),
      role: "user",
      guest: false,
      dateRegistered: date,
      lastLoginDate: date,
      recoveryCodeUnsaved: true,
    });
    expect(reply.cookies).toMatchObject([
      { name: "pitstop_token", value: token, httpOnly: true, sameSite: "Lax" },
      { name: "pitstop_device", value: deviceToken, httpOnly: true },
      { name: "pitstop_browser", httpOnly: true },
    ]);
    expect((await site.get("/api/user", cookiesOf(reply))).body).toEqual(user);
    expect((await site.get(user.image)).headers["content-type"]).toBe("image/svg+xml");
    const stored = await site.dump();
    for (const secret of [password, token, deviceToken, recoveryCode, "kites"])
      expect(stored).not.toContain(secret);
  });

  test.each([
    [{ password }, "username"],
    [{ username: " ", email: "", password }, "username"],
    [{ username: "a", password }, "username"],
    [{ username: "a".repeat(25), password }, "username"],
    [{ username: "ann lee", password }, "username"],
    [{ username: "ann\u3164", password }, "username"],
    [{ username: { $ne: "" }, password }, "username"],
    [{ email: "ann.example.org", password }, "email"],
    [{ username: "ann" }, "password"],
    [{ username: "ann", password: "1234567" }, "password"],
    [{ username: "ann", password: "é".repeat(37) }, "password"],
  ])("%j is refused for its %s, as 422 or 400 by family", async (body, field) => {
    const site = await startSite();
    const fields = { [field]: expect.any(String) };
    expect(await site.post("/auth/signup", body)).toMatchObject(refused(422, "http/bad-input", { fields }));
    expect(await site.post("/api/users/register", body)).toMatchObject(
      refused(400, "http/bad-input", { fields }),
    );
  });

  test.each([
    ["Ann", " aNN "],
    ["Jos\u00e9", "JOSE\u0301"],
    ["Straße", "STRASSE"],
    ["ann", "ａｎｎ"],
    ["Οδυσσεύς", "ΟΔΥΣΣΕΎΣ"],
    ["अनिल", "अनिल"],
  ])("%s and %s are one name", async (first, second) => {
    const site = await startSite();
    await site.signUp(first);
    expect(await site.post("/auth/signup", { username: second, password })).toMatchObject(
      refused(409, "accounts/username-taken"),
    );
    expect((await site.logIn(second)).user.username).toBe(first);
  });

  test("an e-mail address is matched whatever its case and spaces, and never becomes the username", async () => {
    const site = await startSite();
    const { user } = await site.signUp(undefined, { email: "secret@Example.org" });
    expect(user.username).not.toMatch(/secret/i);
    expect(await site.post("/auth/signup", { email: " SECRET@example.org", password })).toMatchObject(
      refused(409, "accounts/email-taken"),
    );
    expect((await site.post("/auth/login", { email: " SECRET@example.ORG ", password })).body.user.id).toBe(
      user.id,
    );
    expect((await site.logIn("secret@example.org")).user.id).toBe(user.id);
  });

  test("a username is made from the name, with a number when that is taken", async () => {
    const site = await startSite();
    const signUp = async (email) =>
      (await site.signUp(undefined, { email, name: "Zoë O'Neil" })).user.username;
    expect(await signUp("a@example.org")).toBe("Zoë-O");
    expect(await signUp("b@example.org")).toBe("Zoë-O2");
  });

  test("eight equal sign-ups at once make one account", async () => {
    const site = await startSite();
    expect(
      statusCounts(await atOnce(8, () => site.post("/auth/signup", { username: "ann", password }))),
    ).toEqual({ 201: 1, 409: 7 });
  });
});

describe("logging in", () => {
  test("an unknown user and a wrong password get the same answer", async () => {
    const site = await startSite();
    await site.signUp("ann");
    const wrong = await site.post("/auth/login", { username: "ann", password: "wrong" });
    expect(wrong).toMatchObject(refused(401, "auth/wrong-login"));
    expect((await site.post("/auth/login", { username: "nobody", password })).text).toBe(wrong.text);
    expect([(await site.post("/auth/login")).status, (await site.post("/api/users/login")).status]).toEqual([
      422, 400,
    ]);
  });

  test("a password is never cut or trimmed, and its Unicode form does not matter", async () => {
    const site = await startSite();
    const long = `${"x".repeat(69)}\u00e9 `;
    await site.signUp("ann", { password: long });
    const tried = async (typed) =>
      (await site.post("/auth/login", { username: "ann", password: typed })).status;
    expect([
      await tried(`${long}more`),
      await tried(long.trim()),
      await tried(long.normalize("NFD")),
    ]).toEqual([401, 401, 200]);
  });

  test("wrong passwords slow that account down from that address only, even when sent at once", async () => {
    const site = await startSite();
    await site.signUp("ann");
    await site.signUp("bob");
    expect(
      statusCounts(await atOnce(15, () => site.post("/auth/login", { username: "ann", password: "wrong" }))),
    ).toEqual({ 401: 10, 429: 5 });
    expect(await site.post("/v1/session", { username: "ANN", password })).toMatchObject({
      status: 429,
      headers: { "retry-after": "10" },
      body: { error: "Too many wrong attempts. Try again in 10 seconds." },
    });
    await site.logIn("bob");
    expect(
      (await site.client({}, "127.0.0.2").post("/auth/login", { username: "ann", password })).status,
    ).toBe(200);
    site.clock.advance(10_000);
    await site.logIn("ann");
  });

  test("the recovery code works once, however it is copied, and ends the other logins", async () => {
    const site = await startSite();
    const ann = await site.signUp("ann");
    const form = {
      username: "ann",
      recoveryCode: ` ${ann.recoveryCode.toLowerCase().replaceAll("-", " ").replaceAll("0", "o")}`,
      newPassword: "a new password",
    };
    const recovered = site.loggedIn(await site.post("/auth/recover", form));
    expect((await site.post("/auth/recover", form)).status).toBe(401);
    expect((await ann.get("/api/user")).status).toBe(401);
    expect((await site.post("/auth/login", { username: "ann", password: "a new password" })).status).toBe(
      200,
    );

    const { body } = await recovered.post("/api/user/recovery-code", { password: "a new password" });
    expect((await site.post("/auth/recover", { ...form, recoveryCode: recovered.recoveryCode })).status).toBe(
      401,
    );
    expect((await site.post("/auth/recover", { ...form, ...body })).status).toBe(200);
  });
});

describe("sessions and devices", () => {
  test("a session lasts 12 hours, and a device 90 days from its last use", async () => {
    const site = await startSite();
    const { token, deviceToken } = await site.signUp("ann");
    site.clock.advance(12 * HOUR - 1);
    expect((await site.post("/auth/verify", { token })).status).toBe(204);
    site.clock.advance(1);
    expect((await site.post("/auth/verify", { token })).status).toBe(400);

    for (const _ of [1, 2]) {
      site.clock.advance(89 * DAY);
      await site.server.sweep();
      const tabs = await atOnce(3, () => site.post("/auth/refresh", { deviceToken }));
      for (const tab of tabs) expect((await site.loggedIn(tab).post("/auth/verify")).status).toBe(204);
    }
    site.clock.advance(90 * DAY);
    expect(await site.post("/auth/refresh", { deviceToken })).toMatchObject(
      refused(401, "auth/device-expired"),
    );
  });

  test("remember: false gives no device token, and a cookie that ends with the browser", async () => {
    const site = await startSite();
    const { body, cookies } = await site.post("/auth/signup", { username: "ann", password, remember: false });
    expect(body.deviceToken).toBeUndefined();
    const ofLogin = cookies.filter(({ name }) => name !== "pitstop_browser");
    expect(ofLogin.map(({ maxAge }) => maxAge)).toEqual([undefined, 0]);
  });

  test("logging out ends that device and all its sessions, and no other", async () => {
    const site = await startSite();
    const laptop = await site.signUp("ann");
    const phone = await site.logIn("ann");
    const otherTab = site.loggedIn(await site.post("/auth/refresh", { deviceToken: laptop.deviceToken }));
    expect((await laptop.post("/auth/logout")).status).toBe(204);
    expect((await site.post("/auth/refresh", { deviceToken: laptop.deviceToken })).status).toBe(401);
    expect(
      (await Promise.all([laptop, otherTab, phone].map((who) => who.get("/api/user")))).map(
        ({ status }) => status,
      ),
    ).toEqual([401, 401, 200]);
  });

  test("a browser whose session has expired resumes, or logs out, by its device cookie", async () => {
    const site = await startSite();
    const browser = site.client(cookiesOf(await site.post("/auth/signup", { username: "ann", password })));
    site.clock.advance(DAY);
    expect((await browser.post("/auth/resume")).body.user.username).toBe("ann");
    await browser.post("/auth/logout");
    expect((await browser.post("/auth/resume")).body).toEqual({ user: null });
  });
});

test("right passwords at once all log in, and a password of NULs is refused", async () => {
  const site = await startSite();
  await site.signUp("ann");
  expect(
    statusCounts(await atOnce(15, () => site.post("/auth/login", { username: "ann", password }))),
  ).toEqual({ 200: 15 });
  expect((await site.post("/auth/signup", { username: "bob", password: "\0".repeat(8) })).status).toBe(422);
});

test("a password that has just been replaced confirms nothing, though it was right when it was checked", async () => {
  const site = await startSite();
  const ann = await site.signUp("ann");
  const replies = await Promise.all(
    ["first choice", "second choice"].map((newPassword) =>
      ann.put("/api/user/edit", { password, newPassword }),
    ),
  );
  expect(replies.map(({ body }) => body.code).sort()).toEqual(["auth/wrong-password", undefined]);
});

test("the v1 family changes one part of a name and keeps the other, and can log in unremembered", async () => {
  const site = await startSite();
  const ann = await site.signUp("ann", { name: "Mary Ann Lee" });
  for (const [parts, name] of [
    [{ last_name: "van Dijk" }, "Mary Ann van Dijk"],
    [{ first_name: "Jo" }, "Jo van Dijk"],
    [{}, "Jo van Dijk"],
    [{ first_name: " " }, "van Dijk"],
    [{ first_name: "Jo", last_name: null }, "Jo"],
  ]) {
    await ann.put("/v1/user", parts);
    expect((await ann.get("/api/user")).body.name).toBe(name);
  }
  const { cookies } = await site.post("/v1/session", { username: "ann", password, remember: false });
  expect(cookies.filter(({ value }) => value).map(({ name }) => name)).toEqual([
    "pitstop_token",
    "pitstop_browser",
  ]);
});

test("the v1 family signs up, shows, names, logs out and logs in", async () => {
  const site = await startSite();
  const form = { username: "ann", primary_email: "ann@example.org", password, first_name: "Ann" };
  const created = await site.post("/v1/user", form);
  expect(created).toMatchObject({ status: 201, body: { username: "ann", primary_email: "ann@example.org" } });
  expect(await site.post("/v1/user", { ...form, username: "other" })).toMatchObject(
    refused(400, "accounts/email-taken", { fields: { primary_email: expect.any(String) } }),
  );
  expect((await site.post("/v1/user", { username: "bob", password })).status).toBe(400);

  const browser = site.client(cookiesOf(created));
  expect([
    (await site.put("/v1/user", {})).status,
    (await browser.put("/v1/user", { first_name: "Ann", last_name: " Lee" })).status,
  ]).toEqual([401, 204]);
  const { body: profile } = await (await site.signUp("reader")).get("/v1/user/ANN");
  expect(profile).toMatchObject({ username: "ann", name: "Ann Lee" });
  expect(profile).not.toHaveProperty("email");
  expect([(await site.head("/v1/user/ann")).status, (await site.head("/v1/user/bob")).status]).toEqual([
    200, 404,
  ]);

  expect([
    (await browser.delete("/v1/session")).status,
    (await browser.delete("/v1/session")).status,
  ]).toEqual([204, 200]);
  expect((await site.post("/v1/session", { username: "ann", password })).body).toEqual({
    username: "ann",
    primary_email: "ann@example.org",
  });
  expect([
    (await site.post("/v1/session", { username: "ann" })).status,
    (await site.post("/v1/session", { username: "ann", password: "x" })).status,
  ]).toEqual([400, 401]);
  expect((await site.get("/api/users/register")).headers.location).toBe("/signup");
});

describe("editing", () => {
  test("names change freely, and text is kept as text without control characters", async () => {
    const site = await startSite();
    const ann = await site.signUp("ann");
    await site.signUp("bob");
    const { body } = await ann.put("/api/user/edit", {
      username: "ANN",
      name: " <b>a < b</b>\u001b\u0000\r\nLee ",
    });
    expect(body).toMatchObject({ username: "ANN", name: "<b>a < b</b> Lee" });
    expect((await ann.put("/api/user/edit", { username: "Bob", name: "lost" })).status).toBe(409);
    expect((await ann.get("/api/user/edit")).body).toEqual(body);
  });

  test("e-mail and password need the current password, and a new one ends the other devices", async () => {
    const site = await startSite();
    const ann = await site.signUp("ann");
    const phone = await site.logIn("ann");
    expect((await ann.put("/api/user/edit", { email: "ann@example.org" })).status).toBe(400);
    expect(
      (await ann.put("/api/user/edit", { newPassword: "a new password", password: "wrong" })).status,
    ).toBe(403);
    expect((await ann.put("/api/user/edit", { email: "ann@example.org", password })).body.email).toBe(
      "ann@example.org",
    );
    expect((await phone.get("/api/user")).status).toBe(200);
    expect(
      (await ann.put("/api/user/edit", { email: "", newPassword: "a new password", password })).body.email,
    ).toBeNull();
    expect([(await ann.get("/api/user")).status, (await phone.get("/api/user")).status]).toEqual([200, 401]);
  });

  test("a guest is invited to sign up instead", async () => {
    const guest = await (await startSite()).guest();
    expect(await guest.put("/api/user/edit", { newPassword: password })).toMatchObject(
      refused(403, "auth/members-only"),
    );
  });
});

describe("leaving", () => {
  test("deleting needs the password, leaves nothing, and frees the name", async () => {
    const site = await startSite();
    const ann = await site.signUp("ann");
    expect((await ann.delete("/api/user/delete", { password: "wrong" })).status).toBe(403);
    expect((await ann.delete("/api/user/delete", { password })).status).toBe(204);
    expect(await site.dump()).toBe("");
    await site.signUp("ann");
  });

  test("a deletion that was cut short is finished at the next start", async () => {
    let failures = 1;
    const crashing = {
      deleteAccount: () => (failures-- > 0 ? Promise.reject(new Error("cut short")) : Promise.resolve()),
    };
    const site = await startSite({ LOG_LEVEL: "silent" }, { features: [crashing, ...allFeatures] });
    const guest = await site.guest();
    await guest.post("/v1/game", { draw: 1 });
    await guest.delete("/api/user/delete");
    expect((await guest.get("/api/user")).status).toBe(401);
    expect(await site.dump()).toContain(guest.user.id);
    await site.restart();
    expect(await site.dump()).toBe("");
  });

  test("of two admins who leave at once, one has to stay", async () => {
    const site = await startSite();
    const admins = [await site.signUp("ann"), await site.signUp("bob")];
    await site.server.services.store.transaction("all", (tx) =>
      tx.update(users, {}, { set: { role: "admin" } }),
    );
    expect(
      statusCounts(await atOnce(2, (at) => admins[at].delete("/api/user/delete", { password }))),
    ).toEqual({ 204: 1, 409: 1 });
  });

  test("a guest goes after 90 idle days; one who came back, and a member, stay", async () => {
    const site = await startSite();
    const everyone = [await site.guest(), await site.guest(), await site.signUp("ann")];
    site.clock.advance(89 * DAY);
    await site.post("/auth/refresh", { deviceToken: everyone[1].deviceToken });
    site.clock.advance(DAY);
    await site.server.sweep();
    const stored = await site.dump();
    expect(everyone.map(({ user }) => stored.includes(user.id))).toEqual([false, true, true]);
  });
});
