import react from "@vitejs/plugin-react";
import { defineConfig } from "vite";
import { compression } from "vite-plugin-compression2";

export default defineConfig({
  root: "src/app/web",
  plugins: [react(), compression({ algorithms: ["gzip", "brotliCompress"], include: /\.(js|css|svg)$/ })],
  build: {
    outDir: "../../../dist/web",
    emptyOutDir: true,
    // The Content-Security-Policy takes fonts and scripts from the site's own files only.
    assetsInlineLimit: 0,
    // Every browser that runs the pages preloads modules by itself.
    modulePreload: { polyfill: false },
    reportCompressedSize: false,
    rolldownOptions: { checks: { pluginTimings: false } },
  },
  logLevel: "warn",
});
