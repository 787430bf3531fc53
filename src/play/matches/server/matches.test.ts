import { expect, test } from "vitest";
import { z } from "zod";
import { range } from "#kernel/numbers.ts";
import { MINUTE, SECOND } from "#platform/clock.ts";
import { faultsOf } from "#tests/support/books.ts";
import { holdEvent, order, passTime } from "#tests/support/events.ts";
import { openParty, until } from "#tests/support/parties.ts";
import { body, PASSWORD, refused, startSite } from "#tests/support/site.ts";
import { openSocket } from "#tests/support/sockets.ts";
import { playBots } from "./bots.ts";
import { states, storeStatesAsText } from "./collections.ts";
import { matchFormat } from "./format.ts";
import { countedActs } from "./report.ts";

const lowest = {
  id: "lowest",
  version: 1,
  title: "Lowest unique number",
  description: "Pick the lowest number that nobody else picks.",
  setup: () => ({ winner: null, picks: 0, secret: "swordfish" }),
  start: "pick",
  phases: {
    pick: {
      seconds: 20,
      actions: {
        pick: ({ value, refuse }) =>
          Number.isInteger(value) && value > 0 ? value : refuse("Pick from 1 up."),
        crash: () => JSON.parse("{"),
      },
      end({ state, acts }) {
        if (acts.some(({ value }) => value === 666)) throw new Error("Unlucky");
        const alone = acts.filter((a) => acts.every((b) => a === b || a.value !== b.value));
        const winner = alone.sort((a, b) => a.value - b.value)[0]?.player ?? null;
        return { state: { ...state, winner, picks: acts.length, ms: acts[0]?.ms }, next: "reveal" };
      },
    },
    reveal: {
      seconds: 8,
      actions: { cheer: { times: 2, take: ({ value }) => value } },
      hostActions: { crown: ({ state, value }) => ({ ...state, winner: value }) },
      end: ({ state }) => ({ state }),
    },
  },
  view: ({ state: { winner, picks, ms }, mine }) => ({ picked: mine[0]?.value ?? null, winner, picks, ms }),
  scores: ({ state }) => (state.winner ? { [state.winner]: 1 } : {}),
};

const guessing = {
  ...lowest,
  id: "guessing",
  setup: ({ players }) => ({ artist: players[0] }),
  start: "guess",
  phases: {
    guess: {
      waitsFor: ({ state, players }) => players.filter((player) => player !== state.artist),
      actions: {
        guess: {
          times: 5,
          take: ({ value, isRude, refuse }) => (isRude(value) ? refuse("No.") : value),
          isDone: ({ mine }) => mine.at(-1).value === "cat",
        },
      },
      end: ({ state }) => ({ state }),
    },
  },
  view({ state, player, acts, nameOf }) {
    if (player === state.artist) state.artist = "changed";
    return { guesses: acts.map((act) => `${nameOf(act.player)}: ${act.value}`) };
  },
  bot: () => ["fox", "cat", "too late"].map((value) => ({ action: "guess", value })),
};
const broken = { ...lowest, id: "broken", setup: ({ random }) => random(0) };

const formats = [lowest, guessing, broken].map((game) =>
  matchFormat(game, { options: z.strictObject({}), isPlayableAlone: true }),
);
const features = [{ name: "lowest", position: 1, formats }];
const lowestSite = (env) => startSite({ LOG_LEVEL: "silent", ...env }, { features });

async function startMatch(nicknames, format = "lowest") {
  const site = await lowestSite();
  const party = await openParty(site, nicknames);
  const { matchId: id } = await party.startRound({ format });
  const path = `/api/matches/${id}`;
  return {
    site,
    party,
    id,
    path,
    read: async (viewer = party.host) => body(await viewer.get(path)),
    pick: (player, value, step = 0, action = "pick") =>
      player.post(`${path}/actions`, { step, action, value }),
  };
}

