import { expect, test } from "vitest";
import { DAY, HOUR } from "#platform/clock.ts";
import { holdEvent, inMs, members, moneyOf, passTime, stack, trophiesOf } from "#tests/support/events.ts";
import { atOnce, body, refused, startSite, statusCounts } from "#tests/support/site.ts";

test("the formats name their options, each with a default", async () => {
  const site = await startSite({ FEATURES: "solitaire, chase" });
  expect(body(await site.get("/api/formats")).items).toMatchObject([
    {
      id: "solitaire",
      feature: "solitaire",
      options: { properties: { draw: { enum: [1, 3], default: 1 } } },
    },
    { id: "freecell", feature: "solitaire" },
    { id: "spider", options: { properties: { suits: { enum: [1, 2, 4], default: 1 } } } },
    { id: "chase", title: "Monster Chase", options: { properties: { difficulty: { default: "normal" } } } },
    { id: "chase-survival", options: { properties: { minutes: { minimum: 1, maximum: 10, default: 3 } } } },
    { id: "chase-arena", partyOnly: true },
  ]);
  const form = { title: "Cup", format: "socket-says", closesAt: inMs(site, DAY) };
  expect(await (await site.signUp("ann")).post("/api/events", form)).toMatchObject(
    refused(400, "http/bad-input"),
  );
});

test("bad input names its cause and changes nothing, and untidy input is taken", async () => {
  const site = await startSite();
  const [ann, moderator] = [await site.signUp("ann"), await site.staff("moderator")];
  const form = { title: "Cup", format: "solitaire", closesAt: inMs(site, DAY), attempts: 1 };
  const before = await site.dump();
  for (const [change, field, words] of [
    [{ closesAt: inMs(site, -1) }, "closesAt", "in the past"],
    [{ closesAt: "2026-03-13 18:00" }, "closesAt", "with its zone"],
    [{ closesAt: inMs(site, 400 * DAY) }, "closesAt", "within a year"],
    [{ opensAt: inMs(site, 2 * DAY) }, "closesAt", "after it opens"],
    [{ format: "chess" }, "format", "one of solitaire, freecell, spider, "],
    [{ options: { draw: 2 } }, "options.draw", "one of 1, 3"],
    [{ options: { jokers: true } }, "options", "jokers"],
    [{ attempts: 11 }, "attempts", "at most 10"],
    [{ title: " " }, "title", "title"],
    [{ repeat: "daily", closesAt: inMs(site, 2 * DAY) }, "repeat", "within a day"],
  ])
    expect(await ann.post("/api/events", { ...form, ...change })).toMatchObject(
      refused(400, "http/bad-input", { fields: { [field]: expect.stringContaining(words) } }),
    );
  expect(await ann.post("/api/events", { ...form, official: true })).toMatchObject(
    refused(403, "events/staff-only"),
  );
  for (const caller of [ann, moderator])
    expect(await caller.post("/api/events", { ...form, prizes: [100] })).toMatchObject(
      refused(403, "events/admins-only"),
    );
  expect(await site.dump()).toBe(before);

  const untidy = {
    title: " Cup ",
    format: " Solitaire",
    options: { draw: "3" },
    closesAt: " 2026-03-12t14:00+02:00 ",
    attempts: "2",
    repeat: "Weekly",
    prizes: [],
  };
  expect(await ann.post("/api/events", untidy)).toMatchObject({
    status: 201,
    body: {
      title: "Cup",
      options: { draw: 3 },
      closesAt: "2026-03-12T12:00:00.000Z",
      attempts: 2,
      repeat: "weekly",
      status: "open",
      final: false,
    },
  });
});

test("a member holds at most five, also when asking at once, and the list goes by status", async () => {
  const site = await startSite();
  const ann = await site.signUp("ann");
  const [closed, cancelled] = [await holdEvent(site, ann), await holdEvent(site, ann)];
  await holdEvent(site, ann, { opensAt: inMs(site, HOUR) });
  body(await ann.post(`${closed.path}/close`));
  body(await ann.delete(cancelled.path));
  const replies = await atOnce(6, () =>
    ann.post("/api/events", { title: "More", format: "chase", closesAt: inMs(site, DAY) }),
  );
  expect(statusCounts(replies)).toEqual({ 201: 4, 409: 2 });
  for (const [status, total] of Object.entries({ upcoming: 1, open: 4, closed: 1, cancelled: 1 }))
    expect(body(await site.get(`/api/events?status=${status}`))).toMatchObject({
      total,
      items: Array(total).fill({ status }),
    });
  expect(body(await site.get("/api/events")).total).toBe(7);
});

