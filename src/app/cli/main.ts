#!/usr/bin/env node
import { Command } from "commander";
import { Refusal } from "#platform/http/refusal.ts";
import { StartError } from "#platform/start-error.ts";
import { StoreUnavailable } from "#platform/store/errors.ts";
import { version } from "../package.ts";
import { serveCommand } from "./serve.ts";
import { userCommand } from "./user.ts";

const program = new Command("pitstop")
  .description("A self-hosted arcade. Settings come from the environment or .env; see .env.sample.")
  .version(version)
  .addCommand(serveCommand())
  .addCommand(userCommand());

try {
  await program.parseAsync();
} catch (error) {
  if (!(error instanceof StartError || error instanceof Refusal || error instanceof StoreUnavailable))
    throw error;
  console.error(`pitstop: ${error.message}`);
  process.exitCode = 1;
}
