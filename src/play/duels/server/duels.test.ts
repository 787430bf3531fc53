import { expect, test } from "vitest";
import { DAY, HOUR } from "#platform/clock.ts";
import { members, passTime, stack } from "#tests/support/events.ts";
import { atOnce, body, PASSWORD, refused, startSite, statusCounts } from "#tests/support/site.ts";
import { outcomeOf } from "../rules/duel.ts";

async function challenge(from, to, format = "solitaire") {
  const { id, url } = body(await from.post("/api/duels", { format, opponentId: to?.user.id }));
  return { id, url, path: `/api/duels/${id}` };
}
const read = async (reader, { path }) => body(await reader.get(path));
const news = async (member) => body(await member.get("/api/notices")).items.map(({ code }) => code);
const recordOf = async (member, username) => body(await member.get(`/api/players/${username}/duels`));
const giveUp = async (player, { path }) =>
  body(await player.post(`/v1/game/${body(await player.post(`${path}/attempts`)).gameId}/give-up`));

test.each([
  ["a", "b", { status: "finished", winner: "challenger" }],
  ["b", "a", { status: "finished", winner: "opponent" }],
  ["a", "a", { status: "finished", winner: "tie" }],
  ["a", undefined, { status: "expired" }],
  [undefined, "a", { status: "expired" }],
])("the keys %s and %s give %o", (challenger, opponent, outcome) => {
  expect(outcomeOf({ challenger, opponent })).toEqual(outcome);
});

test("two play the same deal unseen, the better wins at once, and a rematch is one for both", async () => {
  const site = await startSite();
  const [ann, bob, eve] = await members(site, "ann", "bob", "eve");
  const duel = await challenge(ann, bob);
  expect(duel.url).toMatch(new RegExp(`^http://.+/duels/${duel.id}$`));
  expect(body(await bob.get("/api/notices")).items).toMatchObject([
    { code: "duels/challenged", link: `/duels/${duel.id}`, values: { username: "ann", game: "Solitaire" } },
  ]);
  expect(await eve.post(`${duel.path}/attempts`)).toMatchObject(refused(403, "duels/not-yours"));

  const anns = await stack(site, duel, ann, 1);
  expect((await read(bob, duel)).challenger).toMatchObject({ progress: "done", result: null, link: null });
  expect([(await bob.get(anns)).status, (await eve.get(anns)).status]).toEqual([403, 404]);
  expect(await ann.post(`${duel.path}/attempts`)).toMatchObject(refused(409, "contests/no-attempt-left"));
  expect(await ann.delete(duel.path)).toMatchObject(refused(409, "duels/begun"));
  await stack(site, duel, bob, 2);

  expect(await read(site, duel)).toMatchObject({
    status: "finished",
    winnerId: bob.user.id,
    challenger: { result: { cards: 1 } },
    opponent: { result: { cards: 2 } },
  });
  body(await bob.get(anns));
  expect([await news(ann), await news(bob)]).toEqual([["duels/lost"], ["duels/won"]]);

  const replies = await Promise.all([ann, bob].map((each) => each.post(`${duel.path}/rematch`)));
  expect([statusCounts(replies), replies[0].body.id]).toEqual([{ 200: 1, 201: 1 }, replies[1].body.id]);
  const again = { path: `/api/duels/${replies[0].body.id}` };
  await Promise.all([ann, bob].map((each) => giveUp(each, again)));
  expect(await read(ann, again)).toMatchObject({ status: "finished", winner: "tie", winnerId: null });
  expect(await recordOf(ann, "bob")).toMatchObject({ wins: 0, losses: 1, ties: 1 });
  expect(await recordOf(bob, "ann")).toMatchObject({ wins: 1, losses: 0, ties: 1 });
  expect(body(await ann.get("/api/user/export")).duels).toHaveLength(2);

  const open = await challenge(bob, ann);
  body(await ann.put(`/api/blocks/${eve.user.id}`));
  body(await eve.put(`/api/blocks/${bob.user.id}`));
  body(await bob.delete("/api/user/delete", { password: PASSWORD }));
  expect(await site.dump()).not.toContain(bob.user.id);
  expect(await read(ann, duel)).toMatchObject({ winnerId: null, opponent: { user: null } });
  expect([(await read(ann, open)).status, await news(ann)]).toEqual(["cancelled", []]);
  body(await ann.delete("/api/user/delete", { password: PASSWORD }));
  expect(await site.dump()).not.toContain(duel.id);
});

