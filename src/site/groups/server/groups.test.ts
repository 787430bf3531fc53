import { expect, test } from "vitest";
import { DAY } from "#platform/clock.ts";
import { faultsOf } from "#tests/support/books.ts";
import { members } from "#tests/support/events.ts";
import { testOnce } from "#tests/support/once.ts";
import { sendSheet } from "#tests/support/sheets.ts";
import { body, PASSWORD, refused, startSite } from "#tests/support/site.ts";
import { groupKey } from "../rules/groups.ts";
import { groupRecords } from "./collections.ts";

const usernames = (people) => people.map(({ username }) => username);

testOnce("a class has one key however it is spelled, and another class has another", () => {
  const classes = [
    ["7b", "7 B", "7-b", "07b", "7.B", "Class 7b", "Klasse 7B", "７ｂ"],
    ["3ºA", "3°A", "3 A", "3ª a"],
    ["1-11"],
    ["11-1"],
    ["111"],
    ["C++"],
    ["C#"],
    ["Équipe bleue", "equipe  Bleue"],
    ["🦊"],
    ["🐼"],
  ];
  const keys = classes.map((spellings) => [...new Set(spellings.map(groupKey))]);
  expect(keys.map(({ length }) => length)).toEqual(classes.map(() => 1));
  expect(new Set(keys.flat()).size).toBe(classes.length);
});

test("staff make a group and lead it, its members read it, and to others it does not exist", async () => {
  const site = await startSite();
  const [admin, teacher, other] = [
    await site.staff("admin"),
    await site.staff("moderator", "teacher"),
    await site.staff("moderator", "other"),
  ];
  const [ann, bob] = [await site.signUp("ann"), await site.signUp("bob", { email: "secret@example.org" })];
  const guest = await site.guest();
  const make = (userIds) => teacher.post("/api/groups", { name: " 7b ", userIds });
  for (const id of ["nobody", guest.user.id])
    expect(await make([ann.user.id, id])).toMatchObject(refused(400, "http/bad-input"));
  const made = await make([ann.user.id, ann.user.id, teacher.user.id]);
  expect(made).toMatchObject({
    status: 201,
    body: { name: "7b", size: 1, userIds: [ann.user.id], leaders: [{ username: "teacher" }] },
  });
  const path = `/api/groups/${made.body.id}`;
  const seat = ({ user }) => `${path}/members/${user.id}`;

  const listed = async (caller, query = "") =>
    body(await caller.get(`/api/groups${query}`)).items.map(({ mayLead }) => mayLead);
  expect(await Promise.all([admin, teacher, ann, bob, other].map((each) => listed(each)))).toEqual([
    [true],
    [true],
    [false],
    [],
    [],
  ]);
  expect(await listed(ann, "?mayLead=true")).toEqual([]);
  for (const [caller, refusal] of [
    [other, refused(404, "groups/not-found")],
    [ann, refused(403, "groups/not-leader")],
  ])
    for (const reply of [
      await caller.put(path, { name: "Mine" }),
      await caller.delete(path),
      await caller.put(seat(caller), { leader: true }),
      await caller.delete(seat(ann)),
      await caller.get(`${path}/candidates`),
      await caller.get(`${path}/homework`),
      await caller.get(`${path}/homework.csv`),
    ])
      expect(reply).toMatchObject(refusal);

  const found = async (q) => usernames(body(await teacher.get(`${path}/candidates?q=${q}`)).items);
  expect([await found(""), await found("BO"), await found("secret")]).toEqual([
    ["admin", "bob", "other"],
    ["bob"],
    [],
  ]);
  expect(await teacher.delete(seat(teacher))).toMatchObject(refused(409, "groups/last-leader"));
  body(await teacher.put(seat(other), { leader: true }));
  body(await teacher.delete(seat(teacher)));
  expect((await teacher.get(path)).status).toBe(404);
  expect(body(await other.put(path, { name: "8b", userIds: [bob.user.id] }))).toMatchObject({
    name: "8b",
    members: [{ username: "bob" }],
    leaders: [{ username: "other" }],
  });
  expect((await ann.get(path)).status).toBe(404);

  expect(body(await bob.get("/api/user/export")).groups).toMatchObject([{ name: "8b", leader: false }]);
  body(await bob.delete("/api/user/delete", { password: PASSWORD }));
  expect(body(await admin.get(path)).size).toBe(0);
  expect(await faultsOf(site)).toEqual([]);
  await site.server.services.store.transaction("test", (tx) => tx.delete(groupRecords, { id: made.body.id }));
  expect(await faultsOf(site)).toEqual([expect.stringContaining("has no group")]);
});

