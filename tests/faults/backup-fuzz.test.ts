import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { gunzipSync, gzipSync } from "node:zlib";
import fc from "fast-check";
import { expect, test } from "vitest";
import { listParts } from "#app/parts.ts";
import { CommandError } from "#platform/command-line.ts";
import { parseSettings } from "#platform/settings.ts";
import { backUp } from "#site/backup/backup.ts";
import { verify } from "#site/backup/restore.ts";
import { numRuns, oddValue } from "../support/hostile.ts";
import { startSite } from "../support/site.ts";

const runs = { numRuns: numRuns * 5 };

/** The lines of a real backup, and a way to verify it with one of them replaced. */
async function backedUp() {
  const site = await startSite();
  const { schema } = listParts(parseSettings(site.storage.env));
  const file = join(site.storage.folder, "site.backup");
  const items = await backUp(site.server.services.store, file, () => {});
  const lines = gunzipSync(readFileSync(file)).toString().trim().split("\n");
  function verifyWith(at, value) {
    writeFileSync(file, gzipSync(lines.with(at, JSON.stringify(value)).join("\n")));
    return verify(file, schema, () => {});
  }
  return { items, last: lines.length - 1, verifyWith };
}

test("a backup is accepted with any sound record in place of one of its own", async () => {
  const { items, last, verifyWith } = await backedUp();
  const record = fc.oneof(
    fc.record({ collection: fc.constant("users"), doc: fc.record({ id: fc.string(), name: oddValue }) }),
    fc.record({ blob: fc.string(), bytes: fc.base64String() }),
  );
  await fc.assert(
    fc.asyncProperty(fc.integer({ min: 1, max: last - 1 }), record, async (at, value) => {
      expect(await verifyWith(at, value)).toMatchObject({ items });
    }),
    runs,
  );
});

test("a backup is refused in words with anything else in place of any line", async () => {
  const { items, last, verifyWith } = await backedUp();
  const notText = oddValue.filter((value) => typeof value !== "string");
  const broken = fc.oneof(
    oddValue,
    fc.record({ collection: fc.constantFrom('a"; --', "unlisted", null), doc: fc.constant({ id: "a" }) }),
    fc.record({ collection: fc.constant("users"), doc: fc.oneof(oddValue, fc.record({ id: notText })) }),
    fc.record({ blob: notText, bytes: oddValue }),
    fc.record({ blob: fc.string(), bytes: notText }),
    fc.record({ end: oddValue.filter((end) => end !== items) }),
  );
  await fc.assert(
    fc.asyncProperty(fc.oneof(fc.constantFrom(0, last), fc.nat(last)), broken, async (at, value) => {
      await expect(verifyWith(at, value)).rejects.toBeInstanceOf(CommandError);
    }),
    runs,
  );
});
