import fc from "fast-check";
import iconv from "iconv-lite";
import { expect, test } from "vitest";
import { inEnglish } from "#platform/public/shared.ts";
import { workbookOf } from "#tests/support/sheets.ts";
import { isDateCell } from "./cells.ts";
import { readSheet } from "./tasks.ts";

const fields = [
  { key: "name", label: "Full name", isRequired: true },
  { key: "town", label: "Town", names: ["City"] },
  { key: "age", label: "Age", isRequired: true },
];
const read = (file, options = {}) => readSheet({ bytes: Buffer.from(file), fields, ...options });
const doubtsIn = async (file, options) => (await read(file, options)).doubts.map((each) => inEnglish(each));
const PEOPLE = [
  { name: "Zoë Š", town: "Hull, East", age: "7" },
  { name: "Al", age: "9" },
];
const CLEAN = 'name,town,age\nZoë Š,"Hull, East",7\nAl,,9\n';
const TABS = "name\ttown\tage\r\nZoë Š\tHull, East\t7\r\nAl\t\t9\r\n";

test.each([
  ["a clean file", CLEAN, [2, 3]],
  ["a BOM and old line ends", `\ufeff${CLEAN.replaceAll("\n", "\r")}`, [2, 3]],
  ["UTF-16 with tabs", iconv.encode(TABS, "utf-16"), [2, 3]],
  ["big-endian UTF-16 without a BOM", iconv.encode(TABS, "utf-16be"), [2, 3]],
  ["Windows-1252 with semicolons", iconv.encode(TABS.replaceAll("\t", ";"), "windows-1252"), [2, 3]],
  ["Excel's hint of a separator", `sep=;\n${TABS.replaceAll("\t", ";")}`, [2, 3]],
  ["spaces after commas", 'name, town, age\nZoë Š, "Hull, East", 7\nAl, , 9', [2, 3]],
  [
    "a title and empty rows",
    `Club, 2024\n\n${CLEAN.replace("\nAl", "\n,,\nAl")}${",,\n".repeat(50_000)}`,
    [4, 6],
  ],
  [
    "a header of two rows",
    'FULL_NAME,About,,\n,Age (years),Note,city\nZoë Š,7,"a\nb","Hull, East"\nAl,9,,',
    [3, 4],
  ],
  ["a code fence", `\`\`\`csv\n${CLEAN}\`\`\`\n`, [3, 4]],
  ["a fence that is never closed", `~~~\n${CLEAN}`, [3, 4]],
  [
    "a Markdown table from a chat",
    "Here you are:\n```\n| Name | Town | Age |\n|:---|---|--:|\n| Zoë Š | Hull, East | 7 |\n| Al | | 9 |\n```\nAnything else?",
    [5, 6],
  ],
  ["a header that is one name short", 'name,town,age\nZoë Š,"Hull, East",7,left\nAl,,9,', [2, 3]],
  [
    "a workbook with hidden sheets and a chart",
    workbookOf(
      {
        rows: [
          ["Name", "Town", "Age"],
          ["Old", "York", "70"],
        ],
        state: "hidden",
      },
      { rows: [], kind: "chartsheet" },
      {
        rows: [
          ["Name", "Town", "Age"],
          ["Older", "York", "80"],
        ],
        state: "veryHidden",
      },
      [
        ["Name", "Town", "Age"],
        ["Zoë Š", "Hull, East", "7"],
        ["Al", "", "9"],
      ],
    ),
    [2, 3],
  ],
  [
    "a workbook with a cover sheet",
    workbookOf(
      [["Read me"]],
      [[], ["Age", "Name", "Town"], ["7", "Zoë Š", "Hull, East"], [], ["8.999999999999999999", "Al"]],
    ),
    [3, 5],
  ],
])("%s gives the same people, in the rows that a spreadsheet shows", async (_, file, numbers) => {
  const { rows, doubts } = await read(file);
  expect(doubts).toEqual([]);
  expect(rows).toEqual(PEOPLE.map((cells, at) => ({ number: numbers[at], cells })));
});

