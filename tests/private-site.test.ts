import { expect, test } from "vitest";
import { HOUR, SECOND } from "#platform/clock.ts";
import { busyMember, listRoutes, pathWith } from "./support/belongings.ts";
import { ratingOf } from "./support/carcool.ts";
import { openParty, until } from "./support/parties.ts";
import { picture, upload } from "./support/pictures.ts";
import { body, PASSWORD, refused, startSite } from "./support/site.ts";
import { next, openSocket } from "./support/sockets.ts";

/** Signing in, the site's identity, health and a party's door. */
const OPEN = [
  /^\w+ \/auth\/(?!guest$)/,
  /^\w+ \/(api\/users\/(register|login)|v1\/session)$/,
  /^POST \/(v1\/user|api\/parties\/(join|claim))$/,
  /^GET \/api\/parties\/door$/,
  /^GET \/(healthz|api\/site|api\/site\/(icons|legal)\/\{kind\}|manifest\.webmanifest)$/,
];

/** What a party's guest has besides, with another's things in each path: their own account, and parts of games. */
const FOR_A_PARTY = [
  /^\w+ \/api\/parties(\/\{id\}.*)?$(?<!POST \/api\/parties)/,
  /^(GET \/api\/user(\/edit|\/export)?|DELETE \/api\/user\/delete)$/,
  /^GET \/(api\/(formats|presets)|api\/(drawn-cars|quiz-pictures)\/.*|tracks\/\{id\})$/,
  /^(PUT \/racer\/drives\/\{id\})$/,
  // As a party's routes do, these look for the caller's seat themselves.
  /^\w+ \/api\/matches\/\{id\}\/./,
];

const setPrivate = async (admin, isOn = true) => body(await admin.put("/api/admin/site", { private: isOn }));

async function privateParty(nicknames = ["Ann"]) {
  const site = await startSite();
  const admin = await site.staff("admin");
  const guest = await site.guest();
  await setPrivate(admin);
  return { site, admin, guest, party: await openParty(site, nicknames, { admitGuests: true }, admin) };
}

test("every route but the ways in refuses a visitor, an earlier guest, a party's guest and its screen", async () => {
  const site = await startSite();
  const [owner, admin, guest] = [
    await busyMember(site, "owner"),
    await site.staff("admin"),
    await site.guest(),
  ];
  const unlisted = ["/openapi.json", "/docs", "/docs/json"];
  const routes = [
    ...(await listRoutes(site)),
    ...unlisted.map((path) => ({ name: `GET ${path}`, method: "get", path })),
  ];
  await setPrivate(admin);
  const party = await openParty(site, ["Ann"], { admitGuests: true }, admin);
  await party.startRound();
  const outsiders = [
    { who: "visitor", caller: site, has: OPEN },
    { who: "guest", caller: guest, has: OPEN },
    { who: "party's guest", caller: party.players[0], has: [...OPEN, ...FOR_A_PARTY] },
    {
      who: "screen",
      caller: site.client({ cookie: `pitstop_screens=another.${party.screen}` }),
      has: [...OPEN, FOR_A_PARTY[2]],
    },
  ];
  expect(routes.length).toBeGreaterThan(150);
  for (const { who, caller, has } of outsiders) {
    for (const { name, method, path } of routes.filter(({ name }) => !has.some((open) => open.test(name)))) {
      const url = pathWith(path, owner);
      const reply = await caller[method](url, method === "get" ? undefined : {});
      expect
        .soft([reply.status, Object.keys(reply.body ?? {})], `${who}: ${name}`)
        .toEqual([401, ["error", "code"]]);
      if (method === "get") expect.soft((await caller.head(url)).status, `${who}: HEAD ${path}`).toBe(401);
    }
  }

  for (const { name, path } of routes.filter(({ method }) => method === "get")) {
    const { status, headers } = await owner.get(pathWith(path, owner));
    expect.soft(status, name).not.toBe(401);
    expect.soft(headers["cache-control"], name).toMatch(/^(private|no-store)/);
  }
  await setPrivate(admin, false);
  body(await guest.post("/v1/game", { draw: 1 }));
  body(await site.get("/api/leaderboards"));
});

