import { renameSync } from "node:fs";
import { join } from "node:path";
import { expect } from "vitest";
import { tutorialFiles, writeFiles } from "../support/plugins.ts";
import { body, PASSWORD } from "../support/site.ts";

/** Follows the tutorial in an app that has Pitstop installed, and installs an example as a package. Gives PLUGINS. */
export async function writePlugins(run, folder) {
  await run(["npx", "--no", "pitstop", "new", "lowest"]);
  const files = tutorialFiles();
  expect(Object.keys(files)).toEqual(["rules.js", "web.js", "rules.test.js"]);
  const game = writeFiles(join(folder, "app/lowest"), files);
  expect(await run(["npm", "test"], game)).toMatch(/pass 1\n/);
  // Where no Pitstop is installed above it.
  renameSync(game, join(folder, "lowest"));
  const packed = await run(["npm", "pack", "./node_modules/pitstop-arcade/examples/honeycomb"]);
  await run([
    "npm",
    "install",
    "--no-audit",
    "--no-fund",
    "--prefer-offline",
    "--ignore-scripts",
    `./${packed.trim()}`,
  ]);
  // The server runs in that folder too, so it finds the package beside Pitstop.
  return "./lowest, pitstop-honeycomb";
}

export async function playPlugins({ url, send }) {
  const { token } = body(await send("POST", "/auth/signup", { username: "host", password: PASSWORD }));
  const party = body(await send("POST", "/api/parties", {}, token));
  const players = [];
  for (const nickname of ["Ann", "Bob", "Cy"])
    players.push(body(await send("POST", "/api/parties/join", { code: party.code, nickname })));
  for (const [format, action, values, scores] of [
    ["lowest", "pick", [1, 1, 4], [1]],
    ["honeycomb", "answer", ["Pear", "pear", "plum"], [100, 100]],
  ]) {
    const { matchId } = body(
      await send("POST", `/api/parties/${party.id}/rounds`, { format, options: { rounds: 1 } }, token),
    );
    const path = `/api/matches/${matchId}`;
    for (const [at, value] of values.entries())
      body(await send("POST", `${path}/actions`, { step: 0, action, value }, players[at].token));
    const ended = body(await send("POST", `${path}/next`, { step: 1 }, token));
    expect([ended.ended, ended.leaders.map(({ score }) => score)]).toEqual([true, scores]);
    const { plugin } = body(await send("GET", "/api/formats")).items.find(({ id }) => id === format);
    const statuses = ["~frame.html", "~frame.js", "web.js", "rules.js"].map(
      async (file) => (await fetch(`${url}${plugin.url}${file}`)).status,
    );
    expect(await Promise.all(statuses)).toEqual([200, 200, 200, 404]);
  }
}