const listOf = (names, encoding) =>
  iconv.encode(`name;age\r\n${names.map((name) => `${name};7\r\n`).join("")}`, encoding);
const namesIn = ({ rows }) => rows.map(({ cells }) => cells.name);

test.each([
  ["windows-1250", "pl-PL", "CP1250", ["Łukasz Wójcik", "Paweł Dąbrowski"]],
  ["windows-1250", "cs", "Windows-1250", ["Jiří Dvořák", "Šťastný"]],
  ["windows-1251", "sr", "win1251", ["Иван Петров", "Мария Смирнова"]],
  ["windows-1254", "tr", "latin5", ["Ayşe Yılmaz"]],
  ["windows-1255", "he", "windows_1255", ["דוד כהן"]],
  ["gb18030", "zh-CN", "GB2312", ["王伟", "李娜"]],
  ["big5", "zh-TW", "cp950", ["陳怡君", "林志豪"]],
  ["shift_jis", "ja", "Shift-JIS", ["佐藤 太郎"]],
  ["euc-kr", "ko", "cp949", ["김민준"]],
])(
  "%s is offered to all, comes first in %s, and can be given as %s",
  async (encoding, language, label, names) => {
    const file = listOf(names, encoding);
    const unaided = await read(file, { language: "*" });
    expect(unaided.decoding.encodingGuessed).toBe(true);
    expect(unaided.view.encodings.map(({ sample }) => sample)).toContainEqual(names);

    const local = await read(file, { language });
    expect([namesIn(local), local.decoding]).toEqual([names, { encoding, encodingGuessed: true }]);
    expect(local.view.encodings[0]).toMatchObject({ encoding, sample: names, isUsed: true });

    const given = await read(file, { encoding: label, language: "el" });
    expect([namesIn(given), given.decoding.encodingGuessed]).toEqual([names, false]);
  },
);

test("a Russian list is recognised, a Chinese one is offered early, and Western lists stay Western whatever else they resemble", async () => {
  const russian = ["Иван Петров", "Мария Смирнова", "Ольга Иванова"];
  expect(namesIn(await read(listOf(russian, "windows-1251")))).toEqual(russian);
  const chinese = await read(listOf(["王伟", "李娜", "张敏"], "gbk"));
  expect(chinese.view.encodings.slice(0, 3).map(({ sample }) => sample[0])).toContain("王伟");
  const western =
    "Škoda Citroën Zoë Éloïse Åsa Þórður Määttä João Muñoz Kjær O’Neil Weiß Niccolò è à € –".split(" ");
  const name = fc
    .array(fc.constantFrom(...western), { minLength: 1, maxLength: 3 })
    .map((words) => words.join(" "));
  await fc.assert(
    fc.asyncProperty(fc.array(name, { minLength: 1, maxLength: 30 }), async (names) => {
      expect(namesIn(await read(listOf(names, "windows-1252")))).toEqual(names);
    }),
    { numRuns: 300 },
  );
});

test("Unicode is no guess, a BOM outranks the form, and a wrong or unknown encoding is refused", async () => {
  expect(await read(CLEAN, { language: "pl" })).toMatchObject({
    decoding: { encoding: "utf-8", encodingGuessed: false },
    view: { encodings: undefined },
  });
  expect(namesIn(await read(`\ufeff${CLEAN}`, { encoding: "latin2" }))[0]).toBe("Zoë Š");
  const polish = listOf(["Łukasz"], "windows-1250");
  expect(await read(polish, { encoding: "UTF8" })).toMatchObject({ fault: "sheets/wrong-encoding" });
  for (const encoding of ["klingon", "base64", "cp9", "constructor"])
    expect(await read(polish, { encoding })).toMatchObject({ fault: "sheets/unknown-encoding" });
});