test("a room plays through the phases, each sees only their own view, and the round gets its points once", async () => {
  const { site, party, path, read, pick } = await startMatch(["Ann", "Bob", "Cy"]);
  const [ann, bob, cy] = party.players;
  expect(await pick(ann, 0)).toMatchObject(refused(400, "matches/refused", { error: "Pick from 1 up." }));
  expect(await pick(ann, 1, 0, "crash")).toMatchObject(refused(400, "matches/action-failed"));
  expect(await pick(ann, 1, 0, "constructor")).toMatchObject(refused(400, "matches/no-such-action"));
  expect(await pick(ann, "x".repeat(8000))).toMatchObject(refused(400, "matches/value-too-long"));
  expect(await pick(party.host, 1)).toMatchObject(refused(403, "matches/not-playing"));
  expect(await (await site.signUp("outsider")).get(path)).toMatchObject(refused(403, "matches/not-in"));
  expect((await site.get(path)).status).toBe(401);
  expect(await ann.post(`${path}/next`, { step: 0 })).toMatchObject(refused(403, "matches/not-host"));

  for (const _twice of range(2))
    expect(body(await pick(ann, 1))).toMatchObject({ step: 0, done: true, view: { picked: 1 } });
  expect(await pick(ann, 2)).toMatchObject(refused(409, "matches/already-acted"));
  expect(await read(bob)).toMatchObject({ phase: "pick", done: false, view: { picked: null } });
  body(await pick(bob, 1));
  const last = body(await pick(cy, 5));
  expect(last).toMatchObject({
    phase: "reveal",
    step: 1,
    view: { winner: cy.userId },
    me: { score: 1, place: 1 },
  });
  expect([last.names, last.leaders]).toMatchObject([{ [cy.userId]: "Cy" }, [{ nickname: "Cy" }]]);
  expect(JSON.stringify(last)).not.toContain("swordfish");
  expect(body(await pick(cy, 5)).step).toBe(1);
  expect(await pick(cy, 6)).toMatchObject(refused(409, "matches/past-step"));

  for (const value of ["a", "b", "b"]) body(await pick(ann, value, 1, "cheer"));
  expect(await pick(ann, "c", 1, "cheer")).toMatchObject(refused(409, "matches/too-many-acts"));
  expect(await pick(ann, ann.userId, 1, "crown")).toMatchObject(refused(403, "matches/not-host"));
  body(await pick(party.host, bob.userId, 1, "crown"));
  await passTime(site, 8 * SECOND);
  await Promise.all([site.server.sweep(), site.server.sweep()]);
  expect(await read()).toMatchObject({ ended: true, endsAt: null });
  expect(await party.lastRound()).toMatchObject({ status: "ended", final: true });
  expect(await party.table()).toEqual(["1 Bob 1000", "2 Ann 100", "2 Cy 100"]);
  expect(await faultsOf(site)).toEqual([]);
});

test("a pause and an outage are given back, and a latecomer plays", async () => {
  const { site, party, path, read, pick } = await startMatch(["Ann"]);
  await passTime(site, 5 * SECOND);
  expect(body(await party.host.post(`${path}/pause`))).toMatchObject({
    paused: true,
    endsAt: null,
    leftMs: 15_000,
  });
  await passTime(site, MINUTE);
  expect(await pick(party.players[0], 1)).toMatchObject(refused(409, "matches/paused"));
  expect(body(await party.host.post(`${path}/resume`)).leftMs).toBe(15_000);
  await site.listen();
  await site.restart(() => site.clock.advance(MINUTE));
  await site.listen();
  expect(await read()).toMatchObject({ phase: "pick", leftMs: 15_000 });

  const late = await party.join("Late");
  body(await pick(late, 3));
  await passTime(site, 15 * SECOND);
  expect(await read(late)).toMatchObject({ phase: "reveal", view: { winner: late.userId, ms: 5000 } });
});

test("of answers that race the host's Next, exactly the acknowledged ones count", async () => {
  const { site, party, id, path, read, pick } = await startMatch(range(30).map((at) => `Player ${at}`));
  const answers = [];
  let ending = null;
  for (const [at, player] of party.players.slice(1).entries()) {
    answers.push(pick(player, at + 1));
    if (at === 10) ending = Promise.all(range(2).map(() => party.host.post(`${path}/next`, { step: 0 })));
    await new Promise(setImmediate);
  }
  for (const reply of await ending) expect(body(reply).step).toBe(1);
  const replies = await Promise.all(answers);
  expect(replies.every(({ status }) => status === 200 || status === 409)).toBe(true);
  const acknowledged = replies.flatMap(({ status }, at) => (status === 200 ? at + 1 : []));
  expect((await read()).view.picks).toBe(acknowledged.length);
  const counted = await countedActs(site.server.services.store, id);
  expect(counted.map(({ value }) => value).sort((a, b) => a - b)).toEqual(acknowledged);
});

test("phones and the screen hear of each phase with their own view, and the screen of how many are done", async () => {
  const { site, party, id: matchId } = await startMatch(["Ann", "Bob"]);
  const url = await site.listen();
  const phone = await openSocket(url, { auth: { token: party.players[0].token } });
  const screen = await openSocket(url, { auth: { screen: party.screen } });
  for (const socket of [phone, screen])
    expect(await socket.emitWithAck("match:watch", { matchId })).toMatchObject({ ok: true, phase: "pick" });
  const counted = until(screen, "match:acted", ({ done }) => done === 1);
  expect(await phone.emitWithAck("match:act", { matchId, step: 0, action: "pick", value: 4 })).toMatchObject({
    ok: true,
    view: { picked: 4 },
  });
  await counted;
  const revealed = Promise.all(
    [phone, screen].map((socket) => until(socket, "match:changed", ({ step }) => step === 1)),
  );
  site.clock.advance(20 * SECOND);
  expect(await revealed).toMatchObject([{ me: { score: 1 } }, { me: null, leaders: [{ nickname: "Ann" }] }]);
  expect((await revealed)[0]).toEqual(body(await party.players[0].get(`/api/matches/${matchId}`)));
});

test("in a large room too, the last answer ends the phase", async () => {
  const { party, read, pick } = await startMatch(range(40).map((at) => `Player ${at}`));
  const [last, ...others] = party.players;
  await Promise.all(others.map(async (player) => body(await pick(player, 2))));
  expect((await read()).step).toBe(0);
  expect(body(await pick(last, 1))).toMatchObject({ step: 1, view: { picks: 40, winner: last.userId } });
});

