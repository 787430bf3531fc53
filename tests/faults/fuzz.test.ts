import { subscribe, unsubscribe } from "node:diagnostics_channel";
import fc from "fast-check";
import { expect, test } from "vitest";
import { busyMember, gather, kits, listRoutes, pathWith } from "../support/belongings.ts";
import { isLong, nearly, oddFile, oddValue, storeRuns } from "../support/hostile.ts";
import { picture } from "../support/pictures.ts";
import { sheetOf, workbookOf } from "../support/sheets.ts";
import { body, PASSWORD, startSite } from "../support/site.ts";
import { mismatchesIn } from "../support/storage.ts";

const ENV = { RATE_LIMIT_SCALE: "1000", METRICS_TOKEN: "sesame" };
const timeout = isLong ? 20_000 * storeRuns : undefined;
const asText = (value) => (typeof value === "string" ? value : JSON.stringify(value)).toWellFormed();
const escaped = (value) => encodeURIComponent(asText(value));

/** Fastify itself tells of each route, so one that the OpenAPI document hides is found too. */
async function siteWithRoutes() {
  const served = new Map();
  const listen = ({ fastify }) =>
    fastify.addHook("onRoute", ({ method: methods, url }) => {
      const path = url.replace(/:(\w+)/g, "{$1}").replace("*", "{rest}");
      for (const method of [methods].flat().filter((each) => each !== "HEAD"))
        served.set(`${method} ${path}`, { name: `${method} ${path}`, method: method.toLowerCase(), path });
    });
  subscribe("fastify.initialization", listen);
  const site = await startSite(ENV).finally(() => unsubscribe("fastify.initialization", listen));
  const described = await listRoutes(site);
  expect([...served.keys()]).toEqual(
    expect.arrayContaining([...described.map(({ name }) => name), "GET /metrics"]),
  );
  for (const route of described) served.set(route.name, route);
  return { site, routes: [...served.values()] };
}

const USING_UP = Object.values(kits).flatMap(({ usesUp = [] }) => usesUp);
const usesUp = ({ method, name }) => method === "delete" || USING_UP.includes(name);

/** What uses things up comes last, and a part goes before its whole. */
function inGentleOrder(routes) {
  const depth = ({ path }) => path.split("/").length;
  const last = routes.filter(usesUp).sort((a, b) => depth(b) - depth(a));
  return [...routes.filter((route) => !usesUp(route)), ...last];
}

async function asForm(file, fields) {
  const form = new FormData();
  for (const [name, value] of Object.entries(Object(fields)).slice(0, 9)) form.set(name, asText(value));
  form.set("file", new Blob([file]), "file");
  const request = new Response(form);
  return [Buffer.from(await request.arrayBuffer()), { "content-type": request.headers.get("content-type") }];
}

test("no request to any route gets a 500, and the books add up afterwards", { timeout }, async () => {
  const { site, routes } = await siteWithRoutes();
  const document = body(await site.get("/openapi.json"));
  const files = [
    ...(await Promise.all(["jpeg", "png"].map((format) => picture().toFormat(format).toBuffer()))),
    sheetOf("Volvo,V70,,2004,6"),
    "Name,Username,Email\nAnn Lee,ann,ann@example.org",
    workbookOf([["Name"], ["Ann Lee"]]),
    ...Object.values(kits).flatMap(({ files = [] }) => files),
  ];
  const spare = await site.staff("admin", "spare");
  let count = 0;
  const newOwner = async () => site.promote(await busyMember(site, `owner${count++}`), "admin");
  const isAdmin = async (member) => (await member.get("/api/admin/audit?size=1")).status === 200;
  /** The same one if only their login has ended, since a new one takes longer than a route. */
  async function stillOwner(member) {
    if (await isAdmin(member)) return member;
    const login = await site.post("/auth/login", { username: member.user.username, password: PASSWORD });
    const again = login.status === 200 && { ...member, ...site.loggedIn(login) };
    return again && (await isAdmin(again)) ? again : newOwner();
  }
  let owner = await newOwner();

  for (const route of inGentleOrder(routes)) {
    const { name, method, path, operation } = route;
    const inQuery = (operation?.parameters ?? []).filter((each) => each.in === "query");
    const properties = Object.fromEntries(inQuery.map((each) => [each.name, each.schema]));
    const content = operation?.requestBody?.content ?? {};
    const takesFile =
      "multipart/form-data" in content || Object.values(kits).some((kit) => kit.uploads?.includes(name));
    const request = fc.record({
      param: fc.option(oddValue, { nil: undefined, freq: 2 }),
      query: nearly({ type: "object", properties }, document),
      payload: nearly(Object.values(content)[0]?.schema ?? {}, document, gather("fields", owner)),
      file: takesFile ? fc.option(oddFile(files), { nil: undefined }) : fc.constant(undefined),
    });
    const send = async ({ param, query, payload, file }) => {
      const place =
        param === undefined ? pathWith(path, owner) : path.replace(/\{\w+\}/g, () => escaped(param));
      const search = Object.entries(Object(query))
        .slice(0, 9)
        .map((pair) => pair.map(escaped).join("="));
      const url = `${place}?${search.join("&")}`;
      const isPage = method === "get" && site.server.pages.includes(path.replace(/\{(\w+)\}/g, ":$1"));
      if (isPage) expect((await owner.get(url, { accept: "text/html" })).status, name).toBeLessThan(500);
      if (isPage && !operation) return;
      const sent = method === "get" ? [] : file ? await asForm(file, payload) : [JSON.stringify(payload)];
      const reply = await owner[method](url, ...sent);
      expect(reply.status, name).toBeLessThan(500);
      if (reply.status >= 400)
        expect(reply.body, name).toMatchObject({ error: expect.any(String), code: expect.any(String) });
    };
    const hasInput = method !== "get" || inQuery.length > 0 || path.includes("{");
    await fc.assert(fc.asyncProperty(request, send), { numRuns: hasInput ? storeRuns : 2 });
    if (method !== "get") owner = isLong && usesUp(route) ? await newOwner() : await stillOwner(owner);
  }
  expect(await isAdmin(spare)).toBe(true);
  expect(await mismatchesIn(site.storage)).toEqual([]);
});
