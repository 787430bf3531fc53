import iconv from "iconv-lite";
import { expect, test } from "vitest";
import { sendSheet } from "#tests/support/sheets.ts";
import { body, startSite } from "#tests/support/site.ts";

test("a roster that is not Unicode is flagged, saved or not, and the form's encoding overrules the guess", async () => {
  const admin = await (await startSite()).staff("admin");
  const send = async (name, encoding, fields) =>
    body(await sendSheet(admin, "/api/admin/roster", iconv.encode(`Name\n${name}`, encoding), fields));
  const guessed = { encoding: "windows-1252", encodingGuessed: true };
  const preview = await send("Łukasz Nowak", "windows-1250", { dryRun: true });
  expect(preview).toMatchObject(guessed);
  expect(preview.sheet.encodings[1]).toMatchObject({ encoding: "windows-1250", sample: ["Łukasz Nowak"] });
  expect(await send("Łukasz Nowak", "windows-1250", { encoding: "Windows-1250" })).toMatchObject({
    encoding: "windows-1250",
    encodingGuessed: false,
    people: [{ name: "Łukasz Nowak" }],
  });
  expect(await send("Zoë Müller", "windows-1252")).toMatchObject({
    ...guessed,
    people: [{ name: "Zoë Müller" }],
  });
});
