import { hash } from "node:crypto";
import fc from "fast-check";
import { expect, test, vi } from "vitest";
import { StoreUnavailable } from "#platform/store/errors.ts";
import { ratingOf } from "#tests/support/carcool.ts";
import { HEADER, importSheet, sheetOf } from "#tests/support/sheets.ts";
import { body, refused, startSite } from "#tests/support/site.ts";
import { CATEGORIES } from "../../rules/marks.ts";
import { check } from "../check.ts";
import { ratings } from "../collections.ts";
import { orderImportSteps } from "../migrations/order-import-steps.ts";
import { importSteps } from "./collections.ts";

const own = async (member) => body(await member.get("/api/user/ratings?size=100")).items;
const totals = async (member) => (await own(member)).map(({ totalScore }) => totalScore);
const undo = (member, { id }, query = "") => member.delete(`/api/ratings/import/${id}${query}`);
const importMark = async (member, mark) => body(await importSheet(member, sheetOf(`Honda,Civic,,,${mark}`)));

/** Notes an import's steps as format 30 stored them, and gives a way to put those through the upgrade. */
function releasedFormat(site, member) {
  const { store } = site.server.services;
  const userId = member.user.id;
  const stored = () => store.find(ratings, { where: { userId }, by: "createdAt" });
  const steps = [];
  async function record(send) {
    const earlier = await stored();
    const report = await send();
    for (const { id, version, carId, year, trim, title, description, marks, imageIds } of await stored()) {
      const was = earlier.find((rating) => rating.id === id);
      if (was?.version === version) continue;
      const parts = [year, trim, title, description, CATEGORIES.map((key) => marks[key]), imageIds];
      const after = hash("sha256", JSON.stringify(parts), "base64url");
      const before = was && { title: was.title, description: was.description, marks: was.marks };
      steps.push({
        id: hash("md5", id + version),
        importId: report.id,
        userId,
        ratingId: id,
        carId,
        before,
        after,
      });
    }
    return report;
  }
  async function upgrade() {
    await store.transaction("test", async (tx) => {
      await tx.delete(importSteps, { userId });
      await tx.insertMany(importSteps, steps);
    });
    const step = (place) => store.transaction("test", (tx) => orderImportSteps.step(tx, place));
    for (let place = await step(undefined); place; ) place = await step(place);
  }
  return { record, upgrade };
}

test("two imports that are undone oldest first give the member's own marks back", async () => {
  const ann = await (await startSite()).signUp("ann");
  body(await ann.post("/api/newrating", ratingOf("Honda", "Civic", 5)));
  const [first, second] = [await importMark(ann, 1), await importMark(ann, 2)];
  expect(body(await undo(ann, first))).toMatchObject({ restored: 0, kept: 1 });
  expect(await totals(ann)).toEqual([20]);
  expect(body(await undo(ann, second))).toMatchObject({ restored: 1, kept: 0 });
  expect(await totals(ann)).toEqual([50]);
});

const model = fc.constantFrom("A", "B");
const mark = fc.integer({ min: 1, max: 3 });
const row = fc.record({ model, mark, hasTitle: fc.boolean() });
const importing = fc.record({ rows: fc.uniqueArray(row, { minLength: 1, selector: (each) => each.model }) });
const writing = fc.record({ model, mark, does: fc.constantFrom("rate", "rate", "retitle", "delete") });
const undoing = fc.record({ undo: fc.nat() });
const actions = (...kinds) => fc.array(fc.oneof(...kinds), { maxLength: 10, size: "max" });

