// What an admin can hand out, and what becomes of it when they are removed.
import { describe, expect, test } from "vitest";
import { MINUTE } from "#platform/clock.ts";
import { sendSheet } from "#tests/support/sheets.ts";
import { body, PASSWORD, refused, startSite } from "#tests/support/site.ts";

const password = PASSWORD;
const pathOf = ({ user }) => `/api/admin/users/${user.id}`;
const UNCONFIRMED = refused(403, "auth/confirm-password");

async function school() {
  const site = await startSite();
  const [boss, teacher] = [await site.staff("admin", "boss"), await site.staff("admin", "teacher")];
  const opens = async (token) => (await site.post("/auth/recover/check", { token })).status === 200;
  async function handOut(admin, target, pupil) {
    const { code } = body(await admin.post("/api/admin/invites"));
    const { resetToken } = body(await admin.post(`${pathOf(target)}/reset-link`, { password }));
    const [{ slip }] = body(await sendSheet(admin, "/api/admin/roster", `Name\n${pupil}`)).people;
    return async () => ({
      invitation: (await site.post("/auth/invite/check", { token: code })).status === 200,
      resetLink: await opens(resetToken),
      slip: await opens(slip.code),
    });
  }
  return { site, boss, teacher, opens, handOut };
}

describe.each([
  ["suspension", (boss, admin, keepSlips) => boss.put(pathOf(admin), { suspended: true, keepSlips })],
  ["demotion", (boss, admin, keepSlips) => boss.put(pathOf(admin), { role: "moderator", keepSlips })],
  ["deletion", (boss, admin, keepSlips) => boss.delete(pathOf(admin) + (keepSlips ? "?keepSlips=true" : ""))],
])("an admin's %s", (_name, remove) => {
  test("ends their links, and nobody else's", async () => {
    const { site, boss, teacher, handOut } = await school();
    const theirs = await handOut(teacher, boss, "Ann Lee");
    const others = await handOut(boss, await site.signUp("bob"), "Dan Jones");
    expect(await theirs()).toEqual({ invitation: true, resetLink: true, slip: true });
    expect(body(await boss.get(`${pathOf(teacher)}/slips`))).toMatchObject({
      total: 1,
      items: [{ name: "Ann Lee" }],
    });
    body(await remove(boss, teacher));
    expect(await theirs()).toEqual({ invitation: false, resetLink: false, slip: false });
    expect(await others()).toEqual({ invitation: true, resetLink: true, slip: true });
  });

  test("can leave their slips working, as the acting admin's", async () => {
    const { boss, teacher, handOut } = await school();
    const theirs = await handOut(teacher, boss, "Ann Lee");
    body(await remove(boss, teacher, true));
    expect(await theirs()).toEqual({ invitation: false, resetLink: false, slip: true });
    expect(body(await boss.get(`${pathOf(boss)}/slips`)).items).toMatchObject([{ name: "Ann Lee" }]);
  });

  test("leaves no link that they made at the same moment", async () => {
    const { site, boss, teacher } = await school();
    const invite = () => teacher.post("/api/admin/invites");
    const replies = await Promise.all([invite(), remove(boss, teacher), invite(), invite()]);
    body(replies[1]);
    expect(body(await (await site.logIn("boss")).get("/api/admin/invites")).total).toBe(0);
  });
});

test("an admin who deletes their own account takes their links along", async () => {
  const { boss, teacher, handOut } = await school();
  const theirs = await handOut(teacher, boss, "Ann Lee");
  body(await teacher.delete("/api/user/delete", { password }));
  expect(await theirs()).toEqual({ invitation: false, resetLink: false, slip: false });
});

test("a removed admin's slip for a staff account ends even if the rest are kept", async () => {
  const { boss, teacher, handOut } = await school();
  const theirs = await handOut(teacher, boss, "Ann Lee");
  const [ann] = body(await boss.get(`${pathOf(teacher)}/slips`)).items;
  body(await boss.put(pathOf({ user: ann }), { role: "admin", password }));
  body(await boss.put(pathOf(teacher), { suspended: true, keepSlips: true }));
  expect((await theirs()).slip).toBe(false);
});

test("making an admin takes the password, which holds for ten minutes in that login", async () => {
  const { site, boss } = await school();
  const [ann, bob] = [await site.signUp("ann"), await site.signUp("bob")];
  const promote = (admin, member, more) => admin.put(pathOf(member), { role: "admin", ...more });
  expect(await promote(boss, ann, { money: 5 })).toMatchObject(UNCONFIRMED);
  expect(await promote(boss, ann, { password: "a guess" })).toMatchObject(
    refused(403, "auth/wrong-password"),
  );
  expect(body(await boss.get(pathOf(ann)))).toMatchObject({ role: "user", money: 2000 });
  body(await boss.put(pathOf(ann), { role: "moderator" }));

  expect(body(await promote(boss, ann, { password })).role).toBe("admin");
  site.clock.advance(10 * MINUTE - 1);
  expect(await promote(await site.logIn("boss"), bob)).toMatchObject(UNCONFIRMED);
  body(await promote(boss, bob));
  site.clock.advance(1);
  body(await boss.put(pathOf(bob), { role: "admin", suspended: true }));
  expect(await boss.put(pathOf(bob), { suspended: false })).toMatchObject(UNCONFIRMED);
  body(await boss.put(pathOf(bob), { suspended: false, password }));
});

test("a reset link for staff takes the password, and nobody makes their own", async () => {
  const { site, boss, teacher, opens } = await school();
  const [ann, moderator] = [await site.signUp("ann"), await site.staff("moderator")];
  const make = (member, more) => boss.post(`${pathOf(member)}/reset-link`, more);
  for (const staff of [teacher, moderator]) expect(await make(staff)).toMatchObject(UNCONFIRMED);
  expect(await make(boss, { password })).toMatchObject(refused(403, "accounts/own-reset-link"));
  expect(await opens(body(await make(teacher, { password })).resetToken)).toBe(true);

  const { resetToken } = body(await make(ann));
  body(await teacher.put(pathOf(ann), { role: "moderator" }));
  expect(await opens(resetToken)).toBe(false);
});