test("an outsider gets the logo and no other picture, whatever their cache holds", async () => {
  const site = await startSite();
  const admin = await site.staff("admin");
  const file = await picture().jpeg().toBuffer();
  const [logo, photo] = [body(await upload(admin, file)), body(await upload(admin, file))];
  const { etag } = (await site.get(photo.url)).headers;
  body(await admin.put("/api/admin/site", { logo: logo.id, private: true }));
  expect((await site.get(photo.url, { "if-none-match": etag })).status).toBe(401);
  expect((await admin.get(photo.url, { "if-none-match": etag })).headers["cache-control"]).toBe(
    "private, no-cache",
  );
  for (const url of [logo.url, logo.thumbnail]) expect((await site.get(url)).status).toBe(200);
});

test("members log in and renew their sessions, and nobody else joins without an invitation", async () => {
  const { site, admin, guest } = await privateParty();
  const form = { username: "ann", password: PASSWORD };
  expect((await site.post("/auth/guest")).status).toBe(401);
  for (const outsider of [site, guest]) expect((await outsider.post("/auth/signup", form)).status).toBe(403);
  const invite = body(await admin.post("/api/admin/invites", {})).code;
  const ann = site.loggedIn(await guest.post("/auth/signup", { ...form, invite, remember: true }));
  expect(ann.user.id).toBe(guest.user.id);

  site.clock.advance(13 * HOUR);
  expect(await ann.get("/api/leaderboards")).toMatchObject(refused(401, "auth/not-logged-in"));
  const renewed = site.loggedIn(await site.post("/auth/refresh", { deviceToken: ann.deviceToken }));
  for (const member of [renewed, await site.logIn("ann")]) body(await member.get("/api/leaderboards"));
});

test("the site's code makes a member, and never a guest", async () => {
  const site = await startSite({ SIGNUP_CODE: "otter" });
  const code = { signupCode: "otter" };
  const admin = await site.promote(await site.signUp("admin", code), "admin");
  body(await admin.put("/api/admin/site", { private: true }));
  for (const caller of [site, await site.signUp("ann", code)])
    expect((await caller.post("/auth/guest", code)).status).toBe(401);
});

test("a party that admits guests lets them play its rounds, until an hour after its end", async () => {
  const { site, admin, guest, party } = await privateParty(["Ann", "Bob"]);
  const [ann, bob] = party.players;
  const shut = await openParty(site, [], {}, admin);
  for (const outsider of [site, guest, ann])
    expect(await outsider.post("/api/parties/join", { code: shut.code })).toMatchObject(
      refused(403, "parties/members-only"),
    );
  await shut.startRound();
  await party.startRound();
  const game = await party.stack(ann, 1);
  body(await ann.get(`/api/contests/${body(await ann.get(game)).contestId}`));
  expect((await ann.get(`/api/contests/${shut.id}-1`)).status).toBe(401);
  expect((await ann.get(shut.path)).status).toBe(403);
  expect((await bob.get(game)).status).toBe(401);

  body(await guest.post("/api/parties/join", { code: party.code }));
  body(await party.attempt(guest));
  expect((await guest.post("/v1/game", { draw: 1 })).status).toBe(401);
  body(await admin.delete(`${party.path}/players/${bob.userId}`));
  expect((await bob.get("/api/formats")).status).toBe(401);

  body(await admin.post(`${party.path}/end`));
  expect((await party.read(ann)).players[0].nickname).toBe("Ann");
  site.clock.advance(HOUR + SECOND);
  for (const url of [party.path, game]) expect((await ann.get(url)).status).toBe(401);
});

test("a party's guest reaches every route of their own game, in each format", async () => {
  const { admin, party } = await privateParty();
  body(await admin.post("/api/newrating", ratingOf("Volvo", "240", 5)));
  const [[ann], routes] = [party.players, await listRoutes(admin)];
  for (const [format, stem] of Object.entries({
    solitaire: "/v1/game/{gameID}",
    "chase-survival": "/chase/games/{id}",
    "racer-time-trial": "/racer/attempts/{id}",
    "socket-says": "/api/socket-says/games/{id}",
    "carcool-guess": "/api/matches/{id}",
  })) {
    await party.startRound({ format, options: format === "carcool-guess" ? { cars: 1 } : {} });
    const { gameId } = body(await party.attempt(ann));
    // A part in its match becomes a game of the player's own at the end.
    if (format === "socket-says") await admin.post(`${party.path}/rounds/current/end`);
    const own = routes.filter(({ path }) => path.startsWith(stem));
    expect(own.length).toBeGreaterThan(0);
    for (const { name, method, path } of own) {
      const reply = await ann[method](path.replace(/\{\w+\}/, gameId), method === "get" ? undefined : {});
      expect.soft(reply.status, name).not.toBe(401);
    }
    await admin.post(`${party.path}/rounds/current/end`);
  }
});

