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

const [FIRST, NEXT, COMMA] = [Buffer.from('{"cards":['), Buffer.from(',{"cards":['), Buffer.from(",")];
const END = Buffer.from("]}\n");
const FACES = DECK.map((face) => Buffer.from(JSON.stringify(face)));
const WAYS = new Map(
  ALL_PLACES.map((src) => [
    src,
    new Map(ALL_PLACES.map((dst) => [dst, Buffer.from(`],"src":"${src}","dst":"${dst}"}`)])),
  ]),
);

/** A line of JSON. Its moves are made of ready pieces, since `JSON.stringify` takes half as long as solving a FreeCell deal. */
function lineOf(fields: object, moves: readonly Move[]): Buffer {
  const pieces = [Buffer.from(`${JSON.stringify(fields).slice(0, -1)},"moves":[`)];
  for (const { cards, src, dst } of moves) {
    const first = pieces.push(pieces.length === 1 ? FIRST : NEXT);
    for (const card of cards) {
      if (pieces.length > first) pieces.push(COMMA);
      pieces.push(must(FACES[deckIndex(card)]));
    }
    pieces.push(must(WAYS.get(src)?.get(dst)));
  }
  pieces.push(END);
  return Buffer.concat(pieces);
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
      const line = lineOf({ id: id ?? number, winnable, ms: Math.round(taken * 100) / 100 }, moves);
      progress.clear();
      if (!process.stdout.write(line)) await once(process.stdout, "drain");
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
