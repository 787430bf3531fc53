import { expect, onTestFinished, test } from "vitest";
import { ratingOf } from "#tests/support/carcool.ts";
import { atOnce, body, startSite } from "#tests/support/site.ts";
import { answerOf, startVpic } from "#tests/support/vpic.ts";
import { brandModels } from "./collections.ts";

const MINUTE = 60_000;
const DAY = 1440 * MINUTE;
const PATIENT = { timeout: 20_000 };
const VEHICLES = [
  ["FORD", "MUSTANG", "car"],
  ["Ford", " Mustang ", "car"],
  ["FORD", "EXPEDITION  MAX.", "mpv"],
  ["FORD", "F-150", "truck"],
  ["FORD", "F-59 / F-53", "truck"],
  ["FORD", null, "truck"],
  ["AFFORDABLE ALUMINUM", "Trailer", "truck"],
  ["HONDA", "Civic", "car"],
  ["HONDA", "GOLDWING", "motorcycle"],
  ["JEEP", "Wagoneer", "mpv"],
  ["ROLLS ROYCE", "Corniche", "car"],
  ["LYNK & CO.", "01", "car"],
];

function catalogue({ make, type }) {
  return answerOf(
    VEHICLES.filter(([name, , kind]) => name.toLowerCase().includes(make) && (!type || kind === type)),
  );
}

async function setUp(first = catalogue) {
  const mock = { answer: first };
  const vpic = await startVpic((...request) => mock.answer(...request));
  onTestFinished(vpic.close);
  const site = await startSite({ VPIC_URL: vpic.url });
  let member = await site.signUp("ann");
  async function wait(ms) {
    site.clock.advance(ms);
    member = await site.logIn("ann");
  }
  const models = async (brand) => body(await member.get(`/api/brands/${encodeURIComponent(brand)}/models`));
  return { site, member, mock, asked: vpic.asked, models, wait };
}

test("only the make's own cars, vans and trucks are kept: tidied, sorted and each once", async () => {
  const { models } = await setUp();
  expect(await models(" ford ")).toEqual({
    source: "vpic",
    models: ["Expedition MAX", "F-59 / F-53", "F-150", "Mustang"],
  });
  for (const [brand, model] of Object.entries({
    Honda: "Civic",
    JEEP: "Wagoneer",
    rollsroyce: "Corniche",
    "Lynk & Co": "01",
  })) {
    expect((await models(brand)).models).toEqual([model]);
  }
});

test("members who ask at once share one call, and its answer is kept for 30 days", async () => {
  const { site, member, models, asked, wait } = await setUp();
  await atOnce(20, (at) => models(at % 2 ? "Jeep" : "jeep"));
  expect(body(await member.post("/api/newrating", ratingOf("jeep", "WAGONEER"))).car).toMatchObject({
    brand: "Jeep",
    model: "Wagoneer",
  });
  await site.restart();
  await wait(30 * DAY - 1);
  await models("Jeep");
  expect(asked.map(({ type }) => type).sort()).toEqual(["car", "mpv", "truck"]);
  await wait(1);
  await models("Jeep");
  expect(asked).toHaveLength(6);
});

test("the plain call stands in when the typed ones fail", async () => {
  const { models } = await setUp((request, response) =>
    request.type ? response.writeHead(404).end() : catalogue(request),
  );
  expect(await models("Jeep")).toEqual({ source: "vpic", models: ["Wagoneer"] });
});

test("one typed call that fails lets no motorcycle in, and is asked again after an hour", async () => {
  const { models, mock, wait } = await setUp((request, response) =>
    request.type === "truck" ? response.writeHead(500).end() : catalogue(request),
  );
  expect([(await models("Honda")).models, (await models("Ford")).models.length]).toEqual([["Civic"], 2]);
  mock.answer = catalogue;
  await wait(60 * MINUTE);
  expect((await models("Ford")).models).toHaveLength(4);
});

test("a brand with no results gets the built-in list, or none", async () => {
  const { models } = await setUp();
  expect(await models("Skoda")).toEqual({ source: "built-in", models: expect.arrayContaining(["Octavia"]) });
  for (const brand of ["Acme", "Лада", "../../x?y#z", "constructor"])
    expect(await models(brand)).toEqual({ source: "built-in", models: [] });
});

