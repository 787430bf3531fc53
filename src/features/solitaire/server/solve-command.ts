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

const CHUNK = { bytes: 256 * 1024, ms: 20 };
const END = Buffer.from("]}\n");

// A move's JSON is made of ready pieces, since `JSON.stringify` would take half as long as solving a FreeCell deal.
const FIRST_CARDS = DECK.map((face) => Buffer.from(`{"cards":[${JSON.stringify(face)}`));
const NEXT_CARDS = DECK.map((face) => Buffer.from(`,${JSON.stringify(face)}`));
const NO_CARDS = Buffer.from('{"cards":[');
const WAYS = new Map(
  ALL_PLACES.map((src) => [
    src,
    new Map(ALL_PLACES.map((dst) => [dst, Buffer.from(`],"src":"${src}","dst":"${dst}"},`)])),
  ]),
);

/** Lines of JSON, which leave together while they come quickly. */
class Output {
  private bytes = Buffer.allocUnsafe(CHUNK.bytes);
  private length = 0;
  private flushedAt = performance.now();

  private add(piece: Buffer): void {
    const end = this.length + piece.length;
    if (end > this.bytes.length) this.bytes = Buffer.concat([this.bytes], 2 * end);
    this.bytes.set(piece, this.length);
    this.length = end;
  }

  addLine(fields: object, moves: readonly Move[]): void {
    this.add(Buffer.from(`${JSON.stringify(fields).slice(0, -1)},"moves":[`));
    for (const { cards, src, dst } of moves) {
      let pieces = FIRST_CARDS;
      for (const card of cards) {
        this.add(must(pieces[deckIndex(card)]));
        pieces = NEXT_CARDS;
      }
      if (cards.length === 0) this.add(NO_CARDS);
      this.add(must(WAYS.get(src)?.get(dst)));
    }
    // The last comma goes.
    if (moves.length > 0) this.length--;
    this.add(END);
  }

  get isDue(): boolean {
    return this.length > CHUNK.bytes / 2 || performance.now() - this.flushedAt > CHUNK.ms;
  }

  /** Waits until the bytes have left, since their place is used again. */
  async flush(): Promise<void> {
    await new Promise((done) => process.stdout.write(this.bytes.subarray(0, this.length), done));
    [this.length, this.flushedAt] = [0, performance.now()];
  }
}

async function solveFile(file: string, flags: unknown): Promise<void> {
  const { ms } = parseInput(options, flags);
  const content = await text(file === "-" ? process.stdin : createReadStream(file)).catch((error: Error) => {
    throw new CommandError(`Cannot read ${file} (${error.message}).`);
  });
  const entries = entriesOf(content);
  if (entries.length === 0) throw new CommandError(`There is no deal in ${file}: it is empty.`);

  const [progress, output] = [showProgress(), new Output()];
  function flush(): Promise<void> {
    progress.clear();
    return output.flush();
  }
  for (const [done, { number, where, read }] of entries.entries()) {
    progress.show(`Solving deal ${done + 1} of ${entries.length}`);
    const deal = read();
    if (deal.ok) {
      const { id, variant, state } = deal.value;
      const { winnable, moves, ms: taken } = solveState({ variant, state, ms });
      output.addLine({ id: id ?? number, winnable, ms: Math.round(taken * 100) / 100 }, moves);
      if (output.isDue) await flush();
    } else {
      await flush();
      console.error(`pitstop: ${where}: ${deal.reason}`);
      process.exitCode = 1;
    }
  }
  await flush();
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