test("a round's pictures reach the party's guests and its screen, and nobody else", async () => {
  const { site, admin, guest, party } = await privateParty();
  const file = await picture().jpeg().toBuffer();
  const [shown, other] = [body(await upload(admin, file)), body(await upload(admin, file))];
  body(await admin.post("/api/newrating", ratingOf("Volvo", "240", 5, { imageIds: [shown.id] })));
  await party.startRound({ format: "carcool-guess", options: { cars: 1 } });
  const [ann] = party.players;
  body(await ann.get(`/api/matches/${body(await party.attempt(ann)).gameId}`));
  const screen = site.client({ cookie: `pitstop_screens=another.${party.screen}` });
  expect(body(await screen.get(`/api/matches/${party.id}-1`)).view.car.photo).toBe(shown.url);
  const statuses = (url) =>
    Promise.all(
      [
        ann,
        screen,
        guest,
        site.client({ cookie: `pitstop_screens=${party.screen}x`, referer: party.screenUrl }),
      ].map(async (each) => (await each.get(url)).status),
    );
  expect(await statuses(shown.url)).toEqual([200, 200, 401, 401]);
  expect(await statuses(other.url)).toEqual([401, 401, 401, 401]);
});

test("turning private closes guests' sockets, and leaves members' and screens' open", async () => {
  const site = await startSite();
  const [url, admin, guest] = [await site.listen(), await site.staff("admin"), await site.guest()];
  const party = await openParty(site, ["Ann"], {}, admin);
  const [own, seated, member, screen] = await Promise.all(
    [
      { token: guest.token },
      { token: party.players[0].token },
      { token: admin.token },
      { screen: party.screen },
    ].map((auth) => openSocket(url, { auth })),
  );
  await screen.emitWithAck("party:watch", {});
  const closed = Promise.all([next(own, "disconnect"), next(seated, "disconnect")]);
  await setPrivate(admin);
  // A client comes back by itself after the second.
  expect(await closed).toEqual(["io server disconnect", "transport close"]);
  await expect(openSocket(url, { auth: { token: guest.token } })).rejects.toMatchObject({
    code: "auth/private-site",
  });
  await expect(openSocket(url)).rejects.toMatchObject({ code: "auth/not-logged-in" });

  const locked = until(screen, "party:changed", ({ locked }) => locked);
  body(await admin.put(party.path, { locked: true }));
  await locked;
  for (const socket of [member, await openSocket(url, { auth: { token: party.players[0].token } })])
    expect(await socket.emitWithAck("party:watch", { partyId: party.id })).toMatchObject({ ok: true });
});

test("every socket request but the ways in refuses an outsider", async () => {
  const { site, guest, party } = await privateParty();
  const url = await site.listen();
  const ways = ["signup", "login", "logout", "party:join"];
  const ofParty = [
    "party:watch",
    "party:progress",
    "party:position",
    "party:react",
    "match:watch",
    "live:join",
  ];
  const inRound = ["game:begin", "game:answer", "game:quit", "match:act"];
  const { matchId } = await party.startRound({ format: "quiz" });
  const outsiders = [
    { auth: {}, has: ways },
    { auth: { token: guest.token }, has: ways },
    { auth: { screen: party.screen }, has: [...ways, ...ofParty] },
    { auth: { token: party.players[0].token }, has: [...ways, ...ofParty, ...inRound] },
  ];
  const codes = [];
  for (const { auth, has } of outsiders) {
    for (const { namespace, requests } of site.server.parts.flatMap(({ sockets }) => sockets ?? [])) {
      const socket = await openSocket(url + namespace, { auth }).catch(({ code }) => void codes.push(code));
      for (const event of Object.keys(socket ? requests : {}).filter((each) => !has.includes(each)))
        codes.push((await socket.emitWithAck(event, { id: "another", matchId })).code ?? event);
    }
  }
  expect(new Set(codes)).toEqual(new Set(["auth/not-logged-in", "auth/private-site"]));
});
