import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { layOut, parseDeal } from "#features/solitaire/rules/klondike/deal.ts";
import { DEAD_DEAL, EASY_DEAL } from "./support/deals.ts";
import { playsToAWin } from "./support/klondike.ts";
import { CLI, pitstop } from "./support/process.ts";
import { openTerminal } from "./support/terminal.ts";
import { workplace } from "./support/workplace.ts";

const easy = JSON.stringify({ id: "easy", draw: 3, ...EASY_DEAL });
const dead = JSON.stringify({ draw: "1", ...DEAD_DEAL });

async function solve(content, ...flags) {
  const { storage } = workplace();
  writeFileSync(join(storage.folder, "deals.jsonl"), content);
  const result = await pitstop(storage, ["solve", "deals.jsonl", ...flags]);
  return { ...result, storage, results: result.stdout.split("\n").filter(Boolean).map(JSON.parse) };
}

test("it solves in order, through a BOM, CRLF and blank lines", async () => {
  const { results, code, stderr } = await solve(`\ufeff${easy}\r\n\r\n  \r\n${dead}`, "--ms", "500");
  expect([code, stderr]).toEqual([0, ""]);
  expect(results).toMatchObject([
    { id: "easy", winnable: true, ms: expect.any(Number) },
    { id: 4, winnable: false, moves: [] },
  ]);
  expect(playsToAWin(layOut(parseDeal(EASY_DEAL).value, 3), results[0].moves)).toBe(true);
});

test("it names the line and the cause of each bad deal, and solves the others", async () => {
  const lines = [easy.replace("AD", "AC"), "", "{oops", easy.replace('"draw":3', '"draw":2'), "[]", dead];
  const { results, code, stderr } = await solve(lines.join("\n"));
  expect([code, results.length]).toEqual([1, 1]);
  expect(stderr).toMatch(
    /line 1: AC is in the deal twice.*line 3: .*JSON.*line 4: draw must be one of 1, 3.*line 5: /s,
  );
  expect((await solve("\n")).stderr).toMatch(/no deal/);
  expect((await solve(easy, "--ms", "soon")).stderr).toMatch(/ms must be a number/);
});

test("it takes one array, with FreeCell's numbered deals, and proves that 11982 cannot be won", async () => {
  const freecell = (deal) => ({ variant: "FreeCell", deal });
  const deals = [{ id: "first", ...freecell(1) }, freecell("11982"), freecell(0), JSON.parse(easy)];
  const { results, code, stderr } = await solve(JSON.stringify(deals, null, 2), "--ms", "60000");
  expect(results.map(({ id, winnable }) => [id, winnable])).toEqual([
    ["first", true],
    [2, false],
    ["easy", true],
  ]);
  expect(results[0].moves.filter(({ dst }) => dst.startsWith("stack"))).toHaveLength(52);
  expect([code, stderr]).toEqual([1, expect.stringMatching(/deal 3: .*a number from 1/)]);
  expect((await solve("[]")).stderr).toMatch(/it is empty/);
});

test.runIf(process.platform === "linux")("it shows its progress on a terminal", async () => {
  const { storage } = await solve(`${easy}\n${dead}\n`);
  const terminal = openTerminal(`node ${CLI} solve deals.jsonl > out.jsonl; echo done`, storage.folder);
  expect(await terminal.see(/done/)).not.toContain("Solving");
  expect(terminal.output()).toContain("Solving deal 2 of 2");
});
