import { expect, onTestFinished, test, vi } from "vitest";
import { range } from "#kernel/numbers.ts";
import { atOnce, body, PASSWORD } from "../support/site.ts";
import { mismatchesIn } from "../support/storage.ts";
import { workplace } from "../support/workplace.ts";

const PLAYERS = 40;
const QUESTION = { type: "truefalse", text: "Is it so? ".repeat(40), correct: true, seconds: 240 };

test("a kill in each phase of a quiz loses no acknowledged answer, and gives no points twice", async () => {
  const { storage, start } = workplace();
  // The first is the one to be killed. Where the store allows it, a second serves the same room beside it.
  const servers = await atOnce(process.env.TEST_STORE === "mongodb" ? 2 : 1, () => start());
  const send = (at, method, path, form, token) =>
    servers[at % servers.length].send(method, path, form, token);
  const { token } = body(await send(0, "POST", "/auth/signup", { username: "host", password: PASSWORD }));
  const asHost = async (method, path, form = undefined) => body(await send(0, method, path, form, token));
  const quiz = await asHost("POST", "/api/quizzes", { title: "So", questions: [QUESTION, QUESTION] });
  const { id, code } = await asHost("POST", "/api/parties", {});
  const players = await atOnce(PLAYERS, async (at) =>
    body(await send(at, "POST", "/api/parties/join", { code })),
  );
  const { matchId } = await asHost("POST", `/api/parties/${id}/rounds`, {
    format: "quiz",
    options: { quizId: quiz.id, speed: false },
  });
  const path = `/api/matches/${matchId}`;

  /** Whether it was acknowledged. The first ten players are wrong. */
  const answer = (at, step) =>
    send(at, "POST", `${path}/actions`, { step, action: "answer", value: at >= 10 }, players[at].token).then(
      ({ status }) => status === 200,
      () => false,
    );
  const next = (step) =>
    atOnce(2, (at) => send(at, "POST", `${path}/next`, { step }, token).catch(() => undefined));
  const viewOf = async (at) => body(await send(at + 1, "GET", path, undefined, players[at].token));
  async function killAfter(moment) {
    await moment;
    await servers[0].stop("SIGKILL");
    expect(servers[0].output()).not.toMatch(/"level":[56]0/);
    servers[0] = await start();
  }

  // A phase does not wait for a player who has been silent for long, as all may be on a slow machine.
  const stayPresent = () => send(1, "GET", path, undefined, players.at(-1).token).catch(() => {});
  const staying = setInterval(stayPresent, 2000);
  onTestFinished(() => clearInterval(staying));

  await killAfter(asHost("GET", path));
  await next(0);
  expect(await asHost("GET", path)).toMatchObject({ phase: "ask", step: 1 });

  // While answers arrive. The last player holds back, so the phase stays open.
  const first = range(PLAYERS - 1).map((at) => answer(at, 1));
  await killAfter(first[4]);
  const acknowledged = await Promise.all(first);
  expect(acknowledged).toContain(true);
  for (const at of range(PLAYERS - 1).filter((at) => acknowledged[at]))
    expect(await viewOf(at)).toMatchObject({ step: 1, done: true, view: { answer: at >= 10 } });
  expect(await atOnce(PLAYERS, (at) => answer(at, 1))).not.toContain(false);
  await next(1);

  await killAfter(expect(asHost("GET", path)).resolves.toMatchObject({ phase: "reveal", step: 2 }));
  for (const step of [2, 3]) await next(step);

  // While the host ends the phase, and answers race that.
  const second = range(PLAYERS / 2).map((at) => answer(at, 4));
  await second[0];
  next(4);
  second.push(...range(PLAYERS / 2).map((at) => answer(PLAYERS / 2 + at, 4)));
  await killAfter(second[PLAYERS / 2]);
  const counted = await Promise.all(second);
  await next(4);
  const reveals = await atOnce(PLAYERS, viewOf);
  const scores = reveals.map(({ view }, at) => (at < 10 ? 0 : view.answer === null ? 1000 : 2000));
  for (const at of range(PLAYERS)) {
    expect(reveals[at]).toMatchObject({ step: 5, me: { score: scores[at] } });
    if (counted[at]) expect(reveals[at].view.answer).toBe(at >= 10);
  }

  // While the round gets its points.
  next(5);
  await killAfter(vi.waitUntil(async () => (await viewOf(1)).ended, { interval: 1, timeout: 30_000 }));
  await next(5);
  const party = await vi.waitUntil(
    () => asHost("GET", `/api/parties/${id}`).then((party) => party.rounds[0].final && party),
    30_000,
  );
  for (const [at, { userId }] of players.entries()) {
    const row = party.rounds[0].standings.find(({ user }) => user.id === userId);
    expect(row.result.score).toBe(scores[at]);
    expect(party.players.find((player) => player.userId === userId).points).toBe(row.points);
  }
  expect(await mismatchesIn(storage)).toEqual([]);
});
