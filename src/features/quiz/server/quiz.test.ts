import { expect, test } from "vitest";
import { range } from "#kernel/numbers.ts";
import { DAY, HOUR, SECOND } from "#platform/clock.ts";
import { listLanguages, translatorFor } from "#platform/public/server.ts";
import { faultsOf } from "#tests/support/books.ts";
import { holdEvent, members, order, passTime } from "#tests/support/events.ts";
import { openParty } from "#tests/support/parties.ts";
import { picture, upload } from "#tests/support/pictures.ts";
import { sendSheet } from "#tests/support/sheets.ts";
import { body, PASSWORD, refused, startSite } from "#tests/support/site.ts";
import { GIFT, moodleXml, QUESTIONS } from "../testing/samples.ts";
import { quizzes } from "./collections.ts";

async function write(author, more = {}) {
  const quiz = body(await author.post("/api/quizzes", { title: "Friday", questions: QUESTIONS, ...more }));
  return { ...quiz, path: `/api/quizzes/${quiz.id}` };
}

const roundOn = ({ id }, more = {}) => ({ format: "quiz", options: { quizId: id, ...more } });
const importFile = (member, file, fields) => sendSheet(member, "/api/quizzes/import", file, fields);
const addPicture = async (member) => body(await upload(member, await picture().png().toBuffer()));

function controls(matchId) {
  const path = `/api/matches/${matchId}`;
  const read = async (viewer) => body(await viewer.get(path));
  return {
    read,
    next: async (host) => body(await host.post(`${path}/next`, { step: (await read(host)).step })),
    answer: async (player, value) =>
      body(
        await player.post(`${path}/actions`, { step: (await read(player)).step, action: "answer", value }),
      ),
  };
}

test("a bad question is named, unless the quiz is a draft, whose unfinished questions play skips", async () => {
  const site = await startSite();
  const party = await openParty(site, ["Ann"]);
  const { host } = party;
  const unfinished = { type: "choice", text: "Later", choices: ["a", ""], correct: [] };
  const post = (questions, draft) => host.post("/api/quizzes", { title: "T", questions, draft });
  expect(await post([QUESTIONS[0], unfinished])).toMatchObject(
    refused(400, "http/bad-input", {
      fields: { "questions.1.correct": "Question 2: Mark the right answer." },
    }),
  );
  for (const bad of [
    { seconds: 4 },
    { points: 500 },
    { type: "essay" },
    { text: "x".repeat(501) },
    { choices: range(7).map(String) },
  ])
    expect((await post([{ ...QUESTIONS[0], ...bad }], true)).body.error).toMatch(/^Question 1: /);

  const draft = await write(host, { questions: [unfinished], draft: true });
  expect(draft).toMatchObject({
    count: 0,
    unfinished: [{ index: 0, lacks: [{ field: "choices" }, { field: "correct" }] }],
  });
  expect(await host.post(`${party.path}/rounds`, roundOn(draft))).toMatchObject(
    refused(409, "quiz/nothing-to-play"),
  );
  const edit = {
    version: 1,
    draft: true,
    questions: [unfinished, { ...QUESTIONS[1], picture: "//elsewhere" }],
  };
  expect(body(await host.put(draft.path, edit))).toMatchObject({ version: 2, count: 1, title: "Friday" });
  expect(await host.put(draft.path, edit)).toMatchObject(refused(409, "quiz/stale-version"));
  expect(body(await host.get(draft.path)).questions).toEqual([unfinished, QUESTIONS[1]]);
  const { matchId } = await party.startRound(roundOn(draft));
  expect((await controls(matchId).read(host)).view).toMatchObject({
    count: 1,
    question: { text: "Bats are birds." },
  });
});

test("a quiz at every limit is saved and looked back on, and the 201st question or quiz is refused", async () => {
  const site = await startSite();
  const [ann] = await members(site, "ann");
  const [text, choices] = ["語".repeat(500), range(6).map((at) => String(at).repeat(150))];
  const questions = range(200).map(() => ({
    type: "choice",
    text,
    choices,
    correct: [5],
    explanation: text,
  }));
  const quiz = await write(ann, { questions });
  expect(quiz.questions).toEqual(questions);
  expect((await ann.put(quiz.path, { version: 1, questions: [...questions, QUESTIONS[0]] })).status).toBe(
    400,
  );
  const event = await holdEvent(site, ann, roundOn(quiz));
  const { gameId } = body(await ann.post(`${event.path}/attempts`));
  body(await ann.post(`${event.path}/close`));
  await passTime(site, SECOND);
  expect((await controls(gameId).read(ann)).view.review).toHaveLength(200);

  const fillers = range(199).map((at) => ({ id: `filler${at}`, userId: ann.user.id, changedAt: 0 }));
  await site.server.services.store.transaction("test", (tx) => tx.insertMany(quizzes, fillers));
  for (const reply of [
    await ann.post("/api/quizzes", { title: "T", questions: [] }),
    await ann.post(`${quiz.path}/copy`),
    await importFile(ann, GIFT),
  ])
    expect(reply).toMatchObject(refused(409, "quota/full"));
});

