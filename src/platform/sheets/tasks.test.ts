import iconv from "iconv-lite";
import { expect, test } from "vitest";
import { workbookOf } from "#tests/support/sheets.ts";
import { readSheet } from "./tasks.ts";

const fields = [
  { key: "name", label: "Full name", isRequired: true },
  { key: "town", label: "Town", names: ["City"] },
  { key: "age", label: "Age", isRequired: true },
];
const read = (file, options = {}) => readSheet({ bytes: Buffer.from(file), fields, ...options });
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

test("columns with no names, unknown names or one name twice are asked about, and can be given", async () => {
  const nameless = "Zoë;7\nAl;9";
  expect(await read(nameless)).toMatchObject({
    doubts: ["No column was found for Full name, Age."],
    view: { headerRow: 0 },
  });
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
  expect((await read("name,age,age\nAl,1,2")).doubts[0]).toBe("Age could be column B or C.");
  expect((await read(CLEAN, { columns: { town: "Ort" } })).doubts).toEqual([
    'There is no column "Ort" for Town.',
  ]);
  expect((await read("name,age\nAl,7,0")).rows[0].overflow).toBe("C");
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