test("every format of events can be played by a guest, and settles when the week is over", async () => {
  const site = await startSite();
  const [ann, guest] = [await site.signUp("ann"), await site.guest()];
  const duels = [];
  for (const { id: format, partyOnly } of body(await site.get("/api/formats")).items) {
    if (partyOnly) {
      expect((await ann.post("/api/duels", { format })).status, format).toBe(400);
      continue;
    }
    const duel = await challenge(ann, undefined, format);
    for (const player of [ann, guest])
      expect((await player.post(`${duel.path}/attempts`)).status, format).toBe(201);
    duels.push(duel);
  }
  const unplayed = await challenge(ann, guest);
  await giveUp(ann, unplayed);
  await passTime(site, 7 * DAY + HOUR);
  for (const duel of duels)
    expect(await read(site, duel)).toMatchObject({ status: "finished", winner: "tie" });
  expect(await read(site, unplayed)).toMatchObject({ status: "expired", winnerId: null });
});

test("a link goes to the first who takes it, and follows a guest into their account", async () => {
  const site = await startSite();
  const [ann, bob] = await members(site, "ann", "bob");
  const duel = await challenge(ann);
  expect((await site.get(`/duels/${duel.id}`, { accept: "text/html" })).status).toBe(200);
  expect((await read(bob, duel)).opponent).toBeNull();
  body(await bob.post(`${duel.path}/accept`));
  body(await bob.post(`${duel.path}/decline`));

  const guests = await atOnce(3, () => site.guest());
  const replies = await Promise.all(guests.map((guest) => guest.post(`${duel.path}/attempts`)));
  expect(statusCounts(replies)).toEqual({ 201: 1, 409: 2 });
  const [taker, other] = [201, 409].map(
    (wanted) => guests[replies.findIndex(({ status }) => status === wanted)],
  );
  expect(await other.post("/api/duels", { format: "chase", opponentId: ann.user.id })).toMatchObject(
    refused(403, "duels/members-only"),
  );
  await giveUp(taker, duel);
  expect(await news(ann)).toEqual(["duels/your-turn"]);
  body(await taker.post("/auth/login", { username: "bob", password: PASSWORD, keepGuestGames: true }));
  expect(await read(bob, duel)).toMatchObject({ side: "opponent", opponent: { progress: "done" } });

  const own = await challenge(ann);
  body(await other.post(`${own.path}/attempts`));
  body(await other.post("/auth/login", { username: "ann", password: PASSWORD, keepGuestGames: true }));
  expect(await read(ann, own)).toMatchObject({ status: "cancelled", opponent: { user: null } });
});

test("nobody can be pestered: by many duels, after declining, or after blocking", async () => {
  const site = await startSite();
  const [ann, bob, cat] = await members(site, "ann", "bob", "cat");
  const ask = (to) => ann.post("/api/duels", { format: "chase", opponentId: to.user.id });
  expect(await ask(ann)).toMatchObject(refused(400, "duels/yourself"));
  for (let count = 0; count < 10; count++) body(await ann.delete((await challenge(ann, cat)).path));
  expect([await ask(cat), await news(cat)]).toMatchObject([refused(409, "duels/unanswered"), []]);

  body(await bob.post(`${(await challenge(ann, bob)).path}/decline`));
  expect([await ask(bob), await news(ann)]).toMatchObject([
    refused(409, "duels/just-declined"),
    ["duels/declined"],
  ]);
  site.clock.advance(DAY);
  const [annLater, bobLater] = [await site.logIn("ann"), await site.logIn("bob")];
  const waiting = await challenge(annLater, bob);
  body(await bobLater.put(`/api/blocks/${ann.user.id}`));
  expect((await read(bobLater, waiting)).status).toBe("declined");
  for (const reply of [
    await annLater.post(`${waiting.path}/rematch`),
    await annLater.post(`${(await challenge(bobLater)).path}/attempts`),
  ])
    expect(reply).toMatchObject(refused(403, "duels/not-wanted"));
});
