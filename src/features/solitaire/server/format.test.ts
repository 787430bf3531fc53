import { expect, test } from "vitest";
import { HOUR, MINUTE, SECOND } from "#platform/clock.ts";
import { DRAW } from "#tests/support/deals.ts";
import { holdEvent, inMs, members, passTime, stack } from "#tests/support/events.ts";
import { body, refused, startSite } from "#tests/support/site.ts";
import { playAll, secretWin } from "#tests/support/solitaire.ts";
import { editStore } from "#tests/support/storage.ts";
import { DECK, SUITS } from "../rules/cards.ts";
import { encodeState } from "../rules/klondike/encoding.ts";
import { eachPlace } from "../rules/klondike/state.ts";
import { isStuck } from "../rules/klondike/stuck.ts";
import { games } from "./collections.ts";

const cardsOf = (suit) => DECK.filter((card) => card.suit === suit).map((card) => ({ ...card, up: true }));

test("attempt n is one winnable deal for everyone, and another than attempt n + 1", async () => {
  const site = await startSite();
  const players = await members(site, "ann", "bob");
  const event = await holdEvent(site, players[0], { attempts: 2, options: { draw: 3 } });
  async function deals() {
    const paths = await Promise.all(players.map((player) => stack(site, event, player, 0)));
    return Promise.all(
      paths.map(async (path) => (await site.server.services.store.get(games, path.split("/").at(-1))).state),
    );
  }
  const [first, second] = [await deals(), await deals()];
  expect([new Set(first).size, new Set(second).size, new Set([...first, ...second]).size]).toEqual([1, 1, 2]);

  const cy = await site.signUp("cy");
  const game = await stack(site, event, cy, 0, { ms: 5 * SECOND, givesUp: false });
  expect(await playAll(cy, game, await secretWin(site, game))).toMatchObject({
    status: "won",
    drawCount: 3,
    seconds: 5,
  });
  expect(body(await cy.get(event.path)).me.result).toEqual({ cards: 52, seconds: 5 });
  expect(
    body(await site.get("/api/leaders")).places.filter(({ board }) => board.game === "Solitaire"),
  ).toEqual([]);
});

test("an attempt takes no help and shows no hidden card, to anyone, until the close", async () => {
  const site = await startSite();
  const [ann, admin] = [await site.signUp("ann"), await site.staff("admin")];
  const event = await holdEvent(site, ann, { closesAt: inMs(site, HOUR) });
  const game = await stack(site, event, ann, 1, { givesUp: false });
  const inEvent = refused(409, "solitaire/in-event");
  for (const help of ["hint", "undo", "redo"])
    expect(await ann.post(`${game}/${help}`)).toMatchObject(inEvent);
  expect(await ann.post("/v1/game", { draw: 1, insteadOf: game.split("/").at(-1) })).toMatchObject(inEvent);

  const givenUp = body(await ann.post(`${game}/give-up`));
  const exported = body(await ann.get("/api/user/export")).solitaireGames[0];
  for (const view of [givenUp, body(await ann.get(game)), exported]) {
    expect(view.revealed).toBe(false);
    expect(JSON.stringify(view)).not.toMatch(/"value":[^}]*"up":false/);
  }
  expect([exported.dealt, exported.history]).toEqual([undefined, []]);
  for (const part of ["/history", "/review"]) expect(await ann.get(game + part)).toMatchObject(inEvent);
  for (const part of ["", "/moves", "/history", "/review"])
    for (const other of [site, admin])
      expect(await other.get(game + part)).toMatchObject(refused(403, "solitaire/not-yours-yet"));
  const links = (reader) =>
    reader.get(`${event.path}/standings`).then((reply) => body(reply).items.map(({ link }) => link));
  expect([await links(admin), await links(ann)]).toEqual([[null], [`/solitaire/${givenUp.id}`]]);

  await passTime(site, HOUR);
  expect(await links(site)).toEqual([`/solitaire/${givenUp.id}`]);
  expect(body(await site.get(`${game}/history`)).revealed).toBe(true);
  expect(body(await ann.get("/v1/stats")).played).toBe(0);
});

test("a game that is unfinished at the close takes no further move, and counts as it stands", async () => {
  const site = await startSite();
  const ann = await site.signUp("ann");
  const event = await holdEvent(site, ann, { closesAt: inMs(site, MINUTE) });
  const game = await stack(site, event, ann, 2, { ms: 7 * SECOND, givesUp: false });
  site.clock.advance(MINUTE);
  expect((await ann.put(game, DRAW)).status).toBe(409);
  await site.server.sweep();
  expect(body(await site.get(game))).toMatchObject({ status: "given-up", seconds: 60 });
  expect(body(await ann.get(event.path))).toMatchObject({
    final: true,
    me: { playing: null, result: { cards: 2, seconds: 7 } },
  });
});

test("an attempt is not told that it is stuck, and is played out only once its draw pile is used up", async () => {
  const site = await startSite();
  const ann = await site.signUp("ann");
  const game = await stack(site, await holdEvent(site, ann), ann, 0, { givesUp: false });
  async function told(stacked, places) {
    const stacks = SUITS.map((suit) => cardsOf(suit).slice(0, stacked));
    const [stack1, stack2, stack3, stack4] = stacks;
    const table = { ...eachPlace(() => []), stack1, stack2, stack3, stack4, ...places };
    const state = { ...table, drawCount: 1, points: 0, turnovers: 0 };
    await editStore(site.storage, games, game.split("/").at(-1), { state: encodeState(state) });
    const { stuck } = body(await ann.get(`${game}/moves`));
    return { isStuck: isStuck(state), stuck, canFinish: body(await ann.get(game)).canFinish };
  }
  const kings = SUITS.map((suit) => cardsOf(suit).at(-1));
  const hidden = (cards) => cards.map((card) => ({ ...card, up: false }));
  expect(await told(12, { draw: hidden(kings) })).toMatchObject({ canFinish: false });
  const [pile1, pile2, pile3, pile4] = kings.map((king) => [king]);
  expect(await told(12, { pile1, pile2, pile3, pile4 })).toMatchObject({ canFinish: true });
  const [five, ...rest] = DECK.toSorted((a, b) => Number(b.value === 5) - Number(a.value === 5));
  expect(await told(0, { pile1: [...hidden(rest), { ...five, up: true }] })).toMatchObject({
    isStuck: true,
    stuck: false,
  });
});
