import { expect, test } from "vitest";
import { RULES_VERSION } from "#features/chase/rules/classic/replay.ts";
import { offlineRunOf } from "#features/chase/rules/offline.ts";
import { SURVIVAL_VERSION } from "#features/chase/rules/survival/replay.ts";
import { shortMove } from "#features/solitaire/rules/short-moves.ts";
import { randomState, VARIANTS } from "#features/solitaire/rules/variants.ts";
import { solve } from "#features/solitaire/solver/solve.ts";
import { seededRandom } from "#kernel/random.ts";
import { API_VERSION } from "#platform/releases.ts";
import { botPlay, botSurvival } from "./support/chase.ts";
import { body, refused, startSite } from "./support/site.ts";

test("games that were played offline are judged, kept and not ranked", async () => {
  const site = await startSite();
  const [ann, eve] = [await site.signUp("ann"), await site.guest()];

  const deal = { variant: "klondike", drawCount: 3, suits: 1, seed: 1 };
  const moves = solve(randomState(VARIANTS.klondike, deal, seededRandom(1)), () => false).moves.map(
    shortMove,
  );
  const send = (sent) => ann.post("/v1/offline-games", { ...deal, moves: sent, seconds: 200 });
  const won = body(await send(moves));
  expect(won).toMatchObject({ status: "won", ranked: false, moves: moves.length, seconds: 200 });
  expect(body(await ann.get(`/v1/game/${won.id}/history`)).total).toBe(moves.length + 1);
  expect(body(await send(moves.slice(0, 5)))).toMatchObject({ status: "given-up", moves: 5 });
  for (const wrong of [moves.toReversed(), ["99 0 1"], []]) expect((await send(wrong)).status).toBe(400);

  const classic = { mode: "classic", difficulty: "easy", seed: 3, rulesVersion: RULES_VERSION };
  const survival = { ...classic, mode: "survival", rulesVersion: SURVIVAL_VERSION };
  const [chased, survived] = [botPlay(classic, 20), botSurvival(offlineRunOf(survival), 10)];
  for (const [id, start, inputs, score] of [
    ["offline-11111111", classic, chased.inputs, chased.state.score],
    ["offline-22222222", survival, survived.inputs, survived.summary.score],
  ]) {
    body(await ann.put(`/chase/offline-games/${id}`, start));
    expect(await eve.put(`/chase/offline-games/${id}`, start)).toMatchObject(refused(403, "chase/not-yours"));
    expect(score).toBeGreaterThan(0);
    expect(body(await ann.put(`/chase/games/${id}`, { inputs }))).toMatchObject({ score, mode: start.mode });
  }
  expect(
    (await ann.put("/chase/offline-games/offline-33333333", { ...classic, rulesVersion: 999 })).status,
  ).toBe(400);

  expect(body(await site.get("/api/players/ann/places")).places).toEqual([]);
  expect(body(await ann.get("/api/challenges")).challenges.filter(({ progress }) => progress > 0)).toEqual(
    [],
  );
});

test("a page of another release is told so, and one of another API is refused", async () => {
  const site = await startSite();
  const html = decodeURIComponent(
    (await site.get("/", { accept: "text/html" })).text.match(/name="site" content="(.*?)"/)[1],
  );
  const answerTo = async (page) => {
    const { status, headers } = await site.get("/api/site", page && { "pitstop-page": page });
    return [status, headers["pitstop-upgrade"]];
  };
  expect(await answerTo(undefined)).toEqual([200, undefined]);
  expect(await answerTo(`${API_VERSION} ${JSON.parse(html).release}`)).toEqual([200, undefined]);
  expect(await answerTo(`${API_VERSION} older`)).toEqual([200, "optional"]);
  expect(await answerTo(`${API_VERSION}0 newer`)).toEqual([503, "required"]);
});
