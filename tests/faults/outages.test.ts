// A phone, and then the server, goes away across the close of a round of every format.
import { expect, test } from "vitest";
import { playThrough } from "#features/chase/rules/classic/replay.ts";
import { surviveThrough } from "#features/chase/rules/survival/replay.ts";
import { openGames } from "#features/chase/server/collections.ts";
import { findGame } from "#features/solitaire/server/history.ts";
import { cardsOnStacks } from "#features/solitaire/server/views.ts";
import { sliceInputs } from "#kernel/input-runs.ts";
import { SECOND } from "#platform/clock.ts";
import { botPlay, botSurvival } from "#tests/support/chase.ts";
import { botLap, driveLap, startDrive } from "#tests/support/drives.ts";
import { passTime } from "#tests/support/events.ts";
import { openParty } from "#tests/support/parties.ts";
import { body, refused, startSite } from "#tests/support/site.ts";
import { secretWin } from "#tests/support/solitaire.ts";

const ROUND_SECONDS = 90;

function chase(play, scoreOf) {
  return async (site, player, id) => {
    const path = `/chase/games/${id}`;
    const game = body(await player.get(path));
    const { inputs } = play(game, ROUND_SECONDS);
    for (const from of [0, 600, 1200]) {
      site.clock.advance(10 * SECOND);
      body(
        await player.put(`${path}/inputs?from=${from}`, { inputs: sliceInputs(inputs, from, from + 600) }),
      );
    }
    const [sofar, inAll] = [1800, Infinity].map((ticks) => ({ score: scoreOf(game, inputs, ticks) }));
    expect(inAll.score).toBeGreaterThan(sofar.score);
    return {
      sofar,
      inAll,
      finalWithin: SECOND,
      sendTheRest: () => player.put(path, { inputs }),
      tooLate: refused(409, "chase/too-late"),
    };
  };
}

/** Up to the first card or run on the stacks. */
async function solitaire(site, player, id) {
  const path = `/v1/game/${id}`;
  const moves = await secretWin(site, path);
  const cardsOn = async () => cardsOnStacks(await findGame(site.server.services.store, id));
  while ((await cardsOn()) === 0) body(await player.put(path, moves.shift()));
  return {
    sofar: { cards: await cardsOn() },
    sendTheRest: () => player.put(path, moves[0]),
    tooLate: { status: 409 },
  };
}

/** Each plays a little, and gives the result `sofar`. Where the browser runs the game, the rest leads to `inAll`. */
const FORMATS = {
  solitaire,
  freecell: solitaire,
  spider: solitaire,
  chase: chase(botPlay, (game, inputs, ticks) => playThrough(game, inputs, ticks).state.score),
  "chase-survival": chase(
    botSurvival,
    (game, inputs, ticks) => surviveThrough(game, inputs, ticks).run.score,
  ),
  async "racer-time-trial"(site, player, attempt) {
    const [slow, quick] = [botLap(1, "beginner"), botLap(2, "practised")];
    const { path } = await startDrive(player, { attempt });
    await driveLap(site, player, slow, { attempt });
    return {
      sofar: { timeMs: slow.timeMs, laps: 1 },
      inAll: { timeMs: quick.timeMs, laps: 2 },
      finalWithin: 5 * SECOND,
      sendTheRest: () => player.put(path, { inputs: quick.inputs }),
      tooLate: { body: { ranked: false, reason: "too-late" } },
    };
  },
};

const OPTIONS = { chase: { difficulty: "easy" } };
const CAST = { character: "scout", arena: "meadow" };

/** Leaves the clock a second before the close. */
async function playUntilTheEnd(format) {
  const site = await startSite({ RATE_LIMIT_SCALE: "10" });
  const party = await openParty(site, ["Ann"]);
  await party.startRound({ format, seconds: ROUND_SECONDS, options: OPTIONS[format] });
  const closesAt = site.clock.now() + ROUND_SECONDS * SECOND;
  const [player] = party.players;
  const { gameId } = body(await party.attempt(player));
  // The bot lives through the round on this seed, and scores to its end.
  if (format.startsWith("chase"))
    await site.server.services.store.transaction(gameId, (tx) =>
      tx.update(openGames, { id: gameId }, { set: { seed: 1, ...(format !== "chase" && CAST) } }),
    );
  const played = await FORMATS[format](site, player, gameId);
  await passTime(site, closesAt - SECOND - site.clock.now());
  const expectFinal = async (result) =>
    expect(await party.lastRound()).toMatchObject({ final: true, standings: [{ result }] });
  return { ...played, site, party, expectFinal };
}

test("every format is taken through the outages", async () => {
  const { items } = body(await (await startSite()).get("/api/formats?size=100"));
  // A match or a live room has no close to be away at: it ends by itself, and its engine's own tests stop the server in it.
  const shared = [
    "hive",
    "punchline",
    "quiz",
    "sketch",
    "carcool-guess",
    "socket-says",
    "chase-arena",
    "racer-grand-prix",
  ];
  expect(items.map(({ id }) => id).sort()).toEqual([...Object.keys(FORMATS), ...shared].sort());
});

test.each(Object.keys(FORMATS))(
  "%s: a phone that is away at the close keeps what it had sent",
  async (format) => {
    const { site, sofar, finalWithin = 0, sendTheRest, tooLate, expectFinal } = await playUntilTheEnd(format);
    await passTime(site, SECOND + finalWithin);
    await expectFinal(sofar);
    if (sendTheRest) expect(await sendTheRest()).toMatchObject(tooLate);
    await expectFinal(sofar);
  },
);

test.each(Object.keys(FORMATS))(
  "%s: a server that is away at the close costs nobody a result",
  async (format) => {
    const { site, party, sofar, inAll, sendTheRest, expectFinal } = await playUntilTheEnd(format);
    await site.restart(() => site.clock.advance(10 * SECOND));
    if (inAll) {
      // The grace of five seconds, and the ten for which the server was down.
      await passTime(site, 6 * SECOND - 1);
      expect((await party.lastRound()).final).toBe(false);
      body(await sendTheRest());
      await passTime(site, 1);
    }
    await expectFinal(inAll ?? sofar);
  },
);
