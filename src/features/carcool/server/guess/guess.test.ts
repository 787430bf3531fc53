import { expect, test } from "vitest";
import { ratingOf } from "#tests/support/carcool.ts";
import { inMs, passTime } from "#tests/support/events.ts";
import { openParty } from "#tests/support/parties.ts";
import { body, refused, startSite } from "#tests/support/site.ts";

const format = "carcool-guess";

test("it is refused in an event, and says when there are too few cars", async () => {
  const site = await startSite();
  const { host, path } = await openParty(site);
  expect(body(await site.get("/api/formats")).items.filter(({ partyOnly }) => partyOnly)).toMatchObject([
    { id: format },
  ]);
  const event = await host.post("/api/events", { title: "Cup", format, closesAt: inMs(site, 100_000) });
  expect(event).toMatchObject({
    status: 400,
    body: { fields: { format: expect.stringContaining("parties only") } },
  });
  body(await host.post("/api/newrating", ratingOf("Fiat", "500")));
  const round = await host.post(`${path}/rounds`, { format });
  expect(round).toMatchObject(refused(409, "carcool/too-few-cars"));
  expect(round.body.error).toContain("needs 3, and it has 1");
});

test("the closest guest wins, against answers that were fixed at the start and kept until guessed", async () => {
  const site = await startSite();
  const party = await openParty(site, ["Near", "Far", "Slow"]);
  const { host, players } = party;
  const totals = { "Fiat 500": 70, "Kia Rio": 40 };
  const rated = [];
  for (const [name, total] of Object.entries(totals))
    rated.push(body(await host.post("/api/newrating", ratingOf(...name.split(" "), total / 10))));
  await party.startRound({ format, options: { cars: 2 } });
  body(await host.put(`/api/rating/${rated[0].id}`, { ratings: { daily: { value: 0 } } }));
  body(await host.delete(`/api/delete/${rated[1].id}`));

  const paths = [];
  for (const player of players) paths.push(`/api/guesses/${body(await party.attempt(player)).gameId}`);
  const { cars, results } = body(await players[0].get(paths[0]));
  expect([results, Object.keys(cars[0])]).toEqual([[], ["name", "photo", "drawing"]]);
  expect(body(await site.get(`/api/guess-rounds/${party.id}-1`))).toEqual({ cars });
  const guess = (who, car, off, more) =>
    players[who].post(paths[who], { car, total: totals[cars[car].name] + off, ...more });

  expect(await guess(0, 1, 0)).toMatchObject(refused(409, "carcool/not-that-car"));
  for (const _repeat of [1, 2])
    expect(body(await guess(0, 0, 1.5)).results).toMatchObject([
      { answer: totals[cars[0].name], points: 985 },
    ]);
  expect(await guess(0, 0, 0)).toMatchObject(refused(409, "carcool/already-guessed"));
  expect(await players[1].get(paths[0])).toMatchObject(refused(403, "carcool/not-your-game"));
  expect(body(await guess(0, 1, -2))).toMatchObject({ over: true, points: 1965 });
  body(await guess(1, 0, -20));
  expect(body(await guess(1, 1, 0, { linger: true })).over).toBe(false);
  body(await guess(2, 0, 0));

  await passTime(site, 60_000);
  expect(await guess(2, 1, 0)).toMatchObject(refused(409, "carcool/game-over"));
  expect(body(await players[2].get(paths[2]))).toMatchObject({ over: true, results: [{ points: 1000 }] });
  expect((await party.lastRound()).standings.map(({ result }) => result.points)).toEqual([1965, 1800, 1000]);
  expect((await party.table())[0]).toMatch(/^1 Near/);
});
