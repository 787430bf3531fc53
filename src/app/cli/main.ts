#!/usr/bin/env node
import { Command } from "commander";
import { CommandError } from "#platform/command-line.ts";
import { Refusal } from "#platform/http/refusal.ts";
import { version } from "#platform/package.ts";
import { StoreUnavailable } from "#platform/store/errors.ts";

/** Loading the site takes half a second, which a command that needs none of it should not pay. */
const COMMANDS: Record<string, () => Promise<Command>> = {
  serve: async () => (await import("./serve.ts")).serveCommand(),
  user: async () => (await import("./user.ts")).userCommand(),
  backup: async () => (await import("./backup.ts")).backupCommand(),
  restore: async () => (await import("./backup.ts")).restoreCommand(),
  check: async () => (await import("./check.ts")).checkCommand(),
  demo: async () => (await import("./demo.ts")).demoCommand(),
  new: async () => (await import("./new.ts")).newCommand(),
  try: async () => (await import("./try/command.ts")).tryCommand(),
  solve: async () => (await import("#features/solitaire/server/solve-command.ts")).solveCommand(),
  says: async () => (await import("#features/socket-says/server/says-command.ts")).saysCommand(),
};

const program = new Command("pitstop")
  .description("A self-hosted arcade. Settings come from the environment or .env; see .env.sample.")
  .version(version);
const all = Object.entries(COMMANDS);
const named = all.filter(([name]) => name === process.argv[2]);
for (const [, load] of named.length > 0 ? named : all) program.addCommand(await load());

// A reader such as `head` may leave early.
process.stdout.on("error", (error) => process.exit(error.code === "EPIPE" ? 0 : 1));

try {
  await program.parseAsync();
} catch (error) {
  if (!(error instanceof CommandError || error instanceof Refusal || error instanceof StoreUnavailable))
    throw error;
  console.error(`pitstop: ${error.message}`);
  process.exitCode = 1;
}

// A timer or a connection that a plug-in left open would keep the process alive for ever.
if (["serve", "try"].includes(process.argv[2] ?? "")) setTimeout(() => process.exit(), 1000).unref();