test("a quiz is its author's until it is shared, and then others list, host and copy it", async () => {
  const site = await startSite();
  const [ann, bob] = await members(site, "ann", "bob");
  const party = await openParty(site, [], {}, bob);
  const quiz = await write(ann, { title: "Café trivia" });
  const titles = async (member, query) =>
    body(await member.get(`/api/quizzes?${query}`)).items.map(
      ({ source, title, count }) => `${source} ${title} ${count}`,
    );
  const uses = () => [
    ...["", "/export.csv", "/export.zip"].map((end) => bob.get(quiz.path + end)),
    bob.post(`${quiz.path}/copy`),
  ];
  for (const reply of await Promise.all([...uses(), bob.post(`${party.path}/rounds`, roundOn(quiz))]))
    expect(reply).toMatchObject(refused(404, "quiz/not-found"));
  expect([await titles(bob, "q=cafe"), await titles(ann, "size=2")]).toEqual([
    [],
    ["own Café trivia 8", "builtIn General knowledge 100"],
  ]);

  body(await ann.put(quiz.path, { version: 1, shared: true }));
  expect((await Promise.all(uses())).map(body)[3]).toMatchObject({ shared: false, questions: QUESTIONS });
  expect(await titles(bob, "q=TRIV+cafe")).toEqual(["own Café trivia 8", "shared Café trivia 8"]);
  for (const reply of [
    await bob.put(quiz.path, { version: 2 }),
    await bob.delete(quiz.path),
    await bob.delete("/api/quizzes/general"),
  ])
    expect(reply).toMatchObject(refused(403, "quiz/not-yours"));
  expect(await bob.post("/api/quizzes/flags/copy")).toMatchObject(refused(409, "quiz/generated"));

  // An event that nobody has begun does not go on playing what is no longer shared.
  const event = await holdEvent(site, bob, roundOn(quiz));
  body(await ann.put(quiz.path, { version: 2, shared: false }));
  expect(await bob.post(`${event.path}/attempts`)).toMatchObject(refused(404, "quiz/not-found"));
});

test("a party plays the quiz as it was, and nobody but its author gets at the answers meanwhile", async () => {
  const site = await startSite();
  const [author, eve, other] = await members(site, "author", "eve", "other");
  const quiz = await write(author, { questions: QUESTIONS.slice(0, 2), shared: true });
  const party = await openParty(site, ["Ann", "Bob"]);
  const {
    host,
    players: [ann, bob],
  } = party;
  for (const member of [eve, author]) body(await member.post("/api/parties/join", { code: party.code }));
  const match = controls((await party.startRound(roundOn(quiz))).matchId);
  body(await author.put(quiz.path, { version: 1, questions: [QUESTIONS[2]] }));

  for (const member of [eve, other]) {
    expect((await member.get(quiz.path)).text).not.toContain("Zola");
    for (const reply of [
      await member.get(`${quiz.path}/export.csv`),
      await member.get(`${quiz.path}/export.zip`),
      await member.post(`${quiz.path}/copy`),
    ])
      expect(reply).toMatchObject(refused(403, "quiz/being-played"));
  }
  expect(await eve.post(`${(await openParty(site, [], {}, eve)).path}/rounds`, roundOn(quiz))).toMatchObject(
    refused(403, "quiz/being-played"),
  );
  expect(body(await author.get(quiz.path)).questions).toHaveLength(1);

  expect((await match.next(host)).view.question.choices).toEqual(["Quito", "Lima", "Cusco"]);
  await passTime(site, 5 * SECOND);
  await match.answer(ann, [1]);
  await match.answer(bob, [0]);
  await match.answer(author, [1]);
  await match.next(host);
  expect((await match.read(ann)).view).toMatchObject({
    correct: true,
    points: 875,
    explanation: "Since 1535.",
    split: { counts: [1, 2, 0] },
    isAuthor: false,
  });
  expect((await match.read(author)).view.isAuthor).toBe(true);
  for (const _phase of range(2)) await match.next(host);
  await match.answer(bob, false);
  await match.next(host);
  expect((await match.next(host)).leaders).toMatchObject([
    { nickname: "Bob", score: 2000 },
    { nickname: "Ann", score: 875 },
  ]);
  await passTime(site, SECOND);
  expect(body(await eve.get(quiz.path))).toMatchObject({ locked: false, questions: [QUESTIONS[2]] });
  body(await author.delete(quiz.path));
  expect((await party.table())[0]).toBe("1 Bob 1000");
  body(await author.delete("/api/user/delete", { password: PASSWORD }));
  expect((await site.dump()).includes(author.user.id)).toBe(false);

  const general = controls((await party.startRound({ format: "quiz" })).matchId);
  expect((await general.read(ann)).view).toMatchObject({ title: "General knowledge", count: 10 });
  expect(await other.post("/api/quizzes/general/copy")).toMatchObject(refused(403, "quiz/being-played"));
  body(await host.post(`${party.path}/end`));
  expect(body(await other.post("/api/quizzes/general/copy")).count).toBe(100);
  expect(await faultsOf(site)).toEqual([]);
});

