// Checks against data from other programs. They run when REFERENCE_DATA names the folder that holds it.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import iconv from "iconv-lite";
import { expect, onTestFinished, test } from "vitest";
import { carKey } from "#features/carcool/rules/names.ts";
import { layOut, parseDeal } from "#features/solitaire/rules/klondike/deal.ts";
import { publishedRatings } from "./support/carcool.ts";
import { card } from "./support/deals.ts";
import { playsToAWin } from "./support/klondike.ts";
import { pitstop } from "./support/process.ts";
import { importSheet, workbookOf } from "./support/sheets.ts";
import { body, startSite } from "./support/site.ts";
import { newGame, playAll } from "./support/solitaire.ts";
import { answerOf, startVpic } from "./support/vpic.ts";
import { workplace } from "./support/workplace.ts";

const folder = process.env.REFERENCE_DATA;
const testOnOneStore = test.runIf(folder && !process.env.TEST_STORE);

testOnOneStore(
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

testOnOneStore("567 published ratings give their printed weekend, daily and total scores", async () => {
  const member = await (await startSite()).signUp("ann");
  const rows = publishedRatings(folder);
  for (const { form, printed } of rows) {
    const { ratings, totalScore } = body(await member.post("/api/newrating", form));
    expect([ratings.weekend.totalweekend, ratings.daily.totaldaily, totalScore], form.title).toEqual(printed);
  }
  expect([rows.length, body(await member.get("/api/user/ratings")).total]).toEqual([567, 567]);
});

test.runIf(folder)("the DougScore sheet imports with its printed totals, however it was saved", async () => {
  const site = await startSite();
  const published = readFileSync(join(folder, "dougscore/dougscore.csv"));
  const rows = published
    .toString()
    .trim()
    .split(/\r?\n/)
    .map((line) => line.replaceAll('"', "").split(","));
  const withComma = (cell, at) =>
    at >= 4 && at < 14 ? cell.replace(/^\d+$/, "$&,0") : cell.replace(/^(\d+)\.(\d+)$/, "$1,$2");
  const saved = (delimiter, write = String) =>
    rows.map((cells) => cells.map(write).join(delimiter)).join("\r\n");
  const files = {
    published,
    german: iconv.encode(saved(";", withComma), "windows-1252"),
    unicode: iconv.encode(saved("\t"), "utf-16"),
    workbook: workbookOf(rows),
  };
  const printed = publishedRatings(folder).map(({ form, printed }) =>
    [carKey(form), form.year, ...printed].join(),
  );
  for (const [name, file] of Object.entries(files)) {
    const member = await site.signUp(name);
    expect(body(await importSheet(member, file)), name).toMatchObject({
      created: 567,
      skipped: 0,
      problems: [],
    });
    const found = [];
    for (let page = 1; page <= 6; page++)
      for (const { car, year, ratings, totalScore } of body(
        await member.get(`/api/user/ratings?size=100&page=${page}`),
      ).items)
        found.push(
          [carKey(car), year, ratings.weekend.totalweekend, ratings.daily.totaldaily, totalScore].join(),
        );
    expect(found.sort(), name).toEqual(printed.toSorted());
  }
});

testOnOneStore("recorded answers of vPIC give their models", async () => {
  const recorded = (name) => JSON.parse(readFileSync(join(folder, `vpic/${name}.json`), "utf8"));
  const honda = recorded("GetModelsForMakeIdYear-honda-2015");
  const hondaCars = {
    ...honda,
    Results: honda.Results.filter(({ Model_Name }, at) => at < 9 || Model_Name === "Crosstour"),
  };
  const vpic = await startVpic(({ make, type }) => {
    if (type === "car")
      return (
        { tesla: recorded("GetModelsForMakeYear-tesla-2020-car"), honda: hondaCars }[make] ?? answerOf([])
      );
    if (type) return answerOf([]);
    return (
      { audi: recorded("GetModelsForMake-audi"), tesla: recorded("GetModelsForMake-tesla"), honda }[make] ??
      recorded("GetMakesForVehicleType-car")
    );
  });
  onTestFinished(vpic.close);
  const member = await (await startSite({ VPIC_URL: vpic.url })).signUp("ann");
  const modelsOf = async (brand) => body(await member.get(`/api/brands/${brand}/models`));
  expect(await modelsOf("Tesla")).toEqual({
    source: "vpic",
    models: ["Model 3", "Model S", "Model X", "Model Y"],
  });
  expect((await modelsOf("audi")).models).toHaveLength(49);
  expect((await modelsOf("HONDA")).models.join()).toBe(
    "Accord,Civic,CR-V,CR-Z,Crosstour,FCX Clarity,Fit,Odyssey,Pilot,Ridgeline",
  );
  expect(await modelsOf("Jaguar")).toMatchObject({ source: "built-in" });
});

testOnOneStore("the solver contradicts none of lonelybot's verdicts, and its wins replay", async () => {
  const file = join(folder, "klondike/deals.jsonl");
  const parse = (text) => text.trim().split("\n").map(JSON.parse);
  const deals = parse(readFileSync(file, "utf8"));
  const results = parse((await pitstop(workplace().storage, ["solve", file])).stdout);
  expect(results.map(({ id }) => id)).toEqual(deals.map(({ id }) => id));
  for (const [at, { id, winnable, moves }] of results.entries()) {
    const deal = deals[at];
    if (winnable !== null && deal.winnable !== null) expect(winnable, id).toBe(deal.winnable);
    expect(playsToAWin(layOut(parseDeal(deal).value, deal.draw), moves), id).toBe(winnable === true);
  }
  expect(results.filter(({ winnable }) => winnable === false).length).toBeGreaterThan(100);
});
