import { expect, onTestFinished, test } from "vitest";
import { oldStore, serveRelease } from "#tests/support/releases.ts";
import { body, PASSWORD, startSite } from "#tests/support/site.ts";
import { auditLog } from "../../audit/log.ts";
import { keepReasons, linkOldEntries } from "./audit-migration.ts";

test("format 1's log loses those who were deleted before the upgrade, and those deleted after it", async () => {
  const site = await serveRelease(await oldStore("format-1"));
  onTestFinished(site.close);
  const admin = site.as("admin");
  const log = async () => (await admin.get("/api/admin/audit?size=100")).items;
  const summaries = async () => (await log()).map(({ summary }) => summary);
  expect(await summaries()).toEqual(
    expect.arrayContaining([
      "Deleted an account",
      expect.stringMatching(/^Changed the money of a deleted or renamed player from \d+ to 77$/),
      "Made a reset link for bob",
    ]),
  );

  for (const name of ["bob", "moderator"])
    expect((await admin.ask("DELETE", `/api/admin/users/${site.recording.accounts[name].id}`)).status).toBe(
      204,
    );
  expect(await summaries()).toEqual(
    expect.arrayContaining([
      "Made a reset link for deleted player #1",
      "Changed the money of ada from 2000 to 9000",
      "Added the car Zoë Special",
    ]),
  );
  expect(JSON.stringify(await log())).not.toMatch(/leaver|bob|Zoë(?! Special)/);
});

test("an old entry follows a logged rename, and is not pinned on someone who took the name later", async () => {
  const site = await startSite();
  const [anna, admin] = [await site.signUp("anna"), await site.staff("admin")];
  const at = site.clock.now();
  site.clock.advance(1000);
  await site.signUp("bob");
  const { store } = site.server.services;
  await store.prepare(linkOldEntries.needs);
  const old = [
    ["accounts/reset-link", "Made a reset link for ann"],
    ["accounts/renamed", "Renamed ann to anna"],
    ["accounts/reset-link", "Made a reset link for bob"],
  ];
  await store.transaction("old", async (tx) => {
    for (const [step, [action, summary]] of old.entries())
      await tx.insert(auditLog, {
        id: `${step}`,
        at: at + step,
        actorId: "gone",
        actorName: "eve",
        action,
        summary,
      });
    await linkOldEntries.step(tx, undefined);
  });
  const { items } = body(await admin.get("/api/admin/audit?sort=asc"));
  expect(items).toMatchObject([
    { summary: "Made a reset link for ann", actorName: "a deleted player", actorId: "" },
    { summary: "Renamed ann to anna" },
    { summary: "Made a reset link for a deleted or renamed player" },
  ]);
  expect(await store.count(auditLog, { subjectId: anna.user.id }, 9)).toBe(2);
});

test("format 30's reasons outlast the account, and its struck entries lose the name", async () => {
  const site = await startSite();
  const [ann, admin] = [await site.signUp("ann", { name: "Ann Lee" }), await site.staff("admin")];
  const { store } = site.server.services;
  await store.prepare(keepReasons.needs);
  const subject = { subjectId: ann.user.id, namelessSummary: "Suspended a deleted player" };
  const old = [
    { action: "accounts/suspended", summary: "Suspended ann: Lee was rude", ...subject },
    { action: "events/struck", summary: "Struck the entry of ann from the event Cup: Had help" },
    { action: "events/struck", summary: "Struck the entry of gone from the event Cup: gone had help" },
  ];
  await store.transaction("old", async (tx) => {
    for (const [step, act] of old.entries())
      await tx.insert(auditLog, {
        id: `${step}`,
        at: site.clock.now() + step,
        actorId: "",
        actorName: "",
        ...act,
      });
    await keepReasons.step(tx, undefined);
  });
  body(await ann.delete("/api/user/delete", { password: PASSWORD }));
  expect(body(await admin.get("/api/admin/audit?sort=asc")).items.map(({ summary }) => summary)).toEqual([
    "Suspended deleted player #1: deleted player #1 was rude",
    "Struck the entry of deleted player #1 from the event Cup: Had help",
    "Struck the entry of a deleted or renamed player from the event Cup: a deleted player had help",
  ]);
});
