// Takes the README's picture, of a site that `pitstop demo` has filled.
import { chromium, type Page } from "@playwright/test";
import sharp from "sharp";
import { must } from "#kernel/must.ts";
import { onBench, runCommand, startPitstop } from "../bench/processes.ts";
import { findChromium } from "./programs.mjs";

const FILE = "docs/pitstop.webp";
const VIEW = { width: 1200, height: 750 };
const GAP = 12;

async function openLeader(page: Page, board: string): Promise<void> {
  await page.goto((await (await page.request.get(`/api/leaderboards/${board}`)).json()).top[0].link);
}

async function seek(page: Page, slider: string, share: number): Promise<void> {
  const input = page.getByRole("slider", { name: slider });
  await input.fill(String(Math.round(share * Number(await input.getAttribute("max")))));
}

const SCENES: ((page: Page) => Promise<unknown>)[] = [
  (page) => page.goto("/"),
  async (page) => {
    await page.request.post("/auth/signup", { data: { username: "demo-fox", password: "for the pictures" } });
    await openLeader(page, "solitaire-draw1");
    await seek(page, "Step", 0.5);
  },
  async (page) => {
    await openLeader(page, "racer-respect");
    await page.getByRole("button", { name: "Watch again" }).click();
    await page.waitForTimeout(9000);
  },
  async (page) => {
    await openLeader(page, "chase");
    await page.getByRole("button", { name: "Pause" }).click();
    const slider = page.getByRole("slider", { name: "Time" });
    const bossLevel = page.getByRole("status").filter({ hasText: "Level 5" });
    for (let second = 0; second < 300 && !(await bossLevel.count()); second++)
      await slider.press("ArrowRight");
    for (let second = 0; second < 3; second++) await slider.press("ArrowRight");
    await page.getByRole("button", { name: "Play", exact: true }).click();
  },
];

await onBench(async ({ own, newStore }) => {
  const env = newStore();
  runCommand(env, ["demo"]);
  const { url: baseURL } = await own(startPitstop(env));
  const browser = await chromium.launch({ executablePath: must(findChromium()) });
  const page = await browser.newPage({ baseURL, viewport: VIEW });

  const tiles = [];
  for (const [at, arrange] of SCENES.entries()) {
    await arrange(page);
    await page.evaluate(() => scrollTo(0, 0));
    await page.waitForTimeout(2000);
    tiles.push({
      input: await page.screenshot(),
      left: (at % 2) * (VIEW.width + GAP),
      top: Math.floor(at / 2) * (VIEW.height + GAP),
    });
  }
  await browser.close();
  const sheet = {
    width: 2 * VIEW.width + GAP,
    height: 2 * VIEW.height + GAP,
    channels: 3,
    background: "#fff",
  } as const;
  await sharp({ create: sheet }).composite(tiles).webp({ quality: 78 }).toFile(FILE);
  console.log(`Wrote ${FILE}`);
});
