import { execFile } from "node:child_process";
import { once } from "node:events";
import { cpSync, existsSync, mkdirSync, readdirSync, rmdirSync, symlinkSync, unlinkSync } from "node:fs";
import { join } from "node:path";
import { promisify } from "node:util";
import { expect, onTestFinished } from "vitest";
import { guessingBot } from "#app/cli/try/trial.ts";
import { playMatch } from "#play/plugins/game.ts";
import { ROOT } from "./support/checkout.ts";
import { testOnce } from "./support/once.ts";
import { rulesWith, tutorialFiles, writeFiles } from "./support/plugins.ts";
import { launch, pitstop } from "./support/process.ts";
import { oneLine, workplace } from "./support/workplace.ts";

/** Gives a function that waits for the page's next news that `isWanted`. */
async function followNews(url) {
  const reader = (await fetch(`${url}/news`)).body.pipeThrough(new TextDecoderStream()).getReader();
  return async (isWanted) => {
    for (;;) {
      const lines = (await reader.read()).value.trim().split("\n\n");
      const news = lines.map((line) => JSON.parse(line.replace("data: ", ""))).find(isWanted);
      if (news) return news;
    }
  };
}

testOnce(
  "new writes a game whose tests pass, and try plays it, starts again on a save, and keeps nothing",
  async () => {
    const { storage } = workplace();
    const folder = join(storage.folder, "my-game");
    // Some package managers set NODE_PATH, where an import does not look.
    const env = { NODE_PATH: join(storage.folder, "global") };
    mkdirSync(env.NODE_PATH);
    symlinkSync(ROOT, join(env.NODE_PATH, "pitstop-arcade"), "junction");
    expect(await pitstop(storage, ["new", "my-game"], { env })).toMatchObject({ code: 0, stderr: "" });
    expect(await pitstop(storage, ["new", "my-game"])).toMatchObject(oneLine("exists already"));
    unlinkSync(join(env.NODE_PATH, "pitstop-arcade"));
    rmdirSync(env.NODE_PATH);
    cpSync(join(ROOT, "examples/honeycomb"), join(folder, "honeycomb"), { recursive: true });
    writeFiles(join(folder, "tutorial"), tutorialFiles());
    const tests = ["rules.test.js", "honeycomb/rules.test.js", "tutorial/rules.test.js"].map(
      (file) => `await import("./${file}");`,
    );
    const { stdout } = await promisify(execFile)(
      process.execPath,
      ["--input-type=module", "-e", tests.join("")],
      { cwd: folder },
    );
    expect(stdout).toMatch(/pass 6\n/);

    const child = launch(storage, ["try", "my-game", "--port", "0"], { TMPDIR: storage.folder });
    onTestFinished(() => child.kill("SIGKILL"));
    const url = String(await once(child.stdout, "data")).match(/My game is running at (http:\S+)/)[1];
    const until = await followNews(url);
    const { viewers } = await until(({ viewers }) => viewers);
    const ask = (at, path, method = "GET") =>
      fetch(`http://127.0.0.1:${viewers[at].port}${path}`, { method });
    const party = await (await ask(1, viewers[1].path.replace("/party/", "/api/parties/"))).json();
    expect([party.players.length, party.playlist[0].format]).toEqual([6, "my-game"]);
    const users = await Promise.all(
      [0, 1, 2, 3].map(async (at) => (await (await ask(at, "/auth/resume", "POST")).json()).user?.id),
    );
    expect([users[0], new Set(users).size]).toEqual([undefined, 4]);

    writeFiles(folder, {
      "title.js": "\nexport default 1 +;",
      "rules.js": `import title from "./title.js";${tutorialFiles()["rules.js"].replace(/title: "Low.*/, "title,")}`,
    });
    expect((await until(({ faults }) => faults.length > 0)).faults[0]).toContain("title.js, line 2,");
    writeFiles(folder, { "title.js": `setInterval(() => {}, 1000); export default "Renamed";` });
    expect((await until(({ title, viewers }) => title === "Renamed" && viewers)).faults).toEqual([]);

    child.kill("SIGINT");
    expect((await once(child, "exit"))[0]).toBe(0);
    expect([readdirSync(storage.folder), existsSync(storage.env.DATA_DIR)]).toEqual([["my-game"], false]);
  },
);

testOnce("for a game without a bot, the bots of try find a value that an action takes", async () => {
  const { default: game } = await import(`data:text/javascript,${encodeURIComponent(rulesWith())}`);
  for (const type of ["number", "string", "boolean"]) {
    const actions = { pick: ({ value, refuse }) => (typeof value === type ? value : refuse("No.")) };
    const phases = { ...game.phases, pick: { ...game.phases.pick, actions } };
    const match = playMatch({ ...game, phases, bot: guessingBot({ phases }) });
    match.playBots();
    expect(match.phase, type).toBe("reveal");
  }
});
