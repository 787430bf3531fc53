import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { gunzipSync, gzipSync } from "node:zlib";
import fc from "fast-check";
import { expect, test } from "vitest";
import { z } from "zod";
import { inputsBody } from "#features/chase/contract.ts";
import { prove } from "#features/chase/tasks.ts";
import * as says from "#features/socket-says/contract.ts";
import { readAnswer, SET_NAMES, SETS } from "#features/socket-says/rules/symbols.ts";
import { readDealLine } from "#features/solitaire/server/solve-command.ts";
import { logInBody, signUpBody } from "#platform/accounts/contract.ts";
import { backUp } from "#platform/backup/backup.ts";
import { verify } from "#platform/backup/restore.ts";
import { StartError } from "#platform/start-error.ts";
import { busyMember, listRoutes, pathWith } from "../support/belongings.ts";
import { EASY_DEAL } from "../support/deals.ts";
import { nearly, oddValue } from "../support/hostile.ts";
import { pitstop } from "../support/process.ts";
import { AIRFIELD, PIPIT } from "../support/racer.ts";
import { saysClient, signedUp } from "../support/says.ts";
import { body, PASSWORD, startSite } from "../support/site.ts";

const numRuns = Number(process.env.FUZZ_RUNS ?? 20);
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
    const { image, rating } = owner.things;
    const known = {
      password: [PASSWORD],
      email: ["a@example.org"],
      map: [AIRFIELD],
      car: [PIPIT],
      imageId: [image.id],
      imageIds: [image.id],
      carId: [rating.carId],
      mergeInto: [rating.carId],
    };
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

test("the parsers of answers, deals and input logs accept or refuse, and never throw", () => {
  const many = { numRuns: numRuns * 50 };
  const words = fc.array(
    fc.oneof(
      fc.constantFrom(...Object.values(SETS).flat(), " ", ","),
      oddValue.map((each) => `${JSON.stringify(each)}`.slice(1, 9)),
    ),
  );
  fc.assert(
    fc.property(fc.constantFrom(...SET_NAMES), words, (set, typed) => {
      const read = readAnswer(set, typed.join(""));
      expect(!read.ok || read.value.every((symbol) => SETS[set].includes(symbol))).toBe(true);
    }),
    many,
  );

  const line = JSON.stringify({ draw: 1, ...EASY_DEAL });
  fc.assert(
    fc.property(fc.nat(line.length), fc.nat(8), oddValue, (at, cut, odd) => {
      const read = readDealLine(line.slice(0, at) + JSON.stringify(odd) + line.slice(at + cut));
      expect(read.ok ? new Set(read.value.state.match(/[a-z]/gi)).size === 52 : /\w/.test(read.reason)).toBe(
        true,
      );
    }),
    many,
  );

  const number = fc.oneof(
    { arbitrary: fc.integer({ min: -1, max: 17 }), weight: 20 },
    fc.integer(),
    oddValue,
  );
  fc.assert(
    fc.property(fc.array(fc.tuple(number, number, number, number), { maxLength: 4 }), (inputs) => {
      if (!inputsBody.safeParse({ inputs }).success) return;
      const proof = prove({
        setup: { seed: 1, difficulty: "easy", rulesVersion: 1 },
        inputs,
        mostTicks: 100,
      });
      expect(proof?.ticks ?? 0).toBeLessThanOrEqual(100);
    }),
    many,
  );
});

test("a backup with any one line replaced is refused in words, or has as many records", {
  timeout,
}, async () => {
  const site = await startSite();
  const file = join(site.storage.folder, "site.backup");
  const items = await backUp(site.server.services.store, file, () => {});
  const lines = gunzipSync(readFileSync(file)).toString().trim().split("\n");
  const odd = fc.oneof(
    oddValue,
    fc.record(
      {
        collection: fc.constantFrom("users", 'a"; --'),
        doc: oddValue,
        blob: oddValue,
        bytes: oddValue,
        end: oddValue,
      },
      { requiredKeys: [] },
    ),
  );
  await fc.assert(
    fc.asyncProperty(fc.nat(lines.length - 1), odd, async (at, value) => {
      writeFileSync(file, gzipSync(lines.with(at, JSON.stringify(value)).join("\n")));
      const outcome = await verify(file, { collections: [], migrations: [] }, () => {}).catch(
        (error) => error,
      );
      expect(outcome instanceof StartError || outcome.items === items).toBe(true);
    }),
    { numRuns: numRuns * 5 },
  );
});
