// The `.po` files against the source. `npm run messages` brings them up to date.
import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { readCatalogue, TRANSLATED } from "../scripts/languages/catalogues.ts";
import { findMessages, placeholdersOf, sourceFiles, tagsOf } from "../scripts/languages/source.ts";

const found = sourceFiles().map((file) => findMessages(file, readFileSync(file, "utf8")));
const ids = [...new Set(found.flatMap(({ messages }) => messages.map(({ id }) => id)))];

test("the source has no text outside a message, and gives each message its values", () => {
  expect(found.flatMap(({ faults }) => faults)).toEqual([]);
});

test.each([
  ["<p>Hello</p>", "text outside a message"],
  ['<img alt="A car" />', "text outside a message"],
  ['() => t("Hello, {name}")', "gives no name"],
  ['() => <Trans id="Read <link>this</link>" />', "gives no link"],
  ['() => t("{count, plural, one {#}", { count })', "not valid ICU"],
  ['() => t("{time, number, ::.000}", { time })', "not valid ICU"],
  ['() => t("Hello, " + name)', "one plain string"],
  ['t("Hello")', "while its module loads"],
])("%s is found out", (code, fault) => {
  expect(findMessages("src/web/page.tsx", code).faults).toEqual([expect.stringContaining(fault)]);
});

function shapeOf(message) {
  try {
    return String([...placeholdersOf(message), "/", ...tagsOf(message)]);
  } catch {
    return "not valid ICU syntax";
  }
}

test.each(TRANSLATED)(
  "%s has every message, with its placeholders and tags, and no other",
  async (language) => {
    const catalogue = await readCatalogue(language);
    const translationOf = (id) => catalogue[id]?.translation;
    expect(ids.filter((id) => !translationOf(id))).toEqual([]);
    expect(ids.filter((id) => shapeOf(translationOf(id)) !== shapeOf(id)).map(translationOf)).toEqual([]);
    expect(Object.keys(catalogue)).toHaveLength(ids.length);
  },
);