test("a player who is made the host during a match gets its controls at once", async () => {
  const { site, party, id: matchId } = await startMatch(["Ann"]);
  const [{ token, userId }] = party.players;
  const phone = await openSocket(await site.listen(), { auth: { token } });
  expect((await phone.emitWithAck("match:watch", { matchId })).isHost).toBe(false);
  const promoted = until(phone, "match:changed", ({ isHost }) => isHost);
  body(await party.host.put(party.path, { hostId: userId }));
  expect((await promoted).step).toBe(0);
});

test("guesses go on until one is right, the artist is not waited for, and only the screen sees them arrive", async () => {
  const { site, party, id: matchId, read, pick } = await startMatch(["Ann", "Bob", "Cy"], "guessing");
  const [ann, bob, cy] = party.players;
  const guess = (player, value) => pick(player, value, 0, "guess");
  const screen = await openSocket(await site.listen(), { auth: { screen: party.screen } });
  await screen.emitWithAck("match:watch", { matchId });
  const shown = until(screen, "match:changed", ({ view }) => view.guesses.length === 2);
  const counted = until(screen, "match:acted", ({ done }) => done === 1);
  expect(await guess(bob, "shit")).toMatchObject(refused(400, "matches/refused"));
  expect(await guess(bob, "a\0")).toMatchObject(refused(400, "matches/bad-value"));
  expect(body(await guess(bob, "dog"))).toMatchObject({ done: false, view: { guesses: [] } });
  expect(body(await guess(bob, "cat"))).toMatchObject({ done: true, step: 0 });
  expect(await guess(bob, "cow")).toMatchObject(refused(409, "matches/already-acted"));
  expect([(await shown).view.guesses, (await counted).of]).toEqual([["Bob: dog", "Bob: cat"], 2]);
  expect([(await read(ann)).view, (await read(cy)).view]).toEqual([null, { guesses: [] }]);

  const bots = [{ id: cy.userId }];
  await playBots(site.server.services, matchId, bots, { random: () => 0 });
  expect(await read()).toMatchObject({ ended: true, failed: false });
});

test("a game whose setup throws ends its round, and the party goes on", async () => {
  const { party, read } = await startMatch(["Ann"], "broken");
  expect(await read()).toMatchObject({ ended: true, failed: true, view: null });
  expect((await party.startRound({ format: "lowest" })).number).toBe(2);
});

test("a state that an earlier release stored as a document is read after the upgrade", async () => {
  const { site, id, read } = await startMatch(["Ann"]);
  const { store } = site.server.services;
  const { json, ...rest } = await store.get(states, id);
  await store.transaction(id, (tx) => tx.put(states, { ...rest, state: { winner: null, picks: 7 } }));
  await store.transaction(id, (tx) => storeStatesAsText.step(tx));
  expect((await read()).view.picks).toBe(7);
});

test("a match that has lost its state fails alone, and does not hang the server", async () => {
  const { site, party, id, path } = await startMatch(["Ann"]);
  await site.server.services.store.transaction(id, (tx) => tx.delete(states, { id }));
  expect((await party.host.get(path)).status).toBe(500);
});

test.each([
  ["the host ends the round, and the answers so far count", 2, ["1 Ann 1000", "2 Bob 100"]],
  ["a game that throws ends its round with no score", 666, ["1 Ann 0", "1 Bob 0"]],
])("%s", async (_, value, table) => {
  const { party, read, pick } = await startMatch(["Ann", "Bob"]);
  body(await pick(party.players[0], value));
  body(await party.host.post(`${party.path}/rounds/current/end`));
  expect([await party.table(), (await read()).ended]).toEqual([table, true]);
  expect(await pick(party.players[1], 1)).toMatchObject(refused(409, "matches/ended"));
});

test("in an event a match is its player's alone, shows no score until the close, and goes with their account", async () => {
  const site = await lowestSite();
  const [ann, bob] = [await site.signUp("ann"), await site.signUp("bob")];
  const event = await holdEvent(site, bob, { format: "lowest" });
  const { gameId } = body(await ann.post(`${event.path}/attempts`));
  const path = `/api/matches/${gameId}`;
  expect(await bob.get(path)).toMatchObject(refused(403, "matches/not-in"));
  expect(await ann.post(`${path}/pause`)).toMatchObject(refused(403, "matches/no-pause"));
  expect(body(await ann.post(`${path}/actions`, { step: 0, action: "pick", value: 1 }))).toMatchObject({
    step: 1,
    me: null,
  });
  expect((await ann.post(`${path}/actions`, { step: 1, action: "crown" })).status).toBe(403);
  expect(body(await ann.post(`${path}/next`, { step: 1 })).ended).toBe(true);
  body(await bob.post(`${event.path}/close`));
  expect([await order(site, event.path), body(await ann.get(path)).me]).toEqual([
    ["1 ann"],
    { score: 1, place: 1 },
  ]);
  body(await ann.delete("/api/user/delete", { password: PASSWORD }));
  expect(await site.dump()).not.toContain(gameId);
});
