#!/usr/bin/env node
import { Command } from "commander";
import { CommandError } from "#platform/command-line.ts";
import { Refusal } from "#platform/http/refusal.ts";
import { version } from "#platform/package.ts";
import { StoreUnavailable } from "#platform/store/errors.ts";
import { allFeatures } from "../parts.ts";
import { backupCommand, restoreCommand } from "./backup.ts";
import { checkCommand } from "./check.ts";
import { demoCommand } from "./demo.ts";
import { serveCommand } from "./serve.ts";
import { userCommand } from "./user.ts";

const program = new Command("pitstop")
  .description("A self-hosted arcade. Settings come from the environment or .env; see .env.sample.")
  .version(version)
  .addCommand(serveCommand())
  .addCommand(userCommand())
  .addCommand(backupCommand())
  .addCommand(restoreCommand())
  .addCommand(checkCommand())
  .addCommand(demoCommand());
for (const command of allFeatures.flatMap((feature) => feature.commands?.() ?? []))
  program.addCommand(command);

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
