import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { ratings } from "#features/carcool/server/collections.ts";
import { imports } from "#features/carcool/server/import/collections.ts";
import { comments } from "#features/carcool/server/talking/collections.ts";
import { played } from "#features/socket-says/server/collections.ts";
import { startGame } from "#features/socket-says/server/play.ts";
import { range } from "#kernel/numbers.ts";
import { DAY, HOUR } from "#platform/clock.ts";
import { entries } from "#play/contests/server/collections.ts";
import { devices } from "#site/accounts/server/collections.ts";
import { imageRoom, images } from "#site/images/server/storage.ts";
import { ratingOf } from "./support/carcool.ts";
import { holdEvent, inMs, members } from "./support/events.ts";
import { testOnce } from "./support/once.ts";
import { picture, upload } from "./support/pictures.ts";
import { owners } from "./support/racer.ts";
import { importSheet, sheetOf } from "./support/sheets.ts";
import { body, refused, startSite } from "./support/site.ts";

const MB = 1024 * 1024;

/** Stores that many documents of the user's, which have only what a quota counts by. */
function fill(site, collection, { user }, count, more = {}) {
  const docs = range(count).map((at) => ({ id: `${user.id}/filler/${at}`, userId: user.id, ...more }));
  return site.server.services.store.transaction("test", (tx) => tx.insertMany(collection, docs));
}

testOnce(
  "every collection of users' records states its quota, and the manual has each counted one",
  async () => {
    const { collections } = (await startSite()).server;
    // The accounts' own, which go when an account is closed.
    const ofAccounts = ["devices", "slips", "attempts"];
    const undeclared = collections.filter(
      ({ name, indexes, ownership, whyUnowned }) =>
        !ownership &&
        !whyUnowned &&
        !ofAccounts.includes(name) &&
        indexes.some(({ fields }) => /^(user|owner|holder)Id$/.test(fields[0])),
    );
    expect(undeclared.map(({ name }) => name)).toEqual([]);

    const rows = readFileSync(new URL("../docs/hosting.md", import.meta.url), "utf8")
      .split("## Quotas")[1]
      .split("\n");
    for (const { name, ownership } of collections.filter(({ ownership }) => ownership)) {
      expect(ownership.quota, name).toBeTruthy();
      const { most, what } = ownership.quota;
      if (most)
        expect(
          rows.find((row) => row.toLowerCase().startsWith(`| ${what.toLowerCase()}`)),
          name,
        ).toContain(` ${most.toLocaleString("en")}`);
    }
  },
);

test("at a fiftieth of each daily quota, the last game is stored, and the next waits until the first is a day old", async () => {
  const site = await startSite({ RATE_LIMIT_SCALE: "0.02" });
  // The sign-ups and requests are scaled too, so each kind has its own member.
  const [ann, bob, cyd] = await members(site, "ann", "bob", "cyd");
  const [dan] = await owners(site, "dan");
  const full = (most, what) =>
    refused(429, "quota/daily", {
      error: `An account has room for ${most} ${what} in 24 hours. Try again in 23 hours.`,
    });
  const filled = { createdAt: site.clock.now(), enteredAt: site.clock.now(), status: "given-up" };
  const kinds = [
    [ann, "solitaireGames", 20, "games of Solitaire", (who) => who.post("/v1/game", { draw: 1 })],
    [bob, "partySeats", 4, "parties", (who) => who.post("/api/parties", {}), { takenAt: site.clock.now() }],
    [dan, "raceEntries", 20, "races", (who) => who.post("/races/quick", {})],
  ];
  for (const [who, name, most, , , more] of kinds)
    await fill(site, { name, indexes: [] }, who, most - 1, { ...filled, ...more });
  const hold = (who) =>
    who.post("/api/events", { title: "Cup", format: "solitaire", closesAt: inMs(site, HOUR) });
  const first = body(await hold(cyd));
  body(await cyd.post(`/api/events/${first.id}/close`));
  kinds.push([cyd, "events", 2, "events of its own", hold]);

  site.clock.advance(HOUR);
  for (const [who, , most, what, store] of kinds) {
    body(await store(who));
    expect(await store(who), what).toMatchObject(full(most, what));
  }
  site.clock.advance(DAY - HOUR);
  for (const [who, , , , store] of kinds) body(await store(await site.logIn(who.user.username)));
});

