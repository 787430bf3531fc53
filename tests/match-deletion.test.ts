import { expect, test } from "vitest";
import { z } from "zod";
import { matchFormat } from "#play/public/server.ts";
import { faultsOf } from "./support/books.ts";
import { openParty } from "./support/parties.ts";
import { body, PASSWORD, startSite } from "./support/site.ts";

async function startRound(party, format, options) {
  const path = `/api/matches/${(await party.startRound({ format, options })).matchId}`;
  const read = async (viewer = party.host) => body(await viewer.get(path));
  return {
    read,
    act: async (player, action, value) =>
      body(await player.post(`${path}/actions`, { step: (await read()).step, action, value })),
    next: async () => body(await party.host.post(`${path}/next`, { step: (await read()).step })),
    end: async () => body(await party.host.post(`${party.path}/rounds/current/end`)),
  };
}

test("no word or drawing of a deleted player stays in a round that was cut short, or that goes on", async () => {
  const site = await startSite();
  const party = await openParty(site, ["Ann", "Bob", "Cy"]);
  const { host, players } = party;
  const [ann, bob, cy] = players;

  const hive = await startRound(party, "hive");
  await hive.act(ann, "answer", "Zqplum");
  await hive.act(bob, "answer", "damson");
  await hive.act(host, "join", { from: "damson", into: "Zqplum" });
  await hive.end();

  const questions = [{ type: "poll", text: "One word?" }];
  const { id: quizId } = body(await host.post("/api/quizzes", { title: "Cloud", questions }));
  const quiz = await startRound(party, "quiz", { quizId });
  await quiz.next();
  await quiz.act(ann, "answer", "zqcloud");
  await quiz.end();

  const sketch = await startRound(party, "sketch");
  await sketch.act(ann, "draw", { number: 0, keep: 0, add: ".01zqzqzqzq" });
  await sketch.act(bob, "draw", { number: 0, keep: 0, add: ".010000" });
  while ((await sketch.next()).view.stage?.artist !== bob.userId);
  await sketch.act(ann, "guess", "zqguess");
  await sketch.end();

  const punchline = await startRound(party, "punchline");
  for (const [player, text] of [
    [ann, "zqjoke"],
    [bob, "pun"],
    [cy, "quip"],
  ])
    for (const task of [0, 1]) await punchline.act(player, "write", { task, text: `${text} ${task}` });
  await punchline.act(host, "hide", "zqjoke 1");
  await punchline.next();
  const words = /zq(?:plum|cloud|zqzqzq|guess|joke)/gi;
  const traces = async () => new Set((await site.dump()).toLowerCase().match(words));
  expect((await traces()).size).toBe(5);

  body(await ann.delete("/api/user/delete", {}));
  expect(await traces()).toEqual(new Set());
  const dump = await site.dump();
  expect([dump.includes(ann.userId), dump.includes("damson")]).toEqual([false, true]);
  const shown = [];
  while (!(await punchline.next()).ended) shown.push(...((await punchline.read(bob)).view.pair?.sides ?? []));
  expect(shown.map(({ text }) => text)).toEqual(
    expect.arrayContaining(["pun 0", "pun 1", "quip 0", "quip 1"]),
  );
  expect(shown.filter(({ text }) => !text)).toEqual([]);
  for (const round of [hive, quiz, sketch, punchline])
    expect(await round.read()).toMatchObject({ ended: true, failed: false, view: {} });
  expect(await faultsOf(site)).toEqual([]);
});

test("a guest who logs in to an account that played the same round leaves no words under a nameless id", async () => {
  const site = await startSite();
  const party = await openParty(site, ["Ann", "Bob"]);
  const [guest, member] = [party.players[0], await site.signUp("dee")];
  body(await member.post("/api/parties/join", { code: party.code, nickname: "Dee" }));
  const hive = await startRound(party, "hive");
  await hive.act(guest, "answer", "zqplum");
  await hive.act(member, "answer", "damson");
  await hive.end();
  body(await guest.post("/auth/login", { username: "dee", password: PASSWORD, keepGuestGames: true }));
  expect(await site.dump()).not.toContain("zqplum");
  expect((await hive.read(member)).view.answer).toBe("damson");
});

test("a game that knows nothing of deletion loses that player's words alone, even after their removal", async () => {
  const notes = {
    id: "notes",
    version: 1,
    title: "Notes",
    description: "Leave a note.",
    setup: () => ({}),
    start: "write",
    phases: {
      write: {
        actions: { write: ({ value }) => value },
        end: ({ acts }) => ({
          state: {
            order: acts.map(({ player }) => player),
            byId: Object.fromEntries(acts.map(({ player, value }) => [player, value])),
            rows: acts.map(({ player, value }) => ({ player, text: value[0] })),
          },
          next: "read",
        }),
      },
      read: { end: ({ state }) => ({ state }) },
    },
    view: ({ state }) => state,
    scores: () => ({}),
  };
  const formats = [matchFormat(notes, { options: z.strictObject({}) })];
  const site = await startSite({}, { features: [{ name: "notes", position: 1, formats }] });
  const party = await openParty(site, ["Ann", "Bob"]);
  const [ann, bob] = party.players;
  const round = await startRound(party, "notes");
  await round.act(ann, "write", ["hello", bob.userId]);
  site.clock.advance(1);
  await round.act(bob, "write", ["hello"]);
  body(await party.host.delete(`${party.path}/players/${ann.userId}`));
  await round.end();
  body(await ann.delete("/api/user/delete", {}));
  const { order, byId, rows } = (await round.read()).view;
  expect(order).toEqual([expect.not.stringMatching(ann.userId), bob.userId]);
  expect([byId[order[0]][0], byId[bob.userId], rows.map(({ text }) => text)]).toEqual([
    "",
    ["hello"],
    ["", "hello"],
  ]);
});
