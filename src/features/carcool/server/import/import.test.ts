import iconv from "iconv-lite";
import { expect, test, vi } from "vitest";
import { DAY } from "#platform/clock.ts";
import { StoreUnavailable } from "#platform/store/errors.ts";
import { ratingOf } from "#tests/support/carcool.ts";
import { exportedFile, HEADER, importSheet, sheetOf } from "#tests/support/sheets.ts";
import { body, refused, startSite } from "#tests/support/site.ts";
import { check } from "../check.ts";

const rate = async (member, ...form) => body(await member.post("/api/newrating", ratingOf(...form)));
const own = async (member) => body(await member.get("/api/user/ratings?size=100")).items;
const scores = async (member) =>
  Object.fromEntries(
    (await own(member)).map(({ car, trim, totalScore }) => [`${car.model} ${trim ?? ""}`.trim(), totalScore]),
  );
const undo = (member, { id }) => member.delete(`/api/ratings/import/${id}`);

async function club() {
  const site = await startSite();
  async function expectSound() {
    for await (const fault of check(site.server.services.store)) expect.fail(fault);
  }
  return { site, expectSound, ann: await site.signUp("ann"), bob: await site.signUp("bob") };
}

test("good rows are saved quietly and bad ones named, after a preview that saves nothing", async () => {
  const { site, ann, bob, expectSound } = await club();
  await rate(bob, "Volkswagen", "Golf", 4);
  site.clock.advance(1000);
  await rate(bob, "Fiat", "500");
  site.clock.advance(1000);
  const file = `My cars\n${sheetOf("VW,golf,,2019,6", "VW,Golf,GTI,2019,8.0", "Saab,900,,NA,7/10", ",Ka,,1999,5", "Volvo,V70,,99,5", "Volkswagen,Golf,gti,2019,2")}
Ford,GT,,2005,1,2,3,7.5,5,6,7,8,9,11`;
  const report = {
    created: 3,
    updated: 0,
    skipped: 4,
    problems: [
      [6, "Make", "missing"],
      [7, "Year", '"99"'],
      [8, "Model", "Row 4"],
      [9, "Fun Factor", '"7.5"'],
      [9, "Value", '"11"'],
    ].map(([row, column, words]) => ({ row, column, message: expect.stringContaining(words) })),
  };
  const before = await site.dump();
  expect(body(await importSheet(ann, file, { dryRun: "true" }))).toMatchObject({ ...report, id: null });
  expect(await site.dump()).toBe(before);

  const challenges = body(await ann.get("/api/challenges"));
  expect(body(await importSheet(ann, file, { dryRun: "false" }))).toEqual({
    ...report,
    id: expect.any(String),
    encoding: "utf-8",
    encodingGuessed: false,
  });
  expect(await scores(ann)).toEqual({ Golf: 60, "Golf GTI": 80, 900: 70 });
  expect(body(await ann.get("/api/challenges"))).toEqual(challenges);
  expect(
    body(await site.get("/api/highlights")).latest.map(({ model, ratingCount }) => [model, ratingCount]),
  ).toEqual([
    ["500", 1],
    ["Golf", 3],
  ]);

  const saved = await own(ann);
  expect(body(await importSheet(ann, file))).toMatchObject({ created: 0, updated: 0, skipped: 7 });
  expect(await own(ann)).toEqual(saved);
  expect(body(await ann.get("/api/ratings/imports")).total).toBe(1);
  await expectSound();

  site.clock.advance(90 * DAY);
  await site.server.sweep();
  expect(await site.dump()).not.toContain("ratingImport");
});

test("an undo restores what was overwritten, and leaves later edits and others' cars", async () => {
  const { site, ann, bob, expectSound } = await club();
  const [civic, jazz] = [await rate(ann, "Honda", "Civic", 3), await rate(ann, "Honda", "Jazz", 3)];
  const made = body(
    await importSheet(
      ann,
      sheetOf(..."Civic Jazz NSX Beat Logo Acty".split(" ").map((model) => `Honda,${model},,,9`)),
    ),
  );
  expect(made).toMatchObject({ created: 4, updated: 2 });
  const find = async (model) => (await own(ann)).find(({ car }) => car.model === model);
  expect(await find("Civic")).toMatchObject({ title: civic.title, totalScore: 90 });

  for (const { id } of [jazz, await find("NSX")]) body(await ann.put(`/api/rating/${id}`, { title: "Mine" }));
  const beat = await rate(bob, "Honda", "Beat", 2);
  body(
    await (await site.staff("moderator")).put(`/api/onecar/${(await find("Acty")).carId}`, {
      model: "Vamos",
    }),
  );
  expect(await undo(bob, made)).toMatchObject(refused(403, "carcool/not-importer"));
  expect(body(await undo(ann, made))).toEqual({ id: made.id, removed: 3, restored: 1, kept: 2 });

  expect(await scores(ann)).toEqual({ Civic: 30, Jazz: 90, NSX: 90 });
  expect(await find("Civic")).toEqual({ ...civic, version: 3 });
  const { items } = body(await bob.get("/api/cars"));
  expect([items.map(({ model }) => model), items[0]]).toEqual([
    ["Beat", "Civic", "Jazz", "NSX"],
    { ...beat.car, ratingCount: 1, average: { ...beat.ratings, totalScore: 20 } },
  ]);
  expect(await undo(ann, made)).toMatchObject(refused(404, "carcool/no-such-import"));
  await expectSound();
});