test("homework shows its answers after the close, and until then no second account can host it", async () => {
  const site = await startSite();
  const [author, teacher, ann, bob, second] = await members(
    site,
    "author",
    "teacher",
    "ann",
    "bob",
    "second",
  );
  const quiz = await write(author, { questions: [QUESTIONS[2]], shared: true });
  const event = await holdEvent(site, teacher, roundOn(quiz, { speed: false }));
  const [{ path }, own] = [await openParty(site, [], {}, second), await openParty(site, [], {}, teacher)];
  expect(await second.post(`${path}/rounds`, roundOn(quiz))).toMatchObject(refused(403, "quiz/being-played"));
  expect(body(await second.get(quiz.path))).not.toHaveProperty("questions");
  body(await teacher.post(`${own.path}/rounds`, roundOn(quiz)));

  const matches = [];
  for (const [pupil, value] of [
    [bob, "Hugo"],
    [ann, "zola"],
  ]) {
    const match = controls(body(await pupil.post(`${event.path}/attempts`)).gameId);
    await match.next(pupil);
    await passTime(site, 5 * SECOND);
    expect(JSON.stringify(await match.answer(pupil, value))).not.toMatch(/Zola|correct/);
    expect(await match.next(pupil)).toMatchObject({ ended: true, me: null });
    matches.push(match);
  }
  await passTime(site, DAY);
  expect((await matches[0].read(await site.logIn("bob"))).view.review).toMatchObject([
    { answer: "Hugo", correct: false, solutionText: "Émile Zola" },
  ]);
  expect((await matches[1].read(await site.logIn("ann"))).me.score).toBe(1000);
  expect(await order(site, event.path)).toEqual(["1 ann", "2 bob"]);
});

test("long homework, or a group's, keeps a shared quiz from its players and leaves it to others", async () => {
  const site = await startSite();
  const teacher = await site.staff("moderator");
  const [author, holder, ann, bob, eve] = await members(site, "author", "holder", "ann", "bob", "eve");
  const quiz = await write(author, { questions: [QUESTIONS[2]], shared: true });
  const { id: groupId } = body(await teacher.post("/api/groups", { name: "7b", userIds: [bob.user.id] }));
  const forAYear = { ...roundOn(quiz), closesAt: new Date(site.clock.now() + 300 * DAY).toISOString() };
  const long = await holdEvent(site, holder, forAYear);
  const homework = await holdEvent(site, teacher, { ...roundOn(quiz), groupId });
  body(await ann.post(`${long.path}/attempts`));
  const { gameId } = body(await bob.post(`${homework.path}/attempts`));
  expect([
    (await bob.get(`/api/matches/${gameId}`)).status,
    (await eve.get(`/api/matches/${gameId}`)).status,
  ]).toEqual([200, 404]);

  const locked = () =>
    Promise.all([ann, bob, eve, teacher].map(async (each) => body(await each.get(quiz.path)).locked));
  expect(await locked()).toEqual([true, true, false, false]);
  for (const player of [ann, bob])
    expect(await player.post("/api/events", { title: "Peek", ...forAYear })).toMatchObject(
      refused(403, "quiz/being-played"),
    );
  await holdEvent(site, eve, forAYear);
  await holdEvent(site, author, forAYear);
  expect(await locked()).toEqual([true, true, true, true]);
});