const TROUBLES = {
  "HTML with status 200": (_, response) => response.end("<html>Down for maintenance</html>"),
  "XML with status 500": (_, response) => response.writeHead(500).end("<Error/>"),
  "JSON of another shape": (_, response) => response.end('{"message":"No HTTP resource was found"}'),
  "403": (_, response) => response.writeHead(403).end("<html>Access Denied</html>"),
  "429": (_, response) => response.writeHead(429).end(),
  "503": (_, response) => response.writeHead(503).end(),
  "a dropped connection": (_, response) => response.destroy(),
  "a hang": () => {},
  "a hang half way": (_, response) => response.write('{"Results": ['),
};

test.for(Object.keys(TROUBLES))(
  "through %s, the stale copy serves, or else the built-in list",
  async (trouble) => {
    const { site, models, mock, asked, wait } = await setUp();
    await models("Jeep");
    await wait(31 * DAY);
    mock.answer = TROUBLES[trouble];
    const answers = Promise.all([models("Jeep"), models("Honda")]);
    if (trouble.includes("hang")) {
      await expect.poll(() => asked.length, PATIENT).toBe(9);
      site.clock.advance(30_000);
    }
    expect(await answers).toEqual([
      { source: "stale", models: ["Wagoneer"] },
      { source: "built-in", models: expect.arrayContaining(["Accord"]) },
    ]);
    mock.answer = catalogue;
    await wait(MINUTE);
    expect((await models("Honda")).source).toBe("vpic");
  },
);

test("a slow answer is awaited for 8 seconds, and a slower one is kept for the next who asks", async () => {
  const held = [];
  const { site, models } = await setUp((request, response) => {
    held.push(() => response.end(JSON.stringify(catalogue(request))));
  });
  async function answerAfter(ms, brand) {
    const reply = models(brand);
    await expect.poll(() => held.length, PATIENT).toBe(3);
    site.clock.advance(ms);
    if (ms >= 8000) await reply;
    for (const answer of held.splice(0)) answer();
    return (await reply).source;
  }
  expect([await answerAfter(7999, "Jeep"), await answerAfter(29_000, "Honda")]).toEqual(["vpic", "built-in"]);
  await expect.poll(() => site.server.services.store.get(brandModels, "honda"), PATIENT).toBeDefined();
  expect(await models("Honda")).toEqual({ source: "vpic", models: ["Civic"] });
});

test.for(["a dropped connection", "503", "XML with status 500"])(
  "%s pauses its own brand alone",
  async (trouble) => {
    const { models, mock } = await setUp(TROUBLES[trouble]);
    await models("Jeep");
    mock.answer = catalogue;
    expect([(await models("Jeep")).source, (await models("Honda")).source]).toEqual(["built-in", "vpic"]);
  },
);

test("after a 429 or a 403 nothing is asked for as long as it says, and then for longer each time", async () => {
  const { models, mock, asked, wait } = await setUp((_, response) =>
    response.writeHead(429, { "retry-after": "300" }).end(),
  );
  const wasAsked = (make) => asked.some((request) => request.make === make);
  await models("Ford");
  mock.answer = TROUBLES[403];
  for (const [pause, early, due] of [
    [5, "audi", "saab"],
    [2, "fiat", "opel"],
    [4, "kia", "seat"],
  ]) {
    await wait(pause * MINUTE - 1);
    await models(early);
    await wait(1);
    await models(due);
    expect([wasAsked(early), wasAsked(due)]).toEqual([false, true]);
  }
});

test("with vPIC off, every brand on the form has models", async () => {
  const member = await (await startSite()).signUp("ann");
  const { brands, categories } = body(await member.get("/api/newrating"));
  expect([brands.length >= 50, categories.filter(({ line }) => line).length]).toEqual([true, 10]);
  for (const brand of brands)
    expect(body(await member.get(`/api/brands/${encodeURIComponent(brand)}/models`)).models).not.toEqual([]);
});
