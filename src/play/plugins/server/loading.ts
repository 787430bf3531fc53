// Finds a plug-in, checks it and loads it. Whatever is wrong with it is said in one line.
import { spawnSync } from "node:child_process";
import { existsSync, readFileSync, realpathSync } from "node:fs";
import nodeModule, { createRequire } from "node:module";
import { homedir } from "node:os";
import { dirname, join, resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { once } from "es-toolkit";
import type { MatchGame } from "#kernel/match-game.ts";
import { CommandError, distFolder } from "#platform/public/server.ts";
import { digestOf, type Graph, readGraph, readServed, realPathIn, type ServedFile } from "./files.ts";
import { GAME_MODULE, RELOAD } from "./resolve-hook.ts";
import { checkGame, checkManifest, type Manifest, type Particulars } from "./schemas.ts";

export interface Plugin extends Particulars {
  folder: string;
  game: MatchGame;
  /** Where browsers get its `files`. It cannot be guessed. */
  url: string;
  /** Paths among `files`. */
  web: string;
  style?: string;
  files: Map<string, ServedFile>;
}

/** A folder, or else a package that is installed in the current folder or beside Pitstop. */
export function findFolder(name: string): string {
  const places = [resolve(name.replace(/^~(?=[\\/])/, homedir()))];
  if (/^(@[\w.-]+\/)?\w[\w.-]*$/.test(name))
    for (const from of [process.cwd(), distFolder])
      places.push(
        ...(createRequire(join(from, "any.js")).resolve.paths(`${name}/package.json`) ?? []).map((modules) =>
          join(modules, name),
        ),
      );
  const found = places.find((place) => existsSync(join(place, "package.json")));
  if (found) return realpathSync.native(found);
  throw new Error(
    existsSync(places[0] ?? "")
      ? "it is no folder with a package.json"
      : "there is no such folder or installed package",
  );
}

function messageOf(error: unknown): string {
  return (error instanceof Error ? error.message : String(error)).replace(/\s+/g, " ").replace(/\.$/, "");
}

function readManifest(folder: string): Manifest {
  let json: unknown;
  try {
    json = JSON.parse(readFileSync(join(folder, "package.json"), "utf8").trim());
  } catch (error) {
    throw new Error(`its package.json is not JSON (${messageOf(error)})`);
  }
  const pitstop = checkManifest(json);
  for (const file of [pitstop.rules, pitstop.web])
    if (!realPathIn(folder, file))
      throw new Error(`its package.json names ${file}, which is no file in its folder`);
  return pitstop;
}

/** Only for a plug-in that needs it, since an older Node starts a thread for it. */
const registerHook = once(async () => {
  const url = pathToFileURL(join(distFolder, "plugin-hook.js")).href;
  const registerHooks: unknown = Reflect.get(nodeModule, "registerHooks");
  if (typeof registerHooks === "function")
    registerHooks({ resolve: (await import(/* @vite-ignore */ url)).resolve });
  else nodeModule.register(url, import.meta.url);
});

/** Whether Pitstop is installed in that folder or above it. `require.resolve` also looks in NODE_PATH, and an import does not. */
export function canImportGame(folder: string): boolean {
  if (existsSync(join(folder, "node_modules", "pitstop-arcade", "dist", "game.js"))) return true;
  return dirname(folder) !== folder && canImportGame(dirname(folder));
}

/** Node's error for a module's syntax names no file and no line, but its `--check` does. */
function placeOf(error: unknown, folder: string, { imported }: Graph): string | undefined {
  for (const file of imported) {
    const isUnparsed = error instanceof SyntaxError && /\.m?js$/.test(file);
    const checking = isUnparsed
      ? spawnSync(process.execPath, ["--check", join(folder, file)], { encoding: "utf8" }).stderr
      : "";
    const trace = `${checking}${error instanceof Error ? error.stack : ""}`.replaceAll("\\", "/");
    const number = trace.split(`/${file}`)[1]?.match(/^(?:[?][^:]*)?:(\d+)/)?.[1];
    if (number) return `${file}, line ${number},`;
  }
  return undefined;
}

async function importRules(
  folder: string,
  file: string,
  graph: Graph,
  reload: number | undefined,
): Promise<MatchGame> {
  const needsGame = graph.foreign.some(({ specifier }) => specifier === GAME_MODULE);
  if (reload !== undefined || (needsGame && !canImportGame(folder))) await registerHook();
  const url = pathToFileURL(join(folder, file)).href + (reload === undefined ? "" : `?${RELOAD}=${reload}`);
  const exported = await import(/* @vite-ignore */ url).catch((error: unknown) => {
    throw new Error(`${placeOf(error, folder, graph) ?? file} fails to load: ${messageOf(error)}`);
  });
  if (!exported.default) throw new Error(`${file} has no default export`);
  return exported.default;
}

async function read(name: string, takenIds: readonly string[], reload: number | undefined): Promise<Plugin> {
  const folder = findFolder(name);
  const manifest = readManifest(folder);
  const graph = await readGraph(folder, manifest.rules);
  const game = await importRules(folder, manifest.rules, graph, reload);
  const particulars = checkGame(game, manifest.rules);
  const [{ id }, { picture, briefing }] = [game, particulars];
  if (takenIds.includes(id)) throw new Error(`its id "${id}" is taken by another game`);
  const files = await readServed(folder, manifest, graph);
  const absent = [manifest.style, picture, ...briefing.map((step) => step.picture)].find(
    (file) => file && !files.has(file),
  );
  if (absent) throw new Error(`it names ${absent}, which is not among its pictures and styles`);
  const { web, style } = manifest;
  return { ...particulars, folder, game, web, style, files, url: `/plugins/${id}/${digestOf(files)}/` };
}

/** With a new number as `reload`, its rules are read afresh. */
export function loadPlugin(name: string, takenIds: readonly string[], reload?: number): Promise<Plugin> {
  return read(name, takenIds, reload).catch((error: unknown) => {
    throw new CommandError(`The plug-in ${name} cannot be used: ${messageOf(error)}.`);
  });
}

export async function loadPlugins(names: readonly string[], takenIds: readonly string[]): Promise<Plugin[]> {
  const plugins: Plugin[] = [];
  for (const name of names)
    plugins.push(await loadPlugin(name, [...takenIds, ...plugins.map(({ game }) => game.id)]));
  return plugins;
}
