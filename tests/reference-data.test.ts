// Checks against data from other programs. They run when REFERENCE_DATA names the folder that holds it.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { card } from "./support/deals.ts";
import { startSite } from "./support/site.ts";
import { newGame, playAll } from "./support/solitaire.ts";

const folder = process.env.REFERENCE_DATA;

test.runIf(folder)(
  "40 Klondike games that another program solved play to a win",
  { timeout: 300_000 },
  async () => {
    const lines = readFileSync(join(folder, "klondike/solutions.jsonl"), "utf8").trim().split("\n");
    const player = await (await startSite({ RATE_LIMIT_SCALE: "100" })).guest();
    for (const { id, draw, piles, stock, moves } of lines.map((line) => JSON.parse(line))) {
      const url = await newGame(player, draw, { piles, stock });
      const game = await playAll(
        player,
        url,
        moves.map((move, version) => ({ ...move, cards: move.cards.map(card), version })),
      );
      expect(game.status, id).toBe("won");
    }
    expect((await player.get("/v1/stats")).body.won).toBe(40);
  },
);
