import { createReadStream } from "node:fs";
import { text } from "node:stream/consumers";
import { Command } from "commander";
import { z } from "zod";
import { parseInput } from "#platform/public/http.ts";
import { CommandError, showProgress } from "#platform/public/server.ts";
import { solveState } from "../tasks.ts";
import { entriesOf } from "./deal-file.ts";

const options = z.object({ ms: z.coerce.number().positive("--ms must be above 0.") });

async function solveFile(file: string, flags: unknown): Promise<void> {
  const { ms } = parseInput(options, flags);
  const content = await text(file === "-" ? process.stdin : createReadStream(file)).catch((error: Error) => {
    throw new CommandError(`Cannot read ${file} (${error.message}).`);
  });
  const entries = entriesOf(content);
  if (entries.length === 0) throw new CommandError(`There is no deal in ${file}: it is empty.`);

  const progress = showProgress();
  for (const [done, { number, where, read }] of entries.entries()) {
    progress.show(`Solving deal ${done + 1} of ${entries.length}`);
    const deal = read();
    if (deal.ok) {
      const { winnable, moves, ms: taken } = solveState({ ...deal.value, ms });
      const result = { id: deal.value.id ?? number, winnable, ms: Number(taken.toFixed(2)), moves };
      progress.clear();
      await new Promise((written) => process.stdout.write(`${JSON.stringify(result)}\n`, written));
    } else {
      progress.clear();
      console.error(`pitstop: ${where}: ${deal.reason}`);
      process.exitCode = 1;
    }
  }
}

export function solveCommand(): Command {
  return new Command("solve")
    .description("say which Solitaire deals can be won, and how")
    .argument(
      "<file>",
      'JSON lines, or one array, of { id, draw, piles, stock } or { id, variant: "freecell", deal }; - is standard input',
    )
    .option("--ms <ms>", "the time for one deal", "1000")
    .action(solveFile);
}
