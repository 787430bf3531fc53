import { mkdtempSync, rmSync, symlinkSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, relative } from "node:path";
import { afterAll, expect, test } from "vitest";
import { SECOND } from "#platform/clock.ts";
import { faultsOf } from "#tests/support/books.ts";
import { passTime } from "#tests/support/events.ts";
import { testOnce } from "#tests/support/once.ts";
import { openParty } from "#tests/support/parties.ts";
import { MANIFEST, rulesWith, writeFiles, writePlugin } from "#tests/support/plugins.ts";
import { body, refused, startSite } from "#tests/support/site.ts";
import { loadPlugins } from "./loading.ts";

const root = mkdtempSync(join(tmpdir(), "pitstop-plugins-"));
afterAll(() => rmSync(root, { recursive: true }));
const newPlugin = (files) => writePlugin(mkdtempSync(join(root, "game-")), files);
const manifestWith = (more) => ({
  "package.json": { ...MANIFEST, pitstop: { ...MANIFEST.pitstop, ...more } },
});

test("a plug-in is a format with a card, options and a report, and its results outlast a new version and its removal", async () => {
  const options = `options: { properties: { most: { type: "integer", maximum: 9, default: 5, title: "Most" }, pace: { enum: [1, 2] } } }`;
  const [first, second] = [
    newPlugin({ "rules.js": rulesWith(options) }),
    newPlugin({ "rules.js": rulesWith(`version: 2, ${options}`) }),
  ];
  const plugged = { plugins: await loadPlugins([first], []) };
  const site = await startSite({ FEATURES: "quiz" }, plugged);
  const listed = async () => body(await site.get("/api/formats")).items.find(({ id }) => id === "lowest");
  expect(await listed()).toMatchObject({
    card: { line: "Pick the lowest number that nobody else picks." },
    partyOnly: true,
    options: {
      properties: {
        most: { type: "integer", default: 5, title: "Most" },
        pace: { type: "number", enum: [1, 2], default: 1 },
      },
    },
  });

  const party = await openParty(site, ["Ann", "Bob"]);
  const [ann, bob] = party.players;
  for (const options of [{ most: 10 }, { other: 1 }])
    expect((await party.host.post(`${party.path}/rounds`, { format: "lowest", options })).status).toBe(400);
  async function playToReveal() {
    const path = `/api/matches/${(await party.startRound({ format: "lowest" })).matchId}`;
    const pick = (player, value) => player.post(`${path}/actions`, { step: 0, action: "pick", value });
    expect(await pick(ann, 0)).toMatchObject(refused(400, "matches/refused", { error: "Pick from 1 up." }));
    expect(body(await pick(ann, 2)).names).toEqual({ [ann.userId]: "Ann", [bob.userId]: "Bob" });
    expect(body(await pick(bob, 3)).view).toEqual({ picked: null, winner: ann.userId });
    return path;
  }
  const path = await playToReveal();
  await passTime(site, 8 * SECOND);
  expect(body(await party.host.get(`${path}/report`)).players).toMatchObject([
    { name: "Ann", score: 1, answers: [{ text: "2" }, { points: 1 }] },
    { name: "Bob", score: 0, answers: [{ text: "3" }, null] },
  ]);

  for (const plugins of [await loadPlugins([second], []), []]) {
    const running = await playToReveal();
    plugged.plugins = plugins;
    await site.restart();
    expect(body(await ann.get(running))).toMatchObject({ ended: true, view: null, me: { score: 1 } });
    await site.server.sweep();
  }
  expect(await listed()).toBeUndefined();
  expect((await party.read()).rounds.map(({ title }) => title)).toEqual(
    Array(3).fill("Lowest unique number"),
  );
  expect((await party.table())[0]).toBe("1 Ann 3750");
  expect((await party.host.post(`${party.path}/rounds`, { format: "lowest" })).status).toBe(400);
  expect(await faultsOf(site)).toEqual([]);
});

