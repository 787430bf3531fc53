// What goes on beside the moves whose latency is measured.
import { randomBytes } from "node:crypto";
import sharp, { type Sharp } from "sharp";
import { request as send } from "undici";
import { CATEGORIES } from "#features/carcool/rules/marks.ts";
import { TICKS_PER_SECOND } from "#features/chase/rules/classic/tuning.ts";
import { playBot } from "#features/chase/server/bot.ts";
import { openGames } from "#features/chase/server/collections.ts";
import { must } from "#kernel/must.ts";
import { range } from "#kernel/numbers.ts";
import { HOUR } from "#platform/clock.ts";
import { newId } from "#platform/ids.ts";
import { request } from "./load.ts";
import { pageHeaders } from "./page-headers.ts";
import { openRound } from "./party.ts";
import type { Bench } from "./processes.ts";
import { withServices } from "./store.ts";
import { type BotRun, botRun } from "./survival/runs.ts";

export const SECONDS = 10;
const PASSWORD = "correct horse";
const IMPORTED_CARS = 500;

/** How many begin in a second. */
export type Rates = Partial<
  Record<"hint" | "check" | "upload" | "login" | "longCheck" | "import" | "party", number>
>;
export type Job = () => Promise<unknown>;

/** The bot takes seconds over each, so every round sends the same ones. */
const longRuns: BotRun[] = [];

function sheetOfCars(): Buffer {
  const marks = CATEGORIES.map((_, at) => at + 1).join();
  const rows = range(IMPORTED_CARS).map(() => `Lancia,Type ${newId()},2020,${marks}`);
  return Buffer.from([`brand,model,year,${CATEGORIES.join()}`, ...rows].join("\n"));
}

/** The form is encoded once, or encoding it would hold up the moves in this process. */
async function uploading(url: string, token: string, file: Buffer): Promise<Job> {
  const form = new FormData();
  form.set("file", new Blob([new Uint8Array(file)]), "file");
  const encoded = new Response(form);
  const headers = {
    "content-type": must(encoded.headers.get("content-type")),
  };
  const body = Buffer.from(await encoded.arrayBuffer());
  return async () => {
    const reply = await send(url, {
      method: "POST",
      headers: { ...pageHeaders(url, { token }), ...headers },
      body,
    });
    const text = await reply.body.text();
    if (reply.statusCode >= 300 || text.includes('"created":0')) throw new Error(`An upload got ${text}`);
  };
}

/** As a phone takes one: 12 megapixels and about 4 MB, of which much is grain that shrinking removes. */
export async function photo(): Promise<Buffer> {
  const noise = (width: number): Sharp =>
    sharp(randomBytes(width * width * 2.25), { raw: { width, height: width * 0.75, channels: 3 } });
  const grain = await noise(4000).greyscale().linear(0.12, 113).png().toBuffer();
  return noise(200)
    .resize(4000)
    .composite([{ input: grain, blend: "overlay" }])
    .jpeg({ quality: 92 })
    .toBuffer();
}

/** Everything that a round sends beside the moves, made ready beforehand. */
export async function prepareJobs(
  bench: Bench,
  url: string,
  env: NodeJS.ProcessEnv,
  picture: Buffer,
  rates: Rates,
): Promise<Record<keyof Rates, Job[]>> {
  const signUp = (): Promise<{ token: string; user: { id: string; username: string } }> =>
    request(`${url}/auth/signup`, { body: { username: randomBytes(8).toString("hex"), password: PASSWORD } });
  const { token, user } = await signUp();
  const each = (kind: keyof Rates, make: (at: number) => Promise<Job>): Promise<Job[]> =>
    Promise.all(range((rates[kind] ?? 0) * SECONDS).map(make));
  const players = await Promise.all(range(4).map(signUp));
  const upload = await uploading(`${url}/api/images`, token, picture);

  /** A game cannot be handed in sooner than it could have been played. */
  const backdate = (id: string, set?: object): Promise<unknown> =>
    withServices(env, ({ store }) =>
      store.transaction(id, (tx) =>
        tx.update(openGames, { id }, { set: { ...set, createdAt: Date.now() - HOUR } }),
      ),
    );

  return {
    hint: await each("hint", async (at) => {
      const { token } = must(players[at % players.length]);
      const { id } = await request<{ id: string }>(`${url}/v1/game`, { body: { draw: 3 }, token });
      return () => request(`${url}/v1/game/${id}/hint`, { body: {}, token });
    }),
    check: await each("check", async () => {
      const { id, seed } = await request<{ id: string; seed: number }>(`${url}/chase/games`, {
        body: { difficulty: "normal" },
        token,
      });
      const { inputs } = playBot(seed, "normal", 180 * TICKS_PER_SECOND);
      await backdate(id);
      return () => request(`${url}/chase/games/${id}`, { method: "PUT", body: { inputs }, token });
    }),
    longCheck: await each("longCheck", async (at) => {
      longRuns[at] ??= botRun(at, "good");
      const { setup, inputs } = longRuns[at];
      const { id } = await request<{ id: string }>(`${url}/chase/games`, {
        body: { mode: "survival" },
        token,
      });
      await backdate(id, setup);
      return () => request(`${url}/chase/games/${id}`, { method: "PUT", body: { inputs }, token });
    }),
    import: await each("import", () => uploading(`${url}/api/ratings/import`, token, sheetOfCars())),
    party: await each("party", () => openRound(bench, url, SECONDS)),
    upload: await each("upload", async () => upload),
    login: await each(
      "login",
      async () => () =>
        request(`${url}/auth/login`, { body: { username: user.username, password: PASSWORD } }),
    ),
  };
}
