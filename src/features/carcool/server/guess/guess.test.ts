import { expect, test } from "vitest";
import { ratingOf } from "#tests/support/carcool.ts";
import { inMs, passTime } from "#tests/support/events.ts";
import { openParty } from "#tests/support/parties.ts";
import { body, startSite } from "#tests/support/site.ts";
import { guessFormat } from "./format.ts";
import { WELL_KNOWN_CARS } from "./well-known-cars.ts";

const format = "carcool-guess";

test("a new site has cars, a room sees none twice until it has seen them all, and events refuse it", async () => {
  const site = await startSite();
  const host = await site.signUp("host");
  const event = await host.post("/api/events", { title: "Cup", format, closesAt: inMs(site, 100_000) });
  expect(event).toMatchObject({
    status: 400,
    body: { fields: { format: expect.stringContaining("parties only") } },
  });

  const earlier = [];
  const draw = async () =>
    earlier.push(await guessFormat.makeSetup(site.server.services, { cars: 10 }, earlier));
  const names = () => earlier.flat().map(({ name }) => name);
  await draw();
  expect(earlier[0].filter(({ club }) => club !== undefined)).toEqual([]);
  expect((await site.get(earlier[0][0].drawing)).status).toBe(200);
  body(await host.post("/api/newrating", ratingOf("Kia", "Rio", 4)));
  const all = WELL_KNOWN_CARS.length + 1;
  while (names().length < all + 10) await draw();
  const whole = all - (all % 10);
  expect(new Set(names().slice(0, whole)).size).toBe(whole);
  expect(new Set(names()).size).toBe(all);
  expect(earlier.flat().filter(({ name }) => name === "Kia Rio")).toMatchObject([{ club: 40 }]);
});

test("the room's total decides, and the club's, as it was at the start, is shown with it", async () => {
  const site = await startSite();
  const party = await openParty(site, ["Near", "Far", "Wild"]);
  const { host, players } = party;
  const rated = body(await host.post("/api/newrating", ratingOf("VW", "beetle", 7)));
  await party.startRound({ format, options: { cars: 1 } });
  body(await host.delete(`/api/delete/${rated.id}`));
  const path = `/api/matches/${party.id}-1`;
  for (const [at, mark] of [4, 5, 10].entries())
    body(
      await players[at].post(`${path}/actions`, {
        step: 0,
        action: "rate",
        value: { weekend: mark, daily: mark },
      }),
    );
  for (const [at, value] of [52, 40, 63].entries())
    body(await players[at].post(`${path}/actions`, { step: 1, action: "guess", value }));
  await passTime(site, 3500);
  expect(body(await players[0].get(path)).view).toMatchObject({
    car: { name: "Volkswagen Beetle" },
    reveal: { total: 50, club: 70, points: 920 },
  });
  await passTime(site, 9000);
  expect((await party.lastRound()).standings.map(({ nickname, result }) => [nickname, result])).toEqual([
    ["Near", { points: 920, guessed: 1 }],
    ["Far", { points: 600, guessed: 1 }],
    ["Wild", { points: 480, guessed: 1 }],
  ]);
});