test("a rating is always its author's last version, under the later imports that are not undone", {
  timeout: 300_000,
}, async () => {
  const site = await startSite();
  let count = 0;
  await fc.assert(
    fc.asyncProperty(
      actions(importing, importing, writing),
      actions(importing, importing, writing, undoing, undoing),
      fc.infiniteStream(fc.nat()),
      async (beforeUpgrade, afterUpgrade, picks) => {
        const member = await site.signUp(`member${count++}`);
        const released = releasedFormat(site, member);
        const undoable = [];
        // For each car, what was written over what. A layer with no `by` is the member's.
        const layers = { A: [], B: [] };
        const top = (car) => Object.assign({}, ...layers[car]);

        async function runImport({ rows }) {
          const titled = rows.map((each) => ({ ...each, title: each.hasTitle ? `Title ${count++}` : "" }));
          const lines = titled.map(
            ({ model, mark, title }) => `Acme,${model},,${`,${mark}`.repeat(10)},${title}`,
          );
          const file = [`${HEADER},Title`, ...lines].join("\n");
          const report = await released.record(async () => body(await importSheet(member, file)));
          undoable.push(report);
          for (const { model, mark, title } of titled) {
            if (!title && top(model).mark === mark) continue;
            const named = title || (layers[model].length === 0 && `Acme ${model}`);
            layers[model].push({ by: report, mark, ...(named && { title: named }) });
          }
        }
        async function write({ model, mark, does }) {
          const rating = (await own(member)).find(({ car }) => car.model === model);
          const title = `Mine ${count++}`;
          const form = ratingOf("Acme", model, mark, { title });
          if (!rating) body(await member.post("/api/newrating", form));
          else if (does === "delete") body(await member.delete(`/api/delete/${rating.id}`));
          else body(await member.put(`/api/rating/${rating.id}`, does === "rate" ? form : { title }));
          const kept = rating && does === "retitle" ? top(model).mark : mark;
          layers[model] = rating && does === "delete" ? [] : [{ mark: kept, title }];
        }
        async function runUndo(pick) {
          if (undoable.length === 0) return;
          const [report] = undoable.splice(pick % undoable.length, 1);
          body(await undo(member, report));
          for (const [car, all] of Object.entries(layers)) {
            layers[car] = all.filter(({ by }) => by !== report);
            // A rating needs a title, so it keeps its first until it goes.
            if (layers[car][0]) layers[car][0].title ??= all[0].title;
          }
        }
        async function act(action) {
          site.clock.advance(1000);
          await (action.rows ? runImport(action) : action.does ? write(action) : runUndo(action.undo));
          const found = (await own(member)).map(({ car, totalScore, title }) => [
            car.model,
            totalScore / 10,
            title,
          ]);
          const rated = ["A", "B"].filter((car) => layers[car].length > 0);
          expect(found.sort()).toEqual(rated.map((car) => [car, top(car).mark, top(car).title]));
        }

        for (const action of beforeUpgrade) await act(action);
        await released.upgrade();
        for (const action of afterUpgrade) await act(action);
        while (undoable.length > 0) await act({ undo: picks.next().value });
      },
    ),
    { numRuns: 15 },
  );
  for await (const fault of check(site.server.services.store)) expect.fail(fault);
});

test.each(["today", "in format 30"])(
  "an import that was finished after another %s is undone as the later one",
  async (when) => {
    const site = await startSite();
    const ann = await site.signUp("ann");
    const released = releasedFormat(site, ann);
    body(await ann.post("/api/newrating", ratingOf("Honda", "Civic", 5)));
    const { store } = site.server.services;
    const { transaction } = store;
    let calls = 0;
    vi.spyOn(store, "transaction").mockImplementation((key, work) =>
      key === "carcool" && ++calls === 2
        ? Promise.reject(new StoreUnavailable(new Error("gone")))
        : transaction(key, work),
    );
    await released.record(async () => {
      expect((await importSheet(ann, sheetOf("Honda,Civic,,,1"))).status).toBe(503);
      return body(await ann.get("/api/ratings/imports")).items[0];
    });
    site.clock.advance(1000);
    const between = await released.record(() => importMark(ann, 2));
    const finished = await released.record(() => importMark(ann, 1));
    if (when !== "today") await released.upgrade();
    body(await undo(ann, finished));
    expect(await totals(ann)).toEqual([20]);
    body(await undo(ann, between));
    expect(await totals(ann)).toEqual([50]);
  },
);

test("an undo asks before it removes other people's comments, and leaves their lists and notes", async () => {
  const site = await startSite();
  const [ann, bob] = [await site.signUp("ann"), await site.signUp("bob")];
  const others = Array.from({ length: 30 }, (_, at) => `Peugeot,${at},,,5`);
  const first = body(await importSheet(ann, sheetOf("Honda,Civic,,,1", "Honda,Jazz,,,1", ...others)));
  const second = await importMark(ann, 2);
  const [civic, jazz] = await Promise.all(
    ["Civic", "Jazz"].map(async (name) => (await own(ann)).find(({ car }) => car.model === name)),
  );
  for (const [member, { id }] of [
    [bob, civic],
    [bob, jazz],
    [bob, jazz],
    [ann, jazz],
  ])
    body(await member.post(`/api/rating/${id}/comments`, { text: "Hm." }));
  const list = `/api/lists/${body(await bob.post("/api/lists", { name: "Next" })).id}`;
  body(await bob.post(`${list}/cars`, { carId: jazz.carId, note: "Roomy" }));

  const asks = (comments) => refused(409, "carcool/undo-removes-comments", { comments });
  const before = await site.dump();
  expect(await undo(ann, first)).toMatchObject(asks(2));
  expect(await undo(ann, first, "?confirm=false")).toMatchObject(asks(2));
  expect(await undo(bob, first)).toMatchObject(refused(403, "carcool/not-importer"));
  expect(await site.dump()).toBe(before);
  expect(body(await undo(ann, first, "?confirm=true"))).toMatchObject({ removed: 31, kept: 1 });
  expect(body(await bob.get(list)).entries).toMatchObject([{ name: "Honda Jazz", note: "Roomy" }]);

  expect(body(await ann.get("/api/ratings/imports")).items).toMatchObject([{ created: 1, updated: 0 }]);
  expect(await undo(ann, second)).toMatchObject(asks(1));
});