test("columns with no names, unknown names or one name twice are asked about, and can be given", async () => {
  const nameless = "Zoë;7\nAl;9";
  expect(await doubtsIn(nameless)).toEqual(["No column was found for Full name, Age."]);
  expect((await read(nameless)).view.headerRow).toBe(0);
  expect((await read(nameless, { columns: { name: "a", age: 2 } })).rows).toHaveLength(2);
  const foreign = `Verein\nWer;Alter\n${nameless}`;
  for (const columns of [
    { name: "wer", age: "Alter" },
    { name: "A", age: "B" },
  ])
    expect((await read(foreign, { columns })).rows[0]).toEqual({
      number: 3,
      cells: { name: "Zoë", age: "7" },
    });
  expect((await doubtsIn("name,age,age\nAl,1,2"))[0]).toBe("Age could be column B or C.");
  expect(await doubtsIn(CLEAN, { columns: { town: "Ort" } })).toEqual(['There is no column "Ort" for Town.']);
  expect((await read("name,age\nAl,7,0")).rows[0].overflow).toBe("C");
});

test("a cell past the header is a column only if every row has it, and no stray comma explains it", async () => {
  const overflows = async (file, options) => (await read(file, options)).rows.map(({ overflow }) => overflow);
  expect(await overflows("name,age\nAl,7,new")).toEqual([undefined]);
  expect(await overflows("name;age\nAl;7;1\nBo;8;2;x")).toEqual([undefined, "D"]);
  expect(await overflows("name,age\nAl,7\nFox,Fay,8")).toEqual([undefined, "C"]);
  expect(await overflows("name,age\nFox, Fay,18\nLee, Ann,19")).toEqual(["C", "C"]);
  expect(await overflows("name,age\nAl,7,Hull\nBo,8", { columns: { town: "C" } })).toEqual([
    undefined,
    undefined,
  ]);
});

test("a fence within a cell stays in it", async () => {
  const town = "Try:\n```\nls\n```\nthen";
  expect((await read(`name,town,age\nAl,"${town}",9`)).rows).toEqual([
    { number: 2, cells: { name: "Al", town, age: "9" } },
  ]);
});

test("a workbook's dates are known, and those of a CSV file, but not names that resemble them", () => {
  const dates = [
    "2026-09-03T00:00:00.000Z",
    "2026/9/3",
    "9/3/2026",
    "03.09.26",
    "3-Sep",
    "01. Aug",
    "Sep-03",
  ];
  expect(dates.filter((cell) => !isDateCell(cell))).toEqual([]);
  expect(["9-3", "4/4", "1.8", "3 Series", "March", "2008", "300-SL", "6.3 AMG"].filter(isDateCell)).toEqual(
    [],
  );
});

test("what cannot be read, or is past a limit, names its cause", async () => {
  const people = (count) => `name,age\n${"Al,9\n".repeat(count)}`;
  expect((await read(people(5000))).rows).toHaveLength(5000);
  expect(await read(`${CLEAN}"Bo,,3\nCy,,4`)).toEqual({ fault: "sheets/open-quote", row: 4 });
  for (const [file, fault] of [
    [" \n,,\n", "empty"],
    [people(5001), "too-many-rows"],
    [`${"a,".repeat(300)}a`, "too-wide"],
    [Buffer.from("89504e470d0a1a0a0000000d", "hex"), "unsupported"],
    [Buffer.from("d0cf11e0a1b11ae1", "hex"), "old-workbook"],
    [workbookOf([["name"]]).subarray(0, 200), "damaged"],
    [
      workbookOf([
        ["name", "age"],
        ["x".repeat(1024 * 1024), "9"],
      ]),
      "damaged",
    ],
    [workbookOf(" ".repeat(32 * 1024 * 1024)), "unpacks-too-large"],
    [workbookOf('<row r="1048576"><c r="XFD1048576"><v>1</v></c></row>'), "too-many-rows"],
  ])
    expect(await read(file)).toMatchObject({ fault: `sheets/${fault}` });
});