testOnce(
  "a fault in any of a plug-in's functions stays inside its round, and teams get their points",
  async () => {
    const rules = `
    const { default: game } = await import("./lowest.js");
    const FAULTS = {
      throws() { throw "A fault"; },
      async waits() { throw new Error("A fault"); },
      changes: ({ state }) => (state.winner = 1),
      overflows: () => ({ state: "x".repeat(4_000_000) }),
    };
    const faulty = (name, usual) => (context) => {
      const { where, how } = context.state ?? context.options;
      return (where === name ? FAULTS[how] : usual)(context);
    };
    const { pick } = game.phases;
    const end = (context) => ({ state: { ...context.state, ...pick.end(context).state } });
    export default {
      ...game,
      options: { properties: { where: { type: "string" }, how: { type: "string" } } },
      setup: faulty("setup", ({ options }) => options),
      phases: { pick: { actions: { pick: faulty("action", pick.actions.pick) }, end: faulty("end", end) } },
      view: faulty("view", game.view),
      scores: (context) => (context.state.winner ? faulty("scores", game.scores)(context) : {}),
    };`;
    const PLUGINS = newPlugin({ "rules.js": rules, "lowest.js": rulesWith() });
    const site = await startSite({ PLUGINS, FEATURES: "quiz", LOG_LEVEL: "silent", RATE_LIMIT_SCALE: "100" });
    const party = await openParty(site, ["Ann", "Bob"], { teams: 2 });
    async function play(options) {
      const path = `/api/matches/${(await party.startRound({ format: "lowest", options })).matchId}`;
      const { status } = await party.players[0].post(`${path}/actions`, {
        step: 0,
        action: "pick",
        value: 1,
      });
      const { ended, failed, view, leaders } = body(await party.host.post(`${path}/next`, { step: 0 }));
      return { isTaken: status === 200, ended, failed, hasView: view !== null, scorers: leaders.length };
    }
    const sound = { isTaken: true, ended: true, failed: false, hasView: true, scorers: 1 };
    const failed = { ...sound, failed: true, hasView: false, scorers: 0 };

    expect(await play({})).toEqual(sound);
    expect((await party.read()).teams.map(({ points }) => points)).toEqual([1000, 0]);
    for (const [where, outcome] of Object.entries({
      setup: { ...failed, isTaken: false },
      action: { ...sound, isTaken: false, scorers: 0 },
      end: failed,
      scores: failed,
      view: { ...sound, hasView: false },
    }))
      for (const how of ["throws", "waits", "changes", "overflows"])
        expect.soft(await play({ where, how }), `${where} ${how}`).toEqual(outcome);
  },
);

