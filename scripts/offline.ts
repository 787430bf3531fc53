// The part of the build that makes the service worker, and chooses the files that it keeps.
import type { Plugin, PluginOption, Rolldown } from "vite";
import { VitePWA } from "vite-plugin-pwa";

type Chunk = Rolldown.OutputChunk;

const OFFLINE_CODE = /[\\/]web[\\/]offline[\\/]/;
/** Fonts for other scripts, and in a format that no supported browser asks for. */
const UNUSED_FONTS = /cyrillic|vietnamese|\.woff$/;

/** The shell, and all that the code in `web/offline` folders can load. The shell itself can load the whole site. */
function chooseFiles(bundle: Rolldown.OutputBundle): { entry: string; files: string[] } {
  const chunks = Object.values(bundle).filter((file) => file.type === "chunk");
  const chosen = new Set<Chunk>();
  function add(chunk: Chunk, followsLazy: boolean): void {
    if (chosen.has(chunk)) return;
    chosen.add(chunk);
    const names = [...chunk.imports, ...(followsLazy ? chunk.dynamicImports : [])];
    for (const next of chunks) if (names.includes(next.fileName)) add(next, followsLazy);
  }
  for (const chunk of chunks) if (chunk.isEntry) add(chunk, false);
  for (const chunk of chunks) if (chunk.moduleIds.some((id) => OFFLINE_CODE.test(id))) add(chunk, true);
  // A module that is imported both ways may have a small file of its own, which only passes it on.
  const modules = new Set([...chosen].flatMap(({ moduleIds }) => moduleIds));
  for (const chunk of chunks) if (modules.has(chunk.facadeModuleId ?? "")) add(chunk, false);

  const page = bundle["index.html"];
  const html = page?.type === "asset" ? String(page.source) : "";
  const named = Array.from(html.matchAll(/"\/(assets\/[^"]+)"/g), ([, name = ""]) => name);
  const files = [...chosen].flatMap(({ fileName, viteMetadata }) => [
    fileName,
    ...(viteMetadata?.importedCss ?? []),
    ...(viteMetadata?.importedAssets ?? []),
  ]);
  const isUsed = (name: string): boolean => {
    const file = bundle[name];
    return (
      file !== undefined && !(file.type === "asset" && file.names.some((each) => UNUSED_FONTS.test(each)))
    );
  };
  const entry = chunks.find(({ facadeModuleId }) => facadeModuleId?.endsWith("index.html"))?.fileName;
  if (!entry) throw new Error("The build has no script for index.html.");
  return { entry, files: [...new Set([...named, ...files])].filter(isUsed) };
}

export function offline(): PluginOption {
  let chosen = { entry: "", files: [] as string[] };
  const chooser: Plugin = {
    name: "offline-files",
    apply: "build",
    writeBundle(_options, bundle) {
      chosen = chooseFiles(bundle);
    },
  };
  return [
    chooser,
    VitePWA({
      strategies: "injectManifest",
      srcDir: ".",
      filename: "sw.ts",
      // The server writes the manifest, with the site's own name and icons, and the page decides when to register.
      manifest: false,
      injectRegister: false,
      injectManifest: {
        rollupFormat: "iife",
        globPatterns: [],
        // A file's name holds a hash of its content, so it needs no revision.
        manifestTransforms: [
          () => ({ manifest: chosen.files.map((url) => ({ url, revision: null, size: 0 })) }),
        ],
      },
      integration: {
        configureCustomSWViteBuild(config) {
          config.logLevel = "warn";
          config.define = { ...config.define, ENTRY_SCRIPT: JSON.stringify(chosen.entry) };
        },
      },
    }),
  ];
}
