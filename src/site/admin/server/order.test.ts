import { expect, test } from "vitest";
import { MINUTE } from "#platform/clock.ts";
import { holdEvent, members, order, passTime, stack } from "#tests/support/events.ts";
import { openParty } from "#tests/support/parties.ts";
import { picture, upload } from "#tests/support/pictures.ts";
import { body, PASSWORD, refused, startSite } from "#tests/support/site.ts";
import { next, openSocket } from "#tests/support/sockets.ts";

const pathOf = ({ user }) => `/api/admin/users/${user.id}`;

async function logOf(admin) {
  return body(await admin.get("/api/admin/audit")).items.map(({ summary }) => summary);
}

test("a suspension ends every login, refuses every way in with the reason, and can be reversed", async () => {
  const site = await startSite();
  const [admin, ann] = [await site.staff("admin"), await site.signUp("ann")];
  const { resetToken } = body(await admin.post(`${pathOf(ann)}/reset-link`));
  const closed = next(await openSocket(await site.listen(), { auth: { token: ann.token } }), "disconnect");
  const suspension = { suspended: true, reason: "Spam in <b>comments</b>" };
  expect(body(await admin.put(pathOf(ann), suspension))).toMatchObject(suspension);
  expect(await closed).toBe("io server disconnect");
  expect((await ann.get("/api/user")).status).toBe(401);
  expect(
    body(await site.client({ cookie: `pitstop_device=${ann.deviceToken}` }).post("/auth/resume")).user,
  ).toBeNull();

  const byCode = { username: "ann", recoveryCode: ann.recoveryCode, newPassword: "another one" };
  for (const [path, form] of [
    ...["/auth/login", "/api/users/login", "/v1/session"].map((each) => [
      each,
      { username: "ann", password: PASSWORD },
    ]),
    ["/auth/refresh", { deviceToken: ann.deviceToken }],
    ["/auth/recover", byCode],
    ["/auth/recover", { resetToken, newPassword: "another one" }],
  ])
    expect(await site.post(path, form), path).toMatchObject(
      refused(403, "auth/suspended", { error: expect.stringContaining(suspension.reason) }),
    );
  expect((await site.post("/auth/login", { username: "ann", password: "a wrong guess" })).status).toBe(401);
  expect(body(await admin.put(pathOf(ann), { name: "" }))).toMatchObject(suspension);

  expect(body(await admin.put(pathOf(ann), { suspended: false })).suspended).toBe(false);
  expect((await ann.get("/api/user")).status).toBe(401);
  expect((await site.post("/auth/refresh", { deviceToken: ann.deviceToken })).status).toBe(401);
  await site.logIn("ann");
  const again = site.loggedIn(await site.post("/auth/recover", byCode));
  expect(await logOf(admin)).toEqual(
    expect.arrayContaining([`Suspended ann: ${suspension.reason}`, "Reinstated ann"]),
  );
  body(await again.delete("/api/user/delete", { password: byCode.newPassword }));
  expect((await site.dump()).split("\n").filter((line) => line.includes("Spam"))).toEqual([
    expect.stringMatching(/"auditLog".*"deleted player #{number}".*"Spam/),
  ]);
});

test("a suspended guest does not get their account back by signing up, but by being reinstated", async () => {
  const site = await startSite();
  const [admin, guest] = [await site.staff("admin"), await site.guest()];
  const device = site.client({ cookie: `pitstop_device=${guest.deviceToken}` });
  body(await admin.put(pathOf(guest), { suspended: true }));
  const { user } = body(await device.post("/auth/signup", { username: "ann", password: PASSWORD }));
  expect(user.id).not.toBe(guest.user.id);
  body(await admin.put(pathOf(guest), { suspended: false }));
  expect(body(await device.post("/auth/resume")).user.id).toBe(guest.user.id);
});

test("a suspended player leaves a party that is going on, and can come back with their points", async () => {
  const site = await startSite();
  const [admin, party] = [await site.staff("admin"), await openParty(site, ["Bob"])];
  const ann = await site.signUp("ann");
  body(await ann.post("/api/parties/join", { code: party.code, nickname: "Rude" }));
  await party.startRound();
  await party.stack(ann, 2);
  await party.stack(party.players[0], 1);
  await passTime(site, 0);
  const before = await party.table();
  expect(before[0]).toMatch(/^1 Rude [1-9]/);

  body(await admin.put(pathOf(ann), { suspended: true }));
  expect(JSON.stringify(await party.read())).not.toMatch(/\bRude\b/);
  body(await admin.put(pathOf(ann), { suspended: false }));
  const back = await site.logIn("ann");
  body(await back.post("/api/parties/join", { code: party.code }));
  expect(await party.table()).toEqual(before);

  body(await party.host.post(`${party.path}/end`));
  body(await admin.put(pathOf(ann), { suspended: true }));
  expect(await party.table()).toEqual(before);
});

test("a suspended player leaves a running season, and keeps one that had ended", async () => {
  const site = await startSite();
  const [admin, [ann, bob]] = [await site.staff("admin"), await members(site, "ann", "bob")];
  const event = await holdEvent(site, admin);
  const newSeason = async (title) =>
    `/api/seasons/${body(await admin.post("/api/seasons", { title, eventIds: [event.id] })).id}`;
  const [ended, running] = [await newSeason("Winter"), await newSeason("Year")];
  await stack(site, event, ann, 2);
  await stack(site, event, bob, 1);
  body(await admin.post(`${event.path}/close`));
  await passTime(site, MINUTE);
  body(await admin.post(`${ended}/end`));
  await passTime(site, MINUTE);

  body(await admin.put(pathOf(ann), { suspended: true }));
  expect(await order(site, running)).toEqual(["1 bob"]);
  expect(await order(site, ended)).toEqual(["1 ann", "2 bob"]);
  body(await admin.put(pathOf(ann), { suspended: false }));
  expect(await order(site, running)).toEqual(["1 ann", "2 bob"]);
});

test("the last admin who can log in cannot be suspended, demoted or deleted", async () => {
  const site = await startSite();
  const admins = [await site.staff("admin", "ann"), await site.staff("admin", "bob")];
  const replies = await Promise.all(
    admins.map((admin, at) => admin.put(pathOf(admins[1 - at]), { suspended: true })),
  );
  expect(replies.filter(({ status }) => status === 200)).toHaveLength(1);
  const [last, other] = replies[0].status === 200 ? admins : admins.toReversed();
  const lockedOut = refused(409, "accounts/last-admin");
  expect(await last.put(pathOf(last), { suspended: true })).toMatchObject(lockedOut);
  expect(await last.put(pathOf(last), { role: "user" })).toMatchObject(lockedOut);
  expect(await last.delete(pathOf(last))).toMatchObject(lockedOut);
  body(await last.delete(pathOf(other)));
});

test("a moderator replaces a player's names and removes their picture, but leaves staff alone", async () => {
  const site = await startSite();
  const [admin, moderator] = [await site.staff("admin"), await site.staff("moderator")];
  const rude = await site.signUp("rude", { name: "Rude Words" });
  const { id: imageId } = body(await upload(rude, await picture().jpeg().toBuffer()));
  const { image } = body(await rude.put("/api/user/edit", { imageId }));
  body(await moderator.put("/api/players/RUDE", { username: "polite", name: "", imageId: null }));
  expect(body(await rude.get("/api/user"))).toMatchObject({
    username: "polite",
    name: "",
    image: `/api/avatars/${rude.user.id}`,
  });
  expect((await site.get(image)).status).toBe(404);
  expect((await logOf(admin)).sort()).toEqual([
    'Changed the name of polite from "Rude Words" to ""',
    "Removed the picture of polite",
    "Renamed rude to polite",
  ]);
  expect(await moderator.put("/api/players/admin", { name: "x" })).toMatchObject(
    refused(403, "accounts/is-staff"),
  );
});
