import react from "@vitejs/plugin-react";
import { defineConfig } from "vite";
import { compression } from "vite-plugin-compression2";
import { catalogues } from "./scripts/languages/catalogues.ts";
import { offline } from "./scripts/offline.ts";
import { olderBrowsers } from "./scripts/older-browsers.ts";

export default defineConfig({
  root: "src/app/web",
  plugins: [
    react(),
    olderBrowsers(),
    catalogues(),
    offline(),
    compression({ algorithms: ["gzip", "brotliCompress"], include: /\.(js|json|css|svg)$/ }),
  ],
  build: {
    outDir: "../../../dist/web",
    emptyOutDir: true,
    // The Content-Security-Policy takes fonts and scripts from the site's own files only.
    assetsInlineLimit: 0,
    // A browser that does not preload modules by itself only loads them later.
    modulePreload: { polyfill: false },
    reportCompressedSize: false,
    rolldownOptions: {
      checks: { pluginTimings: false },
      output: {
        // The first script lists hundreds of others, to load a page's all at once, so their names are short.
        chunkFileNames: "assets/[hash].js",
        assetFileNames: "assets/[hash][extname]",
        // The components that many pages share are one file. Split exactly, they would cost each page some twenty more requests.
        codeSplitting: {
          groups: [
            // The polyfills run before the shell, so they and what they use stay out of it.
            { name: "early", test: /browser-storage|@oxc-project/, priority: 3 },
            { name: "shell", tags: ["$initial"], test: (id) => !/polyfills|core-js/.test(id), priority: 2 },
            // The home page needs no more of it than this.
            {
              name: "basics",
              test: /platform[\\/](figures|ui[\\/](format|focus|action))\.ts|kernel[\\/](random|numbers)|use-(session-storage|local-storage|window-event)/,
              priority: 1,
            },
            { name: "common", test: /[\\/](@mantine|@tanstack|kernel|ui)[\\/](?!sound)/, minShareCount: 30 },
          ],
        },
      },
    },
  },
  logLevel: "warn",
});
