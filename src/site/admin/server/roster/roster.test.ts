import fc from "fast-check";
import { expect, test } from "vitest";
import { DAY } from "#platform/clock.ts";
import { listLanguages } from "#platform/public/server.ts";
import { testOnce } from "#tests/support/once.ts";
import { exportedFile, sendSheet, workbookOf } from "#tests/support/sheets.ts";
import { atOnce, body, PASSWORD, refused, startSite, statusCounts } from "#tests/support/site.ts";
import { rosterRows } from "./remembered.ts";

async function school(env = {}) {
  const site = await startSite(env);
  const admin = await site.staff("admin");
  const send = (bytes, fields) => sendSheet(admin, "/api/admin/roster", bytes, fields);
  const enrol = async (bytes, fields) => body(await send(bytes, fields));
  const answer = async (query, bytes) => body(await sendSheet(admin, `/api/admin/roster?${query}`, bytes));
  const pathOf = async (username) => {
    const { items } = body(await admin.get("/api/admin/users"));
    return `/api/admin/users/${items.find((user) => user.username === username).id}`;
  };
  const claim = ({ slip }) =>
    site.post("/auth/recover", {
      resetToken: new URL(slip.url).searchParams.get("slip").toLowerCase(),
      newPassword: PASSWORD,
    });
  return { site, admin, send, enrol, answer, pathOf, claim };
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
  const check = () => site.post("/auth/recover/check", { token: people[2].slip.code });
  expect(await check()).toMatchObject(refused(403, "auth/suspended"));
  body(await admin.put(dan, { suspended: false }));
  expect(body(await check())).toEqual({ username: "dan", isUnclaimed: true });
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
      "KEN Tia,,Tia@example.org,7b",
    ].join("\n"),
  );
  expect(linesOf(report)).toEqual([
    ["Ann-L2", "Ann Lee", "new"],
    ["Ann-L", "Other Ann", "new"],
    ["Cem-P", "Cem Poe", "new"],
    ["taken", "Tia Ken", "member"],
  ]);
  expect(report.problems.map(({ row, column }) => `${row} ${column}`)).toEqual(
    "4 Username,6 Username,7 Email,8 Name,9 Name".split(","),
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

const file = (...lines) => lines.join("\n");
const usernamesOf = ({ people }) => people.map(({ username }) => username);
/** Each question as its row, and the accounts that it offers. */
const questionsOf = ({ problems }) =>
  problems.map(({ row, question }) => [row, ...question.candidates.map(({ username }) => username)]);

const CLASS_7B = file("Name", "Dan Jones", "Ann Lee", "Bob Ray", "Cem Poe");

test.each([
  ["other classmates", CLASS_7B, file("Name", "Dan Jones", "Eve Fox", "Gus Day", "Hal Eng")],
  ["no classmates", CLASS_7B, file("Name", "Dan Jones")],
  ["another class", file("Name,Class", "Dan Jones,7b"), file("Name,Class", "Dan Jones,8a")],
  ["another address", file("Name,Mail", "Dan Jones,a@x.org"), file("Name,Mail", "Dan Jones,b@x.org")],
  ["the same running number", file("ID,Name", "1,Dan Jones", "2,Ann Lee"), file("ID,Name", "1,Dan Jones")],
])("a Dan Jones with %s is a question, and then a second person", async (_what, first, second) => {
  const { enrol, answer, claim } = await school();
  const [dan] = (await enrol(first)).people;
  const asked = await enrol(second);
  expect(questionsOf(asked)).toEqual([[2, "Dan-J"]]);
  expect(asked.people.map(({ row }) => row)).not.toContain(2);
  expect(questionsOf(await enrol(second))).toEqual([[2, "Dan-J"]]);

  const decided = await answer("different=2", second);
  expect(decided).toMatchObject({ created: 1, problems: [] });
  expect(body(await claim(decided.people[0])).user.username).toBe("Dan-J2");
  expect(body(await claim(dan)).user.username).toBe("Dan-J");
  expect(await answer("different=2", second)).toMatchObject({ created: 0, problems: [] });
  expect(usernamesOf(await enrol(first))[0]).toBe("Dan-J");
  expect(usernamesOf(await enrol(second))[0]).toBe("Dan-J2");
});

test("a file is known again when it is sorted, longer or shorter, after a rename and a suspension", async () => {
  const { site, admin, enrol, pathOf } = await school();
  await enrol(CLASS_7B);
  body(await admin.put(await pathOf("Dan-J"), { username: "racer", name: "D." }));
  body(await admin.put(await pathOf("Ann-L"), { username: "quiet", name: "", suspended: true }));
  expect(JSON.stringify(await site.server.services.store.find(rosterRows, {}))).not.toMatch(/jones/i);
  for (const [again, created] of [
    [CLASS_7B, 0],
    [file("Surname;First name", "LEE;Ann", "POE;Cem", "JONES;Dan", "RAY;Bob"), 0],
    [file("Name", "Ann Lee", "Dan Jones", "Bob Ray"), 0],
    [file("Name,Class", "Abe Orr,7b", "Ann Lee,7b", "Bob Ray,7b", "Cem Poe,7b", "Dan Jones,7b"), 1],
  ]) {
    const report = await enrol(again);
    expect(report).toMatchObject({ created, problems: [] });
    const lines = report.people.map(({ username, status, slip }) => [username, status, Boolean(slip)]);
    expect(lines).toContainEqual(["racer", "waiting", true]);
    expect(lines).toContainEqual(["quiet", "suspended", false]);
  }
  expect(questionsOf(await enrol("Name\nAnn Lee"))).toEqual([[2, "quiet"]]);
});

testOnce("two of one name in a file keep their accounts, until one of them is missing", async () => {
  const { admin, enrol, answer } = await school();
  const both = `${CLASS_7B}\nDan Jones`;
  expect(usernamesOf(await enrol(both))).toEqual(["Dan-J", "Ann-L", "Bob-R", "Cem-P", "Dan-J2"]);
  expect(await enrol(`${both}\nEve Fox`)).toMatchObject({ created: 1, problems: [] });
  const one = `${CLASS_7B}\nEve Fox`;
  expect(questionsOf(await enrol(one))[0].toSorted()).toEqual([2, "Dan-J", "Dan-J2"]);
  for (const unclear of ["same=2", "same=2:Ann-L"])
    expect((await answer(unclear, one)).problems).toMatchObject([{ row: 2 }]);
  for (const bad of ["same=2&different=2", "same=two", "different=2:Dan-J"])
    expect((await sendSheet(admin, `/api/admin/roster?${bad}`, one)).body.fields, bad).toBeDefined();
  expect(usernamesOf(await answer("same=2:dan-j2", one))[0]).toBe("Dan-J2");
  expect(usernamesOf(await enrol(one))[0]).toBe("Dan-J2");
});

testOnce("an id tells namesakes apart and carries a new name, unless each file counts afresh", async () => {
  const { enrol } = await school();
  await enrol(file("Student ID,Name", "00417,Dan Jones", "418,Ann Lee"));
  expect(linesOf(await enrol(file("Student ID,Name", "902,Dan Jones")))).toEqual([
    ["Dan-J2", "Dan Jones", "new"],
  ]);
  const moved = await enrol(file("Name,Class,student_id", "Daniel Jones,9c,417", "Eve Fox,9c,417"));
  expect(linesOf(moved)).toEqual([["Dan-J", "Dan Jones", "waiting"]]);
  expect(moved.problems).toEqual([{ row: 3, column: "student_id", message: "Row 2 has 417 too." }]);
  expect(questionsOf(await enrol(file("Student ID,Name", "417,Dan Jones", "418,Gus Day")))).toEqual([
    [2, "Dan-J"],
    [3, "Ann-L"],
  ]);
  expect(await enrol(file("UPN,Name", "1.2E+12,Ida Orr", "1.2E+12,Jo Pym"))).toMatchObject({ created: 2 });
});

test("a brother with the family's address gets his own account, without it", async () => {
  const { enrol } = await school();
  await enrol("Name,E-mail\nAmy Stone,stones@example.org");
  const tom = "Name,E-mail\nTom Stone,Stones@example.org";
  expect((await enrol(tom)).people).toMatchObject([
    {
      username: "Tom-S",
      name: "Tom Stone",
      email: null,
      status: "new",
      note: expect.stringContaining("Amy-S"),
    },
  ]);
  const all = await enrol(`${tom}\nAmy Stone,stones@example.org\nBea Stone,stones@example.org`);
  expect(all).toMatchObject({ created: 1, problems: [] });
  expect(usernamesOf(all)).toEqual(["Tom-S", "Amy-S", "Bea-S"]);
  for (const unsure of ["Name,E-mail\nAmy Miller,stones@example.org", "E-mail\nstones@example.org"])
    expect(questionsOf(await enrol(unsure))).toEqual([[2, "Amy-S"]]);
});

test("an account that remembers no row is a question, and the answer is kept", async () => {
  const { site, admin, enrol, answer, pathOf } = await school();
  await enrol(file("Name,Username", "Dan Jones,Dan-Jones", "Ann Lee,Ann-Lee"));
  const { store } = site.server.services;
  const ids = (await store.find(rosterRows, {})).map(({ id }) => id);
  await store.transaction("older", (tx) => tx.deleteMany(rosterRows, ids));
  body(await admin.put(await pathOf("Ann-Lee"), { name: "A." }));

  const roster = file("Name", "Dan Jones", "Ann Lee");
  const asked = await enrol(roster);
  expect(asked).toMatchObject({ created: 0, people: [] });
  expect(questionsOf(asked)).toEqual([
    [2, "Dan-Jones"],
    [3, "Ann-Lee"],
  ]);
  await answer("same=2,3&different=", roster);
  expect(usernamesOf(await enrol(roster))).toEqual(["Dan-Jones", "Ann-Lee"]);
});

test("no slip is made for staff, a member or someone suspended, and a new one ends the old", async () => {
  const { site, admin, enrol, pathOf, claim } = await school();
  const roster = file("Username", "bea", "cem", "dan", "eve", admin.user.username);
  const first = await enrol(roster);
  const [bea, cem, dan, eve] = await Promise.all(["bea", "cem", "dan", "eve"].map(pathOf));
  body(await claim(first.people[0]));
  body(await admin.put(cem, { role: "moderator" }));
  body(await admin.put(dan, { suspended: true }));
  expect((await enrol(roster)).people.flatMap(({ username, slip }) => (slip ? username : []))).toEqual([
    "eve",
  ]);
  for (const path of [bea, cem, dan])
    expect(await admin.post(`${path}/slip`)).toMatchObject(refused(409, "roster/no-slip"));

  const slip = body(await admin.post(`${eve}/slip`));
  expect(await site.dump()).not.toContain(slip.code);
  expect((await claim(first.people[3])).status).toBe(401);
  expect(body(await claim({ slip })).user.username).toBe("eve");
});

test("an account remembers 20 rows, which are in its export and go with it", async () => {
  const { site, admin, enrol, pathOf, claim } = await school();
  const send = (year) => enrol(`Name,UPN,Class\nAnn Lee,A801,class ${year}`);
  body(await claim((await send(0)).people[0]));
  for (let year = 1; year <= 21; year++) {
    site.clock.advance(1000);
    await send(year);
  }
  const { rosterRows: rows } = body(await (await site.logIn("Ann-L")).get("/api/user/export"));
  expect(rows).toHaveLength(20);
  expect([0, 1, 19].map((at) => rows[at].class)).toEqual(["class 0", "class 3", "class 21"]);
  body(await admin.delete(await pathOf("Ann-L")));
  expect(await site.server.services.store.find(rosterRows, {})).toEqual([]);
});

testOnce("the lists of school programs are read as they come", async () => {
  const { send, enrol } = await school();
  const read = async (...lines) => {
    const { people, problems } = await enrol(file(...lines), { dryRun: true });
    return [...people.map(({ username, name, email }) => [username, name, email]), ...problems];
  };
  expect(
    await read(
      "Student,ID,SIS User ID,SIS Login ID,Section,Quiz 1 (31)",
      ",,,,,Manual Posting",
      "    Points Possible,,,,,10.00",
      '"Field, Nora",901,S901,nfield,Games 1,8.00',
      '"Student, Test",999,,a1b2,Games 1,',
    ),
  ).toEqual([["Nora-F", "Nora Field", null]]);
  expect(await read("sourcedId,givenName,familyName,username", "501,Tom,Baker,tb@school.example")).toEqual([
    ["Tom-B", "Tom Baker", "tb@school.example"],
  ]);
  expect(
    await read("name\tlongName\tforeName\taddress.email", "BrandtLen\tBrandt\tLena\tlb@schule.example"),
  ).toEqual([["Lena-B", "Lena Brandt", "lb@schule.example"]]);
  expect(
    await read('Prénom,"Nom de famille","Adresse de courriel"', "Léa,de Girard,lg@ecole.example"),
  ).toEqual([["Léa-G", "Léa de Girard", "lg@ecole.example"]]);
  const nameless = ["E-mail", "ann.lee@example.org", "alee@example.org"];
  expect((await read(...nameless)).map(([username]) => username)).toEqual([
    "ann-L",
    expect.not.stringMatching(/lee/i),
  ]);
  expect(await read(...nameless)).toEqual(await read(...nameless));
  expect(await send("ID,Kid\n101,Ann Lee")).toMatchObject(refused(400, "sheets/unclear-columns"));
});

const namesAndAddresses = ({ people, problems }) => [
  ...people.map(({ name, email }) => [name, email]),
  ...problems,
];

testOnce("files that were exported by schools' programs give their people", async () => {
  const { site, enrol, claim } = await school();
  for (const [name, fields, ...people] of [
    [
      "webuntis.csv",
      {},
      ["Lena Brandt", "lena.brandt@schule.example"],
      ["Emre Yildiz", "emre.yildiz@schule.example"],
    ],
    ["canvas.csv", {}, ["Nora Field", null], ["Tom Baker", null]],
    [
      "local-headings.csv",
      {},
      ["Léa Girard", "lea.girard@ecole.example"],
      ["Hugo Morel", "hugo.morel@ecole.example"],
    ],
    [
      "legacy-encoding.csv",
      { encoding: "gbk" },
      ["王小明", "xm@school.example"],
      ["李静", "lj@school.example"],
    ],
    ["hidden-sheet.xlsx", {}, ["Nora Field", "nora@school.example"]],
  ])
    expect(namesAndAddresses(await enrol(exportedFile(name), { ...fields, dryRun: true })), name).toEqual(
      people,
    );
  expect((await enrol(exportedFile("legacy-encoding.csv"), { dryRun: true })).encodingGuessed).toBe(true);

  const synced = await enrol(exportedFile("username-is-address.csv"));
  expect(namesAndAddresses(synced)).toEqual([
    ["Nora Field", "nfield@school.example"],
    ["Tom Baker", "tbaker@school.example"],
  ]);
  for (const person of synced.people) {
    body(await claim(person));
    expect((await site.logIn(person.email)).user.name).toBe(person.name);
  }
});

testOnce("a second file with the family's address gives no slip for the first child", async () => {
  const { enrol, claim } = await school();
  await enrol(exportedFile("siblings-1.csv"));
  const second = await enrol(exportedFile("siblings-2.csv"));
  expect(second).toMatchObject({ created: 1, problems: [], people: [{ name: "Ben Field" }] });
  expect(body(await claim(second.people[0])).user.name).toBe("Ben Field");
});

const [IDA, JON] = [
  ["Ida van Dijk", "ida@x.example"],
  ["Jon Paul Orr", "jon@x.example"],
];
const PLAIN = ["Ida|van Dijk|ida@x.example|7b", "Jon Paul|Orr|jon@x.example|7b"];
const UNREACHABLE = [IDA, JON].map(([name]) => [name, null]);

/** For each program: its rows with | between the cells, and the people in them if they are not Ida and Jon. */
const EXPORTS = {
  WebUntis: [
    [
      "name|longName|foreName|gender|birthDate|klasse.name|entryDate|text|id|externKey|address.email|address.mobile",
      "DijkIda|van Dijk|Ida|f|03.04.2012|7b|01.08.2023||4411||ida@x.example|",
      "Orr|Orr|Jon Paul|m|21.09.2011|7b|01.08.2023||4412||jon@x.example|0170 1",
    ],
  ],
  "WebUntis's report": [
    ["Kurzname|Langname|Vorname|Klasse", "DijkIda|van Dijk|Ida|7b", "OrrJon|Orr|Jon Paul|7b"],
    UNREACHABLE,
  ],
  Canvas: [
    [
      "Student|ID|SIS User ID|SIS Login ID|Section|Essay (12)|Current Score",
      "    Points Possible|||||20.00|(read only)",
      "|||||Muted|",
      "van Dijk, Ida|901|S1|ida|Games 1|8.00|40",
      "Student, Test|999||a1b2|Games 1||",
      "Orr, Jon Paul|902|S2|jon|Games 1||",
    ],
    UNREACHABLE,
  ],
  "Canvas with split names": [
    [
      "LastName|FirstName|ID|SIS User ID|Section|Essay (12)",
      "|||||Manual Posting",
      "    Points Possible|||||20.00",
      "van Dijk|Ida|901|S1|Games 1|8.00",
      "Orr|Jon Paul|902|S2|Games 1|",
      "Student|Test|999||Games 1|",
    ],
    UNREACHABLE,
  ],
  "Canvas without assignments": [
    ["Student|ID|SIS User ID", "van Dijk, Ida|901|S1", "Orr, Jon Paul|902|S2", "Student, Test|999|"],
    UNREACHABLE,
  ],
  "Moodle's quiz report": [
    ["First name|Last name|Email address|Grade/10.00", ...PLAIN, "|Overall average||7.50"],
  ],
  "Moodle in German": [["Vorname|Nachname|E-Mail-Adresse|Gruppen", ...PLAIN]],
  "Moodle in French": [["Prénom|Nom|Adresse de courriel|Groupes", ...PLAIN]],
  "Moodle in Spanish": [["Nombre|Apellido(s)|Dirección de correo|Grupos", ...PLAIN]],
  "Moodle in Italian": [["Nome|Cognome|Indirizzo email|Gruppi", ...PLAIN]],
  "Moodle in Dutch": [["Voornaam|Achternaam|E-mailadres|Groepen", ...PLAIN]],
  "Moodle in Polish": [["Imię|Nazwisko|Adres e-mail|Grupy", ...PLAIN]],
  "School Data Sync": [
    [
      "SIS ID|School SIS ID|Username|First Name|Last Name|Password|Secondary Email|Grade",
      "501|7|ida@x.example|Ida|van Dijk||mum@x.example|7",
      "502|7|jon@x.example|Jon Paul|Orr|||7",
    ],
  ],
  Entra: [
    [
      "userPrincipalName|displayName|surname|mail|givenName|userType",
      "ida@x.example|Ida van Dijk|van Dijk||Ida|Member",
      "jo@x.onmicrosoft.example|Orr, Jon Paul|Orr|jon@x.example|Jon Paul|Member",
    ],
  ],
  "Microsoft's UPN": [["Display name|UPN", IDA.join("|"), JON.join("|")]],
  "one column called Nom": [["Nom|Courriel", "van Dijk, Ida|ida@x.example", "Orr, Jon Paul|jon@x.example"]],
};

const ANA = { name: "Ana García López", username: "Ana-G" };
const LEA = { name: "Léa Girard", username: "Léa-G", class: "5e B" };
const LENA = { name: "Lena Brandt", username: "Lena-B", class: "7b" };
const RUI = { name: "Rui Souza", username: "Rui-S", class: "7A" };
const IN_OTHER_LANGUAGES = [
  ["Vorname;Nachname;Klasse", "Lena;Brandt;7b", LENA],
  ["Nr.;Name;Vorname;Klasse", "1;Brandt;Lena;7b", LENA],
  ["Familienname;Vornamen;Rufname;Jahrgang;Klassenbezeichnung", "Brandt;Lena Marie;Lena;7;7b", LENA],
  ["Name, Vorname;Lerngruppe", "Brandt, Lena;7b", LENA],
  ["Name Vorname;Klasse", "Brandt Lena;7b", { ...LENA, name: "Brandt Lena" }],
  ["Schüler/in;Klasse;Mailadresse", "Lena Brandt;7b;lb@x.example", { ...LENA, email: "lb@x.example" }],
  ["Vorname;Nachname;Klasse", "Lena;Brandt;7b\nGesamt:;;1", LENA],
  ["Nom;Prénom;Classe", "Girard;Léa;5e B", LEA],
  ["NOM;PRENOM;DIV.", "Girard;Léa;5e B", LEA],
  ["Nom de l’élève;Prénom de l’élève;Division", "Girard;Léa;5e B", LEA],
  ["Nom;Classe", "Léa Girard;5e B", LEA],
  ["Élève;Classe;Identifiant", "Léa Girard;5e B;lgirard", { ...LEA, username: "lgirard" }],
  ["Nom Prénom;Classe", "GIRARD Léa Marie;5e B", { ...LEA, name: "GIRARD Léa Marie" }],
  ["Nombre;Apellidos;Curso;Grupo", "Ana;García López;1;1A", { ...ANA, class: "1A" }],
  ["Primer apellido;Segundo apellido;Nombre;Unidad", "García;López;Ana;1A", { ...ANA, class: "1A" }],
  ["Apellido paterno;Apellido materno;Nombre(s)", "García;López;Ana", ANA],
  ["Apellidos y nombre;Clase", "García López, Ana;1A", { ...ANA, class: "1A" }],
  ["Alumno/a;Nº Id. Escolar", "García López, Ana;4411", ANA],
  ["Nombre;Curso", "Ana García;1A", { name: "Ana García", username: "Ana-G", class: "1A" }],
  ["Nome;Sobrenome;Apelido;Turma", "Rui;Souza;Ruizinho;7A", RUI],
  ["Nº;Nome do aluno;RA;Turma", "1;Rui Souza;4411;7A", RUI],
  ["Aluno(a);Turma;Usuário", "Rui Souza;7A;rsouza", { ...RUI, username: "rsouza" }],
  ["Turma:;7A\nNº;Nome", "1;Rui Souza", { name: "Rui Souza", username: "Rui-S" }],
];

testOnce(
  "German, French, Spanish and Portuguese headings are read, whatever the reader's language",
  async () => {
    const { enrol } = await school({ RATE_LIMIT_SCALE: "100" });
    for (const [header, row, person] of IN_OTHER_LANGUAGES)
      expect(await enrol(`${header}\n${row}`, { dryRun: true }), header).toMatchObject({
        people: [person],
        problems: [],
      });
  },
);

testOnce("the members' export is read again as a roster, in every language", async () => {
  const { admin, enrol } = await school({ RATE_LIMIT_SCALE: "100" });
  await enrol("Name,E-mail\nAnn Lee,ann@x.example");
  for (const language of listLanguages()) {
    const exported = await admin.get("/api/admin/users.csv", { "accept-language": language });
    const { created, problems, sheet } = await enrol(exported.text, { dryRun: true });
    expect({ created, problems }, language).toEqual({ created: 0, problems: [] });
    expect(
      sheet.columns.map(({ field }) => field),
      language,
    ).toEqual(["username", expect.stringMatching(/name$/i), "email", null, null, null, null]);
  }
});

testOnce("each program's list is read in any order of its columns, however it is saved", async () => {
  const { enrol } = await school({ RATE_LIMIT_SCALE: "100" });
  const savers = [
    ...[",", ";", "\t"].map(
      (between) => (rows) =>
        file(
          ...rows.map((cells) =>
            cells.map((cell) => (cell.includes(between) ? `"${cell}"` : cell)).join(between),
          ),
        ),
    ),
    workbookOf,
  ];
  for (const [program, [lines, people = [IDA, JON]]] of Object.entries(EXPORTS)) {
    const rows = lines.map((line) => line.split("|"));
    const columns = [...rows[0].keys()];
    const orders = fc.sample(fc.shuffledSubarray(columns, { minLength: columns.length }), {
      seed: 1,
      numRuns: 3,
    });
    for (const [at, order] of [columns, ...orders].entries()) {
      const saved = savers[at](rows.map((cells) => order.map((column) => cells[column])));
      expect(namesAndAddresses(await enrol(saved, { dryRun: true })), `${program} ${order}`).toEqual(people);
    }
  }
});

testOnce("Field, Nora in the only column is Nora Field, with or without quotation marks", async () => {
  const { enrol } = await school();
  for (const name of ["Field, Nora", '"Field, Nora"'])
    expect(linesOf(await enrol(file("Name", name, "Tom Baker"), { dryRun: true }))).toEqual([
      ["Nora-F", "Nora Field", "new"],
      ["Tom-B", "Tom Baker", "new"],
    ]);
});

testOnce("a workbook's visible sheets are offered, and one is chosen by its name or number", async () => {
  const { send, enrol } = await school();
  const workbook = workbookOf(
    { rows: [["Name"], ["Old Leaver"]], state: "hidden" },
    [["Name"], ["Ann Lee"]],
    [["Name"], ["Bob Ray"]],
    [],
  );
  expect((await enrol(workbook, { dryRun: true })).sheet.sheets).toEqual([
    { name: "Sheet2", isUsed: true },
    { name: "Sheet3", isUsed: false },
  ]);
  for (const sheet of ["Sheet3", "2"])
    expect(usernamesOf(await enrol(workbook, { sheet, dryRun: true }))).toEqual(["Bob-R"]);
  for (const sheet of ["Sheet1", "Sheet4", "9"])
    expect(await send(workbook, { sheet })).toMatchObject(refused(400, "sheets/no-such-sheet"));
});
