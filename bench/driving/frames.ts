import { chromium } from "@playwright/test";
import { sum } from "#kernel/numbers.ts";
import { findTestBrowser } from "../../scripts/programs.mjs";
import { bundle } from "../bundle.ts";
import { percentile, type Row } from "../report.ts";
import type { Frames } from "./busiest-lap.ts";

const PHONE = { viewport: { width: 390, height: 844 }, deviceScaleFactor: 3 };
const SLOWED = 4;
const FRAME_MS = 1000 / 60;

/** A headless Chromium has no graphics card, so its slowed processor also fills the pixels that a phone's would not. */
export async function measureDrivingFrames(): Promise<Row[]> {
  const what = `A frame of a night lap among 20 ghosts, on a phone's screen, with the processor slowed ${SLOWED} times`;
  const executablePath = findTestBrowser();
  if (!executablePath) return [{ what, measured: "nothing, since there is no Chromium on PATH" }];
  const browser = await chromium.launch({ executablePath });
  try {
    const page = await browser.newPage(PHONE);
    await page.addScriptTag({ content: await bundle(new URL("busiest-lap.ts", import.meta.url)) });
    const session = await page.context().newCDPSession(page);
    await session.send("Emulation.setCPUThrottlingRate", { rate: SLOWED });
    const { script, apart, restart } = await page.evaluate<Frames>("bundled.driveBusiestLap()");
    const [usual, worst] = [percentile(script, 0.5), percentile(script, 0.99)];
    return [
      {
        what,
        measured: `${usual.toFixed(1)} ms of script, ${worst.toFixed(1)} ms at p99`,
        target: { words: "under 16.7 ms at p99", isMet: worst < FRAME_MS },
      },
      {
        what: "The same lap, with that processor also filling every pixel",
        measured: `${Math.round((apart.length * 1000) / sum(apart))} frames a second`,
      },
      {
        what: "The first frame after a restart, on that processor",
        measured: `${restart.toFixed(1)} ms of script`,
        target: { words: "under 100 ms", isMet: restart < 100 },
      },
    ];
  } finally {
    await browser.close();
  }
}
