// Takes the pictures of the home page's tiles, each of a real game. DATA_DIR may name a site that `pitstop demo` has filled.
import { chromium, type Page } from "@playwright/test";
import sharp from "sharp";
import { survive } from "#features/chase/rules/survival/bot.ts";
import { must } from "#kernel/must.ts";
import { onBench, runCommand, startPitstop } from "../bench/processes.ts";
import { findTestBrowser } from "./programs.mjs";

const SIZE = { width: 560, height: 440 };

type Box = { x: number; y: number; width: number; height: number };

/** That much of the box's width, in a tile's shape, around a point that is given in shares of the box. */
function partOf(box: Box | null, share: number, [across, down] = [0.5, 0.5]): Box {
  const { x, y, width: whole, height: tall } = must(box);
  const [width, height] = [whole * share, (whole * share * SIZE.height) / SIZE.width];
  return { x: x + whole * across - width / 2, y: y + tall * down - height / 2, width, height };
}

/** With reduced motion, a replay begins paused. */
async function seek(page: Page, share: number): Promise<Box | null> {
  const slider = page.getByRole("slider", { name: "Time" });
  const track = must(await slider.locator("..").boundingBox());
  await page.mouse.click(track.x + track.width * share, track.y + track.height / 2);
  await page.locator("[aria-busy=false] > canvas").waitFor();
  await page.getByRole("button", { name: "Play", exact: true }).click();
  await page.waitForTimeout(1200);
  await page.getByRole("button", { name: "Pause", exact: true }).click();
  await page.evaluate(() => scrollTo(0, 0));
  return page.locator("canvas").first().boundingBox();
}

const SCENES: Record<string, (page: Page) => Promise<Box>> = {
  async solitaire(page) {
    await page.setViewportSize({ width: 420, height: 800 });
    const { id } = await (
      await page.request.post("/v1/game", { data: { draw: 1, deal: "winnable" } })
    ).json();
    for (let made = 0; made < 40; made++) {
      const { move } = await (await page.request.post(`/v1/game/${id}/hint`, { data: {} })).json();
      await page.request.put(`/v1/game/${id}`, { data: move });
    }
    await page.goto(`/solitaire/${id}`);
    await page.waitForTimeout(2000);
    return { x: 0, y: 100, width: 420, height: 330 };
  },
  async racer(page) {
    const gold = await (await page.request.get("/tracks/smugglers-cove/ghosts/gold")).json();
    await page.route("**/racer/drives/shown/ghost", (route) =>
      route.fulfill({ json: { ...gold, driveId: "shown" } }),
    );
    await page.goto("/racer/drives/shown");
    const box = await seek(page, 0.3);
    // The view looks ahead of the car.
    const seconds = Number(await page.getByRole("slider", { name: "Time" }).getAttribute("aria-valuenow"));
    const [, , heading] = gold.positions[Math.round((1000 * seconds) / gold.stepMs)];
    return partOf(box, 0.32, [0.5 - 0.14 * Math.cos(heading), 0.52 - 0.2 * Math.sin(heading)]);
  },
  async "socket-says"(page) {
    await page.goto("/socket-says");
    const toy = page.getByRole("group", { name: "Pads" });
    await page.getByRole("button", { name: "Play", exact: true }).click();
    await toy.and(page.locator("[data-mood=listening]")).waitFor();
    await toy.getByRole("button", { name: "green" }).evaluate((pad) => pad.setAttribute("data-lit", "true"));
    await toy.locator("small, text").evaluateAll((words) => {
      for (const each of words) each.textContent = "";
    });
    return partOf(await toy.boundingBox(), 1.1);
  },
  async chase(page) {
    const { top } = await (await page.request.get("/api/leaderboards/chase-survival-meadow")).json();
    // The demo's runs end long before the horde is thick.
    const game = { ...(await (await page.request.get(top[0].link)).json()), arena: "graveyard", seed: 3 };
    const { run, inputs } = survive(game, "good", 60 * 60 * 5);
    await page.route(`**${top[0].link}`, (route) =>
      route.request().isNavigationRequest()
        ? route.continue()
        : route.fulfill({ json: { ...game, inputs, ticks: run.tick } }),
    );
    await page.goto(top[0].link);
    return partOf(await seek(page, 0.9), 0.45);
  },
};

await onBench(async ({ own, newStore }) => {
  const { DATA_DIR } = process.env;
  const env = DATA_DIR ? { DATA_DIR } : newStore();
  if (!DATA_DIR) runCommand(env, ["demo"]);
  const { url: baseURL } = await own(startPitstop(env));
  const { browser } = await own(
    chromium
      .launch({ executablePath: must(findTestBrowser()) })
      .then((browser) => ({ browser, stop: () => browser.close() })),
  );
  const wanted = process.argv.slice(2);
  for (const [feature, arrange] of Object.entries(SCENES)) {
    if (wanted.length > 0 && !wanted.includes(feature)) continue;
    const viewport = { width: 1100, height: 900 };
    const page = await browser.newPage({
      baseURL,
      viewport,
      deviceScaleFactor: 2,
      reducedMotion: "reduce",
    });
    await page.request.post("/auth/guest", { data: {} });
    const file = `src/features/${feature}/web/play.webp`;
    const shot = await page.screenshot({ clip: await arrange(page) });
    await sharp(shot).resize(SIZE).webp({ quality: 72 }).toFile(file);
    console.log(`Wrote ${file}`);
    await page.close();
  }
});
