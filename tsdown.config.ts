import { defineConfig } from "tsdown";

export default defineConfig([
  { entry: { cli: "src/app/cli/main.ts" }, platform: "node", fixedExtension: false, clean: ["dist/*.js"] },
  // One file that needs nothing but Node, since players download it.
  {
    entry: { "socket-says": "src/features/socket-says/terminal/main.ts" },
    platform: "node",
    clean: false,
    deps: { alwaysBundle: [/./], onlyBundle: false },
    outputOptions: { codeSplitting: false },
  },
]);
