import { type BrowserContext, chromium } from "@playwright/test";
import { assemble } from "#app/assembly.ts";
import { listPages } from "#app/server.ts";
import { parseSettings } from "#platform/settings.ts";
import { findTestBrowser } from "../../scripts/programs.mjs";
import { type Bench, type Measured, measureCommand, startPitstop } from "../processes.ts";
import type { Stores } from "./stores.ts";
import { loadAddresses } from "./support.ts";
import { expecting, record, type Timing, type Timings } from "./timings.ts";

const ADMIN = { username: "reader", password: "correct horse" };
/** Lighthouse's "slow 4G". */
const NETWORK = { offline: false, latency: 150, downloadThroughput: 1.6e6 / 8, uploadThroughput: 750e3 / 8 };

/** Until the heading shows and the last request has been answered. The CPU time is that of the page's main thread. */
async function timeLoad(
  context: BrowserContext,
  server: Measured,
  path: string,
  isCold: boolean,
): Promise<Timing> {
  const page = await context.newPage();
  try {
    const devTools = await context.newCDPSession(page);
    await devTools.send("Network.enable");
    if (isCold) await devTools.send("Network.clearBrowserCache");
    await devTools.send("Network.emulateNetworkConditions", NETWORK);
    await devTools.send("Emulation.setCPUThrottlingRate", { rate: 4 });
    await devTools.send("Performance.enable", { timeDomain: "threadTicks" });
    let [bytes, requests] = [0, 0];
    const [serverBefore, from] = [await server.cpu(), performance.now()];
    let until = from;
    devTools.on("Network.loadingFinished", ({ encodedDataLength }) => {
      [bytes, requests, until] = [bytes + encodedDataLength, requests + 1, performance.now()];
    });
    await page.goto(path, { waitUntil: "commit" });
    await page.locator("h1").first().waitFor({ state: "attached" });
    until = performance.now();
    await page.waitForLoadState("networkidle");
    const { metrics } = await devTools.send("Performance.getMetrics");
    const serverMs = ((await server.cpu()) - serverBefore) / 1000;
    return {
      cpu: (metrics.find(({ name }) => name === "TaskDuration")?.value ?? Number.NaN) * 1000,
      wall: until - from,
      note: `${requests} requests, ${Math.round(bytes / 1000)} KB, ${Math.round(serverMs)} ms of the server's CPU`,
    };
  } finally {
    await page.close();
  }
}

/** `only` chooses the pages that begin with one of its paths. */
export async function timePages({ own }: Bench, newStore: Stores, only: string[]): Promise<Timings> {
  const env = { ...newStore(), RATE_LIMIT_SCALE: "100" };
  const { served, close } = await assemble(parseSettings({ ...env, VPIC_URL: "off" }));
  await close();
  const patterns = listPages(served).filter(
    (each) => only.length === 0 || only.some((path) => each.startsWith(path)),
  );
  const timings = expecting(patterns.map((pattern) => `${pattern}, cold`));
  const executablePath = findTestBrowser();
  if (!executablePath) throw new Error("There is no Chromium on PATH.");

  measureCommand(env, ["user", "add", ADMIN.username, "--role=admin", "--password-stdin"], ADMIN.password);
  const server = await own(startPitstop(env));
  const { browser } = await own(
    chromium.launch({ executablePath }).then((browser) => ({ browser, stop: () => browser.close() })),
  );
  const open = () => browser.newContext({ baseURL: server.url, viewport: { width: 390, height: 800 } });
  const [visitor, admin] = [await open(), await open()];
  for (const context of [visitor, admin]) context.setDefaultTimeout(120_000);
  const { leaveMarkup, FOR_VISITORS } = await loadAddresses();
  const addresses = await leaveMarkup(admin.request, ADMIN);
  for (const pattern of patterns) {
    const path = pattern.includes(":") ? addresses[pattern]?.at(-1) : pattern;
    if (!path) continue;
    const context = FOR_VISITORS.includes(pattern) ? visitor : admin;
    try {
      for (const cache of ["cold", "warm"])
        record(timings, `${pattern}, ${cache}`, await timeLoad(context, server, path, cache === "cold"));
    } catch (error) {
      timings.expected.set(`${pattern}, warm`, String(error).slice(0, 90));
    }
  }
  return timings;
}
