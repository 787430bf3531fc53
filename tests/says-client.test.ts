import { mkdtempSync, readdirSync, renameSync, rmSync, statSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { once } from "es-toolkit";
import { describe, expect, onTestFinished, test } from "vitest";
import { TIME_LIMIT_MS } from "#features/socket-says/terminal/connection.ts";
import { members, passTime } from "./support/events.ts";
import { MARKUP } from "./support/hostile.ts";
import { CLI, pitstop } from "./support/process.ts";
import { proxyWithoutWebSockets } from "./support/proxies.ts";
import { holdParty, signedUp } from "./support/says.ts";
import { body, PASSWORD, startSite } from "./support/site.ts";
import { openSocket } from "./support/sockets.ts";
import { KEYS, openTerminal } from "./support/terminal.ts";
import { workplace } from "./support/workplace.ts";

const { enter, down } = KEYS;

const SKIPPING_CLOCK = new URL("support/skipping-clock.mjs", import.meta.url).href;

/** `skip` moves the client's own clock, so that nothing waits for real. */
async function download(reach = (url, _skip) => url) {
  const site = await startSite();
  const folder = mkdtempSync(join(tmpdir(), "says-"));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  const clock = { NODE_OPTIONS: `--import=${SKIPPING_CLOCK}`, SKIPPED_FILE: join(folder, ".skipped") };
  let skipped = 0;
  function skip(ms) {
    skipped += ms;
    writeFileSync(`${clock.SKIPPED_FILE}.new`, String(skipped));
    renameSync(`${clock.SKIPPED_FILE}.new`, clock.SKIPPED_FILE);
  }
  skip(0);
  const url = await reach(await site.listen(), skip);
  writeFileSync(join(folder, "socket-says.mjs"), await (await fetch(`${url}/socket-says.mjs`)).text());
  const run = (env) =>
    openTerminal('node socket-says.mjs; echo "exit $?"; stty -a', folder, { ...clock, ...env });
  return { site, url, folder, run, skip };
}

/** Each step is what to wait for, and what to type then. */
async function walk(terminal, ...steps) {
  for (const [pattern, keys] of steps) {
    await terminal.see(pattern);
    terminal.type(keys);
  }
}

function signUp(terminal, remember) {
  return walk(
    terminal,
    [/Connected to http.*Who is playing/s, down + enter],
    [/Username/, `ann${enter}`],
    [/Password \(/, `short${enter}`],
    [/too short/, "\x7f".repeat(5) + PASSWORD + enter],
    [/Password again/, PASSWORD + enter],
    [/Remember me/, remember + enter],
    [/\w{5}(-\w{5}){3}/, enter],
  );
}

describe.runIf(process.platform === "linux")("the downloaded client, alone in a folder", () => {
  test.for(["refuses", "ignores"])("polls on a network that %s WebSockets", async (manner) => {
    const { site, run } = await download(async (url, skip) => {
      const skipTheWait = once(() => skip(TIME_LIMIT_MS));
      return `http://${await proxyWithoutWebSockets(new URL(url).port, manner, skipTheWait)}`;
    });
    await signUp(run(), "n");
    expect((await site.logIn("ann")).user.username).toBe("ann");
  });

  test("goes through sign-up, arrow keys, a restart of the server, a loss, the scores and Ctrl-C", async () => {
    const { site, url, folder, run, skip } = await download();
    const terminal = run();
    await signUp(terminal, "y");
    await walk(
      terminal,
      [/Logged in as ann/, enter],
      [/Which symbols/, down.repeat(3) + enter],
      [/How far/, enter],
      [/Press Enter to start/, enter],
    );

    async function watch(round) {
      const shown = await terminal.see(new RegExp(`Round ${round}.*(UP|DOWN|LEFT|RIGHT).* \\d s`, "s"));
      terminal.type(`uuu${enter}`);
      // The sequence also goes by the client's own clock.
      skip(1500 + 400 * round);
      await terminal.see(/ 0 s/);
      site.clock.advance(1500 + 400 * round);
      await terminal.see(new RegExp(`Your turn.*0 of ${round}`, "s"));
      expect(terminal.everything()).not.toMatch(/\b(UP|DOWN|LEFT|RIGHT)\b/);
      return shown.match(/UP|DOWN|LEFT|RIGHT/g).map((word) => word.toLowerCase());
    }
    terminal.type(KEYS[(await watch(1))[0]]);
    const second = await watch(2);
    terminal.type(`upp${enter}`);
    await terminal.see(/"upp" is not one of the symbols/);
    await site.restart();
    await terminal.see(/Reconnecting/);
    await site.listen(Number(new URL(url).port));
    await terminal.see(/Round 2 +arrows/);
    terminal.type(`\x7f\x7f\x7f${second.join(", ")}${enter}`);
    const [one, two, three] = await watch(3);
    terminal.type(KEYS[one] + KEYS[two] + KEYS[three === "up" ? "down" : "up"]);

    await walk(
      terminal,
      [/G A M E {3}O V E R.*Score: 2 rounds +Your best: 2 rounds.*Press Enter/s, enter],
      [/What now/, enter],
      [/Which symbols.*quick.*Back/s, down + down + enter],
      [/\? What now\?\s+❯/, down + down + enter],
      [/Which symbols/, enter],
      [/> +1 +ann +2 +Solo.*Your rank: 1/s, KEYS.ctrlC],
    );
    expect(await terminal.see(/exit 130.*icanon/s)).not.toMatch(/-icanon|-echo\b/);
    expect(terminal.output()).not.toContain(PASSWORD);
    expect(terminal.output().lastIndexOf("\x1b[?25h")).toBeGreaterThan(
      terminal.output().lastIndexOf("\x1b[?25l"),
    );

    const config = join(folder, ".config/pitstop");
    expect(statSync(join(config, readdirSync(config)[0])).mode & 0o777).toBe(0o600);
    site.clock.advance(24 * 3_600_000);
    await walk(
      run(),
      [/Logged in as ann/, down.repeat(4) + enter],
      [/You are logged out.*Who is playing/s, KEYS.ctrlC],
      [/exit 130/, ""],
    );
    expect(readdirSync(config)).toEqual([]);
  });

  test("duels without colour, shows 31 names at once, and gives up on Ctrl-C", async () => {
    const { site, url, run } = await download();
    const terminal = run({ NO_COLOR: "1" });
    const bob = await signedUp(url, "bob");
    await signUp(terminal, "n");
    await walk(
      terminal,
      [/What now/, down + enter],
      [/Create a duel/, enter],
      [/Which symbols/, down + enter],
      [/How far/, enter],
      [/Press Enter to start/, enter],
    );
    const [code] = (await terminal.see(/this code:\s+\w( \w){4}.*calls it off/s)).match(/\b\w( \w){4}\b/);
    await bob.send("duel:join", { code });
    await terminal.see(/bob is ready/);
    site.clock.advance(3000);
    for (let count = 1; count < 31; count++) {
      const { round, sequence, showMs } = await bob.hear("round");
      site.clock.advance(showMs);
      await bob.send("game:answer", { round, text: sequence.join() });
      await terminal.see(new RegExp(`bob has answered.*Your turn: ${round} `, "s"));
      terminal.type(sequence.map((symbol) => symbol[0]).join("") + enter);
    }
    const shown = await terminal.see(/Round 31.*Correct.* \d+ s/s);
    expect(
      shown
        .match(/CYAN|MAGENTA|ORANGE|PURPLE|WHITE/g)
        .join()
        .toLowerCase(),
    ).toBe((await bob.hear("round")).sequence.join());
    expect(terminal.output()).not.toMatch(/\[(3|4|9)\d(;[\d;]+)?m/);
    terminal.type(KEYS.ctrlC);
    expect(await bob.hear("game:over")).toMatchObject({ outcome: "won", score: 30 });
  });

  test("joins a party without an account, plays its round after a restart, and shows the table", async () => {
    const { site, url, run } = await download();
    const [host] = await members(site, "host");
    const party = await holdParty(site, host);
    const terminal = run();
    await walk(
      terminal,
      [/Who is playing/, down + down + enter],
      [/party's code/, party.code.toLowerCase() + enter],
      [/Nickname/, `Zed${enter}`],
      [/Waiting for host.*> +1 +Zed +0/s, ""],
    );
    await site.restart();
    await terminal.see(/Reconnecting/);
    await site.listen(Number(new URL(url).port));
    await party.startRound("socket-says", { set: "arrows" });
    await terminal.see(/1 still in.*Get ready/s);
    site.clock.advance(3000);
    const [, arrow] = (await terminal.see(/Round 1.*(UP|DOWN|LEFT|RIGHT)/s)).match(/(UP|DOWN|LEFT|RIGHT)/);
    site.clock.advance(1900);
    await terminal.see(/Your turn/);
    body(await host.post(`/api/matches/${party.id}-1/pause`));
    await terminal.see(/The host has paused/);
    body(await host.post(`/api/matches/${party.id}-1/resume`));
    await walk(terminal, [/Your turn/, KEYS[arrow.toLowerCase()]], [/Waiting for the result.* [12] s/s, ""]);
    site.clock.advance(1200);
    await terminal.see(/Round 2/);
    for (const ms of [2300, 10_000]) await passTime(site, ms);
    await terminal.see(/Score: 1 round.*Enter for the table/s);
    for (const ms of [3500, 5000]) await passTime(site, ms);
    terminal.type(enter);
    await terminal.see(/Round 1 is over.*> +1 +Zed +[1-9]/s);

    await party.startRound("chase");
    expect(await terminal.see(/Round 2 is .*needs a browser/)).toContain(party.joinUrl);
    await host.post(`${party.path}/end`);
    await walk(
      terminal,
      [/You came 1st of 1/, enter],
      [/Create an account, and keep your results/, KEYS.ctrlC],
    );
  });

  test("says when the server stays away in a game, and lets the player leave", async () => {
    const { site, run, skip } = await download();
    const terminal = run();
    await signUp(terminal, "y");
    await walk(
      terminal,
      [/Logged in as ann/, enter],
      [/Which symbols/, enter],
      [/How far/, enter],
      [/Press Enter to start/, enter],
      [/Round 1/, ""],
    );
    await site.server.api.close();
    skip(1900);
    await terminal.see(/The server is away/);
    terminal.type("\x1b");
    expect(await terminal.see(/exit 0.*icanon/s)).not.toMatch(/-icanon/);
  });

  test("says in one line that no server answers", async () => {
    const { site, url, folder } = await download();
    await site.server.api.close();
    const text = await openTerminal(
      `node ${CLI} says ${url.slice(7)}/socket-says; echo "exit $?"`,
      folder,
    ).see(/exit 1/);
    expect(text.trim()).toMatch(
      /^socket-says: No Socket Says server answers at http:\/\/127\.0\.0\.1:\d+\.\s+exit 1$/,
    );
  });
});

test("the client says in one line that it needs a terminal", async () => {
  expect(await pitstop(workplace().storage, ["says"])).toMatchObject({
    code: 1,
    stderr: expect.stringMatching(/^.*needs a terminal.*\n$/),
  });
});

test("markup, escapes and line breaks stay text in a terminal's log", async () => {
  const { storage } = workplace();
  const terminal = openTerminal(`node ${CLI} serve`, storage.folder, {
    ...storage.env,
    HOST: "127.0.0.1",
    PORT: "0",
    LOG_LEVEL: "debug",
    TRUST_PROXY: "true",
  });
  const [, url] = (await terminal.see(/running at \S+/)).match(/running at (\S+)/);
  const socket = await openSocket(`${url}/socket-says`, { extraHeaders: { "x-forwarded-for": "\x9b5m" } });
  await socket.emitWithAck("signup", { username: "ann", name: MARKUP, password: PASSWORD });
  await fetch(`${url}/${encodeURIComponent(MARKUP)}`);
  await terminal.see(/404/);
  terminal.type(KEYS.ctrlC);
  for (const danger of ["\x9b", "\x1b[5m", "\u202e"]) expect(terminal.output()).not.toContain(danger);
});

test("the log tells of connections, logins, games and results, and holds no secret", async () => {
  const server = await workplace().start();
  const ann = await signedUp(server.url, "ann");
  await ann.send("game:start", { set: "classic" });
  await ann.send("game:quit");
  await server.stop();
  expect(server.output()).toMatch(/connected.*logged in.*game started.*game over/s);
  for (const secret of [PASSWORD, ann.token, ann.deviceToken, ann.recoveryCode])
    expect(server.output()).not.toContain(secret);
});
