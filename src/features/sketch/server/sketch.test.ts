import { expect, test } from "vitest";
import { SECOND } from "#platform/clock.ts";
import { faultsOf } from "#tests/support/books.ts";
import { passTime } from "#tests/support/events.ts";
import { openParty, until } from "#tests/support/parties.ts";
import { body, refused, startSite } from "#tests/support/site.ts";
import { openSocket } from "#tests/support/sockets.ts";

async function startRound(party, options) {
  const { matchId } = await party.startRound({ format: "sketch", options });
  const path = `/api/matches/${matchId}`;
  const read = async (viewer = party.host) => body(await viewer.get(path));
  return {
    matchId,
    path,
    read,
    act: async (player, action, value) =>
      player.post(`${path}/actions`, { step: (await read()).step, action, value }),
    next: async () => body(await party.host.post(`${path}/next`, { step: (await read()).step })),
    fetch: async (viewer, keys) => body(await viewer.get(`${path}/attachments?keys=${keys}`)).items,
  };
}

test("strokes outlast a repeat and a restart, and reach each viewer only in their time", async () => {
  const site = await startSite();
  const party = await openParty(site, ["Ann", "Bob"]);
  const [ann, bob] = party.players;
  const screen = site.client({ cookie: `pitstop_screens=${party.screen}` });
  const { matchId, path, read, act, next, fetch } = await startRound(party);
  const { word } = (await read(ann)).view.task;

  const edits = [
    { number: 0, keep: 0, add: ".010000.42aaaa" },
    { number: 1, keep: 7, add: ".90bbbb" },
  ];
  for (const edit of [edits[0], edits[0], edits[1], edits[0]]) body(await act(ann, "draw", edit));
  expect(await act(ann, "draw", { number: 1, keep: 0, add: "" })).toMatchObject(
    refused(400, "matches/refused"),
  );
  await site.restart();
  const drawing = ".010000.90bbbb";
  expect(await fetch(ann, "draft")).toEqual({ draft: { drawing, edits: 2 } });
  expect(await fetch(bob, "draft,drawing-0,constructor")).toEqual({ draft: { drawing: "", edits: 0 } });
  const late = await party.join("Late");
  expect((await read(late)).view.task.word).not.toBe(word);
  const troll = await party.join("Troll");
  await read(troll);
  body(await act(troll, "draw", edits[0]));
  body(await party.host.delete(`${party.path}/players/${troll.userId}`));

  await passTime(site, 60 * SECOND);
  const seers = async () =>
    (await Promise.all([party.host, screen, bob].map((viewer) => fetch(viewer, "drawing-0")))).map(
      (items) => items["drawing-0"],
    );
  expect([(await read()).phase, await seers()]).toEqual(["check", [drawing, undefined, undefined]]);
  expect((await read()).view.desk).toMatchObject([{ artist: ann.userId }]);
  expect((await site.get(`${path}/attachments?keys=drawing-0`)).status).toBe(401);
  expect(await act(bob, "skip", 0)).toMatchObject(refused(403, "matches/not-host"));
  expect(JSON.stringify(await next())).not.toContain("bbbb");
  expect(await seers()).toEqual([drawing, drawing, drawing]);

  const phone = await openSocket(await site.listen(), { auth: { token: ann.token } });
  await phone.emitWithAck("match:watch", { matchId });
  const heard = until(phone, "match:changed", ({ view }) => view.stage?.wrong.length > 0);
  for (const text of ["xyzzyx", "fuck"]) body(await act(bob, "guess", text));
  const wrong = [{ player: bob.userId, text: "xyzzyx" }];
  expect(await heard).toMatchObject({ phase: "guess", view: { stage: { wrong } } });
  expect((await read(screen)).view.stage.wrong).toEqual(wrong);

  body(await party.host.post(`${path}/pause`));
  expect(body(await act(party.host, "skip", 0)).phase).toBe("guess");
  expect((await read(screen)).view).toEqual({});
  body(await party.host.post(`${path}/resume`));
  await passTime(site, SECOND);
  expect((await read()).phase).toBe("winners");
  expect(await seers()).toEqual([drawing, undefined, undefined]);
  body(await act(party.host, "restore", 0));
  expect((await next()).ended).toBe(true);
  expect(await fetch(bob, "gallery-0")).toEqual({ "gallery-0": { drawing, word, artist: "Ann" } });
  expect(await faultsOf(site)).toEqual([]);
});

test("a party draws from the host's list and sees no word twice, and a round that is cut short shows no drawing", async () => {
  const site = await startSite();
  const party = await openParty(site, ["Ann", "Bob"]);
  const own = ["amoeba", "plankton"];
  const { id: list } = body(
    await party.host.post("/api/word-lists", { kind: "words", title: "Pond", text: own.join("\n") }),
  );
  const words = [];
  for (const _round of own) {
    const { read, act, next, fetch } = await startRound(party, { list });
    for (const player of party.players) words.push((await read(player)).view.task.word);
    body(await act(party.players[0], "draw", { number: 0, keep: 0, add: ".010000" }));
    await next();
    body(await party.host.post(`${party.path}/rounds/current/end`));
    expect([
      (await read(party.players[1])).view,
      await fetch(party.players[1], "drawing-0,gallery-0"),
    ]).toEqual([{}, {}]);
  }
  expect([words.slice(0, 2).sort(), new Set(words).size]).toEqual([own, 4]);
});
