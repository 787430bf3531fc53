import { expect, test } from "vitest";
import { signedUp } from "#tests/support/says.ts";
import { body, startSite } from "#tests/support/site.ts";
import { paceOf } from "../rules/pace.ts";
import { lengthOf, quickShowMs } from "../rules/quick.ts";
import { comparison } from "../rules/spread.ts";

test("every quick round can be played on the pads, and plain ones get quicker", () => {
  const stepIn = (round) => paceOf(lengthOf(round, "quick"), quickShowMs(round) - 100)?.stepMs;
  for (let round = 1; round <= 200; round++) expect(stepIn(round), `round ${round}`).toBeGreaterThan(240);
  const plain = [1, 2, 6, 10, 14].map(stepIn);
  expect(plain).toEqual(plain.toSorted((a, b) => b - a));
});

test("a score beats only the lower bests", () => {
  expect(
    [0, 1, 3, 50].map((score) => comparison([2, 1, 4, ...Array(16).fill(0), 1], score).values.beaten),
  ).toEqual([0, 0, 3, 7]);
});

test("a quick game starts at three, has its twists in turn, and goes on a board of its own, which the chart counts", async () => {
  const site = await startSite();
  const url = await site.listen();
  const [ann, bob] = [await signedUp(url, "ann"), await signedUp(url, "bob")];
  expect(await ann.send("game:start", { set: "numbers", mode: "quick" })).toMatchObject({
    ok: false,
    code: "http/bad-input",
  });

  async function play(player, score) {
    const { gameId } = await player.send("game:start", { set: "classic", mode: "quick" });
    const shown = [];
    for (let at = 0; at <= score; at++) {
      const { round, twist, sequence, showMs } = await player.hear("round");
      site.clock.advance(showMs);
      await player.hear("clear", (clear) => clear.round === round);
      const right = round === 4 ? sequence.toReversed() : sequence;
      await player.send("game:answer", { round, text: (at < score ? right : right.slice(1)).join(" ") });
      shown.push([round, sequence.length, twist]);
      if (at === score)
        expect(await player.hear("game:over")).toMatchObject({
          mode: "quick",
          score,
          best: score,
          expected: right,
        });
    }
    return { gameId, shown };
  }
  const { gameId, shown } = await play(ann, 5);
  expect(shown).toEqual([
    [1, 3, undefined],
    [2, 4, undefined],
    [3, 5, "turning"],
    [4, 6, "backwards"],
    [5, 7, "sound"],
    [6, 8, undefined],
  ]);
  await play(bob, 3);

  expect((await ann.send("scores", { set: "classic", mode: "quick" })).top).toMatchObject([
    { score: 5 },
    { score: 3 },
  ]);
  expect((await ann.send("scores", { set: "classic" })).top).toEqual([]);
  const asAnn = (path) =>
    fetch(url + path, { headers: { authorization: `Bearer ${ann.token}` } }).then((reply) => reply.json());
  expect(await asAnn(`/api/socket-says/games/${gameId}`)).toMatchObject({ mode: "quick", rulesVersion: 1 });
  const path = "/api/socket-says/spread?mode=quick";
  expect(body(await site.get(path)).bests).toEqual([0, 0, 1, 0, 1, ...Array(15).fill(0)]);
  expect((await asAnn(path)).bests).toEqual([0, 0, 1, ...Array(17).fill(0)]);
});
