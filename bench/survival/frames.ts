import { chromium } from "@playwright/test";
import { sum } from "#kernel/numbers.ts";
import { findTestBrowser } from "../../scripts/programs.mjs";
import { bundle } from "../bundle.ts";
import { percentile, type Row } from "../report.ts";
import type { HordeFrames } from "./busiest-horde.ts";

const SCREENS = {
  "a phone's screen": { viewport: { width: 390, height: 844 }, deviceScaleFactor: 3 },
  "a screen of 1280 by 720": { viewport: { width: 1280, height: 720 } },
};
const SLOWED = 4;
const FRAME_MS = 1000 / 60;

function rowsOf(screen: string, { script, apart, tick, copy, drawCalls, sharpness }: HordeFrames): Row[] {
  const [usual, worst] = [percentile(script, 0.5), percentile(script, 0.99)];
  const rate = Math.round((apart.length * 1000) / sum(apart));
  return [
    {
      what: `A frame of survival with 300 monsters and four evolved weapons, on ${screen}, with the processor slowed ${SLOWED} times`,
      measured: `${usual.toFixed(1)} ms of script, ${worst.toFixed(1)} ms at p99; ${Math.round(drawCalls)} draw calls`,
      target: { words: "under 16.7 ms at p99", isMet: worst < FRAME_MS },
    },
    {
      what: "The same scene, with that processor also filling every pixel",
      measured: `${rate} frames a second, at a pixel ratio of ${sharpness.toFixed(2)}`,
      target: { words: "60 frames a second", isMet: rate >= 60 },
    },
    {
      what: "Its tick alone",
      measured: `${tick.toFixed(2)} ms`,
      against: `${copy.toFixed(2)} ms to copy the state, as from a worker`,
    },
  ];
}

/** A headless Chromium has no graphics card, so its slowed processor also fills the pixels that a phone's would not. */
export async function measureSurvivalFrames(): Promise<Row[]> {
  const executablePath = findTestBrowser();
  if (!executablePath)
    return [{ what: "A frame of survival", measured: "nothing, since there is no Chromium on PATH" }];
  const content = await bundle(new URL("busiest-horde.ts", import.meta.url));
  const browser = await chromium.launch({ executablePath });
  try {
    const rows: Row[] = [];
    for (const [name, screen] of Object.entries(SCREENS)) {
      const page = await browser.newPage(screen);
      await page.addScriptTag({ content });
      const session = await page.context().newCDPSession(page);
      await session.send("Emulation.setCPUThrottlingRate", { rate: SLOWED });
      await page.evaluate("bundled.warmUp()");
      rows.push(...rowsOf(name, await page.evaluate<HordeFrames>("bundled.measure()")));
      await page.close();
    }
    return rows;
  } finally {
    await browser.close();
  }
}
