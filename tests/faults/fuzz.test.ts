import fc from "fast-check";
import { expect, test } from "vitest";
import { z } from "zod";
import { busyMember, gather, listRoutes, pathWith } from "../support/belongings.ts";
import { nearly, numRuns, oddValue } from "../support/hostile.ts";
import { pitstop } from "../support/process.ts";
import { saysClient } from "../support/says.ts";
import { body, startSite } from "../support/site.ts";
import { openSocket } from "../support/sockets.ts";

// No client sends these: Socket.IO does, or the parser in place of a message that is too long.
const INTERNAL_EVENTS = ["error", "disconnect", "message:oversized"];
const timeout = 20_000 * numRuns;
const ENV = { RATE_LIMIT_SCALE: "1000" };
const escaped = (value) =>
  encodeURIComponent((typeof value === "string" ? value : JSON.stringify(value)).toWellFormed());

test("no request to any route gets a 500, and the books add up afterwards", { timeout }, async () => {
  const site = await startSite(ENV);
  const document = body(await site.get("/openapi.json"));
  await site.staff("admin", "spare");
  let count = 0;
  const newOwner = async () => {
    const member = await busyMember(site, `owner${count++}`);
    body(await (await site.logIn("spare")).put(`/api/admin/users/${member.user.id}`, { role: "admin" }));
    return member;
  };
  let owner = await newOwner();

  for (const { name, method, path, operation } of await listRoutes(site)) {
    const known = gather("fields", owner);
    const inQuery = (operation.parameters ?? []).filter((each) => each.in === "query");
    const properties = Object.fromEntries(inQuery.map((each) => [each.name, each.schema]));
    const request = fc.record({
      param: fc.option(oddValue, { nil: undefined, freq: 2 }),
      query: nearly({ type: "object", properties }, document),
      payload: nearly(operation.requestBody?.content["application/json"]?.schema ?? {}, document, known),
    });
    await fc.assert(
      fc.asyncProperty(request, async ({ param, query, payload }) => {
        const place =
          param === undefined ? pathWith(path, owner) : path.replace(/\{\w+\}/g, () => escaped(param));
        const search = Object.entries(Object(query))
          .slice(0, 9)
          .map((pair) => pair.map(escaped).join("="));
        const reply = await owner[method](
          `${place}?${search.join("&")}`,
          method === "get" ? undefined : JSON.stringify(payload),
        );
        expect(reply.status, name).toBeLessThan(500);
        if (reply.status >= 400)
          expect(reply.body, name).toMatchObject({ error: expect.any(String), code: expect.any(String) });
      }),
      { numRuns },
    );
    if (method === "delete" || (await owner.get("/api/admin/audit")).status !== 200) owner = await newOwner();
  }
  expect(await pitstop(site.storage, ["check"])).toMatchObject({ code: 0 });
});

test("every socket event is answered, and none with a fault", { timeout }, async () => {
  const site = await startSite(ENV);
  const url = await site.listen();
  const { parts, services } = site.server;
  const declared = parts.flatMap(({ sockets }) => sockets ?? []);
  for (const [at, { namespace, requests }] of declared.entries()) {
    const known = gather("fields", await busyMember(site, `owner${at}`));
    const events = Object.entries(requests).map(([event, { input }]) =>
      fc.tuple(
        fc.constant(event),
        nearly(
          z.toJSONSchema(input, { io: "input", unrepresentable: "any" }),
          {},
          { ...known, text: ["red"] },
        ),
      ),
    );
    await site.staff("admin", `admin${at}`);
    const connect = async () =>
      openSocket(url + namespace, { auth: { token: (await site.logIn(`admin${at}`)).token } });
    let socket = await connect();

    // Nothing listens for an event that no part declares, and that would so escape this test.
    const heard = services.realtime
      .sockets()
      .find(({ id }) => id === socket.id)
      .eventNames();
    const listed = declared
      .filter((each) => each.namespace === namespace)
      .flatMap((each) => Object.keys(each.requests));
    expect(heard.filter((name) => !INTERNAL_EVENTS.includes(name)).sort()).toEqual(listed.sort());

    await fc.assert(
      fc.asyncProperty(fc.oneof(...events), fc.nat(3000), async ([event, input], wait) => {
        fc.pre(JSON.stringify(input).length < 5000);
        site.clock.advance(wait);
        const reply = await socket.timeout(30_000).emitWithAck(event, input);
        expect(reply.code, event).not.toBe("http/fault");
        socket.emit(event, Buffer.from("no acknowledgement"));
        if (reply.code !== "auth/not-logged-in") return;
        socket.close();
        socket = await connect();
      }),
      { numRuns: numRuns * 2 * events.length },
    );
  }
  await fc.assert(
    fc.asyncProperty(oddValue, async (token) => {
      await saysClient(url, { token }).hear("prompt:login");
    }),
    { numRuns },
  );
});
