import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { range } from "#kernel/numbers.ts";
import { type Bench, measureCommand, startPitstop } from "../processes.ts";
import type { Stores } from "./stores.ts";
import { expecting, record, type Timings } from "./timings.ts";

/** Those that the help lists, with their subcommands. */
function listCommands(env: { DATA_DIR: string }, parent: string[] = []): string[] {
  const [, section = ""] = measureCommand(env, [...parent, "--help"]).output.split("Commands:");
  const names = [...section.matchAll(/^ {2}(?!help)([\w-]+)( \S)?/gm)];
  if (names.length === 0) return [parent.join(" ")];
  // One that takes arguments or options has no subcommands.
  return names.flatMap(([, name = "", more]) =>
    more ? [[...parent, name].join(" ")] : listCommands(env, [...parent, name]),
  );
}

let listed: string[] | undefined;

/** Each runs once, as a process, with its start. A command that is not named here runs with no arguments. */
export async function timeCommands(bench: Bench, newStore: Stores): Promise<Timings> {
  const env = newStore();
  const [backup, deals] = [join(bench.newStore().DATA_DIR, "backup"), join(env.DATA_DIR, "deals")];
  writeFileSync(deals, JSON.stringify(range(20).map((at) => ({ variant: "freecell", deal: 500_001 + at }))));
  const uses: Record<string, { args?: string[]; input?: string; isForEmptyStore?: true }> = {
    "user add": { args: ["newcomer", "--password-stdin"], input: "correct horse" },
    "user role": { args: ["newcomer", "moderator"] },
    "user reset-link": { args: ["newcomer"] },
    backup: { args: [backup] },
    restore: { args: [backup], isForEmptyStore: true },
    demo: { isForEmptyStore: true },
    solve: { args: [deals] },
    new: { args: ["my-game"] },
  };
  listed ??= listCommands(env);
  const timings = expecting(listed.map((name) => `pitstop ${name}`));
  timings.expected.set("pitstop says", "it needs a terminal and a player");
  timings.expected.set("pitstop try", "it serves until it is stopped");

  let from = performance.now();
  const server = await startPitstop(env);
  const wall = performance.now() - from;
  record(timings, "pitstop serve", { wall, cpu: (await server.cpu()) / 1000, note: "until it listens" });
  await server.stop();

  for (const name of listed.filter((each) => !["serve", "says", "try"].includes(each))) {
    const { args = [], input, isForEmptyStore } = uses[name] ?? {};
    from = performance.now();
    const { cpu, failure } = measureCommand(
      isForEmptyStore ? bench.newStore() : env,
      [...name.split(" "), ...args],
      input,
    );
    // The filled games are copies, whose books do not add up. The check has still read them all.
    if (failure === undefined || failure.startsWith("Mismatches"))
      record(timings, `pitstop ${name}`, { cpu: cpu / 1000, wall: performance.now() - from });
    else timings.expected.set(`pitstop ${name}`, failure);
  }
  return timings;
}
