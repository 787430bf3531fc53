// Writes the browser's API types from the OpenAPI document. With --check, fails when they are out of date.
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import openapiTS, { astToString } from "openapi-typescript";
import { createServer } from "#app/server.ts";
import { parseSettings } from "#platform/settings.ts";

const FILE = "src/generated/api.ts";

const folder = mkdtempSync(join(tmpdir(), "pitstop-types-"));
const server = await createServer(parseSettings({ DATA_DIR: folder, VPIC_URL: "off" }));
const document = (await server.api.inject("/openapi.json")).body;
await server.close();
rmSync(folder, { recursive: true });

const ast = await openapiTS(document, { defaultNonNullable: false });
const types = `// Made by \`npm run api-types\`. Do not edit.\n${astToString(ast)}`;

if (!process.argv.includes("--check")) {
  writeFileSync(FILE, types);
} else if (readFileSync(FILE, "utf8") !== types) {
  console.error(`${FILE} is out of date. Run: npm run api-types`);
  process.exitCode = 1;
}