test("an import that is cut short is listed, goes on when repeated, and is undone as one", async () => {
  const { site, ann, expectSound } = await club();
  const file = sheetOf(...Array.from({ length: 70 }, (_, at) => `Peugeot,${100 + at},,,5`));
  const { store } = site.server.services;
  const { transaction } = store;
  let batches = 0;
  vi.spyOn(store, "transaction").mockImplementation((key, work) =>
    key === "carcool" && ++batches === 2
      ? Promise.reject(new StoreUnavailable(new Error("gone")))
      : transaction(key, work),
  );
  expect((await importSheet(ann, file)).status).toBe(503);
  await site.restart();
  const again = await site.logIn("ann");
  const [cut] = body(await again.get("/api/ratings/imports")).items;
  expect(cut).toMatchObject({
    status: "unfinished",
    created: store.isInProcess ? 10 : 50,
    fileName: "cars.csv",
  });
  await expectSound();

  const repeat = async () => body(await importSheet(again, file, {}, { "idempotency-key": "one" }));
  expect(await repeat()).toMatchObject({ id: cut.id, created: 70, updated: 0, skipped: 0, problems: [] });
  expect(body(await undo(again, cut)).removed).toBe(70);
  expect(await repeat()).toMatchObject({ id: cut.id, created: 70 });
  expect(body(await again.get("/api/cars")).total).toBe(0);
});