test("the 1,001st entry and the 2,001st game of Socket Says in a day are refused", async () => {
  const site = await startSite();
  const [ann, bob] = await members(site, "ann", "bob");
  await fill(site, entries, ann, 999, { enteredAt: site.clock.now(), contestId: "other" });
  const [one, other] = [await holdEvent(site, bob), await holdEvent(site, bob)];
  body(await ann.post(`${one.path}/attempts`));
  expect(await ann.post(`${other.path}/attempts`)).toMatchObject(refused(429, "quota/daily"));
  body(await ann.post(`${one.path}/attempts`));

  const start = ({ user }) => startGame(site.server.services, user.id, { set: "classic" });
  await fill(site, played, ann, 1999, { endedAt: site.clock.now() });
  await fill(site, played, bob, 2000, { endedAt: site.clock.now() });
  expect(await start(ann)).toMatchObject({ isOver: false });
  await expect(start(bob)).rejects.toMatchObject({ code: "quota/daily" });
});

test("a member keeps 10,000 ratings and comments, and a sheet that does not fit is refused whole", async () => {
  const site = await startSite();
  const ann = await site.signUp("ann");
  const full = refused(409, "quota/full", { error: expect.stringContaining("10,000") });
  await fill(site, ratings, ann, 9940, { carId: "other" });
  const rows = (count) => sheetOf(...range(count).map((at) => `Volvo,V${at},,2004,6`));
  for (const fields of [{ dryRun: "true" }, {}])
    expect(await importSheet(ann, rows(61), fields)).toMatchObject(full);
  expect(body(await ann.get("/api/cars")).total).toBe(0);
  expect(body(await importSheet(ann, rows(59))).created).toBe(59);
  const { id } = body(await ann.post("/api/newrating", ratingOf("Fiat", "500")));
  expect(await ann.post("/api/newrating", ratingOf("Fiat", "Panda"))).toMatchObject(full);
  expect(body(await importSheet(ann, sheetOf("Volvo,V1,,2004,7"))).updated).toBe(1);

  await fill(site, comments, ann, 9999, { ratingId: "other" });
  const say = () => ann.post(`/api/rating/${id}/comments`, { text: "Yes" });
  const last = body(await say());
  expect(await say()).toMatchObject(full);
  body(await ann.delete(`/api/comments/${last.id}`));
  body(await say());
});

test("a member's imports store 50 MB and number 500, an undo makes room, and one that changes nothing is not stored", async () => {
  const site = await startSite();
  const [ann, bob] = await members(site, "ann", "bob");
  const { store } = site.server.services;
  const full = refused(409, "carcool/imports-full");
  const send = (who, model) => importSheet(who, sheetOf(`Volvo,${model},,2004,6`));

  await fill(site, imports, ann, 1, { listedAt: 0, bytes: 50 * MB - 2000 });
  const { id } = body(await send(ann, "V70"));
  expect(await send(ann, "V90")).toMatchObject(full);
  for (const _ of range(3)) expect(body(await send(ann, "V70"))).toMatchObject({ created: 0, updated: 0 });
  expect(await store.count(imports, { userId: ann.user.id }, 10)).toBe(2);
  body(await ann.delete(`/api/ratings/import/${id}`));
  body(await send(ann, "V90"));

  await fill(site, imports, bob, 499, { listedAt: 0 });
  body(await send(bob, "V70"));
  expect(await send(bob, "V90")).toMatchObject(full);
});

test("the picture that fills 200 MB is the last", async () => {
  const site = await startSite();
  const ann = await site.signUp("ann");
  const { store } = site.server.services;
  const photo = await picture().jpeg().toBuffer();
  const { bytes } = await store.get(images, body(await upload(ann, photo)).id);
  await store.transaction("test", (tx) => tx.put(imageRoom, { id: ann.user.id, bytes: 200 * MB - bytes }));
  body(await upload(ann, photo));
  expect(await upload(ann, photo)).toMatchObject({ body: { code: "images/storage-full" } });
});

test("the 501st login ends the least used, and a login's 101st session its oldest", async () => {
  const site = await startSite();
  const first = await site.signUp("ann");
  await fill(site, devices, first, 498, { lastUsedAt: site.clock.now() + 1 });
  site.clock.advance(2);
  const second = await site.logIn("ann");
  body(await first.get("/api/user"));
  await site.logIn("ann");
  expect((await first.get("/api/user")).status).toBe(401);

  const refresh = async () => {
    site.clock.advance(1);
    body(await site.post("/auth/refresh", { deviceToken: second.deviceToken }));
  };
  for (const _ of range(99)) await refresh();
  body(await second.get("/api/user"));
  await refresh();
  expect((await second.get("/api/user")).status).toBe(401);
});