test("a series that is closed early still counts among the five, and a later season gets all of it", async () => {
  const site = await startSite();
  const holder = await site.staff("moderator");
  const form = { repeat: "daily", closesAt: inMs(site, HOUR) };
  const series = await atOnce(5, () => holdEvent(site, holder, form));
  for (const { path } of series) body(await holder.post(`${path}/close`));
  expect(await holder.post("/api/events", { ...form, title: "More", format: "chase" })).toMatchObject(
    refused(409, "events/too-many"),
  );
  await passTime(site, HOUR);
  const { id, nextId } = body(await site.get(series[0].path));
  const season = body(await holder.post("/api/seasons", { title: "Spring", eventIds: [id] }));
  expect(season.eventIds).toEqual([id, nextId]);
  expect(body(await holder.put(`/api/seasons/${season.id}`, { eventIds: [id] })).eventIds).toEqual([id]);
});

test("a close that is moved forward is shown as early, once someone has played", async () => {
  const site = await startSite();
  const ann = await site.signUp("ann");
  const { path } = await holdEvent(site, ann);
  const closeIn = async (ms) => body(await ann.put(path, { closesAt: inMs(site, ms) })).closedEarly;
  expect(await closeIn(HOUR)).toBe(false);
  body(await ann.post(`${path}/attempts`));
  expect([await closeIn(2 * HOUR), await closeIn(1)]).toEqual([false, true]);
});

test("who may change an event, and what is fixed once someone has played or it has closed", async () => {
  const site = await startSite();
  const [ann, bob] = await members(site, "ann", "bob");
  const [moderator, admin] = [await site.staff("moderator"), await site.staff("admin")];
  const { path } = await holdEvent(site, ann, { attempts: 2 });
  expect(await bob.put(path, { title: "Mine" })).toMatchObject(refused(403, "events/not-yours"));
  expect(body(await ann.put(path, { format: "chase" }))).toMatchObject({
    options: { difficulty: "normal" },
    version: 1,
  });
  expect(await moderator.put(path, { title: "Late", version: 0 })).toMatchObject(
    refused(409, "events/stale-version"),
  );

  body(await bob.post(`${path}/attempts`));
  for (const change of [{ format: "solitaire" }, { options: { difficulty: "hard" } }, { attempts: 1 }])
    expect(await ann.put(path, change)).toMatchObject(refused(409, "contests/begun"));
  body(await ann.put(path, { ...body(await ann.get(path)), title: "Sent back whole", attempts: 3 }));

  body(await admin.put(path, { prizes: [50] }));
  for (const caller of [ann, moderator])
    for (const reply of [
      await caller.put(path, { prizes: [] }),
      await caller.post(`${path}/close`),
      await caller.delete(path),
    ])
      expect(reply).toMatchObject(refused(403, "events/admins-only"));
  expect(body(await admin.post(`${path}/close`))).toMatchObject({ status: "closed", closedEarly: true });
  for (const reply of [
    await admin.put(path, { closesAt: inMs(site, DAY) }),
    await admin.post(`${path}/close`),
    await admin.delete(path),
  ])
    expect(reply).toMatchObject(refused(409, "events/over"));
  expect(
    body(await admin.get("/api/admin/audit"))
      .items.map(({ action }) => action)
      .sort(),
  ).toEqual(["events/closed", "events/edited"]);
});

test("a cancelled event ends its games and its series, and gives nothing", async () => {
  const site = await startSite();
  const [admin, ann] = [await site.staff("admin"), await site.signUp("ann")];
  const event = await holdEvent(site, admin, { prizes: [500], repeat: "daily" });
  const game = await stack(site, event, ann, 1, { givesUp: false });
  body(await admin.delete(event.path));
  await passTime(site, DAY / 4);
  expect(body(await ann.get(game)).status).toBe("given-up");
  expect([await moneyOf(ann), await trophiesOf(site, "ann")]).toEqual([2000, []]);
  await passTime(site, 2 * DAY);
  expect(body(await site.get("/api/events")).items).toMatchObject([{ status: "cancelled", final: false }]);
});

