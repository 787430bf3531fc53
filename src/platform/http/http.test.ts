import { describe, expect, test } from "vitest";
import { atOnce, PASSWORD, refused, startSite, statusCounts } from "#tests/support/site.ts";
import { openSocket } from "#tests/support/sockets.ts";

const HTML = { accept: "text/html,*/*" };

describe("bodies", () => {
  test.each([
    ["labelled as a form", '{"draw":1}', "application/x-www-form-urlencoded"],
    [
      "with a byte order mark and line ends",
      '\ufeff{\r\n"draw":1\r\n}\r\n',
      "application/json; charset=UTF-8",
    ],
    ["with an empty label", '{"draw":1}', ""],
    ["with a malformed label", '{"draw":1}', "json"],
    ["with a prototype key", '{"draw":1,"__proto__":{"deal":7}}', "application/json"],
  ])("JSON %s is read", async (_, body, type) => {
    const guest = await (await startSite()).guest();
    expect((await guest.post("/v1/game", body, { "content-type": type })).status).toBe(201);
  });

  test("an empty body is {}, a broken one a 400, and a large one a 413", async () => {
    const site = await startSite();
    const post = (body) => site.post("/auth/guest", body, { "content-type": "application/json" });
    expect((await post("")).status).toBe(201);
    expect(await post("{nope")).toMatchObject(refused(400, "http/not-json"));
    expect(await post("[".repeat(30_000) + "]".repeat(30_000))).toMatchObject(refused(400, "http/bad-input"));
    expect(await post(JSON.stringify({ padding: "x".repeat(70_000) }))).toMatchObject(
      refused(413, "http/too-large", { error: "The request is too large. It may have at most 64 KB." }),
    );
  });

  test("a browser gets the 404 page for a broken path, and oversized headers get the usual error", async () => {
    const site = await startSite();
    expect(await site.get("/solitaire/%ff", HTML)).toMatchObject({
      status: 404,
      text: expect.stringContaining("<html"),
    });
    const reply = await fetch(await site.listen(), { headers: { cookie: "x".repeat(20_000) } });
    expect({ status: reply.status, body: await reply.json() }).toMatchObject(
      refused(431, "http/headers-too-large"),
    );
  });

  test.each([
    "/v1/user/%E0%A4%A",
    `/v1/game/${"x".repeat(2000)}`,
    "/v1/user/%00",
    "/assets/%00",
    "/assets/..%2f..%2fcli.js",
  ])("the odd path %# gets an error in the usual shape", async (path) => {
    const { status, body } = await (await startSite()).get(path);
    expect([400, 404]).toContain(status);
    expect(body).toMatchObject({ error: expect.any(String), code: expect.stringContaining("/") });
  });
});

test("a list pages, keeps ties in one order, and names the choices for a bad field", async () => {
  const guest = await (await startSite()).guest();
  await atOnce(12, () => guest.post("/v1/game", { draw: 1 }));
  const ids = async (query) => (await guest.get(`/v1/games?${query}`)).body.items.map(({ id }) => id);
  const all = await ids("size=100&sort=ASC&by=");
  expect([...(await ids("")), ...(await ids("page=2"))]).toEqual(all.toReversed());
  expect((await guest.get("/v1/games?page=9")).body).toEqual({ items: [], page: 9, size: 10, total: 12 });
  expect((await guest.get("/v1/games?by=luck")).body.fields).toEqual({ by: "by must be one of date." });
  for (const query of ["size=101", "page=0", "page=x", "page=1&page=2", "sort=up"]) {
    expect((await guest.get(`/v1/games?${query}`)).status, query).toBe(400);
  }
});

