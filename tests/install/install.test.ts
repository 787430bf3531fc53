import { execFile } from "node:child_process";
import { cpSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join, relative } from "node:path";
import { promisify } from "node:util";
import { expect, test } from "vitest";
import { DRAW } from "../support/deals.ts";
import { body } from "../support/site.ts";
import { openTerminal } from "../support/terminal.ts";
import { workplace } from "../support/workplace.ts";

const ROOT = join(import.meta.dirname, "../..");
const NOT_SOURCE = /^(node_modules|dist|data|test-results|\.git|\.env)$/;

async function run(cwd, [command, ...args], env = {}) {
  const outside = Object.entries(process.env).filter(
    ([name]) => !/^(npm_(package|lifecycle|config_(local_)?prefix)|NODE_ENV$)/.test(name),
  );
  return (await promisify(execFile)(command, args, { cwd, env: { ...Object.fromEntries(outside), ...env } }))
    .stdout;
}

/** Offers the checkout's SQLite binary as the prebuilt one, which spares each install minutes of compiling. */
async function prebuilt(folder) {
  const sqlite = join(ROOT, "node_modules/better-sqlite3");
  const { version } = JSON.parse(readFileSync(join(sqlite, "package.json"), "utf8"));
  const name = `better-sqlite3-v${version}-node-v${process.versions.modules}-${process.platform}-${process.arch}.tar.gz`;
  await run(sqlite, ["tar", "czf", join(folder, name), "build/Release/better_sqlite3.node"]);
  return { npm_config_better_sqlite3_local_prebuilds: folder };
}

const SOURCES = {
  async "npm pack"(folder) {
    const [{ filename }] = JSON.parse(
      await run(ROOT, ["npm", "pack", "--json", "--pack-destination", folder]),
    );
    return join(folder, filename);
  },
  async "a git URL"(folder) {
    const repository = join(folder, "repository");
    cpSync(ROOT, repository, { recursive: true, filter: (file) => !NOT_SOURCE.test(relative(ROOT, file)) });
    const git = ["git", "-c", "user.name=test", "-c", "user.email=test@example.org"];
    for (const args of [
      ["init", "-q"],
      ["add", "."],
      ["commit", "-qm", "All"],
    ])
      await run(repository, [...git, ...args]);
    return `git+file://${repository}`;
  },
};

test.for(Object.keys(SOURCES))("installed from %s, it serves a playable site", async (source) => {
  const { storage, start } = workplace("sqlite");
  const app = join(storage.folder, "app");
  mkdirSync(app);
  writeFileSync(join(app, "package.json"), "{}");
  const from = await SOURCES[source](storage.folder);
  await run(
    app,
    ["npm", "install", "--no-audit", "--no-fund", "--prefer-offline", from],
    await prebuilt(storage.folder),
  );
  storage.cli = join(app, "node_modules/.bin/pitstop");
  const { url, send } = await start();

  const page = await (await fetch(url, { headers: { accept: "text/html" } })).text();
  expect((await fetch(url + page.match(/src="(.*?\.js)"/)[1])).status).toBe(200);
  expect((await fetch(`${url}/docs/static/swagger-ui.css`)).status).toBe(200);

  // The winnable deal, the hint and the checked game each need a worker.
  const { token } = body(await send("POST", "/auth/guest"));
  const game = `/v1/game/${body(await send("POST", "/v1/game", { draw: 1, deal: "winnable" }, token)).id}`;
  expect(body(await send("POST", `${game}/hint`, {}, token)).winnable).toBe(true);
  expect(body(await send("PUT", game, DRAW, token)).version).toBe(1);
  const { id } = body(await send("POST", "/chase/games", { difficulty: "easy" }, token));
  expect(body(await send("PUT", `/chase/games/${id}`, { inputs: [] }, token)).score).toBe(0);

  expect(await (await fetch(`${url}/socket-says.mjs`)).text()).toContain(url);
  await openTerminal(`${storage.cli} says ${url}`, storage.folder).see(/Who is playing/);
});
