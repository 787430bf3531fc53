import { randomBytes, randomUUID } from "node:crypto";
import { expect, onTestFinished, test, vi } from "vitest";
import { DAY } from "#platform/clock.ts";
import { findReply, saveReply } from "#platform/http/saved-replies.ts";
import { StoreUnavailable } from "#platform/store/errors.ts";
import { offerSetup } from "#site/accounts/server/first-admin.ts";
import { kits, listRoutes } from "./support/belongings.ts";
import { testOnSqliteFirst } from "./support/once.ts";
import { openParty } from "./support/parties.ts";
import { picture, upload } from "./support/pictures.ts";
import { owners } from "./support/racer.ts";
import { atOnce, body, PASSWORD, refused, startSite } from "./support/site.ts";
import { workplace } from "./support/workplace.ts";

const keyed = (key) => ({ "idempotency-key": key });
const whole = ({ status, text }) => ({ status, text });

/** Notes, for each transaction that commits, the collections that it wrote. */
function watchWrites(store) {
  const [transaction, commits] = [store.transaction, []];
  vi.spyOn(store, "transaction").mockImplementation((key, work) =>
    transaction(key, (tx) => {
      const written = new Set();
      const noting = ["insert", "put", "update", "delete", "insertMany", "putMany"].map((name) => [
        name,
        async (collection, ...rest) => {
          const count = await tx[name](collection, ...rest);
          // A deletion takes a name out of earlier replies, and a sweep may come by and find nothing.
          const isRedaction = name === "putMany" && collection.name === "savedReplies";
          if (!isRedaction && count !== 0 && collection.name !== "uptime") written.add(collection.name);
          return count;
        },
      ]);
      tx.afterCommit(() => commits.push([...written]));
      return work({ ...tx, ...Object.fromEntries(noting) });
    }),
  );
  return commits;
}

/** All that is stored but the replies, the heartbeat and the counts that serve as locks. */
async function contentOf({ server }) {
  const lines = [];
  for await (const item of server.services.store.snapshot(server.collections))
    if (!["savedReplies", "uptime"].includes(item.collection))
      lines.push(JSON.stringify(item.blob ?? { ...item.doc, touches: undefined }));
  return lines.sort().join("\n");
}

const savedBy = async (site) =>
  (await site.dump()).split("\n").filter((line) => line.includes('"savedReplies"'));

test("every change saves its reply in its own transaction, and a twin or a repeat gets that reply", async () => {
  // A tick that settles an earlier request's contest would pass for a write of the next request.
  vi.useFakeTimers({ toFake: ["setInterval", "clearInterval"] });
  onTestFinished(() => vi.useRealTimers());
  const site = await startSite();
  const ann = await site.signUp("ann");
  const commits = watchWrites(site.server.services.store);
  const routes = (await listRoutes(site)).filter(({ operation }) =>
    operation.parameters?.some(({ name }) => name === "Idempotency-Key"),
  );
  const untried = new Set(routes.map(({ name }) => name));

  // Reading all of MongoDB twice for each request takes a minute, and SQLite shows as well which requests change anything.
  const isComparing = !process.env.TEST_STORE || process.env.ALL_TESTS;
  const thrice = (method) => async (url, payload, headers) => {
    const isThis = (route) =>
      route.method === method && new RegExp(`^${route.path.replace(/\{\w+\}/g, "[^/]+")}$`).test(url);
    // A match's routes take no key, since their `step` makes a repeat harmless.
    if (url.startsWith("/api/matches/") && !routes.some(isThis)) return ann[method](url, payload, headers);
    const key = randomUUID();
    const send = () => ann[method](url, payload, { ...headers, ...keyed(key) });
    const before = isComparing && (await contentOf(site));
    commits.length = 0;
    const [first, twin] = await Promise.all([send(), send()]);
    const saving = commits.filter((written) => written.includes("savedReplies"));
    const isChange = isComparing ? (await contentOf(site)) !== before : saving.length > 0;
    expect.soft(saving, url).toHaveLength(Number(isChange));
    if (isChange && method !== "delete") expect.soft(saving[0]?.length, url).toBeGreaterThan(1);
    commits.length = 0;
    expect.soft([twin, await send()].map(whole), url).toEqual([first, first].map(whole));
    if (isChange) expect.soft(commits.flat(), url).toEqual([]);
    for (const { name } of routes.filter(isThis)) untried.delete(name);
    return first;
  };
  const member = { ...ann, post: thrice("post"), put: thrice("put"), delete: thrice("delete") };

  body(await member.put("/auth/setup", { token: (await offerSetup(site.server.services)).split("=")[1] }));
  const things = new Map();
  for (const kit of Object.values(kits)) things.set(kit, await kit.play(site, member));
  for (const [kit, own] of things) await kit.changeEverything?.(site, member, own);
  expect([...untried]).toEqual([]);
});

