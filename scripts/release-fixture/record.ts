import { join } from "node:path";
import { createClient, recordedBody } from "./client.ts";
import type { Recording, Reply } from "./format.ts";
import { type Played, playEverything } from "./play/all.ts";
import type { Question } from "./play/stage.ts";
import { PUBLIC_URL, type Release } from "./release.ts";
import { startProvider, startVpic } from "./stand-ins.ts";

/** The GET routes that are not data: redirects, a program and the health check. */
const NOT_RECORDED = [
  "/api/users/register",
  "/api/users/login",
  "/auth/oidc",
  "/auth/oidc/callback",
  "/socket-says.mjs",
  "/healthz",
];

/** Plays with scheduled backups, single sign-on, vPIC and a plug-in, so that the store holds what each of them leaves. */
async function play(release: Release): Promise<Played> {
  const [vpic, provider] = [await startVpic(), await startProvider(release.now)];
  const settings = {
    ...vpic.settings,
    ...provider.settings,
    BACKUP_DIR: "backups",
    BACKUP_CRON: "0 0 * * *",
    PLUGINS: join(release.checkout, "examples/lowest"),
  };
  try {
    return await release.serve(settings, (url) => playEverything(release, url));
  } finally {
    vpic.close();
    provider.close();
  }
}

async function askAll(url: string, { accounts }: Played, questions: Question[]): Promise<Reply[]> {
  const replies = [];
  const refusals = [];
  for (const { as, path } of new Map(questions.map((each) => [`${each.as} ${each.path}`, each])).values()) {
    const reply = await createClient(url, as && accounts[as]?.token).ask("GET", path);
    if (reply.ok) replies.push({ as, path, status: reply.status, body: await recordedBody(reply) });
    else refusals.push(`GET ${path} answered ${reply.status} to ${as}: ${await reply.text()}`);
  }
  if (refusals.length > 0) throw new Error(refusals.join("\n"));
  return replies;
}

function picturesIn(replies: Reply[]): Question[] {
  const paths = JSON.stringify(replies).match(/\/api\/images\/[\w-]+/g) ?? [];
  return paths.flatMap((path) => [path, `${path}/thumbnail`]).map((path) => ({ as: "admin", path }));
}

async function requireEveryRoute(url: string, replies: Reply[]): Promise<void> {
  const { paths } = await createClient(url).get<{ paths: Record<string, { get?: object }> }>("/openapi.json");
  const missed = Object.keys(paths).filter((route) => {
    const pattern = new RegExp(`^${route.replace(/\{\w+\}/g, "[^/?]+")}(\\?|$)`);
    return (
      paths[route]?.get && !NOT_RECORDED.includes(route) && !replies.some(({ path }) => pattern.test(path))
    );
  });
  if (missed.length > 0) throw new Error(`No scene watches ${missed.join(", ")}.`);
}

/** Fills the release's store. The replies come from a second start, so that none rests on what was in memory. */
export async function record(release: Release, commit: string): Promise<Recording> {
  const played = await play(release);
  const { features, accounts, unfinished } = played;
  return release.serve({ FEATURES: features }, async (url) => {
    const replies = await askAll(url, played, played.questions);
    replies.push(...(await askAll(url, played, picturesIn(replies))));
    const twins = { cars: played.twinCars, replies: await askAll(url, played, played.twinQuestions) };
    await requireEveryRoute(url, [...replies, ...twins.replies]);
    return {
      commit,
      now: release.now(),
      features,
      publicUrl: PUBLIC_URL,
      accounts,
      unfinished,
      replies,
      twins,
    };
  });
}
