import { expect, test } from "vitest";
import { HOUR, MINUTE } from "#platform/clock.ts";
import { holdEvent, inMs, members, order, passTime } from "#tests/support/events.ts";
import { saysClient } from "#tests/support/says.ts";
import { body, refused, startSite } from "#tests/support/site.ts";
import { TUNING } from "../rules/game.ts";

/** Connects, and answers that many rounds, each `ms` after it is cleared. Gives the round that follows. */
async function playRounds(site, url, { token }, rounds, ms) {
  const client = saysClient(url, { token });
  await client.hear("countdown");
  site.clock.advance(TUNING.countdownMs);
  for (;;) {
    const shown = await client.hear("round");
    if (shown.round > rounds) return { ...client, shown };
    site.clock.advance(shown.showMs + ms);
    expect(
      await client.send("game:answer", { round: shown.round, text: shown.sequence.join(" ") }),
    ).toMatchObject({ correct: true });
  }
}

test("an attempt waits for its player, shows everyone one sequence, and ranks by rounds and then time", async () => {
  const site = await startSite();
  const url = await site.listen();
  const players = await members(site, "ann", "bob", "cy");
  const [ann, bob, cy] = players;
  const event = await holdEvent(site, ann, {
    format: "socket-says",
    options: { set: "numbers" },
    closesAt: inMs(site, HOUR),
  });
  const [{ gameId }] = (
    await Promise.all(players.map((player) => player.post(`${event.path}/attempts`)))
  ).map(body);
  const game = `/api/socket-says/games/${gameId}`;
  await passTime(site, 10 * MINUTE);
  expect(body(await ann.get(game))).toMatchObject({ contestId: event.id, sequence: [] });

  const slow = await playRounds(site, url, ann, 6, 900);
  expect(body(await ann.get(game)).sequence).toEqual([]);
  await slow.send("game:quit");
  const quick = await playRounds(site, url, bob, 6, 400);
  expect(quick.shown.sequence).toEqual(slow.shown.sequence);
  expect(await order(site, event.path)).toEqual(["1 bob", "2 ann", "3 cy"]);
  expect(await bob.get(game)).toMatchObject(refused(403, "socket-says/secret"));
  expect(JSON.stringify([body(await ann.get("/api/user/export")), slow.heard])).not.toMatch(/"\d{200}"/);
  expect(body(await ann.get("/api/leaderboards/socket-says-numbers")).top).toEqual([]);

  body(await ann.post(`${event.path}/close`));
  expect(await quick.hear("game:over")).toMatchObject({ score: 6, failure: "late" });
  expect(body(await bob.get(event.path)).me.result).toEqual({ rounds: 6, seconds: 2.4 });
  expect(body(await cy.get(game)).sequence).toEqual(slow.shown.sequence);
  expect(await saysClient(url, { token: cy.token }).hear("prompt:menu")).toMatchObject({ playing: false });
});
