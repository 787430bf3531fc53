import { defineConfig } from "tsdown";

export default defineConfig({
  entry: { cli: "src/app/cli/main.ts" },
  platform: "node",
  fixedExtension: false,
  clean: ["dist/*.js"],
});
