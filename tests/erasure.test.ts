import { randomUUID } from "node:crypto";
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { gunzipSync } from "node:zlib";
import { expect, test } from "vitest";
import { backUp } from "#site/backup/backup.ts";
import { busyMember } from "./support/belongings.ts";
import { holdEvent } from "./support/events.ts";
import { owners } from "./support/racer.ts";
import { body, startSite } from "./support/site.ts";

/** As the pages do, it sends a key with every change. `sent` can send each again. */
function withKeys(client, sent) {
  const keyed = (method) => async (url, payload) => {
    const headers = { "idempotency-key": randomUUID() };
    const send = () => client[method](url, payload, headers);
    const first = await send();
    sent.push({ url, first, send });
    return first;
  };
  return { ...client, post: keyed("post"), put: keyed("put"), delete: keyed("delete") };
}

test("no byte of a deleted person's names or address stays in the data or gets into a backup", async () => {
  const site = await startSite();
  const sent = [];
  const [admin, bob] = [await site.staff("admin"), ...(await owners(site, "bob"))].map((each) =>
    withKeys(each, sent),
  );
  const { code: invite } = body(
    await admin.post("/api/admin/invites", { label: "For zq@quillfeather.example" }),
  );
  const zed = await busyMember(site, "Zyxwort", {
    name: "Zelphine Quillfeather",
    email: "zq@quillfeather.example",
    invite,
  });
  const path = `/api/admin/users/${zed.user.id}`;

  body(await bob.post("/api/parties/join", { code: zed.things.parties.code }));
  body(await bob.post(`${zed.things.events.event.path}/attempts`));
  const party = body(await bob.post("/api/parties", {}));
  body(await zed.post("/api/parties/join", { code: party.code, nickname: "Zyxnick" }));
  body(await bob.put(`/api/parties/${party.id}`, { locked: true }));
  const cup = await holdEvent(site, admin, { format: "chase", official: true });
  body(await admin.post(`${cup.path}/admissions`, { username: "Zyxwort" }));
  body(await zed.post(`${cup.path}/attempts`));
  body(await admin.delete(`${cup.path}/entries/${zed.user.id}`, { reason: "Zelphine had help" }));
  body(await admin.put(path, { money: 5 }));
  body(await zed.put("/api/user/edit", { username: "Zyxself" }));
  body(
    await admin.put(path, {
      username: "Zyxnew",
      name: "Zelphine Q",
      suspended: true,
      reason: "Was rude as Zyxself",
    }),
  );
  body(await admin.delete(path));

  const before = await site.dump();
  for (const { url, first, send } of sent) {
    const again = await send();
    expect(again, url).toMatchObject({ status: first.status, headers: { "idempotent-replayed": "true" } });
    expect(Object.keys(again.body ?? {}), url).toEqual(Object.keys(first.body ?? {}));
    if (!/zyx|quillfeather/i.test(first.text)) expect(again.text, url).toBe(first.text);
  }
  expect(await site.dump()).toBe(before);
  expect(body(await admin.get("/api/admin/audit?size=100")).items.map(({ summary }) => summary)).toEqual(
    expect.arrayContaining([
      "Suspended deleted player #1: Was rude as deleted player #1",
      "Struck the entry of deleted player #1 from the event Cup: deleted player #1 had help",
    ]),
  );

  const traces = new RegExp(
    `.{0,80}(zyx(wort|nick|self|new)|zelphine|quillfeather|${zed.user.id}).{0,80}`,
    "gi",
  );
  const backup = join(site.storage.folder, "after.backup");
  await backUp(site.server.services.store, backup, () => {});
  expect(gunzipSync(readFileSync(backup)).toString().match(traces)).toBeNull();
  await site.restart(() => {
    const { DATA_DIR } = site.storage.env;
    const files = existsSync(DATA_DIR) ? readdirSync(DATA_DIR).filter((name) => name !== "backups") : [];
    if (!process.env.TEST_STORE) expect(files).toContain("pitstop.sqlite");
    for (const name of files)
      expect(readFileSync(join(DATA_DIR, name), "latin1").match(traces)?.[0] ?? null, name).toBeNull();
  });
});

test("the audit log tells deleted people apart, also when they go at once and have many entries", async () => {
  const site = await startSite();
  const admin = await site.staff("admin");
  const paths = [];
  for (const name of ["ann", "bob"]) paths.push(`/api/admin/users/${(await site.signUp(name)).user.id}`);
  for (let money = 1; money <= 101; money++) body(await admin.put(paths[0], { money }));
  body(await admin.put(paths[1], { suspended: true, reason: "Bullying" }));
  (await Promise.all(paths.map((path) => admin.delete(path)))).forEach(body);

  const log = [];
  for (const page of [1, 2])
    log.push(...body(await admin.get(`/api/admin/audit?size=100&page=${page}`)).items);
  const numbersIn = (pattern) => [
    ...new Set(log.flatMap(({ summary }) => summary.match(pattern)?.[1] ?? [])),
  ];
  const [anns, bobs] = [
    numbersIn(/money of deleted player #(\d)/),
    numbersIn(/^Suspended deleted player #(\d): Bullying$/),
  ];
  expect([...anns, ...bobs].sort()).toEqual(["1", "2"]);
  expect(numbersIn(/^Deleted an account \(deleted player #(\d)\)$/).sort()).toEqual(["1", "2"]);
});
