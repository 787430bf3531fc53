import { describe, expect, test } from "vitest";
import { busyMember } from "#tests/support/belongings.ts";
import { DRAW } from "#tests/support/deals.ts";
import { atOnce, body, PASSWORD, refused, startSite, statusCounts } from "#tests/support/site.ts";
import { next, openSocket } from "#tests/support/sockets.ts";
import { newGame } from "#tests/support/solitaire.ts";
import { offerSetup } from "./first-admin.ts";

const ann = { username: "ann", password: PASSWORD };

describe("the first admin", () => {
  const tokenOf = async (site) => (await offerSetup(site.server.services))?.split("=")[1];

  test("comes from the link, once, and never from signing up first", async () => {
    const site = await startSite();
    expect((await site.signUp("early")).user.role).toBe("user");
    const [token, other] = [await tokenOf(site), await tokenOf(site)];
    expect(await site.post("/auth/setup", { ...ann, token: "guess" })).toMatchObject(
      refused(401, "auth/dead-setup-link"),
    );
    const replies = await atOnce(4, (at) =>
      site.post("/auth/setup", { ...ann, username: `ann${at}`, token: at % 2 ? token : other }),
    );
    expect(statusCounts(replies)).toEqual({ 201: 1, 401: 3 });
    expect(replies.find(({ status }) => status === 201).body.user.role).toBe("admin");
    expect(await tokenOf(site)).toBeUndefined();
  });

  test("may have an account already", async () => {
    const site = await startSite();
    const member = await site.signUp("ann");
    expect(body(await member.put("/auth/setup", { token: await tokenOf(site) })).role).toBe("admin");
  });
});

describe("SIGNUP", () => {
  const DOORS = ["/auth/signup", "/api/users/register", "/v1/user", "/auth/guest"];
  const knock = (site, signupCode) =>
    atOnce(DOORS.length, (at) =>
      site.post(DOORS[at], {
        username: `ann${at}`,
        password: PASSWORD,
        primary_email: `a${at}@example.org`,
        signupCode,
      }),
    );

  test("code guards every door, and takes the code as people type it", async () => {
    const site = await startSite({ SIGNUP: "code", SIGNUP_CODE: "Blue Otter" });
    for (const wrong of [undefined, "red otter"])
      expect(statusCounts(await knock(site, wrong))).toEqual({ 403: 4 });
    expect(statusCounts(await knock(site, " blue  OTTER\n"))).toEqual({ 201: 4 });
  });

  test("a guest gives the code once, unless the host has changed it since", async () => {
    const site = await startSite({ SIGNUP_CODE: "otter" });
    const enter = async () => site.loggedIn(await site.post("/auth/guest", { signupCode: "otter" }));
    const [early, late] = [await enter(), await enter()];
    expect(body(await early.post("/auth/signup", ann)).user.id).toBe(early.user.id);
    site.server.services.settings.SIGNUP_CODE = "heron";
    expect(statusCounts(await knock(late, undefined))).toEqual({ 403: 4 });
  });

  test("closed lets nobody in", async () => {
    const site = await startSite({ SIGNUP: "closed", SIGNUP_CODE: "old" });
    expect(statusCounts(await knock(site, "old"))).toEqual({ 403: 4 });
  });
});

test("a user sees their devices, and ends one or all, with their sockets", async () => {
  const site = await startSite();
  const laptop = await site.signUp("ann");
  const phone = site.loggedIn(await site.client({ "user-agent": "Phone" }).post("/auth/login", ann));
  const tablet = await site.logIn("ann");
  const { items } = body(await laptop.get("/api/user/devices"));
  expect(items.map(({ current }) => current).sort()).toEqual([false, false, true]);

  const hungUp = next(await openSocket(await site.listen(), { auth: { token: phone.token } }), "disconnect");
  body(await laptop.delete(`/api/user/devices/${items.find(({ userAgent }) => userAgent === "Phone").id}`));
  await hungUp;
  expect((await site.post("/auth/refresh", { deviceToken: phone.deviceToken })).status).toBe(401);
  const statuses = async () =>
    (await Promise.all([laptop, phone, tablet].map((each) => each.get("/api/user")))).map(
      ({ status }) => status,
    );
  expect(await statuses()).toEqual([200, 401, 200]);
  body(await laptop.delete("/api/user/devices", { keepCurrent: true }));
  expect(await statuses()).toEqual([200, 401, 401]);
  body(await laptop.delete("/api/user/devices"));
  expect(await statuses()).toEqual([401, 401, 401]);
});

test("an export has something of every feature, and neither secrets nor hidden cards", async () => {
  const site = await startSite();
  const member = await busyMember(site, "ann");
  const { body: data, text } = await member.get("/api/user/export");
  const lists = [
    "devices",
    "solitaireGames",
    "garage",
    "races",
    "ratings",
    "socketSaysGames",
    "chaseGames",
    "chaseSurvivalGames",
    "chaseUnlocks",
    "scores",
    "ledger",
    "challenges",
  ];
  expect(lists.filter((name) => !data[name]?.length)).toEqual([]);
  expect(text).not.toMatch(/hash|\$2b\$/i);

  const other = await site.guest();
  const url = await newGame(other, 1, "random");
  const [game] = body(await other.get("/api/user/export")).solitaireGames;
  expect(game).toEqual({ ...body(await other.get(url)), history: [] });
});

test("a class of 100 signs up, logs in and plays at once from one address", async () => {
  const site = await startSite();
  const url = await site.listen();
  const statuses = await atOnce(100, async (at) => {
    for (let visit = 0; visit < 20; visit++) body(await site.get("/api/leaderboards/chase"));
    await site.signUp(`pupil${at}`);
    await site.post("/auth/login", { username: `pupil${at}`, password: "a slip of the finger" });
    const pupil = await site.logIn(`pupil${at}`);
    await openSocket(url, { auth: { token: pupil.token } });
    return pupil.put(await newGame(pupil), DRAW);
  });
  expect(statusCounts(statuses)).toEqual({ 200: 100 });
});
