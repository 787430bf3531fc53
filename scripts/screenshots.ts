// Takes the README's picture, of a site that `pitstop demo` has filled.
import { chromium, type Page } from "@playwright/test";
import sharp from "sharp";
import { must } from "#kernel/must.ts";
import { pick, seededRandom } from "#kernel/random.ts";
import type { PartyView, RoundView } from "#play/parties/contract.ts";
import { request } from "../bench/load.ts";
import { onBench, runCommand, startPitstop } from "../bench/processes.ts";
import { findTestBrowser } from "./programs.mjs";

const FILE = "docs/pitstop.webp";
const VIEW = { width: 1280, height: 800 };
const GAP = 12;

const NICKNAMES = ["Turbo", "Ace", "Pixel", "Nitro", "Joker", "Comet", "Biscuit", "Ghost", "Maple", "Zigzag"];

interface Party extends PartyView {
  host: string;
  seats: string[];
}

async function seatParty(url: string): Promise<Party> {
  const { token } = await request<{ token: string }>(`${url}/auth/signup`, {
    body: { username: "demo-fox", password: "for the pictures" },
  });
  const party = await request<PartyView>(`${url}/api/parties`, { body: {}, token });
  const seats: string[] = [];
  for (const nickname of NICKNAMES) {
    const body = { code: party.code, nickname };
    seats.push((await request<{ token: string }>(`${url}/api/parties/join`, { body })).token);
  }
  return { ...party, host: token, seats };
}

/** Everyone plays some of a deal, and prefers the foundations. */
async function playRound(page: Page, url: string, { id, host, seats }: Party): Promise<void> {
  const rounds = `${url}/api/parties/${id}/rounds`;
  const body = { format: "freecell" };
  const { startsAt } = await request<RoundView>(rounds, { body, token: host });
  await page.waitForTimeout(Date.parse(startsAt) - Date.now() + 100);
  const random = seededRandom(1);
  for (const [seat, token] of seats.entries()) {
    const { gameId } = await request<{ gameId: string }>(`${rounds}/current/attempt`, { body: {}, token });
    const game = `${url}/v1/game/${gameId}`;
    for (let made = 0; made < 20 + 15 * seat; made++) {
      const { moves } = await request<{ moves: { dst: string }[] }>(`${game}/moves`, { token });
      if (moves.length === 0) break;
      const move = moves.find(({ dst }) => dst.startsWith("stack")) ?? pick(moves, random);
      await request(game, { method: "PUT", body: move, token });
    }
  }
}

async function watchBestLap(page: Page): Promise<void> {
  await page.goto("/tracks/old-airfield");
  await page.getByTitle("Watch the lap").first().click();
  await page.waitForTimeout(8000);
}

async function watchBestRun(page: Page): Promise<void> {
  const { top } = await (await page.request.get("/api/leaderboards/chase-survival-meadow")).json();
  await page.goto(top[0].link);
  const slider = page.getByRole("slider", { name: "Time" });
  await slider.press("End");
  for (let back = 0; back < 5; back++) await slider.press("ArrowLeft");
}

await onBench(async ({ own, newStore }) => {
  const env = newStore();
  runCommand(env, ["demo"]);
  const { url: baseURL } = await own(startPitstop({ ...env, PUBLIC_URL: "http://club.example" }));
  const browser = await chromium.launch({ executablePath: must(findTestBrowser()) });
  const page = await browser.newPage({ baseURL, viewport: VIEW });

  const party = await seatParty(baseURL);
  const scenes = [
    () => page.goto(new URL(party.screenUrl).pathname),
    () => playRound(page, baseURL, party),
    () => watchBestLap(page),
    () => watchBestRun(page),
  ];

  const tiles = [];
  for (const [at, arrange] of scenes.entries()) {
    await arrange();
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
