import { once } from "node:events";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { expect, test, vi } from "vitest";
import { range } from "#kernel/numbers.ts";
import { becomeHost, expectSound, gatherCrowd } from "../support/crowd.ts";
import { EASY_DEAL } from "../support/deals.ts";
import { CLI, launch, pitstop } from "../support/process.ts";
import { body, PASSWORD } from "../support/site.ts";
import { KEYS, openTerminal } from "../support/terminal.ts";
import { oneLine, workplace } from "../support/workplace.ts";

const ROUNDS = Number(process.env.ROUNDS ?? 1);
/** The crowd rests between requests, unless the run is a long one. It would take all of a processor. */
const REST_MS = process.env.ROUNDS ? 0 : 100;

async function succeeds(storage, args, options = undefined) {
  const { code, stdout, stderr } = await pitstop(storage, args, options);
  expect(code, stdout + stderr).toBe(0);
  return stdout;
}

/** In the order in which they run. `name` is new in each round. */
const COMMANDS = {
  async serve({ start, host }) {
    const second = await start();
    body(await second.send("GET", "/api/user", undefined, host));
    expect(await second.stop()).toBe(0);
  },
  "user add": ({ storage, name }) =>
    succeeds(storage, ["user", "add", name, "--password-stdin"], { input: PASSWORD }),
  "user role": ({ storage, name }) => succeeds(storage, ["user", "role", name, "moderator"]),
  async "user reset-link"({ storage, server, name }) {
    const [, resetToken] = (await succeeds(storage, ["user", "reset-link", name])).match(
      /resetToken=([\w-]+)/,
    );
    const login = body(await server.send("POST", "/auth/recover", { resetToken, newPassword: PASSWORD }));
    expect(login.user).toMatchObject({ username: name, role: "moderator" });
  },
  async "user list"({ storage, name }) {
    expect(await succeeds(storage, ["user", "list"])).toMatch(new RegExp(`^${name} +moderator`, "m"));
  },
  backup: ({ storage, name }) => succeeds(storage, ["backup", name]),
  async restore({ storage, name }) {
    expect(await pitstop(storage, ["restore", name])).toMatchObject(oneLine("empty"));
    const copy = workplace("sqlite").storage;
    await succeeds(copy, ["restore", join(storage.folder, name)]);
    await succeeds(copy, ["check"]);
  },
  check: ({ storage }) => succeeds(storage, ["check"]),
  async demo({ storage }) {
    expect(await pitstop(storage, ["demo"])).toMatchObject(oneLine("account"));
    expect(await succeeds(storage, ["demo", "--remove"])).toMatch(/Removed 0/);
  },
  async solve({ storage }) {
    writeFileSync(join(storage.folder, "deal.json"), JSON.stringify({ draw: 1, ...EASY_DEAL }));
    expect(JSON.parse(await succeeds(storage, ["solve", "deal.json"])).moves.length).toBeGreaterThan(51);
  },
  new: ({ storage, name }) => succeeds(storage, ["new", `game-${name}`]),
  async try({ storage, name }) {
    const child = launch(storage, ["try", `game-${name}`, "--port", "0"], { TMPDIR: storage.folder });
    expect(String(await once(child.stdout, "data"))).toContain("is running at");
    child.kill();
    await once(child, "exit");
  },
  async says({ storage, server }) {
    const terminal = openTerminal(`node ${CLI} says ${server.url}; echo "exit $?"`, storage.folder);
    await terminal.see(/Connected to http.*Who is playing/s);
    terminal.type(KEYS.ctrlC);
    await terminal.see(/exit (0|130)/);
  },
};

/** As the help lists them, with the subcommands of each that has some above. */
async function listCommands(storage, path = []) {
  const [, listing] = (await succeeds(storage, [...path, "--help"])).split("Commands:");
  const all = [];
  for (const [, name] of listing.matchAll(/^ {2}(?!help )(\S+)/gm)) {
    const isGroup = Object.keys(COMMANDS).some((known) => known.startsWith(`${[...path, name].join(" ")} `));
    all.push(...(isGroup ? await listCommands(storage, [...path, name]) : [[...path, name].join(" ")]));
  }
  return all;
}

// Only on SQLite does a command take a lock that the server needs, so MongoDB gets only the long run.
test.runIf(process.platform === "linux" && (process.env.ROUNDS || !process.env.TEST_STORE))(
  "every command does its work beside a busy server, which loses nothing and refuses nobody",
  { timeout: 240_000 * ROUNDS },
  async () => {
    const { storage, start } = workplace();
    expect((await listCommands(storage)).sort()).toEqual(Object.keys(COMMANDS).sort());
    const server = await start({ RATE_LIMIT_SCALE: "1000" });
    const host = await becomeHost(server);
    const unavailable = [];
    async function send(method, path, ...rest) {
      await sleep(REST_MS);
      const reply = await server.send(method, path, ...rest);
      if (reply.status >= 500) unavailable.push(`${method} ${path}`);
      return reply;
    }
    const crowd = await gatherCrowd(() => ({ send }), host, process.env.ROUNDS ? 8 : 3);

    await crowd.playDuring(async () => {
      for (const round of range(ROUNDS))
        for (const run of Object.values(COMMANDS))
          await run({ storage, start, server, host, name: `ann${round}` });
      await vi.waitUntil(() => crowd.count("close") > 0, { timeout: 60_000 });
    });
    expect(unavailable).toEqual([]);
    await expectSound(storage, crowd);
  },
);
