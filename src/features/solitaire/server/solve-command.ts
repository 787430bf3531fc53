import { once } from "node:events";
import { createReadStream } from "node:fs";
import { text } from "node:stream/consumers";
import { Command } from "commander";
import { z } from "zod";
import { must } from "#kernel/must.ts";
import { parseInput } from "#platform/public/http.ts";
import { CommandError, showProgress } from "#platform/public/server.ts";
import { DECK, deckIndex } from "../rules/cards.ts";
import { ALL_PLACES, type Move } from "../rules/state.ts";
import { solveState } from "../tasks.ts";
import { entriesOf } from "./deal-file.ts";

const options = z.object({ ms: z.coerce.number().positive("--ms must be above 0.") });

const PLACE_NUMBERS = new Map(ALL_PLACES.map((place, at) => [place, at]));
const written = new Array<string | undefined>(DECK.length * ALL_PLACES.length ** 2).fill(undefined);

/** Each move of one card is written once, or a solution would take as long to write as to find. */
function jsonOf(move: Move): string {
  const card = move.cards[0];
  if (!card || move.cards.length > 1) return JSON.stringify(move);
  const way = must(PLACE_NUMBERS.get(move.src)) * ALL_PLACES.length + must(PLACE_NUMBERS.get(move.dst));
  const at = way * DECK.length + deckIndex(card);
  written[at] ??= JSON.stringify(move);
  return written[at];
}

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
      const { id, variant, state } = deal.value;
      const { winnable, moves, ms: taken } = solveState({ variant, state, ms });
      const head = JSON.stringify({
        id: id ?? number,
        winnable,
        ms: Math.round(taken * 100) / 100,
      });
      progress.clear();
      if (!process.stdout.write(`${head.slice(0, -1)},"moves":[${moves.map(jsonOf).join()}]}\n`))
        await once(process.stdout, "drain");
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
