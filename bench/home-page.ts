import { gzipSync } from "node:zlib";
import { chromium } from "@playwright/test";
import { sum } from "#kernel/numbers.ts";
import { findTestBrowser } from "../scripts/programs.mjs";
import { type Bench, startPitstop } from "./processes.ts";
import type { Row } from "./report.ts";

async function gzippedKilobytes(urls: string[]): Promise<number> {
  const sizes = await Promise.all(
    urls.map(async (url) => gzipSync(await (await fetch(url)).arrayBuffer()).length),
  );
  return Math.round(sum(sizes) / 1000);
}

/** Every script that the page does not name itself is held back until the tiles show, which proves it unneeded. */
export async function measureHomePage({ own, newStore }: Bench): Promise<Row[]> {
  const what = "The home page, on a first visit";
  const executablePath = findTestBrowser();
  if (!executablePath) return [{ what, measured: "nothing, since there is no Chromium on PATH" }];
  const { url } = await own(startPitstop(newStore()));
  const html = await (await fetch(url, { headers: { accept: "text/html" } })).text();
  const { browser } = await own(
    chromium.launch({ executablePath }).then((browser) => ({ browser, stop: () => browser.close() })),
  );
  const page = await browser.newPage();
  const shown = page.getByRole("link", { name: "Play Solitaire" }).waitFor();
  const [first, all]: [string[], string[]] = [[], []];
  await page.route("**/*.js", async (route) => {
    const script = route.request().url();
    all.push(script);
    if (html.includes(new URL(script).pathname)) first.push(script);
    else await shown;
    await route.continue();
  });
  await page.goto(url, { waitUntil: "networkidle" });
  await shown;
  // On a busy machine the network can fall idle before the sections have asked for their scripts.
  await page.getByText("Start a streak").waitFor();
  const [needed, whole] = [await gzippedKilobytes(first), await gzippedKilobytes(all)];
  return [
    {
      what,
      measured: `${needed} KB of gzipped script before it shows, ${whole} KB in all`,
      target: { words: "at most 124 KB, and 195 KB in all", isMet: needed <= 124 && whole <= 195 },
    },
  ];
}
