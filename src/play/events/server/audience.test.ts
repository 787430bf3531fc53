import { expect, test } from "vitest";
import { DAY, HOUR, MINUTE, SECOND } from "#platform/clock.ts";
import { faultsOf } from "#tests/support/books.ts";
import { holdEvent, inMs, members, passTime, stack, trophiesOf } from "#tests/support/events.ts";
import { body, refused, startSite } from "#tests/support/site.ts";
import { openSocket } from "#tests/support/sockets.ts";

async function school() {
  const site = await startSite();
  const [teacher, other] = [await site.staff("moderator", "teacher"), await site.staff("moderator", "other")];
  const [eve, ...pupils] = await members(site, "eve", "ann", "bob", "cyd", "dan");
  const { id: groupId } = body(
    await teacher.post("/api/groups", { name: "7b", userIds: pupils.map(({ user }) => user.id) }),
  );
  return { site, teacher, other, eve, pupils, groupId };
}

test("a group's event is its alone, and its leader sees who has done it", async () => {
  const { site, teacher, other, eve, pupils, groupId } = await school();
  const [ann, bob, cyd] = pupils;
  const form = {
    title: "=Homework",
    format: "solitaire",
    closesAt: inMs(site, HOUR),
    official: true,
    groupId,
  };
  expect(await other.post("/api/events", form)).toMatchObject(refused(404, "groups/not-found"));
  expect(await ann.post("/api/events", { ...form, official: false })).toMatchObject(
    refused(403, "groups/not-leader"),
  );
  const event = await holdEvent(site, teacher, form);
  expect(event).toMatchObject({ groupId, groupName: "7b" });
  const news = async (member) =>
    body(await member.get("/api/events/notices")).notices.map(({ kind }) => kind);
  expect([await news(ann), await news(eve)]).toEqual([["opened"], []]);
  expect((await other.post("/api/seasons", { title: "Spring", eventIds: [event.id] })).status).toBe(400);

  const game = await stack(site, event, ann, 2);
  await stack(site, event, bob, 1);
  await stack(site, event, cyd, 1, { ms: MINUTE, givesUp: false });
  expect(await teacher.put(event.path, { groupId: null })).toMatchObject(refused(409, "events/begun"));
  const url = await site.listen();
  const watches = async ({ token }) =>
    (await openSocket(url, { auth: { token } })).emitWithAck("contest:watch", { id: event.id });
  expect([await watches(ann), await watches(eve)]).toMatchObject([
    { ok: true },
    { code: "contests/not-found" },
  ]);
  for (const reply of [
    await eve.post(`${event.path}/attempts`),
    await other.put(event.path, { title: "Mine" }),
    await other.post(`${event.path}/close`),
    await other.post(`${event.path}/admissions`, { username: "eve" }),
    await other.delete(event.path),
    await other.delete(`${event.path}/entries/${ann.user.id}`, { reason: "None" }),
    await other.get(`${event.path}/report`),
    await other.get(`${event.path}/report.csv`),
  ])
    expect(reply).toMatchObject(refused(404, "events/not-found"));

  await passTime(site, HOUR);
  const reads = [
    ...["", ".ics", "/standings", "/standings.csv"].map((end) => event.path + end),
    ...["", "/moves", "/history"].map((end) => game + end),
    `/api/contests/${event.id}`,
    `/api/events?groupId=${groupId}`,
  ];
  for (const path of reads) {
    const statuses = await Promise.all(
      [bob, teacher, eve, other, site].map(async (each) => (await each.get(path)).status),
    );
    expect(statuses, path).toEqual([200, 200, 404, 404, 404]);
  }
  for (const query of ["", "?status=closed", "?official=true"])
    expect(
      await Promise.all(
        [bob, eve, site].map(async (each) => body(await each.get(`/api/events${query}`)).total),
      ),
    ).toEqual([1, 0, 0]);
  expect([await trophiesOf(bob, "ann"), await trophiesOf(eve, "ann")]).toEqual([["1 =Homework"], []]);

  const group = `/api/groups/${groupId}`;
  body(await teacher.put(`${group}/members/${eve.user.id}`));
  expect(body(await teacher.get(`${group}/homework`))).toMatchObject({
    items: [{ id: event.id, done: 2, due: 4 }],
    rows: ["done", "done", "started", "missing", "excused"].map((state) => ({ marks: [{ state }] })),
  });
  expect((await teacher.get(`${group}/homework.csv`)).text.split("\r\n")).toEqual([
    `\ufeffName,Username,Done,Set,'=Homework (2026-03-11),'=Homework (2026-03-11): ${event.columns[0].label}`,
    ",ann,1,1,done,2",
    ",bob,1,1,done,1",
    ",cyd,0,1,started,1",
    ",dan,0,1,not done,",
    ",eve,0,0,,",
    "",
  ]);

  body(await teacher.delete(group));
  expect(
    await Promise.all([teacher, ann, site].map(async (each) => (await each.get(event.path)).status)),
  ).toEqual([200, 404, 404]);
  expect([(await ann.get(game)).status, (await bob.get(game)).status]).toEqual([200, 404]);
  expect(await faultsOf(site)).toEqual([]);
});