testOnce("a browser gets what the web part needs, and nothing of the server's", async () => {
  const open = [
    "shared.js",
    "ui/parts.js",
    "ui/later.js",
    "map.json",
    "pictures/a cat.png",
    "public/any.bin",
  ];
  const kept = [
    "secret.js",
    "answers.json",
    "unused.js",
    "notes.txt",
    ".env",
    ".git/x.png",
    "rules.test.js",
    "test/x.png",
    "server/x.png",
    "node_modules/x/x.png",
  ];
  const folder = newPlugin({
    ...Object.fromEntries([...open, ...kept].map((path) => [path, "[]"])),
    "rules.js": `import "./secret.js"; import "./shared.js"; const read = "./answers.json"; ${rulesWith()}`,
    "web.js": `import "./ui/parts.js"; fetch("./map.json"); fetch("./answers.json"); fetch("./package.json"); import("./rules.js"); import("./secret.js");`,
    "ui/parts.js": `import "../shared.js"; import("./later.js");`,
  });
  writeFiles(root, { "outside.png": "x" });
  symlinkSync(join(root, "outside.png"), join(folder, "out.png"));
  symlinkSync(root, join(folder, "public/up"));
  for (const link of ["rules.png", "public/rules.js"])
    symlinkSync(join(folder, "rules.js"), join(folder, link));
  const other = relative(process.cwd(), newPlugin({ "rules.js": rulesWith(`id: "other"`) }));
  const site = await startSite({ PLUGINS: ` ${folder},  ./${other}, ` });
  const admin = await site.staff("admin");
  body(await admin.put("/api/admin/site", { private: true }));
  const { players } = await openParty(site, ["Ann"], { admitGuests: true }, admin);
  const [{ url }, { url: otherUrl }] = body(await players[0].get("/api/formats")).items.flatMap(
    ({ plugin }) => plugin ?? [],
  );
  const get = (path, headers) => site.get(url + encodeURI(path), headers);

  // A visitor to a private site is not told that address, nor the title.
  const key = url.split("/")[3];
  expect((await site.get("/api/formats")).status).toBe(401);
  expect((await site.get("/", { accept: "text/html" })).text).not.toMatch(new RegExp(`${key}|unique`));
  for (const guess of ["/plugins/lowest/", otherUrl.replace("other", "lowest")])
    expect((await site.get(`${guess}web.js`)).status).toBe(404);

  for (const path of ["web.js", "~frame.js", ...open]) expect.soft((await get(path)).status, path).toBe(200);
  const tricks = [
    "rules.js",
    "package.json",
    "out.png",
    "rules.png",
    "public/rules.js",
    "public/up/outside.png",
    "../outside.png",
    "ui/../rules.js",
    "",
  ];
  for (const path of [...kept, ...tricks]) expect.soft((await get(path)).status, path).toBe(404);
  expect((await get("web.js", { "if-none-match": (await get("web.js")).headers.etag })).status).toBe(304);
  expect((await get("~frame.html")).headers["content-security-policy"]).toContain(
    "sandbox allow-scripts allow-forms,",
  );
});

testOnce("whatever is wrong with a plug-in is one line that names it and the cause", async () => {
  const rules = (more) => ({ "rules.js": rulesWith(more) });
  const option = (schema) => rules(`options: { properties: { x: ${JSON.stringify(schema)} } }`);
  const faults = [
    ["package.json is not JSON", { "package.json": "{\n" }],
    ["pitstop is missing", { "package.json": {} }],
    ["written for api 2", manifestWith({ api: 2, rules: 1 })],
    ["names gone.js", manifestWith({ web: "gone.js" })],
    ["names ../outside.png", manifestWith({ web: "../outside.png" })],
    ["needs rules.js", manifestWith({ web: "rules.js" })],
    ["needs rules.js", { "web.js": `import "./rules.js";` }],
    ['web.js imports "react"', { "web.js": `import "react";` }],
    ["Parse error web.js", { "web.js": "export function phone( {" }],
    ["fails to load: Two lines", { "rules.js": `throw new Error("Two\\nlines");` }],
    ["no default export", { "rules.js": "export const game = {};" }],
    ['id "quiz" is taken', rules(`id: "quiz"`)],
    ["id must be", rules(`id: "../x"`)],
    ["view must be a function", rules("view: undefined")],
    ["start must name one of its phases", rules(`start: "toString"`)],
    ["phases.a.end must be a function", rules("phases: { a: { end: 1 } }")],
    ["names gone.png", rules(`picture: "gone.png"`)],
    ["options.properties.x needs a default", option({ type: "integer", maximum: 3, default: 4 })],
    [
      "options.properties.toString is wrong",
      rules(`options: { properties: { toString: { type: "boolean" } } }`),
    ],
    ["options.properties.x.type is wrong", option({ type: "array" })],
  ];
  const lineOf = (names) => loadPlugins(names, ["quiz"]).then(String, ({ message }) => message);
  for (const [cause, files] of faults) {
    const folder = newPlugin(files);
    expect
      .soft(await lineOf([folder]))
      .toMatch(new RegExp(`^The plug-in ${folder} cannot be used: .*${cause}.*$`));
  }
  expect(await lineOf(["no-such-game"])).toMatch(/no-such-game.*no such folder or installed package/);
  expect(await lineOf([newPlugin(), newPlugin()])).toMatch(/id "lowest" is taken/);
});
