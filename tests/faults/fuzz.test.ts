import fc from "fast-check";
import { expect, test } from "vitest";
import { z } from "zod";
import * as says from "#features/socket-says/contract.ts";
import { logInBody, signUpBody } from "#platform/accounts/contract.ts";
import { busyMember, gather, listRoutes, pathWith } from "../support/belongings.ts";
import { nearly, numRuns, oddValue } from "../support/hostile.ts";
import { pitstop } from "../support/process.ts";
import { saysClient, signedUp } from "../support/says.ts";
import { body, startSite } from "../support/site.ts";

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
  const schemas = {
    signup: signUpBody,
    login: logInBody,
    "game:start": says.startInput,
    "duel:create": says.startInput,
    "duel:join": says.joinInput,
    "game:answer": says.answerInput,
    "game:quit": says.noInput,
    scores: says.scoresInput,
    "admin:delete-player": says.playerInput,
  };
  const events = Object.entries(schemas).map(([event, schema]) =>
    fc.tuple(
      fc.constant(event),
      nearly(z.toJSONSchema(schema, { io: "input", unrepresentable: "any" }), {}, { text: ["red"] }),
    ),
  );
  const { socket } = await signedUp(url, "ann");
  await fc.assert(
    fc.asyncProperty(fc.oneof(...events), fc.nat(3000), async ([event, input], wait) => {
      fc.pre(JSON.stringify(input).length < 5000);
      site.clock.advance(wait);
      socket.emit(event, Buffer.from("no acknowledgement"));
      const reply = await socket.timeout(30_000).emitWithAck(event, input);
      expect(reply.code).not.toBe("http/fault");
    }),
    { numRuns: numRuns * 20 },
  );
  await fc.assert(
    fc.asyncProperty(oddValue, async (token) => {
      await saysClient(url, { token }).hear("prompt:login");
    }),
    { numRuns },
  );
});