test("a list pages through everyone's events and the group's as one, its parties are its own, and a series ends with its group", async () => {
  const { site, teacher, other, pupils, groupId } = await school();
  const kinds = [..."gegggeegegg"];
  for (const [at, kind] of kinds.entries()) {
    const own = kind === "g" ? { groupId } : {};
    await holdEvent(site, kind === "g" ? teacher : other, {
      title: `${at}`,
      closesAt: inMs(site, (at + 1) * MINUTE),
      ...own,
    });
  }
  const all = kinds.map((_, at) => `${at}`);
  for (const [size, sort] of [
    [1, "asc"],
    [3, "desc"],
  ]) {
    const titles = [];
    for (let page = 1; page <= 1 + all.length / size; page++) {
      const list = body(await pupils[0].get(`/api/events?size=${size}&sort=${sort}&page=${page}`));
      expect(list.total).toBe(all.length);
      titles.push(...list.items.map(({ title }) => title));
    }
    expect(titles).toEqual(sort === "asc" ? all : all.toReversed());
  }

  const party = body(await teacher.post("/api/parties", { groupId }));
  body(await teacher.post("/api/parties", {}));
  const parties = `/api/groups/${groupId}/parties`;
  expect(body(await pupils[0].get(parties)).items).toMatchObject([
    { host: "teacher", link: `/join/${party.code}` },
  ]);
  expect(await other.get(parties)).toMatchObject(refused(404, "groups/not-found"));

  const [ann, bob] = pupils;
  const room = `/api/parties/${party.id}`;
  body(await ann.post("/api/parties/join", { code: party.code }));
  body(await teacher.post(`${room}/rounds`, { format: "solitaire" }));
  await passTime(site, 10 * SECOND);
  const game = `/v1/game/${body(await ann.post(`${room}/rounds/current/attempt`)).gameId}`;
  const contest = `/api/contests/${body(await ann.get(game)).contestId}`;
  body(await teacher.post(`${room}/end`));
  await passTime(site, MINUTE);
  const screen = site.client({ cookie: `pitstop_screens=${party.screenUrl.split("/").at(-1)}` });
  expect(
    await Promise.all([
      bob.get(game),
      other.get(game),
      bob.get(contest),
      screen.get(contest),
      site.get(contest),
    ]),
  ).toMatchObject([200, 404, 200, 200, 404].map((status) => ({ status })));

  const series = await holdEvent(site, teacher, { groupId, repeat: "daily", closesAt: inMs(site, HOUR) });
  await passTime(site, HOUR);
  const next = `/api/events/${body(await teacher.get(series.path)).nextId}`;
  expect([(await pupils[0].get(next)).status, (await other.get(next)).status]).toEqual([200, 404]);
  body(await teacher.delete(`/api/groups/${groupId}`));
  await passTime(site, DAY);
  expect(body(await (await site.logIn("teacher")).get(next))).toMatchObject({ final: true, nextId: null });
});
