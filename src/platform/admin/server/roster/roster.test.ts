import { expect, test } from "vitest";
import { testOnce } from "#tests/support/once.ts";
import { sendSheet, workbookOf } from "#tests/support/sheets.ts";
import { atOnce, body, PASSWORD, refused, startSite, statusCounts } from "#tests/support/site.ts";
import { DAY } from "../../../clock.ts";

async function school(env = {}) {
  const site = await startSite(env);
  const admin = await site.staff("admin");
  const send = (bytes, fields) => sendSheet(admin, "/api/admin/roster", bytes, fields);
  const enrol = async (bytes, fields) => body(await send(bytes, fields));
  const claim = ({ slip }) =>
    site.post("/auth/recover", {
      resetToken: new URL(slip.url).searchParams.get("slip").toLowerCase(),
      newPassword: PASSWORD,
    });
  return { site, admin, send, enrol, claim };
}

const linesOf = ({ people }) => people.map(({ username, name, status }) => [username, name, status]);

test("a preview saves nothing, and the same roster again makes nobody twice", async () => {
  const { site, enrol, claim } = await school();
  await site.signUp("Zoë-R");
  const roster = "Class 7b\r\nSurname;First name\r\nLee;Ann\r\nRoy; Zoë\r\nLee;Ann\r\n";
  const before = await site.dump();
  const preview = await enrol(roster, { dryRun: true });
  expect(linesOf(preview)).toEqual([
    ["Ann-L", "Ann Lee", "new"],
    ["Zoë-R2", "Zoë Roy", "new"],
    ["Ann-L2", "Ann Lee", "new"],
  ]);
  expect(await site.dump()).toBe(before);

  const first = await enrol(roster);
  expect(linesOf(first)).toEqual(linesOf(preview));
  expect(await site.dump()).not.toContain(first.people[0].slip.url.split("=")[1]);
  expect(statusCounts(await atOnce(3, () => claim(first.people[0])))).toEqual({ 200: 1, 401: 2 });
  await site.logIn("ann-l");

  const second = await enrol(`${roster}Poe;Cem`);
  expect(second.people.map(({ status, slip }) => [status, Boolean(slip)])).toEqual([
    ["member", false],
    ["waiting", true],
    ["waiting", true],
    ["new", true],
  ]);
  expect(body(await claim(first.people[1])).user.username).toBe("Zoë-R2");
  expect(await claim(second.people[1])).toMatchObject(refused(401, "auth/dead-reset-link"));
});

test("a slip ends after 30 days, with a reset link, or with its account, and waits out a suspension", async () => {
  const { site, admin, enrol, claim } = await school();
  const { people } = await enrol(workbookOf([["Username"], ["bea"], ["cem"], ["dan"], ["eve"]]));
  const accounts = body(await admin.get("/api/admin/users")).items.slice(1);
  const [bea, cem, dan] = accounts.map(({ id }) => `/api/admin/users/${id}`);
  body(await admin.post(`${bea}/reset-link`));
  body(await admin.delete(cem));
  body(await admin.put(dan, { suspended: true }));
  expect(await site.dump()).not.toContain(accounts[1].id);
  expect((await Promise.all(people.slice(0, 3).map(claim))).map(({ status }) => status)).toEqual([
    401, 401, 403,
  ]);
  body(await admin.put(dan, { suspended: false }));
  body(await claim(people[2]));
  site.clock.advance(30 * DAY);
  expect((await claim(people[3])).status).toBe(401);
});

testOnce("each bad row is named, and the others are read", async () => {
  const { site, send, enrol } = await school();
  await site.signUp("taken", { name: "Tia Ken", email: "tia@example.org" });
  const report = await enrol(
    [
      "Name,Username,Email,Class",
      "Ann Lee,,ann@example.org,7b",
      "Other Ann,Ann-L,,7b",
      "Bob Ray,taken,,7b",
      "Cem Poe,,ANN@example.org,7b",
      "Dan Orr,dan orr,,7b",
      "Eve Fox,,eve at home,7b",
      "Fox, Fay,,,7b",
      ",,,7b",
      "Tia K.,,Tia@example.org,7b",
    ].join("\n"),
  );
  expect(linesOf(report)).toEqual([
    ["Ann-L2", "Ann Lee", "new"],
    ["Ann-L", "Other Ann", "new"],
    ["taken", "Tia Ken", "member"],
  ]);
  expect(report.problems.map(({ row, column }) => `${row} ${column}`)).toEqual(
    "4 Username,5 Email,6 Username,7 Email,8 Name,9 Name".split(","),
  );
  expect(await send("Ann Lee\nBob Ray")).toMatchObject(refused(400, "sheets/unclear-columns"));
  expect(linesOf(await enrol("Gus Day", { columns: { name: "A" } }))).toEqual([["Gus-D", "Gus Day", "new"]]);
  expect(linesOf(await enrol("Name,Class\nHal Eng,7b"))).toEqual([["Hal-E", "Hal Eng", "new"]]);
  expect(linesOf(await enrol("Name\nОльга Lee"))).toEqual([["Ольга", "Ольга Lee", "new"]]);
  expect(await send(`Name\n${"Ann\n".repeat(1001)}`)).toMatchObject(refused(413, "accounts/long-roster"));
});

test("the members' file keeps formulas as text, leaves guests out, and is a roster for another site", async () => {
  const { site, admin, enrol } = await school();
  await site.guest();
  await site.signUp("-ann", { name: "=1+1", email: "ann@example.org" });
  await enrol(`Name\n${"Zed\n".repeat(120)}`);
  const { text, bytes } = await admin.get("/api/admin/users.csv");
  expect(text).toContain("'-ann,'=1+1,ann@example.org,user,2026-03-11,2026-03-11,\r\n");
  const copy = await (await school()).enrol(bytes);
  expect(copy).toMatchObject({ created: 121, problems: [] });
  expect(linesOf(copy)).toContainEqual(["-ann", "=1+1", "new"]);
});
