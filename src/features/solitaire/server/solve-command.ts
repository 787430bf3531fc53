import { createReadStream } from "node:fs";
import { text } from "node:stream/consumers";
import { Command } from "commander";
import { z } from "zod";
import { ok, type Result, refuse } from "#kernel/result.ts";
import { parseInput, Refusal } from "#platform/public/http.ts";
import { CommandError, showProgress } from "#platform/public/server.ts";
import { drawInput, suppliedDeal } from "../contract.ts";
import { layOut, parseDeal } from "../rules/klondike/deal.ts";
import { encodeState } from "../rules/klondike/encoding.ts";
import { solveState } from "../tasks.ts";

const dealLine = suppliedDeal.extend({ id: z.union([z.string(), z.number()]).nullish(), draw: drawInput });
const options = z.object({ ms: z.coerce.number().positive("--ms must be above 0.") });

export function readDealLine(line: string): Result<{ id?: string | number | null; state: string }, string> {
  if (!line.startsWith("{"))
    return refuse("It is not a JSON object. The file must be UTF-8, with one deal a line.");
  try {
    const { id, draw, ...written } = parseInput(dealLine, JSON.parse(line));
    const deal = parseDeal(written);
    return deal.ok ? ok({ id, state: encodeState(layOut(deal.value, draw)) }) : deal;
  } catch (error) {
    return refuse(error instanceof Refusal ? error.message : "It is not valid JSON.");
  }
}

async function solveFile(file: string, flags: unknown): Promise<void> {
  const { ms } = parseInput(options, flags);
  const content = await text(file === "-" ? process.stdin : createReadStream(file)).catch((error: Error) => {
    throw new CommandError(`Cannot read ${file} (${error.message}).`);
  });
  const lines = content
    .split(/\r\n|\r|\n/)
    .map((line, index) => ({ line: line.trim(), number: index + 1 }))
    .filter(({ line }) => line);
  if (lines.length === 0) throw new CommandError(`There is no deal in ${file}.`);

  const progress = showProgress();
  for (const [done, { line, number }] of lines.entries()) {
    progress.show(`Solving deal ${done + 1} of ${lines.length}`);
    const deal = readDealLine(line);
    if (deal.ok) {
      const { winnable, moves, ms: taken } = solveState({ state: deal.value.state, ms });
      const result = { id: deal.value.id ?? number, winnable, ms: Number(taken.toFixed(2)), moves };
      progress.clear();
      await new Promise((written) => process.stdout.write(`${JSON.stringify(result)}\n`, written));
    } else {
      progress.clear();
      console.error(`pitstop: line ${number}: ${deal.reason}`);
      process.exitCode = 1;
    }
  }
}

export function solveCommand(): Command {
  return new Command("solve")
    .description("say which Klondike deals can be won, and how")
    .argument("<file>", "a JSON line for each deal: { id, draw, piles, stock }; - is standard input")
    .option("--ms <ms>", "the time for one deal", "1000")
    .action(solveFile);
}
