import { readFileSync } from "node:fs";
import { strToU8, zipSync } from "fflate";
import { letterOf } from "#site/sheets/cells.ts";

export const HEADER =
  "Make,Model,Trim,Year,Styling,Acceleration,Handling,Fun Factor,Cool Factor,Features,Comfort,Quality,Practicality,Value";

/** A CSV file. Each line's last cell stands for all ten marks. */
export function sheetOf(...lines) {
  return [HEADER, ...lines.map((line) => line.replace(/,[^,]*$/, (mark) => mark.repeat(10)))].join("\n");
}

/** A file as a school's program or a spreadsheet wrote it. */
export function exportedFile(name) {
  return readFileSync(new URL(`../fixtures/sheets/${name}`, import.meta.url));
}

export function importSheet(member, bytes, fields = {}, headers = {}) {
  return sendSheet(member, "/api/ratings/import", bytes, fields, headers);
}

export async function sendSheet(member, path, bytes, fields = {}, headers = {}) {
  const form = new FormData();
  form.set("file", new Blob([bytes]), "cars.csv");
  for (const [name, value] of Object.entries(fields))
    form.set(name, typeof value === "string" ? value : JSON.stringify(value));
  const request = new Response(form);
  return member.post(path, Buffer.from(await request.arrayBuffer()), {
    "content-type": request.headers.get("content-type"),
    ...headers,
  });
}

function cellXml(value, address) {
  if (value === "") return "";
  if (/^\d+(\.\d+)?$/.test(value)) return `<c r="${address}"><v>${value}</v></c>`;
  const text = value.replaceAll("&", "&amp;").replaceAll("<", "&lt;");
  return `<c r="${address}" t="inlineStr"><is><t>${text}</t></is></c>`;
}

/** An .xlsx file. A sheet is its rows of cells, or the XML of its rows, or `{ rows, state, kind }`. */
export function workbookOf(...given) {
  const sheets = given.map((sheet) => ({
    state: "visible",
    kind: "worksheet",
    ...(sheet.rows ? sheet : { rows: sheet }),
  }));
  const office = "http://schemas.openxmlformats.org/officeDocument/2006/relationships";
  const rowXml = (cells, at) =>
    `<row r="${at + 1}">${cells.map((cell, column) => cellXml(cell, letterOf(column) + (at + 1))).join("")}</row>`;
  const each = (write) => sheets.map((sheet, at) => write(at + 1, sheet)).join("");
  const parts = {
    "xl/workbook.xml": `<workbook xmlns:r="${office}"><sheets>${each((n, { state }) => `<sheet name="Sheet${n}" state="${state}" sheetId="${n}" r:id="rId${n}"/>`)}</sheets></workbook>`,
    "xl/_rels/workbook.xml.rels": `<Relationships>${each((n, { kind }) => `<Relationship Id="rId${n}" Type="${office}/${kind}" Target="worksheets/sheet${n}.xml"/>`)}</Relationships>`,
  };
  for (const [at, { rows }] of sheets.entries()) {
    const xml = Array.isArray(rows) ? rows.map(rowXml).join("") : rows;
    parts[`xl/worksheets/sheet${at + 1}.xml`] = `<worksheet><sheetData>${xml}</sheetData></worksheet>`;
  }
  return zipSync(Object.fromEntries(Object.entries(parts).map(([name, xml]) => [name, strToU8(xml)])), {
    level: 1,
  });
}