describe("pages", () => {
  test("a page has a strict policy with a new nonce each time, and nothing that needs TLS", async () => {
    const site = await startSite();
    const [first, second] = [await site.get("/solitaire/abc", HTML), await site.get("/", HTML)];
    const policy = first.headers["content-security-policy"];
    const [, nonce] = policy.match(/'nonce-(.+?)'/);
    expect(first.text).toContain(nonce);
    expect(second.text).not.toContain(nonce);
    expect(policy).not.toMatch(/unsafe|upgrade-insecure/);
    expect(first.headers).not.toHaveProperty("strict-transport-security");
  });

  test("a path that is no page is a 404, as a page or as JSON", async () => {
    const site = await startSite();
    expect(await site.get("/nowhere", HTML)).toMatchObject({
      status: 404,
      text: expect.stringContaining('id="root"'),
    });
    expect(await site.get("/nowhere")).toMatchObject(refused(404, "http/not-found"));
  });

  test("a path that is both gives what was asked for", async () => {
    const both = {
      pages: ["/both"],
      routes: (api) => api.get("/both", { config: { access: "player" } }, () => ({ ok: true })),
    };
    const site = await startSite({}, { features: [both] });
    expect(await site.get("/both", HTML)).toMatchObject({
      status: 200,
      headers: { vary: "Accept", "content-type": expect.stringContaining("html") },
    });
    expect(await (await site.guest()).get("/both")).toMatchObject({
      body: { ok: true },
      headers: { vary: "Accept", "cache-control": "no-store" },
    });
  });

  test("scripts come compressed, to be kept", async () => {
    const site = await startSite();
    const [script] = (await site.get("/", HTML)).text.match(/\/assets\/[^"]+\.js/);
    for (const encoding of ["gzip", "br"]) {
      const { headers } = await site.get(script, { "accept-encoding": encoding });
      expect(headers).toMatchObject({
        "content-encoding": encoding,
        "cache-control": expect.stringContaining("immutable"),
      });
    }
  });

  test("the API describes itself, and the site says that it is well", async () => {
    const site = await startSite();
    const { paths } = (await site.get("/openapi.json")).body;
    expect(paths["/v1/game/{gameID}"].put).toMatchObject({
      security: expect.any(Array),
      responses: { 200: {}, 409: {}, default: {} },
    });
    expect([(await site.get("/docs", HTML)).status, (await site.get("/healthz")).status]).toEqual([200, 200]);
  });
});

describe("origins and proxies", () => {
  test("a write with cookies is taken from the site's own pages only", async () => {
    const site = await startSite();
    const { token } = await site.guest();
    const from = async (origin) =>
      (
        await site.post(
          "/v1/game",
          { draw: 1 },
          { cookie: `pitstop_token=${token}`, host: "arcade.test:8080", origin },
        )
      ).status;
    expect(await from("http://arcade.test:8080")).toBe(201);
    expect([
      await from("http://other.test"),
      await from("http://arcade.test:9000"),
      await from("null"),
    ]).toEqual([403, 403, 403]);
  });

  test("where a proxy changes Host, the browser's word is taken, and else the error names PUBLIC_URL", async () => {
    const site = await startSite();
    const admin = await site.staff("admin");
    const proxied = { host: "127.0.0.1:8080", origin: "https://arcade.test:8443" };
    const vouched = { ...proxied, "sec-fetch-site": "same-origin" };
    expect((await site.post("/auth/guest", {}, vouched)).status).toBe(201);
    for (const more of [{}, { "sec-fetch-site": "same-site" }, { "sec-fetch-site": "cross-site" }])
      expect(await site.post("/auth/guest", {}, { ...proxied, ...more })).toMatchObject(
        refused(403, "http/foreign-origin", { error: expect.stringContaining("PUBLIC_URL") }),
      );
    const link = await admin.post("/api/admin/invites", {}, vouched);
    expect(new URL(link.body.url).origin).toBe(proxied.origin);
  });

  test("a socket there is let in from the origin that logged in, and from no other", async () => {
    const site = await startSite();
    const url = await site.listen();
    async function cookiesFrom(origin) {
      const { cookies } = await site.post("/auth/guest", {}, { origin, "sec-fetch-site": "same-origin" });
      return Object.fromEntries(cookies.map(({ name, value }) => [name, value]));
    }
    const [ours, theirs] = ["https://arcade.test", "https://other.arcade.test"];
    const [own, other] = [await cookiesFrom(ours), await cookiesFrom(theirs)];
    const open = (origin, { pitstop_origin }) =>
      openSocket(url, {
        extraHeaders: {
          origin,
          cookie: `pitstop_token=${own.pitstop_token}; pitstop_origin=${pitstop_origin}`,
        },
      });
    expect((await open(ours, own)).connected).toBe(true);
    for (const cookies of [own, other])
      await expect(open(theirs, cookies)).rejects.toMatchObject({ code: "http/foreign-origin" });
  });

  test("cookies are Secure behind TLS, and only there", async () => {
    const proxied = await startSite({ PUBLIC_URL: "https://arcade.test/" });
    const reply = await proxied.post("/auth/guest", {}, { origin: "https://arcade.test" });
    expect(reply.cookies.map(({ secure }) => secure)).toEqual([true, true]);
    expect(reply.headers).toHaveProperty("strict-transport-security");
    expect((await (await startSite()).post("/auth/guest")).cookies.map(({ secure }) => secure)).toEqual([
      undefined,
      undefined,
    ]);
  });

  test.each([
    ["", 429],
    ["true", 201],
    ["127.0.0.1", 201],
  ])("with TRUST_PROXY=%s, a second forwarded address gets %i", async (TRUST_PROXY, status) => {
    const site = await startSite({ TRUST_PROXY, RATE_LIMIT_SCALE: "0.002" });
    await site.post("/auth/guest", {}, { "x-forwarded-for": "127.0.0.2" });
    expect((await site.post("/auth/guest", {}, { "x-forwarded-for": "127.0.0.3" })).status).toBe(status);
    expect((await site.post("/auth/guest", {}, { "x-forwarded-for": "127.0.0.9, 127.0.0.2" })).status).toBe(
      429,
    );
  });
});

describe("rate limits", () => {
  test("count for each account, and say when to come back", async () => {
    const site = await startSite({ RATE_LIMIT_SCALE: "0.01" });
    const [ann, bob] = [await site.guest(), await site.guest()];
    const replies = await atOnce(14, () => ann.get("/api/user"));
    expect(statusCounts(replies)).toEqual({ 200: 12, 429: 2 });
    expect(Number(replies.find(({ status }) => status === 429).headers["retry-after"])).toBeGreaterThan(0);
    expect((await bob.get("/api/user")).status).toBe(200);
  });

  test("let a class of 100 sign up and deal from one address", async () => {
    const site = await startSite();
    const replies = await atOnce(100, async (at) => {
      const guest = await site.guest();
      const member = site.loggedIn(
        await guest.post("/auth/signup", { username: `pupil${at}`, password: PASSWORD }),
      );
      return member.post("/v1/game", { draw: 1 });
    });
    expect(statusCounts(replies)).toEqual({ 201: 100 });
  });
});

test("a fault shows the caller nothing of itself", async () => {
  const faulty = { routes: (api) => api.get("/fault", () => Promise.reject(new Error("a secret"))) };
  const reply = await (await startSite({ LOG_LEVEL: "silent" }, { features: [faulty] })).get("/fault");
  expect(reply).toMatchObject(refused(500, "http/fault"));
  expect(reply.text).not.toMatch(/secret|\.ts/);
});
