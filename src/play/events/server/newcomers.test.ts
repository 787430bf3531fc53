import { expect, test } from "vitest";
import { DAY, HOUR } from "#platform/clock.ts";
import { users } from "#site/accounts/server/collections.ts";
import { holdEvent, inMs, passTime } from "#tests/support/events.ts";
import { body, PASSWORD, refused, startSite } from "#tests/support/site.ts";

const tooNew = refused(403, "events/account-too-new");
const play = (player, { id }) => player.post(`/api/events/${id}/attempts`);

test("a new account is kept out only where there is a secret, and a prize or an official title", async () => {
  const site = await startSite();
  const [admin, early] = [await site.staff("admin"), await site.signUp("early")];
  const hold = (more) => holdEvent(site, admin, { format: "socket-says", ...more });
  site.clock.advance(1);
  const barring = [
    await hold({ official: true }),
    await hold({ prizes: [5], format: "chase", opensAt: inMs(site, -HOUR) }),
  ];
  const free = [
    await hold({}),
    await hold({ prizes: [5], format: "racer-time-trial" }),
    await hold({ prizes: [5], format: "chase", opensAt: inMs(site, 2) }),
  ];
  site.clock.advance(1);
  const late = await site.signUp("late");
  site.clock.advance(1);
  for (const event of barring) {
    expect(await play(late, event)).toMatchObject(tooNew);
    expect(body(await late.get(event.path))).toMatchObject({ tooNew: true, begun: false, mayAdmit: false });
    expect((await play(early, event)).status).toBe(201);
  }
  for (const event of free) expect((await play(late, event)).status).toBe(201);

  const { id } = admin.user;
  await site.server.services.store.transaction(id, (tx) =>
    tx.update(users, { id }, { set: { isDemo: true } }),
  );
  expect((await play(late, barring[1])).status).toBe(201);
});

test("an invited newcomer plays, an old guest who signs up does not, and the next of a series takes both", async () => {
  const site = await startSite();
  const [admin, guest] = [await site.staff("admin"), await site.guest()];
  const event = await holdEvent(site, admin, {
    format: "chase",
    official: true,
    repeat: "daily",
    closesAt: inMs(site, HOUR),
  });
  site.clock.advance(1);
  const { code: invite } = body(await admin.post("/api/admin/invites", {}));
  expect((await play(await site.signUp("invited", { invite }), event)).status).toBe(201);
  const member = site.loggedIn(await guest.post("/auth/signup", { username: "gus", password: PASSWORD }));
  expect(member.user.id).toBe(guest.user.id);
  expect(await play(member, event)).toMatchObject(tooNew);

  await passTime(site, DAY);
  const next = { id: body(await site.get(event.path)).nextId };
  expect((await play(await site.logIn("gus"), next)).status).toBe(201);
});

test("the holder lets a newcomer in, and nobody else does or sees it", async () => {
  const site = await startSite();
  const [admin, holder] = [await site.staff("admin"), await site.signUp("holder")];
  const event = await holdEvent(site, holder, { format: "chase" });
  body(await admin.put(event.path, { prizes: [5] }));
  site.clock.advance(1);
  const late = await site.signUp("late");
  const admit = (caller, username) => caller.post(`${event.path}/admissions`, { username });
  expect(await admit(late, "late")).toMatchObject(refused(403, "events/not-yours"));
  expect(await admit(holder, "nobody")).toMatchObject(refused(400, "http/bad-input"));
  body(await admit(holder, "LATE"));
  expect(body(await admit(admin, "late")).admitted).toMatchObject([{ username: "late" }]);
  expect(body(await late.get(event.path))).toMatchObject({ tooNew: false, admitted: [] });
  expect((await play(late, event)).status).toBe(201);
  expect(body(await admin.get("/api/admin/audit")).items[0]).toMatchObject({
    actorName: "holder",
    summary: "Let late into the event Cup",
  });
});

test("when an event gains a prize, a newcomer finishes the game in progress and starts no other", async () => {
  const site = await startSite();
  const admin = await site.staff("admin");
  const event = await holdEvent(site, admin, { format: "spider", options: { suits: 4 }, attempts: 2 });
  site.clock.advance(1);
  const late = await site.signUp("late");
  const { gameId } = body(await play(late, event));
  body(await admin.put(event.path, { prizes: [5] }));
  expect(body(await play(late, event)).gameId).toBe(gameId);
  body(await late.post(`/v1/game/${gameId}/give-up`));
  expect(await play(late, event)).toMatchObject(tooNew);
});