test("a roster's classes become groups, once, and follow the pupils into the next year", async () => {
  const site = await startSite();
  let admin = await site.staff("admin");
  const [helper] = await members(site, "helper");
  const send = async (heading, rows, fields) => {
    const file = [
      `Name;Student ID;${heading}`,
      ...rows.map(([name, group]) => `${name} Lee;S-${name}1;${group}`),
    ].join("\n");
    const { groups } = body(await sendSheet(admin, "/api/admin/roster", file, fields));
    return groups.map(
      ({ name, isNew, joining, leaving }) => `${name}${isNew ? " new" : ""} +${joining} -${leaving}`,
    );
  };
  async function groupsNow() {
    const all = {};
    for (const { id, name } of body(await admin.get("/api/groups")).items)
      all[name] = body(await admin.get(`/api/groups/${id}`))
        .members.map((each) => each.name.split(" ")[0] || each.username)
        .join(" ");
    return all;
  }

  const thisYear = [
    ["Ann", "7 B"],
    ["Bob", "7b"],
    ["Cyd", "7b"],
    ["Dan", "10a"],
    ["Eve", "-"],
  ];
  expect(await send("Class", thisYear, { dryRun: true })).toEqual(["7b new +3 -0", "10a new +1 -0"]);
  expect(await groupsNow()).toEqual({});
  await send("Class", thisYear);
  expect(await send("Class", thisYear)).toEqual(["7b +0 -0", "10a +0 -0"]);
  const path = `/api/groups/${body(await admin.get("/api/groups")).items[0].id}`;
  expect(usernames(body(await admin.put(`${path}/members/${helper.user.id}`)).leaders)).toEqual(["admin"]);
  // Those whose slips are unused exist for leaders alone.
  expect(usernames(body(await helper.get(path)).members)).toEqual(["helper"]);
  body(await admin.put(path, { name: "7b Biology" }));
  expect(await send("Class", thisYear)).toEqual(["7b Biology +0 -0", "10a +0 -0"]);
  body(await admin.put(path, { name: "7b" }));
  expect(
    await send("Groups", [
      ["Ann", "Choir, Chess"],
      ["Dan", "choir"],
    ]),
  ).toEqual(["Chess new +1 -0", "Choir new +2 -0"]);
  expect(await send("Class", [["Fay", "10A"]])).toEqual(["10a +1 -0"]);

  site.clock.advance(365 * DAY);
  admin = await site.logIn("admin");
  expect(
    await send("Class", [
      ["Ann", "8b"],
      ["Bob", "8b"],
      ["Cyd", "7b"],
    ]),
  ).toEqual(["7b +0 -2", "8b new +2 -0"]);
  expect(
    await send("Class", [
      ["Gus", "10a"],
      ["Hal", "10a"],
    ]),
  ).toEqual(["10a +2 -2"]);
  expect(await groupsNow()).toEqual({
    "7b": "Cyd helper",
    "8b": "Ann Bob",
    "10a": "Gus Hal",
    Chess: "Ann",
    Choir: "Ann Dan",
  });
  expect(await faultsOf(site)).toEqual([]);
});
