// `pitstop new`: a copy of the smallest example, under a name of its own.
import {
  existsSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  statSync,
  symlinkSync,
  writeFileSync,
} from "node:fs";
import { basename, dirname, join, relative, resolve } from "node:path";
import { Command } from "commander";
import { CommandError } from "#platform/command-line.ts";
import { distFolder } from "#platform/package.ts";
import { listFiles } from "#play/plugins/server/files.ts";
import { canImportGame } from "#play/plugins/server/loading.ts";
import { GAME_ID } from "#play/plugins/server/schemas.ts";

const PITSTOP = dirname(distFolder);
const TEMPLATE = { id: "lowest", title: "Lowest unique number" };

async function requireFree(folder: string, id: string): Promise<void> {
  if (!GAME_ID.pattern.test(id)) throw new CommandError(`A game's name ${GAME_ID.rule}, such as my-game.`);
  if (existsSync(folder) && (!statSync(folder).isDirectory() || readdirSync(folder).length > 0))
    throw new CommandError(`${folder} exists already. Choose another name.`);
  const { builtInIds } = await import("../parts.ts");
  if (builtInIds().includes(id))
    throw new CommandError(`Pitstop has a game called ${id}. Choose another name.`);
}

/** So that its editor finds the types, and its test runs, with nothing to install. */
function linkPitstop(folder: string): void {
  const file = join(folder, "package.json");
  const devDependencies = { "pitstop-arcade": `file:${relative(folder, PITSTOP).replaceAll("\\", "/")}` };
  writeFileSync(
    file,
    `${JSON.stringify({ ...JSON.parse(readFileSync(file, "utf8")), devDependencies }, null, 2)}\n`,
  );
  mkdirSync(join(folder, "node_modules"));
  symlinkSync(PITSTOP, join(folder, "node_modules", "pitstop-arcade"), "junction");
}

function writeGame(folder: string, id: string): void {
  const title =
    id === TEMPLATE.id
      ? TEMPLATE.title
      : id.replaceAll("-", " ").replace(/^./, (letter) => letter.toUpperCase());
  const template = join(PITSTOP, "examples", TEMPLATE.id);
  mkdirSync(folder, { recursive: true });
  for (const file of listFiles(template)) {
    const text = readFileSync(join(template, file), "utf8");
    writeFileSync(
      join(folder, file),
      text.replace(/("|\.\/|try )lowest\b/g, `$1${id}`).replaceAll(TEMPLATE.title, title),
    );
  }
  writeFileSync(join(folder, ".gitignore"), "node_modules\n");
  if (!canImportGame(folder)) linkPitstop(folder);
}

async function create(name: string): Promise<void> {
  const folder = resolve(name);
  const id = basename(folder).toLowerCase();
  await requireFree(folder, id);
  try {
    writeGame(folder, id);
  } catch (error) {
    if (!(error instanceof Error && "code" in error)) throw error;
    throw new CommandError(`The game cannot be written to ${folder}: ${error.message}`);
  }
  console.log(`Wrote a game to ${folder}. Its rules are in rules.js, and its pages in web.js.`);
  console.log(`Play it while you change it: pitstop try ${name}`);
}

export function newCommand(): Command {
  return new Command("new")
    .description("write a working game of your own, to change as you like")
    .argument("<name>", "its folder, whose name is also its id")
    .action(create);
}