test("nobody has a place until somebody scores, nor once the event is cancelled", async () => {
  const site = await startSite();
  const [admin, ann, bob] = [await site.staff("admin"), await site.signUp("ann"), await site.signUp("bob")];
  const event = await holdEvent(site, admin);
  const placeOf = async (player) => body(await player.get(event.path)).me.place;
  const placeInGame = async (player) => body(await player.get(`/api/contests/${event.id}`)).place;
  await stack(site, event, ann, 0);
  expect([await placeOf(ann), await placeInGame(ann)]).toEqual([null, null]);
  await stack(site, event, bob, 1);
  expect([await placeOf(bob), await placeOf(ann), await placeInGame(ann)]).toEqual([1, 2, 2]);
  body(await admin.delete(event.path));
  expect([await placeOf(bob), await placeOf(ann)]).toEqual([null, null]);
});

test("the calendar file has the event's times, and its title as text", async () => {
  const site = await startSite({ PUBLIC_URL: "https://arcade.example.org" });
  const { id, path } = await holdEvent(site, await site.signUp("ann"), { title: "Tea; cake, Zoë" });
  const { text, headers } = await site.get(`${path}.ics`);
  expect(headers["content-type"]).toContain("text/calendar");
  expect(text.split("\r\n")).toEqual(
    expect.arrayContaining([
      "BEGIN:VEVENT",
      `UID:${id}@pitstop`,
      "DTSTART:20260311T120000Z",
      "DTEND:20260312T120000Z",
      "SUMMARY:Tea\\; cake\\, Zoë",
    ]),
  );
  expect(text).toContain(`https://arcade.example.org/events/${id}`);
});

test("a series' calendar file repeats at the site's local hour, and a cancelled event keeps its length", async () => {
  const site = await startSite({ TIME_ZONE: "Europe/Berlin" });
  const ann = await site.signUp("ann");
  const window = { opensAt: "2026-03-13T17:00:00Z", closesAt: "2026-03-13T19:00:00Z" };
  const { path } = await holdEvent(site, ann, { ...window, repeat: "weekly" });
  const lines = async () => (await site.get(`${path}.ics`)).text.split("\r\n");
  expect(await lines()).toEqual(
    expect.arrayContaining([
      "DTSTART;TZID=Europe/Berlin:20260313T180000",
      "DTEND;TZID=Europe/Berlin:20260313T200000",
      "RRULE:FREQ=WEEKLY",
    ]),
  );
  body(await ann.delete(path));
  expect(await lines()).toEqual(
    expect.arrayContaining(["DTSTART:20260313T170000Z", "DTEND:20260313T190000Z", "STATUS:CANCELLED"]),
  );
  expect((await lines()).join()).not.toContain("RRULE");
});

test.each(["official", "in a season"])(
  "only staff change an event that is %s, and that is audited",
  async (how) => {
    const site = await startSite();
    const [ann, admin] = [await site.signUp("ann"), await site.staff("admin")];
    const { id, path } = await holdEvent(site, ann, { title: "Cup" });
    body(
      await (how === "official"
        ? admin.put(path, { official: true })
        : admin.post("/api/seasons", { title: "Spring", eventIds: [id] })),
    );
    expect(body(await ann.get(path)).mayChange).toBe(false);
    for (const reply of [
      await ann.put(path, { attempts: 9 }),
      await ann.post(`${path}/close`),
      await ann.delete(path),
    ])
      expect(reply).toMatchObject(refused(403, "events/staff-only"));
    body(await admin.post(`${path}/close`));
    const { items } = body(await admin.get("/api/admin/audit"));
    expect(items.map(({ summary }) => summary)).toContain("Closed the event Cup");
  },
);

test("a settled event stays among the closed ones when the clock is set back", async () => {
  const site = await startSite();
  const { id } = await holdEvent(site, await site.signUp("ann"), { closesAt: inMs(site, HOUR) });
  site.clock.advance(HOUR);
  await site.server.sweep();
  site.clock.advance(-HOUR / 2);
  const listed = async (status) =>
    body(await site.get(`/api/events?status=${status}`)).items.map((each) => each.id);
  expect([await listed("open"), await listed("closed")]).toEqual([[], [id]]);
});