test("a key belongs to one user and one request, for 24 hours and through a restart", async () => {
  const site = await startSite();
  const [ann, bob] = await owners(site, "ann", "bob");
  const race = (driver, payload = {}) => driver.post("/races/quick", payload, keyed("k".repeat(200)));
  const first = await race(ann);
  expect(body(await race(bob)).id).not.toBe(body(first).id);
  expect(await race(ann, { style: "careful" })).toMatchObject(refused(422, "http/key-reused"));
  expect(await ann.post("/v1/game", { draw: 1 }, keyed("k".repeat(200)))).toMatchObject(
    refused(422, "http/key-reused"),
  );
  expect(await ann.post("/races/quick", {}, keyed("k".repeat(201)))).toMatchObject(
    refused(400, "http/key-too-long"),
  );

  site.clock.advance(DAY - 1);
  await site.restart();
  const again = await site.logIn("ann");
  expect(await race(again)).toMatchObject({
    ...whole(first),
    headers: { "content-type": first.headers["content-type"] },
  });
  site.clock.advance(1);
  expect(body(await race(again)).id).not.toBe(body(first).id);
  await site.server.sweep();
  expect((await site.dump()).match(/"savedReplies"/g)).toHaveLength(1);
});

test("a refusal or a 503 records nothing, so the same key can be tried again", async () => {
  const site = await startSite();
  const ann = await site.signUp("ann");
  const race = () => ann.post("/races/quick", {}, keyed("a"));
  expect(await race()).toMatchObject(refused(409, "racer/no-car"));
  body(
    await ann.post(`/shop/cars/${body(await ann.get("/shop/cars/all?by=price&sort=asc")).items[0].id}/buy`),
  );
  const { store } = site.server.services;
  const { transaction } = store;
  vi.spyOn(store, "transaction").mockImplementationOnce((key, work) =>
    transaction(key, (tx) => work(tx).then(() => Promise.reject(new StoreUnavailable(new Error("full"))))),
  );
  expect((await race()).status).toBe(503);
  expect((await race()).status).toBe(201);
  expect(body(await ann.get("/races/all")).total).toBe(1);
});

test("an upload is known by its bytes, and a hint is given again after the move", async () => {
  const ann = await (await startSite()).signUp("ann");
  const keyedAnn = {
    post: (url, payload, headers) => ann.post(url, payload, { ...headers, ...keyed("photo") }),
  };
  const send = async (width) => upload(keyedAnn, await picture(width).jpeg().toBuffer());
  expect(whole(await send(80))).toEqual(whole(await send(80)));
  expect(await send(90)).toMatchObject(refused(422, "http/key-reused"));

  const game = `/v1/game/${body(await ann.post("/v1/game", { draw: 1, deal: "winnable" })).id}`;
  const hint = await ann.post(`${game}/hint`, {}, keyed("hint"));
  body(await ann.put(game, body(hint).move));
  expect(whole(await ann.post(`${game}/hint`, {}, keyed("hint")))).toEqual(whole(hint));
});

