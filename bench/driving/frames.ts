import { setTimeout as sleep } from "node:timers/promises";
import { type Browser, chromium } from "@playwright/test";
import { sum } from "#kernel/numbers.ts";
import { findTestBrowser } from "../../scripts/programs.mjs";
import { bundle } from "../bundle.ts";
import { percentile, type Row } from "../report.ts";
import type { Frames } from "./scenes.tsx";

const SCREENS = {
  "a phone's screen": { viewport: { width: 390, height: 844 }, deviceScaleFactor: 3 },
  "1280 by 720": { viewport: { width: 1280, height: 720 } },
};
const SCENES = {
  "A night lap among 20 ghosts": "bundled.showLap('midnight-grand-prix')",
  "A night race of twelve": "bundled.showRace('midnight-grand-prix', 8)",
};
const SLOWED = 4;
/** The ground is painted, and the picture finds its resolution, before the frames are timed. */
const [SETTLING_MS, TIMED_MS] = [8000, 4000];
const LEAST_RATE = 58;

const BLANK_PAGE =
  '<!doctype html><meta name="site" content="{}"><meta name="viewport" content="width=device-width">';

async function time(
  browser: Browser,
  script: string,
  scene: string,
  screen: object,
): Promise<Omit<Row, "what">> {
  const page = await browser.newPage(screen);
  await page.setContent(BLANK_PAGE);
  await page.addScriptTag({ content: script });
  const session = await page.context().newCDPSession(page);
  await session.send("Emulation.setCPUThrottlingRate", { rate: SLOWED });
  await page.evaluate(scene);
  await page.waitForSelector("canvas", { state: "attached" });
  await sleep(SETTLING_MS);
  const frames = await page.evaluate<Frames>(`bundled.timeFrames(${TIMED_MS})`);
  await page.close();
  const [usual, worst] = [0.5, 0.99].map((share) => percentile(frames.script, share).toFixed(1));
  const rate = Math.round((frames.apart.length * 1000) / sum(frames.apart));
  return {
    measured: `${rate} frames a second; ${usual} ms of script, ${worst} at p99; ${Math.round(frames.drawCalls)} draw calls`,
    against: `${Math.round(frames.pixels / 1000)},000 pixels of ground`,
    target: { words: `at least ${LEAST_RATE} frames a second`, isMet: rate >= LEAST_RATE },
  };
}

/** A headless Chromium has no graphics card, so its slowed processor also fills the pixels that a phone's would not. */
export async function measureDrivingFrames(): Promise<Row[]> {
  const executablePath = findTestBrowser();
  if (!executablePath)
    return [{ what: "Driving's frames", measured: "nothing, since there is no Chromium on PATH" }];
  const script = await bundle(new URL("scenes.tsx", import.meta.url));
  const browser = await chromium.launch({ executablePath });
  try {
    const rows: Row[] = [];
    for (const [name, scene] of Object.entries(SCENES))
      for (const [where, screen] of Object.entries(SCREENS))
        rows.push({
          what: `${name}, at ${where}, with the processor slowed ${SLOWED} times`,
          ...(await time(browser, script, scene, screen)),
        });
    return rows;
  } finally {
    await browser.close();
  }
}