test("a picture stays while a quiz or a round shows it, and a private site's guests and screen see it", async () => {
  const site = await startSite();
  let admin = await site.staff("admin");
  const [eve] = await members(site, "eve");
  const [{ id: imageId, url }, unused] = [await addPicture(admin), await addPicture(admin)];
  const questions = [{ ...QUESTIONS[0], imageId }];
  expect((await eve.post("/api/quizzes", { title: "T", questions })).body.code).toBe("images/not-yours");
  const quiz = await write(admin, { questions });
  await passTime(site, DAY + HOUR);
  admin = await site.logIn("admin");
  expect([(await admin.get(url)).status, (await admin.get(unused.url)).status]).toEqual([200, 404]);

  body(await admin.put("/api/admin/site", { private: true }));
  const party = await openParty(site, ["Ann"], { admitGuests: true }, admin);
  const viewers = [party.players[0], site.client({ cookie: `pitstop_screens=${party.screen}` }), site];
  const statuses = (address) => Promise.all(viewers.map(async (each) => (await each.get(address)).status));
  await party.startRound(roundOn(quiz));
  body(await admin.delete(quiz.path));
  expect(await statuses(url)).toEqual([200, 200, 401]);
  body(await admin.post(`${party.path}/rounds/current/end`));
  const { matchId } = await party.startRound(roundOn({ id: "flags" }, { count: 3 }));
  expect(await statuses((await controls(matchId).read(admin)).view.question.picture)).toEqual([
    200, 200, 401,
  ]);

  for (const [days, status] of [
    [2, 200],
    [29, 200],
    [1, 200],
    [2, 404],
  ]) {
    await passTime(site, days * DAY);
    expect((await (await site.logIn("admin")).get(url)).status).toBe(status);
  }
  expect(await faultsOf(site)).toEqual([]);
});

test("a copy and an imported zip file have pictures of their own, which outlive the author", async () => {
  const site = await startSite();
  const [ann, bob] = await members(site, "ann", "bob");
  const { id: imageId } = await addPicture(ann);
  const questions = [...QUESTIONS, { type: "slide", text: "", imageId }, { ...QUESTIONS[1], imageId }];
  const quiz = await write(ann, { questions, shared: true });
  const [{ bytes: csv }, { bytes: zip }] = [
    await bob.get(`${quiz.path}/export.csv`),
    await bob.get(`${quiz.path}/export.zip`),
  ];
  expect(body(await importFile(ann, csv))).toMatchObject({ title: "Friday", questions, problems: [] });
  expect(body(await importFile(bob, csv, { dryRun: "true" }))).toMatchObject({
    id: null,
    problems: [{ row: 10 }, { row: 11 }],
  });
  expect(body(await bob.get("/api/quizzes?source=own")).total).toBe(0);

  const copies = [body(await importFile(bob, zip)), body(await bob.post(`${quiz.path}/copy`))];
  expect(body(await ann.get("/api/user/export")).quizzes).toMatchObject([{ questions }, { questions }]);
  body(await ann.delete("/api/user/delete", { password: PASSWORD }));
  for (const { id } of copies) {
    const copy = body(await bob.get(`/api/quizzes/${id}`));
    const own = copy.questions.at(-1).imageId;
    expect(copy.questions).toEqual(
      questions.map((each) => (each.imageId ? { ...each, imageId: own } : each)),
    );
    expect((await site.get(`/api/images/${own}`)).status).toBe(200);
  }
  expect(await faultsOf(site)).toEqual([]);
});

test("an import names a bad picture and keeps its question, and refuses what is no quiz or is too large", async () => {
  const site = await startSite();
  const [ann] = await members(site, "ann");
  const { questions, problems, title } = body(await importFile(ann, moodleXml("AQID"), { title: "Week 1" }));
  expect([title, questions.length, problems.map(({ line }) => line)]).toEqual(["Week 1", 5, [4, 5, 8, 11]]);
  expect(body(await importFile(ann, GIFT)).questions).toHaveLength(8);
  expect(body(await importFile(ann, "Discuss. {}"))).toMatchObject({ id: null, problems: [{ line: 1 }] });
  expect(await importFile(ann, "one,two,three\nfour,five,six")).toMatchObject(
    refused(400, "sheets/unclear-columns", { sheet: { headerRow: 0 } }),
  );
  expect(await importFile(ann, Buffer.alloc(15 * 1024 * 1024 + 1, "a"))).toMatchObject(
    refused(413, "quiz/too-large"),
  );
});

test("refusals, problems and exports follow the reader's language, and an export imports again in any other", async () => {
  const { host } = await openParty(await startSite(), []);
  const { path } = await write(host);
  for (const language of listLanguages()) {
    const [headers, { t }] = [{ "accept-language": language }, translatorFor(language)];
    const bad = await host.post(
      "/api/quizzes",
      { title: "T", questions: [{ ...QUESTIONS[0], correct: [] }] },
      headers,
    );
    expect(bad.body.error).toBe(`${t("Question {number}:", { number: 1 })} ${t("Mark the right answer.")}`);
    const { problems } = body(await sendSheet(host, "/api/quizzes/import", GIFT, { dryRun: true }, headers));
    expect(problems[0].message).toBe(t("This is an essay, which a quiz cannot mark."));
    const sheet = (await host.get(`${path}/export.csv`, headers)).text;
    expect(sheet).toContain(t("Correct answer"));
    expect(body(await importFile(host, sheet, { dryRun: true })).questions, language).toEqual(QUESTIONS);
  }
});
