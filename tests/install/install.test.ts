// INSTALL_NODES lists the Node programs to try, oldest first and parted as PATH is. Without it, this Node is tried.
import { execFile, execFileSync } from "node:child_process";
import { mkdirSync, writeFileSync } from "node:fs";
import { delimiter, dirname, join } from "node:path";
import { promisify } from "node:util";
import { expect, test } from "vitest";
import { copySources, ROOT } from "../support/checkout.ts";
import { openTerminal } from "../support/terminal.ts";
import { workplace } from "../support/workplace.ts";
import { playEverything } from "./play.ts";
import { playPlugins, writePlugins } from "./plugins.ts";

const NODES = (process.env.INSTALL_NODES?.split(delimiter) ?? [process.execPath]).map((node) => ({
  node,
  version: execFileSync(node, ["-p", "process.versions.node"], { encoding: "utf8" }).trim(),
}));
const INSTALL = ["npm", "install", "--no-audit", "--no-fund", "--prefer-offline"];

/** A new app's folder, and a shell's worth of commands in it, with that Node and no compiler that works. */
function newApp(node) {
  const { storage, start } = workplace("sqlite");
  const [app, tools] = [join(storage.folder, "app"), join(storage.folder, "tools")];
  mkdirSync(app);
  writeFileSync(join(app, "package.json"), "{}");
  const outside = Object.entries(process.env).filter(
    ([name]) =>
      !/^(npm_(package|lifecycle|execpath|node_execpath|config_((local_|global_)?prefix|allow_scripts))|NODE(_ENV)?$)/.test(
        name,
      ),
  );
  const PATH = [join(tools, "node_modules/.bin"), dirname(node), process.env.PATH].join(delimiter);
  const env = { ...Object.fromEntries(outside), PATH, CC: "false", CXX: "false" };
  const run = async ([command, ...args], cwd = app) =>
    (await promisify(execFile)(command, args, { cwd, env })).stdout;

  return {
    folder: storage.folder,
    run,
    async useNpm(major) {
      await run([...INSTALL, "--prefix", tools, `npm@${major}`]);
      expect(await run(["npm", "--version"])).toMatch(new RegExp(`^${major}\\.`));
    },
    async expectPlayable(PLUGINS = "") {
      Object.assign(storage, { node, cli: join(app, "node_modules/.bin/pitstop") });
      const server = await start({ PLUGINS });
      await playEverything(server);
      if (PLUGINS) await playPlugins(server);
      await openTerminal(`${storage.cli} says ${server.url}`, storage.folder, { PATH }).see(/Who is playing/);
    },
  };
}

test.for(NODES)("the package installs without scripts and plays on Node $version", async ({ node }) => {
  const { folder, run, expectPlayable } = newApp(node);
  const [{ filename, files }] = JSON.parse(
    await run(["npm", "pack", "--json", "--pack-destination", folder], ROOT),
  );
  expect(files.filter(({ path }) => /^(src|tests)\//.test(path))).toEqual([]);
  await run([...INSTALL, "--ignore-scripts", "--engine-strict", join(folder, filename)]);
  await expectPlayable(await writePlugins(run, folder));
});

/** npm 12 needs Node 24. A single Node gets the newest npm that it can run. */
const GIT_INSTALLS = [
  { npm: 10, ...NODES[0] },
  { npm: 12, ...NODES.at(-1) },
]
  .filter(({ npm, version }) => npm < 12 || Number.parseInt(version, 10) >= 24)
  .slice(-NODES.length);

test.for(GIT_INSTALLS)(
  "a git URL installs with npm $npm and plays on Node $version",
  async ({ npm, node }) => {
    const { folder, run, useNpm, expectPlayable } = newApp(node);
    const repository = copySources(folder);
    const git = ["git", "-c", "user.name=test", "-c", "user.email=test@example.org"];
    for (const args of ["init -q", "add .", "commit -qm All"])
      await run([...git, ...args.split(" ")], repository);
    await useNpm(npm);
    await run([...INSTALL, "--allow-git=root", `git+file://${repository}`]);
    await expectPlayable();
  },
);
