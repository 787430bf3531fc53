// Takes the pictures of the README and of the manual's guides, on a site that `pitstop demo` has filled.
import { setTimeout as sleep } from "node:timers/promises";
import { type Browser, chromium, type Page } from "@playwright/test";
import sharp from "sharp";
import { must } from "#kernel/must.ts";
import type { MatchView } from "#play/matches/contract.ts";
import type { PartyView, RoundView } from "#play/parties/contract.ts";
import { request } from "../bench/load.ts";
import { measureCommand, onBench, runCommand, startPitstop } from "../bench/processes.ts";
import { findTestBrowser } from "./programs.mjs";

const DESKTOP = { width: 1280, height: 800 };
const PHONE = { width: 400, height: 800 };
const GAP = 12;

const HOST = { username: "maria", password: "for the pictures" };
const NICKNAMES = ["Turbo", "Ace", "Pixel", "Nitro", "Joker", "Comet", "Biscuit", "Maple", "Zigzag"];

const QUESTIONS = [
  { text: "Which planet has the most moons?", choices: ["Mars", "Saturn", "Neptune", "Venus"], correct: [1] },
  { text: "Which planet is the hottest?", choices: ["Mercury", "Jupiter", "Venus", "Mars"], correct: [2] },
  { text: "What is the Sun mostly made of?", choices: ["Hydrogen", "Helium", "Iron", "Lava"], correct: [0] },
].map((question) => ({ ...question, type: "choice", seconds: 60 }));

interface Evening {
  url: string;
  party: PartyView;
  seats: string[];
  desk: Page;
  screen: Page;
  phone: Page;
  asHost<Reply>(path: string, body?: object): Promise<Reply>;
}

async function shoot(page: Page): Promise<Buffer> {
  await page.waitForTimeout(2500);
  return page.screenshot();
}

async function visit(page: Page, path: string): Promise<Buffer> {
  await page.goto(path);
  await page.getByRole("heading", { level: 1 }).waitFor({ state: "attached" });
  return shoot(page);
}

/** Lays rows of screenshots out as one picture. The first row decides its width. */
async function save(name: string, ...rows: Buffer[][]): Promise<void> {
  const tiles = [];
  let width = 0;
  for (const [at, row] of rows.entries()) {
    let left = 0;
    for (const input of row) {
      tiles.push({ input, left, top: at * (DESKTOP.height + GAP) });
      left += (await sharp(input).metadata()).width + GAP;
    }
    width ||= left - GAP;
  }
  const height = rows.length * (DESKTOP.height + GAP) - GAP;
  const file = `docs/${name}.webp`;
  await sharp({ create: { width, height, channels: 3, background: "#fff" } })
    .composite(tiles)
    .webp({ quality: 72 })
    .toFile(file);
  console.log(`Wrote ${file}`);
}

async function openParty(browser: Browser, url: string): Promise<Evening> {
  const desk = await browser.newPage({ baseURL: url, viewport: DESKTOP });
  const screen = await browser.newPage({ baseURL: url, viewport: DESKTOP });
  const phone = await browser.newPage({ baseURL: url, viewport: PHONE, hasTouch: true, isMobile: true });
  const { token } = await (await desk.request.post("/auth/login", { data: HOST })).json();
  const asHost: Evening["asHost"] = (path, body) => request(url + path, { body, token });

  const party = await asHost<PartyView>("/api/parties", {});
  const seats: string[] = [];
  for (const nickname of NICKNAMES) {
    const body = { code: party.code, nickname };
    seats.push((await request<{ token: string }>(`${url}/api/parties/join`, { body })).token);
  }
  await screen.goto(new URL(party.screenUrl).pathname);
  await phone.goto(`/join/${party.code}`);
  await phone.getByLabel("Nickname").fill("Ann");
  await phone.getByRole("button", { name: "Join the party" }).click();
  await phone.getByText("You are in").waitFor();
  return { url, party, seats, desk, screen, phone, asHost };
}

async function startRound({ party, asHost }: Evening, format: string, options: object): Promise<RoundView> {
  const round = await asHost<RoundView>(`/api/parties/${party.id}/rounds`, { format, options });
  await sleep(Date.parse(round.startsAt) - Date.now() + 500);
  return round;
}

/** Plays the quiz to its end, and gives the big screen and the phone during its first question. */
async function playQuiz(evening: Evening, matchId: string): Promise<Buffer[]> {
  const { url, seats, screen, phone, asHost } = evening;
  const path = `/api/matches/${matchId}`;
  let shots: Buffer[] | undefined;
  let asked = 0;
  for (;;) {
    const { ended, phase, step } = await asHost<MatchView>(path);
    if (ended) return must(shots);
    if (phase === "ask") {
      const [right = 0] = must(QUESTIONS[asked++]).correct;
      for (const [seat, token] of seats.entries()) {
        const value = [seat % (asked + 1) === 1 ? (right + 1) % 4 : right];
        await request(`${url}${path}/actions`, { body: { step, action: "answer", value }, token });
      }
      shots ??= [await shoot(screen), await shoot(phone)];
    }
    await asHost(`${path}/next`, { step });
  }
}

await onBench(async ({ own, newStore }) => {
  const env = newStore();
  runCommand(env, ["demo"]);
  measureCommand(env, ["user", "add", HOST.username, "--role", "admin", "--password-stdin"], HOST.password);
  const { url } = await own(startPitstop({ ...env, PUBLIC_URL: "http://club.example" }));
  const browser = await chromium.launch({ executablePath: must(findTestBrowser()) });
  await own(Promise.resolve({ stop: () => browser.close() }));

  const evening = await openParty(browser, url);
  const { desk, screen, phone, asHost } = evening;
  const lobby = await shoot(screen);
  const launcher = await visit(await browser.newPage({ baseURL: url, viewport: DESKTOP }), "/");
  await save("admin-site", [await visit(desk, "/admin/site")]);

  const quiz = await asHost<{ id: string }>("/api/quizzes", { title: "The planets", questions: QUESTIONS });
  await save("quiz-editor", [await visit(desk, `/quizzes/${quiz.id}/edit`)]);
  const { matchId } = await startRound(evening, "quiz", { quizId: quiz.id });
  const question = await playQuiz(evening, must(matchId));
  await save("first-party", question);
  await save("quiz-report", [await visit(desk, `/matches/${matchId}/report`)]);
  await desk.close();

  await startRound(evening, "racer-grand-prix", {});
  await sleep(6000);
  const race = [await shoot(screen), await shoot(phone)];
  await save("pitstop", [launcher, ...question], [lobby, ...race]);
});
