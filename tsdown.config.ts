import { existsSync, readdirSync } from "node:fs";
import { defineConfig } from "tsdown";
import { terminalCatalogues } from "./scripts/languages/catalogues.ts";

/** What a feature runs in the worker pool. Each is a file of its own, so that a thread loads no server. */
const tasks = readdirSync("src/features")
  .map((feature) => [`${feature}-tasks`, `src/features/${feature}/tasks.ts`] as const)
  .filter(([, file]) => existsSync(file));

export default defineConfig([
  {
    entry: {
      cli: "src/app/cli/main.ts",
      "images-tasks": "src/site/images/tasks.ts",
      "sheets-tasks": "src/site/sheets/tasks.ts",
      ...Object.fromEntries(tasks),
    },
    platform: "node",
    fixedExtension: false,
    // Each of these is many small modules, which a process or a thread is slow to load one by one.
    deps: {
      alwaysBundle: [
        "es-toolkit",
        "@date-fns/tz",
        /^zod(\/|$)/,
        "fastify-type-provider-zod",
        /^@lingui\//,
        "@messageformat/parser",
        "moo",
      ],
      onlyBundle: false,
    },
    clean: ["dist/*.js"],
  },
  // What a plug-in imports, with its types, and the hook that leads it there.
  {
    entry: { game: "src/play/plugins/game.ts", "plugin-hook": "src/play/plugins/server/resolve-hook.ts" },
    platform: "node",
    fixedExtension: false,
    clean: false,
    dts: { oxc: true },
  },
  {
    entry: { "plugin-frame": "src/play/plugins/web/in-frame.ts" },
    platform: "browser",
    target: "safari15",
    minify: true,
    clean: false,
    copy: ["src/play/plugins/web/frame.css", "src/app/cli/try/try.html"],
  },
  // One file that needs nothing but Node, since players download it.
  {
    entry: { "socket-says": "src/app/terminal/main.ts" },
    platform: "node",
    clean: false,
    deps: { alwaysBundle: [/./], onlyBundle: false },
    define: { TERMINAL_CATALOGUES: await terminalCatalogues() },
    outputOptions: { codeSplitting: false },
  },
]);
