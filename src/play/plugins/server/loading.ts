// Finds a plug-in, checks it and loads it. Whatever is wrong with it is said in one line.
import { spawnSync } from "node:child_process";
import { existsSync, readFileSync, realpathSync } from "node:fs";
import nodeModule, { createRequire } from "node:module";
import { homedir } from "node:os";
import { join, posix, resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { once } from "es-toolkit";
import { z } from "zod";
import type { MatchGame } from "#kernel/match-game.ts";
import { CommandError, distFolder } from "#platform/public/server.ts";
import { LIMITS } from "../../matches/limits.ts";
import type { Format } from "../../part.ts";
import { type Graph, readGraph, readServed, realPathIn, type ServedFile } from "./files.ts";
import { optionsSchema } from "./options.ts";
import { GAME_MODULE, RELOAD } from "./resolve-hook.ts";

/** The newest version of the interface that this program has. */
const API = 1;

export const GAME_ID = /^[a-z][a-z\d-]{0,39}$/;

const path = z
  .string()
  .min(1)
  .transform((text) => posix.normalize(text));
const manifestSchema = z.object({
  pitstop: z.object({ api: z.int().min(1), rules: path, web: path, style: path.optional() }),
});

const callable = z.custom((value) => typeof value === "function", "must be a function");
const repeatedAction = z.object({
  times: z.union([z.int().min(1), z.literal(Infinity)]),
  take: callable,
  isDone: callable.optional(),
});

const phaseSchema = z.object({
  seconds: z
    .union(
      [z.number().min(0).max(LIMITS.seconds), callable],
      `must be a number from 0 to ${LIMITS.seconds}, or a function`,
    )
    .nullish(),
  actions: z
    .record(
      z.string().max(100),
      z.union([callable, repeatedAction], "must be a function, or { times, take }"),
    )
    .optional(),
  hostActions: z.record(z.string().max(100), callable).optional(),
  waitsFor: callable.optional(),
  admit: callable.optional(),
  isOver: callable.optional(),
  end: callable,
});

const line = (most: number) => z.string().trim().min(1).max(most);
const players = z.int().min(1).max(LIMITS.players).optional();

const gameSchema = z
  .object({
    id: z.string().regex(GAME_ID, "must be up to 40 small letters, digits and hyphens, from a letter on"),
    version: z.int().min(0),
    title: line(60),
    description: line(300),
    setup: callable,
    start: z.string(),
    phases: z.record(z.string().max(100), phaseSchema),
    view: callable,
    scores: callable,
    unranked: callable.optional(),
    marks: callable.optional(),
    attachment: callable.optional(),
    bot: callable.optional(),
    options: optionsSchema,
    picture: path.optional(),
    briefing: z
      .array(z.object({ text: line(200), picture: path.optional() }))
      .max(3)
      .default([]),
    kind: z.enum(["knowing", "drawing", "writing", "guessing", "reflexes", "patience"]).default("guessing"),
    minutes: z.number().min(0.1).max(60).optional(),
    fewestPlayers: players,
    mostPlayers: players,
    isPlayableAlone: z.boolean().optional(),
  })
  .refine(({ start, phases }) => Object.hasOwn(phases, start), {
    path: ["start"],
    message: "must name one of its phases",
  });

export interface Plugin
  extends Pick<
    z.output<typeof gameSchema>,
    "picture" | "briefing" | "kind" | "minutes" | "fewestPlayers" | "mostPlayers" | "isPlayableAlone"
  > {
  folder: string;
  game: MatchGame;
  options: Format["options"];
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

function checked<Schema extends z.ZodType>(schema: Schema, value: unknown, file: string): z.output<Schema> {
  const result = schema.safeParse(value, {
    error: ({ input }) => (input === undefined ? "is missing" : undefined),
  });
  if (result.success) return result.data;
  const { path = [], message = "" } = result.error.issues[0] ?? {};
  throw new Error(
    `in ${file}, ${path.join(".") || "the content"} ${message.replace(/^[A-Z].*/, "is wrong ($&)")}`,
  );
}

function messageOf(error: unknown): string {
  return (error instanceof Error ? error.message : String(error)).replace(/\s+/g, " ").replace(/\.$/, "");
}

function readManifest(folder: string): z.output<typeof manifestSchema>["pitstop"] {
  let manifest: { pitstop?: { api?: unknown } } | null;
  try {
    manifest = JSON.parse(readFileSync(join(folder, "package.json"), "utf8").trim());
  } catch (error) {
    throw new Error(`its package.json is not JSON (${messageOf(error)})`);
  }
  const api = manifest?.pitstop?.api;
  if (typeof api === "number" && api > API)
    throw new Error(`it is written for api ${api}, and this Pitstop has api ${API}. Upgrade Pitstop`);
  const { pitstop } = checked(manifestSchema, manifest, "package.json");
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
  else nodeModule.register(url);
});

export function canImportGame(file: string): boolean {
  try {
    return Boolean(createRequire(file).resolve(GAME_MODULE));
  } catch {
    return false;
  }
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
  if (reload !== undefined || (needsGame && !canImportGame(join(folder, file)))) await registerHook();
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
  const { id, options, picture, briefing, kind, minutes, fewestPlayers, mostPlayers, isPlayableAlone } =
    checked(gameSchema, game, manifest.rules);
  if (takenIds.includes(id)) throw new Error(`its id "${id}" is taken by another game`);
  const files = await readServed(folder, manifest, graph);
  const absent = [manifest.style, picture, ...briefing.map((step) => step.picture)].find(
    (file) => file && !files.has(file),
  );
  if (absent) throw new Error(`it names ${absent}, which is not among its pictures and styles`);
  const { web, style } = manifest;
  return {
    folder,
    game,
    options,
    web,
    style,
    files,
    picture,
    briefing,
    kind,
    minutes,
    fewestPlayers,
    mostPlayers,
    isPlayableAlone,
  };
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
