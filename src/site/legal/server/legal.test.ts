import fc from "fast-check";
import { expect, test } from "vitest";
import { testOnce } from "#tests/support/once.ts";
import { body, refused, startSite } from "#tests/support/site.ts";
import { LONGEST } from "../rules/kinds.ts";
import { blocksOf } from "../rules/text.ts";

testOnce("a notice has headings, paragraphs and links, and no other markup", () => {
  expect(
    blocksOf(
      "# Who\nAnn Lee\nann@example.org.\n\n\n(See https://example.org/a?b=1), www.example.org javascript:x <b>",
    ),
  ).toEqual([
    { isHeading: true, spans: [{ text: "Who" }] },
    {
      isHeading: false,
      spans: [
        { text: "Ann Lee\n" },
        { text: "ann@example.org", href: "mailto:ann@example.org" },
        { text: "." },
      ],
    },
    {
      isHeading: false,
      spans: [
        { text: "(See " },
        { text: "https://example.org/a?b=1", href: "https://example.org/a?b=1" },
        { text: ")," },
        { text: " " },
        { text: "www.example.org", href: "https://www.example.org" },
        { text: " javascript:x <b>" },
      ],
    },
  ]);
  const piece = fc.constantFrom(
    "https://",
    "www.",
    "javascript:",
    "a",
    "@",
    ".",
    ")",
    "(",
    " ",
    "\n",
    '"',
    "ü",
  );
  fc.assert(
    fc.property(fc.array(piece, { maxLength: 30 }), (pieces) => {
      const spans = blocksOf(pieces.join("")).flatMap((block) => block.spans);
      expect(
        spans
          .map(({ text }) => text)
          .join("")
          .replace(/\s/g, ""),
      ).toBe(pieces.join("").replace(/\s/g, ""));
      for (const { href } of spans.filter((each) => each.href)) expect(href).toMatch(/^(https|mailto):/);
    }),
    { seed: 1 },
  );
});

test("anyone reads the notices of a private site, and every page is told which there are", async () => {
  const site = await startSite();
  const admin = await site.staff("admin");
  body(await admin.put("/api/admin/site", { private: true }));
  const write = (kind, text) => admin.put(`/api/admin/site/legal/${kind}`, { text });
  expect(await write("legal", "x".repeat(LONGEST + 1))).toMatchObject(refused(400, "http/bad-input"));
  body(await write("privacy", "語".repeat(LONGEST)));
  body(await write("legal", " Ann Lee\r\n\r\nMain Street 1 "));
  body(await admin.put("/api/admin/site", { name: "School" }));
  await site.restart();
  expect(body(await site.get("/api/site/legal/legal"))).toEqual({
    text: "Ann Lee\n\nMain Street 1",
    changedAt: "2026-03-11T12:00:00.000Z",
  });
  expect((await site.get("/join")).text).toContain(encodeURIComponent('"legalNotices":["legal","privacy"]'));

  body(await write("legal", " "));
  expect(body(await site.get("/api/site")).legalNotices).toEqual(["privacy"]);
  expect(body(await site.get("/api/site/legal/legal"))).toEqual({ text: "", changedAt: null });
});
