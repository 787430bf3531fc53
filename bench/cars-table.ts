import { chromium, type Page } from "@playwright/test";
import { BRANDS } from "#features/carcool/rules/catalogue.ts";
import { marksFrom } from "#features/carcool/rules/marks.ts";
import { tallyOf } from "#features/carcool/rules/tally.ts";
import { figuresOf, keysOf } from "#features/carcool/server/cars.ts";
import { cars } from "#features/carcool/server/collections.ts";
import { range } from "#kernel/numbers.ts";
import { pick, seededRandom } from "#kernel/random.ts";
import type { Services } from "#platform/services.ts";
import { findTestBrowser } from "../scripts/programs.mjs";
import { type Bench, startPitstop } from "./processes.ts";
import { inRounds, percentile, type Row } from "./report.ts";
import { inBatches, nextId, withServices } from "./store.ts";

const CARS = 10_000;
const SORTS = ["Style", "Handling", "Comfort", "Value", "Daily", "Car"];
const PRESETS = ["Track day", "Family car", "Head turner", "Tight budget"];

function fill({ store }: Services): Promise<void> {
  const random = seededRandom(1);
  return inBatches(store, CARS, (tx, at) => {
    const name = { brand: pick(BRANDS, random), model: `Type ${at}` };
    const tally = tallyOf(
      range(1 + random(4)).map((rater) => ({
        id: "",
        createdAt: 0,
        userId: `${rater}`,
        year: 0,
        marks: marksFrom(() => random(11)),
      })),
    );
    return tx.insert(cars, {
      id: nextId(),
      ...name,
      ...keysOf(name),
      tally,
      ...figuresOf(tally),
      imageIds: [],
      ratedAt: 0,
    });
  });
}

/** From each click to the end of the first frame whose top row is another. */
async function timeClicks(page: Page, names: string[]): Promise<number[]> {
  const times: number[] = [];
  for (const name of names) {
    const time = page.getByRole("button", { name, exact: true }).evaluate(async (button: HTMLElement) => {
      const [before, start] = [document.querySelector("[aria-rowindex='2']")?.textContent, performance.now()];
      button.click();
      do await new Promise(requestAnimationFrame);
      while (document.querySelector("[aria-rowindex='2']")?.textContent === before);
      await new Promise((resolve) => setTimeout(resolve));
      return performance.now() - start;
    });
    times.push(await time);
    // The address follows the weights a moment later.
    await page.waitForTimeout(350);
  }
  return times;
}

export async function measureCarsTable({ own, newStore }: Bench): Promise<Row[]> {
  const executablePath = findTestBrowser();
  if (!executablePath)
    return [{ what: "The table of cars", measured: "nothing, since there is no Chromium on PATH" }];
  const env = newStore();
  await withServices(env, fill);
  const server = await own(startPitstop(env));
  const { browser } = await own(
    chromium.launch({ executablePath }).then((browser) => ({ browser, stop: () => browser.close() })),
  );
  const page = await browser.newPage({ baseURL: server.url, viewport: { width: 1280, height: 800 } });
  await page.request.post("/auth/signup", { data: { username: "reader", password: "correct horse" } });

  const loads = await inRounds(async () => {
    await server.longestStall();
    const start = performance.now();
    await page.goto("/cartable");
    await page.locator(`[aria-rowcount='${CARS + 1}']`).waitFor();
    const ms = performance.now() - start;
    const lines = (await (await page.request.get("/api/cars/table.csv")).text()).trim().split("\n");
    if (lines.length !== CARS + 1) throw new Error(`The file has ${lines.length} lines.`);
    return { ms, stall: await server.longestStall() };
  });
  const row = (what: string, times: number[], most?: number): Row => ({
    what,
    measured: `median ${Math.round(percentile(times, 0.5))} ms, worst ${Math.round(Math.max(...times))} ms`,
    target: most
      ? { words: `a median of at most ${most} ms`, isMet: percentile(times, 0.5) <= most }
      : undefined,
  });
  return [
    row("Sorting 10,000 cars", (await inRounds(() => timeClicks(page, SORTS))).flat(), 100),
    row("Ranking them by other weights", (await inRounds(() => timeClicks(page, PRESETS))).flat(), 100),
    row(
      "Opening the table",
      loads.map(({ ms }) => ms),
    ),
    row(
      "The server's longest stall, serving it and its file",
      loads.map(({ stall }) => stall),
      50,
    ),
  ];
}
