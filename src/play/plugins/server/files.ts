// Which of a plug-in's files browsers may have. They are read once, so no request ever reaches the disk.
import { hash } from "node:crypto";
import { readdirSync, readFileSync, realpathSync, statSync } from "node:fs";
import { extname, isAbsolute, join, posix, relative, sep } from "node:path";
import { init, parse } from "es-module-lexer";

const MOST = { files: 5000, servedBytes: 50 * 2 ** 20 };

/** Served wherever they lie. */
const MEDIA: Record<string, string> = {
  ".avif": "image/avif",
  ".css": "text/css; charset=utf-8",
  ".gif": "image/gif",
  ".jpeg": "image/jpeg",
  ".jpg": "image/jpeg",
  ".m4a": "audio/mp4",
  ".mp3": "audio/mpeg",
  ".mp4": "video/mp4",
  ".ogg": "audio/ogg",
  ".otf": "font/otf",
  ".png": "image/png",
  ".svg": "image/svg+xml",
  ".ttf": "font/ttf",
  ".wav": "audio/wav",
  ".webm": "video/webm",
  ".webp": "image/webp",
  ".woff": "font/woff",
  ".woff2": "font/woff2",
};

export const SCRIPT_TYPE = "text/javascript; charset=utf-8";

const TYPES: Record<string, string> = {
  ...MEDIA,
  ".js": SCRIPT_TYPE,
  ".json": "application/json",
  ".mjs": SCRIPT_TYPE,
  ".txt": "text/plain; charset=utf-8",
  ".wasm": "application/wasm",
};

const SCRIPT = /\.[cm]?[jt]sx?$/;
const PRIVATE = /(^|\/)(\.|(server|tests?|__tests__)\/|package(-lock)?\.json$)|\.(test|spec)\.\w+$/i;
const QUOTED_FILE = /["'`]([^"'`\n]{1,200}\.\w{1,8})["'`]/g;

export interface ServedFile {
  bytes: Buffer;
  type: string;
  etag: string;
}

export function toServed(bytes: Buffer, type: string): ServedFile {
  return { bytes, type, etag: `"${hash("sha1", bytes, "base64url")}"` };
}

/** Only someone who has all those files can work it out, and every process of a site gets the same. */
export function digestOf(files: Map<string, ServedFile>): string {
  const lines = [...files].map(([path, { etag }]) => `${path} ${etag}`);
  return hash("sha256", lines.sort().join("\n")).slice(0, 32);
}

/** Paths in the folder, with `/`. It leaves out dotfiles and installed packages, and follows no link to a folder. */
export function listFiles(folder: string): string[] {
  const [files, waiting]: [string[], string[]] = [[], [""]];
  for (const path of waiting)
    for (const entry of readdirSync(join(folder, path), { withFileTypes: true })) {
      if (entry.name.startsWith(".") || entry.name === "node_modules") continue;
      (entry.isDirectory() ? waiting : files).push(posix.join(path, entry.name));
      if (files.length + waiting.length > MOST.files)
        throw new Error(`its folder has over ${MOST.files} files`);
    }
  return files;
}

/** Where that path really leads, if that is a file in the folder. */
export function realPathIn(folder: string, path: string): string | undefined {
  try {
    const real = relative(folder, realpathSync.native(join(folder, path)));
    const isInside = !isAbsolute(real) && real.split(sep)[0] !== "..";
    return isInside && statSync(join(folder, real)).isFile() ? real.replaceAll(sep, "/") : undefined;
  } catch {
    return undefined;
  }
}

export interface Graph {
  /** The entry, and all that it imports from the folder. */
  imported: Set<string>;
  /** Every path that those quote, as if from there and as if from the folder. */
  quoted: Set<string>;
  /** Static imports of anything else: a package, an address, or a file that is not there. */
  foreign: { from: string; specifier: string }[];
}

/** A dynamic import counts only where `follows` it, since code may try one that is meant to fail. */
export async function readGraph(
  folder: string,
  entry: string,
  follows: (path: string) => boolean = () => true,
): Promise<Graph> {
  await init;
  const graph: Graph = { imported: new Set([entry]), quoted: new Set(), foreign: [] };
  for (const from of graph.imported) {
    if (!SCRIPT.test(from)) continue;
    const source = readFileSync(join(folder, from), "utf8");
    const beside = (path: string): string => posix.join(posix.dirname(from), path);
    for (const [, path = ""] of source.matchAll(QUOTED_FILE))
      graph.quoted.add(beside(path)).add(posix.normalize(path));
    for (const { n: specifier, d: dynamicAt } of parse(source, from)[0]) {
      if (specifier === undefined) continue;
      const path = /^\.\.?\//.test(specifier) && beside(specifier.replace(/[?#].*/, ""));
      const isStatic = dynamicAt < 0;
      if (path && realPathIn(folder, path) && (isStatic || follows(path))) graph.imported.add(path);
      else if (isStatic) graph.foreign.push({ from, specifier });
    }
  }
  return graph;
}

/** By path: what the web part imports, media, the folder `public`, and data files that only the web part quotes. */
export async function readServed(
  folder: string,
  entries: { web: string; rules: string },
  rules: Graph,
): Promise<Map<string, ServedFile>> {
  const realPaths = (paths: Iterable<string>): Set<string | undefined> =>
    new Set([...paths].map((path) => realPathIn(folder, path)));
  const rulesFile = realPathIn(folder, entries.rules);
  function mayServe(path: string): boolean {
    const real = realPathIn(folder, path);
    return real !== undefined && real !== rulesFile && !PRIVATE.test(path) && !PRIVATE.test(real);
  }
  const ofRules = realPaths([
    ...rules.imported,
    ...[...rules.quoted].filter((path) => !MEDIA[extname(path).toLowerCase()]),
  ]);
  const isOpen = (path: string): boolean =>
    mayServe(path) && (path.startsWith("public/") || !ofRules.has(realPathIn(folder, path)));

  const web = await readGraph(folder, entries.web, isOpen);
  const [foreign] = web.foreign;
  if (foreign)
    throw new Error(
      `${foreign.from} imports "${foreign.specifier}", which is no file in its folder. A browser gets only those, by a path such as "./lib.js"`,
    );
  const kept = [...web.imported].find((path) => !mayServe(path));
  if (kept) throw new Error(`its web part needs ${kept}, which is never sent to a browser`);

  const isWanted = (path: string): boolean =>
    path.startsWith("public/") ||
    (web.quoted.has(path) && !SCRIPT.test(path)) ||
    [path, realPathIn(folder, path) ?? ""].every((each) => MEDIA[extname(each).toLowerCase()]);
  const paths = [
    ...new Set([...web.imported, ...listFiles(folder).filter((path) => isWanted(path) && isOpen(path))]),
  ];
  if (paths.reduce((sum, path) => sum + statSync(join(folder, path)).size, 0) > MOST.servedBytes)
    throw new Error(`its files for the browser are over ${MOST.servedBytes / 2 ** 20} MB`);
  return new Map(
    paths.map((path) => [
      path,
      toServed(
        readFileSync(join(folder, path)),
        TYPES[extname(path).toLowerCase()] ?? "application/octet-stream",
      ),
    ]),
  );
}
