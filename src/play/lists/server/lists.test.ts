import { expect, test } from "vitest";
import { range } from "#kernel/numbers.ts";
import { openParty } from "#tests/support/parties.ts";
import { body, refused, startSite } from "#tests/support/site.ts";
import { wordLists } from "./lists.ts";

test("a party plays its host's list to the end before any built-in item, and nobody else can use it", async () => {
  const site = await startSite();
  const party = await openParty(site, ["Ann", "Bob", "Cy"]);
  const { host, players, path } = party;
  const own = range(7).map((at) => `Our prompt ${"ABCDEFG"[at]}`);
  const text = `Prompts\n${own.map((each, at) => `${at + 1}. ${each}`).join("\r\n")}\n\n${own[0]}`;
  const list = body(await host.post("/api/word-lists", { kind: "prompts", text }));
  expect(list).toMatchObject({
    title: "Our prompt A, Our prompt B, Our prompt C",
    count: 7,
    skipped: [{ reason: "heading" }, { reason: "repeat" }],
  });
  expect(body(await host.get(`/api/word-lists/${list.id}`)).items).toEqual(own);
  expect(body(await host.get("/api/word-lists?kind=words")).items).toEqual([]);
  expect(await host.put(`/api/word-lists/${list.id}`, { text: "\n•\n" })).toMatchObject(
    refused(400, "http/bad-input"),
  );

  const round = { format: "punchline", options: { list: list.id } };
  const seen = [];
  for (const _ of range(3)) {
    const match = `/api/matches/${(await party.startRound(round)).matchId}`;
    const views = await Promise.all(players.map(async (player) => body(await player.get(match)).view));
    seen.push(...new Set(views.flatMap(({ tasks }) => tasks.map(({ prompt }) => prompt))));
    body(await host.post(`${path}/rounds/current/end`));
  }
  expect(new Set(seen).size).toBe(9);
  expect(own).toEqual(expect.arrayContaining(seen.slice(0, 6)));
  expect(seen).toEqual(expect.arrayContaining(own));

  expect(await host.post(`${path}/rounds`, { ...round, format: "hive" })).toMatchObject(
    refused(404, "lists/not-found"),
  );
  const other = await openParty(site, ["Di", "Ed", "Flo"], {}, await site.signUp("other"));
  expect(await other.host.post(`${other.path}/rounds`, round)).toMatchObject(refused(403, "lists/not-yours"));

  const filler = range(99).map((at) => ({ id: `filler/${at}`, userId: host.user.id, changedAt: 0 }));
  await site.server.services.store.transaction("test", (tx) => tx.insertMany(wordLists, filler));
  const add = () => host.post("/api/word-lists", { kind: "words", text: "cat" });
  expect(await add()).toMatchObject(refused(409, "quota/full"));
  body(await host.delete(`/api/word-lists/${list.id}`));
  body(await add());
  expect(await host.post(`${path}/rounds`, round)).toMatchObject(refused(404, "lists/not-found"));
});
