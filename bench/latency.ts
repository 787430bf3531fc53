import { randomBytes } from "node:crypto";
import { setTimeout as sleep } from "node:timers/promises";
import sharp, { type Sharp } from "sharp";
import { request as send } from "undici";
import { TICKS_PER_SECOND } from "#features/chase/rules/classic/tuning.ts";
import { playBot } from "#features/chase/server/bot.ts";
import { openGames } from "#features/chase/server/collections.ts";
import { must } from "#kernel/must.ts";
import { range } from "#kernel/numbers.ts";
import { seededRandom } from "#kernel/random.ts";
import { playScript, request } from "./load.ts";
import { type Bench, startPitstop } from "./processes.ts";
import { inRounds, medianBy, percentile, type Row } from "./report.ts";
import { newScripts, PLAYERS } from "./scripts.ts";
import { withServices } from "./store.ts";

const SECONDS = 10;
const MOVES_PER_SECOND_EACH = 5;

type Rates = Record<"hint" | "check" | "upload" | "login", number>;
/** A second. The first is a busy class; the second leaves two cores little time to spare. */
const RATES: Rates[] = [
  { hint: 2, check: 0.5, upload: 0.2, login: 1 },
  { hint: 4, check: 1, upload: 0.5, login: 2 },
];
const PASSWORD = "correct horse";

type Job = () => Promise<unknown>;

function until(time: number): Promise<void> {
  return sleep(Math.max(0, time - performance.now()));
}

/** As a phone takes one: 12 megapixels and about 4 MB, of which much is grain that shrinking removes. */
async function photo(): Promise<Buffer> {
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
async function prepareJobs(
  url: string,
  env: NodeJS.ProcessEnv,
  picture: Buffer,
  rates: Rates,
): Promise<Record<keyof Rates, Job[]>> {
  const signUp = (): Promise<{ token: string; user: { id: string; username: string } }> =>
    request(`${url}/auth/signup`, { body: { username: randomBytes(8).toString("hex"), password: PASSWORD } });
  const { token, user } = await signUp();
  const each = (kind: keyof Rates, make: (at: number) => Promise<Job>): Promise<Job[]> =>
    Promise.all(range(rates[kind] * SECONDS).map(make));
  const players = await Promise.all(range(4).map(signUp));
  const form = new FormData();
  form.set("file", new Blob([new Uint8Array(picture)]), "photo.jpg");
  // Encoded once, or encoding it would hold up the moves in this process.
  const encoded = new Response(form);
  const headers = {
    authorization: `Bearer ${token}`,
    "content-type": must(encoded.headers.get("content-type")),
  };
  const body = Buffer.from(await encoded.arrayBuffer());
  async function upload(): Promise<void> {
    const reply = await send(`${url}/api/images`, { method: "POST", headers, body });
    const text = await reply.body.text();
    if (reply.statusCode !== 201) throw new Error(`An upload got ${text}`);
  }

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
      // A game cannot be handed in sooner than it could have been played.
      await withServices(env, ({ store }) =>
        store.transaction(id, (tx) =>
          tx.update(openGames, { id }, { set: { createdAt: Date.now() - 200_000 } }),
        ),
      );
      return () => request(`${url}/chase/games/${id}`, { method: "PUT", body: { inputs }, token });
    }),
    upload: await each("upload", async () => upload),
    login: await each(
      "login",
      async () => () =>
        request(`${url}/auth/login`, { body: { username: user.username, password: PASSWORD } }),
    ),
  };
}

export async function measureLatency({ own, newStore }: Bench): Promise<Row[]> {
  const env = { ...newStore(), RATE_LIMIT_SCALE: "10" };
  const { url } = await own(startPitstop(env));
  const [random, picture] = [seededRandom(1), await photo()];

  async function p99(jobs: Job[][]): Promise<number> {
    const scripts = await newScripts(url, SECONDS * MOVES_PER_SECOND_EACH, random);
    const start = performance.now() + 200;
    const beside = jobs.flatMap((all) =>
      all.map((job, at) => until(start + (1000 * SECONDS * at) / all.length).then(job)),
    );
    const moves = scripts.map((script, at) =>
      playScript(url, script, (version) =>
        until(start + (1000 * (version + at / PLAYERS)) / MOVES_PER_SECOND_EACH),
      ),
    );
    const [times] = await Promise.all([Promise.all(moves), Promise.all(beside)]);
    return percentile(times.flat(), 0.99);
  }

  const rows: Row[] = [];
  for (const rates of RATES) {
    const rounds = await inRounds(async () => {
      const jobs = Object.values(await prepareJobs(url, env, picture, rates));
      return { alone: await p99([]), crowded: await p99(jobs) };
    });
    const { alone, crowded } = medianBy(rounds, (round) => round.crowded / round.alone);
    const { hint, check, upload, login } = rates;
    rows.push({
      what: `${PLAYERS * MOVES_PER_SECOND_EACH} moves a second, beside hints (${hint}/s), replay checks (${check}/s), uploads (${upload}/s) and logins (${login}/s)`,
      measured: `p99 of ${crowded.toFixed(1)} ms: ${(crowded / alone).toFixed(2)} times`,
      against: `${alone.toFixed(1)} ms without them`,
      target: { words: "at most 3 times", isMet: crowded / alone <= 3 },
    });
  }
  return rows;
}