test("an export comes back the same in an empty account, and no cell of it is a formula", async () => {
  const { site, ann, bob } = await club();
  const texts = ["=1+1", "'=1+1", "''-2", "@home", "'tis", '+"a", b; c', "Škoda 🚗", "007"];
  for (const [at, text] of texts.entries()) {
    const more = {
      title: text,
      trim: text,
      description: `${text}\n\n- more`,
      year: at ? 2000 + at : undefined,
    };
    await rate(ann, "Škoda", at ? "Yeti" : "=A1", [at, 1, 2, 3, 4, 5, 6, 7, 8, 10], more);
    site.clock.advance(1234);
  }
  const { text, bytes } = await ann.get("/api/ratings/export.csv");
  expect(text).toMatch(/^\ufeffBrand,Model,Trim,Year,Style,/);
  expect(text).not.toMatch(/,"?[=+@-]/);
  expect(body(await importSheet(bob, bytes))).toMatchObject({ created: texts.length, problems: [] });
  const content = async (member) => (await own(member)).map(({ id, user, ...rest }) => rest);
  expect(await content(bob)).toEqual(await content(ann));
  for (const language of ["en", "de", "es", "fr", "pt-BR"]) {
    const file = await ann.get("/api/ratings/export.csv", { "accept-language": language });
    const report = body(await importSheet(ann, file.bytes));
    expect(report, language).toMatchObject({ created: 0, updated: 0, problems: [] });
  }
});

test("unknown columns are asked about, and a bad form or a large file is refused", async () => {
  const { ann } = await club();
  const file = sheetOf("Opel,Manta,,1975,6").replace("Make", "Merkki");
  const unclear = await importSheet(ann, file);
  expect(unclear).toMatchObject(
    refused(400, "sheets/unclear-columns", { error: expect.stringContaining("Brand") }),
  );
  expect(unclear.body.sheet.columns[0]).toEqual({ letter: "A", heading: "Merkki", field: null });
  expect(body(await importSheet(ann, file, { columns: { brand: "Merkki" } })).created).toBe(1);

  expect(body(await importSheet(ann, HEADER))).toMatchObject({ created: 0, skipped: 0 });
  for (const fields of [{ columns: "{" }, { columns: "[1]" }, { dryRun: "perhaps" }])
    expect(await importSheet(ann, file, fields)).toMatchObject(refused(400, "http/bad-input"));
  expect(await ann.post("/api/ratings/import", {})).toMatchObject(refused(400, "sheets/no-file"));
  expect(await importSheet(ann, Buffer.alloc(5 * 1024 * 1024 + 1, "a"))).toMatchObject(
    refused(413, "sheets/too-large"),
  );
});

test("a file that is not Unicode is flagged, and read as the form or the browser's language says", async () => {
  const { ann } = await club();
  const file = iconv.encode(sheetOf("FSO,Łada,,,6"), "windows-1250");
  const guessed = { encoding: "windows-1252", encodingGuessed: true };
  expect(body(await importSheet(ann, file, { dryRun: true }))).toMatchObject(guessed);
  expect(await importSheet(ann, file, { columns: { brand: null } })).toMatchObject(
    refused(400, "sheets/unclear-columns", guessed),
  );
  expect(await importSheet(ann, file, { encoding: "polish" })).toMatchObject(
    refused(400, "sheets/unknown-encoding"),
  );
  expect(body(await importSheet(ann, file, {}, { "accept-language": "pl,en;q=0.8" }))).toMatchObject({
    created: 1,
    encoding: "windows-1250",
    encodingGuessed: true,
  });
  expect(body(await importSheet(ann, file, { encoding: "CP1250" }))).toMatchObject({
    skipped: 1,
    encoding: "windows-1250",
    encodingGuessed: false,
  });
  expect(await scores(ann)).toEqual({ Łada: 60 });
});

test("a few rows find their cars and ratings among a thousand", async () => {
  const { ann } = await club();
  const lines = (mark) => Array.from({ length: 1000 }, (_, at) => `Peugeot,${at},,,${mark}`);
  expect(body(await importSheet(ann, sheetOf(...lines(5)))).created).toBe(1000);
  const few = sheetOf(...lines(6).filter((_, at) => at % 111 === 0), "Peugeot,555 GTI,,,6");
  expect(body(await importSheet(ann, few))).toMatchObject({ created: 1, updated: 10 });
  expect(body(await ann.get("/api/cars")).total).toBe(1001);
});

const totals = async (member) =>
  (await own(member))
    .map(({ year, car, totalScore }) => `${year} ${car.brand} ${car.model} ${totalScore}`)
    .sort();

test("a model or a trim that the spreadsheet made a date of is a problem", async () => {
  const { ann } = await club();
  const problem = (row, column) => ({ row, column, message: expect.stringContaining("made a date") });
  expect(body(await importSheet(ann, exportedFile("model-as-date.xlsx"))).problems).toEqual([
    problem(2, "Model"),
  ]);
  expect(
    body(await importSheet(ann, sheetOf("Saab,03-Sep,,2004,6", "Audi,A4,01. Aug,2004,6"))).problems,
  ).toEqual([problem(2, "Model"), problem(3, "Trim")]);
  expect(await totals(ann)).toEqual(["1999 Porsche 911 58"]);
});

test("the year, the brand and the model are told by their cells where their columns have no names", async () => {
  const { ann, bob } = await club();
  expect(body(await importSheet(ann, exportedFile("unnamed-car-columns.csv"))).problems).toEqual([]);
  expect(await totals(ann)).toEqual(["1999 Porsche 911 62", "2016 Mazda MX-5 59"]);
  const unnamed = (...lines) => sheetOf(...lines).replace("Make,Model,Trim,Year", ",,,");
  body(await importSheet(bob, unnamed("1,VW,Polo,2001,5", "2,Tatra,603,1968,6")));
  expect(await totals(bob)).toEqual(["1968 Tatra 603 60", "2001 Volkswagen Polo 50"]);
  expect(await importSheet(bob, unnamed("1,Fiat 500,red,2001,5"))).toMatchObject(
    refused(400, "sheets/unclear-columns"),
  );
});

test("a car answers to its earlier names, until a moderator gives one to another car", async () => {
  const { site, ann, bob, expectSound } = await club();
  const mod = await site.staff("moderator");
  const edit = async ({ carId }, change) => body(await mod.put(`/api/onecar/${carId}`, change));
  const file = sheetOf("Volks,Golf,,2019,6", "Mazda,Miata,,1990,8");
  body(await importSheet(ann, file));
  const [miata, golf] = (await own(ann)).sort((one, other) => one.year - other.year);
  const mx5 = await rate(bob, "Mazda", "MX-5");
  expect(await edit(golf, { brand: "VW" })).toMatchObject({ brand: "Volkswagen" });
  await edit(miata, { model: "Roadster" });
  await edit(miata, { mergeInto: mx5.carId });

  for (const dryRun of [true, false])
    expect(body(await importSheet(ann, file, { dryRun }))).toMatchObject({
      created: 0,
      updated: 0,
      problems: [],
    });
  expect(body(await importSheet(ann, sheetOf("Mazda,Roadster,,1990,9", "Mazda,MX-5,,1990,2")))).toMatchObject(
    {
      updated: 1,
      problems: [{ row: 3, message: expect.stringContaining("Row 2") }],
    },
  );
  expect(await totals(ann)).toEqual(["1990 Mazda MX-5 90", "2019 Volkswagen Golf 60"]);
  expect((await rate(bob, "Volks", "golf")).carId).toBe(golf.carId);
  await expectSound();

  const other = await rate(bob, "Mazda", "Other");
  expect(await edit(other, { model: "Roadster" })).toMatchObject({ id: other.carId, ratingCount: 1 });
  expect((await rate(ann, "Mazda", "Roadster")).carId).toBe(other.carId);
  for (const { id } of [mx5, miata]) body(await mod.delete(`/api/delete/${id}`));
  expect((await rate(ann, "Mazda", "Miata")).car.model).toBe("Miata");
  await expectSound();
});
