import { chromium } from "@playwright/test";
import { TICKS_PER_SECOND } from "#features/chase/rules/classic/tuning.ts";
import { playBot } from "#features/chase/server/bot.ts";
import type * as tasks from "#features/chase/tasks.ts";
import { range, sum } from "#kernel/numbers.ts";
import { createWorkers } from "#platform/workers/pool.ts";
import { findTestBrowser } from "../../scripts/programs.mjs";
import { bundle } from "../bundle.ts";
import { percentile, type Row } from "../report.ts";

const GAMES = 20;

/** One game after another through the worker pool, with the thread's start, the hash and the compression. */
export async function measureChecking(): Promise<Row[]> {
  const games = range(GAMES).map((seed) => playBot(seed, "normal"));
  const workers = createWorkers();
  const from = performance.now();
  for (const { inputs, state, ...setup } of games) {
    const body = Buffer.from(JSON.stringify({ inputs }));
    const proof = await workers.of<typeof tasks>("chase")("prove", { setup, body, mostTicks: state.tick });
    if (!("outcome" in proof) || proof.outcome.score !== state.score)
      throw new Error("A checked score is wrong.");
  }
  const seconds = (performance.now() - from) / 1000;
  await workers.close();
  const played = sum(games.map(({ state }) => state.tick)) / TICKS_PER_SECOND;
  const measured = `${Math.round((seconds * 1000) / GAMES)} ms a game: ${Math.round(played / seconds)} times faster`;
  const target = { words: "at least 1,000 times faster", isMet: played / seconds >= 1000 };
  return [
    {
      what: "Checking a Monster Chase game",
      measured,
      against: `${Math.round(played / GAMES)} s of play`,
      target,
    },
  ];
}

export async function measureFrames(): Promise<Row[]> {
  const what = "A frame of Monster Chase's busiest scene";
  const executablePath = findTestBrowser();
  if (!executablePath) return [{ what, measured: "nothing, since there is no Chromium on PATH" }];
  const browser = await chromium.launch({ executablePath });
  try {
    const page = await browser.newPage();
    await page.addScriptTag({ content: await bundle(new URL("busiest-scene.ts", import.meta.url)) });
    const times = await page.evaluate<number[]>("bundled.playBusiestScene()");
    const measured = `${percentile(times, 0.5).toFixed(1)} ms of script, ${percentile(times, 0.99).toFixed(1)} ms at p99`;
    return [{ what, measured, target: { words: "under 4 ms", isMet: percentile(times, 0.5) < 4 } }];
  } finally {
    await browser.close();
  }
}
