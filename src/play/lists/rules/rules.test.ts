import { expect, test } from "vitest";
import { range } from "#kernel/numbers.ts";
import { seededRandom } from "#kernel/random.ts";
import { drawFrom } from "./draw.ts";
import { readPaste } from "./paste.ts";

test.each([
  ["lines", "cat\nice cream\n7 dwarfs"],
  ["blank rows and Windows' line ends", "\ufeff\r\n cat \r\n\r\nice\u00a0cream\r\n\u200b\r\n7 dwarfs\r\n"],
  ["commas", "cat, ice cream,7 dwarfs,"],
  ["a sentence", "Things: cat, ice cream, and 7 dwarfs."],
  ["semicolons", "cat;;\nice cream;;\n7 dwarfs;;\n;;"],
  ["Japanese commas", "cat、ice cream、7 dwarfs"],
  ["quotes", '"cat", "ice cream", “7 dwarfs”'],
  ["numbering", "1. cat\n2)ice cream\n(3) 7 dwarfs"],
  ["bare numbering", "1 cat\n2 ice cream\n3 7 dwarfs"],
  ["bullets", "• cat\n-ice cream\n* [ ] **7 dwarfs**"],
  ["Word's lists", "\uf0b7\tcat\no\tice cream\n3.\t7 dwarfs"],
  ["headings", "# Week 3\nEasy ones:\ncat\nice cream\n---\nHard ones:\n7 dwarfs"],
  ["a numbered table", 'No.\tWord\n1\tcat\n2\t"ice\ncream"\n3\t7 dwarfs\n4\t\n5\t'],
  ["a numbered CSV", "#,Word\n1,cat\n2,ice cream\n3,7 dwarfs"],
  [
    "a sheet with a title",
    "Week 3\t\t\n\t\t\nHint\tWord\tLevel\npet\tcat\t1\n\tice cream\t2\nmen\t7 dwarfs\t3",
  ],
  ["a quoted CSV", '"No";"Word";"Hint"\n"1.0";"cat";"a; b"\n"2.0";"ice cream";""\n"3.0";"7 dwarfs";""'],
  [
    "a chat's table",
    "```md\n| Word | Hint |\n|---|---|\n| cat | pet |\n| ice cream | cold |\n| 7 dwarfs | men |\n```",
  ],
  ["a row", "cat\tice cream\t\t7 dwarfs"],
  ["repeats", "cat\nCat\nice cream\nice-cream\n7 dwarfs\nCÁT"],
])("words are read from %s", (_, text) => {
  expect(readPaste("words", text).items).toEqual(["cat", "ice cream", "7 dwarfs"]);
});

test("a prompt keeps its commas, quotes, colons, blanks and numbers", () => {
  const prompts = [
    '"Oops," said the pilot, "___"',
    "Our motto:",
    "1,000 uses for a sock",
    "3.5 reasons to run",
    "___ is no pet",
  ];
  expect(readPaste("prompts", prompts.join("\n")).items).toEqual(prompts);
  const cells = prompts.map((each, at) => `${at + 1}.\t"${each.replaceAll('"', '""')}"`);
  expect(readPaste("prompts", `Prompt\n${cells.join("\r\n")}`).items).toEqual(prompts);
});

test("a word that could name a column stays a word among others", () => {
  for (const text of ["cat\nword\nterm", "cat, word\nterm"])
    expect(readPaste("words", text).items).toEqual(["cat", "word", "term"]);
  expect(readPaste("prompts", '1,"Sorry, I was ___"\n2,Oops').items).toEqual(["Sorry, I was ___", "Oops"]);
});

test("categories are parted by commas only where one line lists several", () => {
  expect(readPaste("categories", "fruit, pets, rivers").items).toEqual(["fruit", "pets", "rivers"]);
  expect(readPaste("categories", "Name a big, red thing").items).toHaveLength(1);
  expect(readPaste("categories", "Name a big, red, round thing\nName a pet").items).toHaveLength(2);
});

test("what is left out is named, with the reason", () => {
  const long = "x".repeat(41);
  const { items, skipped } = readPaste(
    "words",
    ["Words", long, "w0", ...range(501).map((at) => `w${at}`)].join("\n"),
  );
  expect(items).toHaveLength(500);
  expect(skipped).toEqual([
    { text: "Words", reason: "heading" },
    { text: long, reason: "too-long" },
    { text: "w0", reason: "repeat" },
    { text: "w500", reason: "too-many" },
  ]);
  expect(readPaste("words", "cat\tKatze\ndog\tHund")).toMatchObject({ columns: 2, items: { length: 4 } });
});

test("new items come first, the host's before the built-in, and then those that were seen longest ago", () => {
  const draw = (count, seen) =>
    drawFrom(
      [
        ["a", "b"],
        ["B", "c", "d"],
      ],
      count,
      seen,
      seededRandom(1),
    );
  expect(draw(2, []).sort()).toEqual(["a", "b"]);
  expect(draw(2, ["A", "d"])).toEqual(["b", "c"]);
  expect(draw(9, ["c", "a", "d", "c"])).toEqual(["b", "a", "d", "c"]);
});