test("a request that changes nothing saves no reply, and spends no key", async () => {
  const site = await startSite();
  const { code, host, players } = await openParty(site, ["Ann"]);
  body(await host.put("/v1/user", { first_name: "Hal" }));
  const before = await contentOf(site);
  for (const key of "abc") {
    body(await players[0].post("/api/parties/join", { code, nickname: "Ann" }, keyed(key)));
    body(await host.put("/v1/user", { first_name: "Hal" }, keyed(key)));
    body(await host.post("/api/notices/read", { ids: ["none"] }, keyed(key)));
  }
  expect([await savedBy(site), await contentOf(site)]).toEqual([[], before]);
});

testOnSqliteFirst(
  "a user keeps 500 replies and 20 large ones, which are compressed and still lose a deleted name",
  async () => {
    const site = await startSite();
    const [ann, bob] = [await site.signUp("ann"), await site.signUp("bob")];
    const { store } = site.server.services;
    async function save({ user }, count, text) {
      await store.transaction("test", async (tx) => {
        for (let at = 0; at < count; at++) {
          const reply = {
            id: `${user.username}/${text.length}/${at}`,
            userId: user.id,
            fingerprint: "",
            status: 200,
            body: text,
          };
          await saveReply(tx, reply, site.clock.now() + at);
        }
      });
    }
    const kept = async (id) => (await findReply(store, id, site.clock.now()))?.body;
    const noise = JSON.stringify(randomBytes(5000).toString("hex"));
    const room = JSON.stringify(Array(3000).fill({ id: bob.user.id, username: "bob" }));
    await save(ann, 501, "{}");
    await save(ann, 21, noise);
    expect(await savedBy(site)).toHaveLength(520);
    expect(await Promise.all(["2/0", "2/1", "10002/0", "10002/1"].map((id) => kept(`ann/${id}`)))).toEqual([
      undefined,
      "{}",
      undefined,
      noise,
    ]);

    await save(ann, 1, room);
    expect((await savedBy(site)).find((line) => line.includes(`ann/${room.length}/`)).length).toBeLessThan(
      2000,
    );
    expect(await kept(`ann/${room.length}/0`)).toBe(room);
    body(await bob.delete("/api/user/delete", { password: PASSWORD }));
    expect(JSON.parse(await kept(`ann/${room.length}/0`))).toEqual(
      Array(3000).fill({ id: "", username: "a deleted player" }),
    );
  },
);

test("no secret is stored with a reply, and the replies go with their account", async () => {
  const site = await startSite();
  const [admin, bob] = [await site.staff("admin"), await site.signUp("bob")];
  const replies = [
    await admin.post("/auth/login", { username: "admin", password: PASSWORD }, keyed("a")),
    await admin.post("/api/user/recovery-code", { password: PASSWORD }, keyed("b")),
    await admin.post(`/api/admin/users/${bob.user.id}/reset-link`, {}, keyed("c")),
  ];
  replies.forEach(body);
  expect(await site.dump()).not.toContain("savedReplies");
  body(await bob.post("/v1/game", { draw: 1 }, keyed("d")));
  body(await bob.delete("/api/user/delete", { password: PASSWORD }, keyed("e")));
  expect(await site.dump()).not.toContain("savedReplies");
});

test("twins that reach two processes at once make one game, which a third finds after a kill", async () => {
  const { start } = workplace();
  const servers = await Promise.all([start(), start()]);
  const { token } = body(await servers[0].send("POST", "/auth/guest"));
  async function deal({ url }, key) {
    const headers = { authorization: `Bearer ${token}`, ...keyed(key) };
    const reply = await fetch(`${url}/v1/game`, { method: "POST", headers, body: '{"draw":3}' });
    return `${reply.status} ${await reply.text()}`;
  }
  const dealt = [];
  for (const key of "abcde") {
    dealt.push(...new Set(await atOnce(4, (at) => deal(servers[at % 2], key))));
  }
  expect(dealt).toEqual(Array(5).fill(expect.stringMatching(/^201 /)));
  for (const server of servers) await server.stop("SIGKILL");
  const third = await start();
  expect(await deal(third, "a")).toBe(dealt[0]);
  expect(body(await third.send("GET", "/v1/games", undefined, token)).total).toBe(5);
});
