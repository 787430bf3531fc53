// Runs the server from its sources, restarting on change, behind Vite, which reloads the pages.
import { spawn } from "node:child_process";
import { build } from "tsdown";
import { createServer } from "vite";

const port = Number(process.env.PORT ?? 8080);
const apiPort = port + 1;

// Worker threads and the terminal client run from the build.
await build({ watch: true, clean: false, logLevel: "warn" });

const api = spawn(
  process.execPath,
  ["--watch", "--watch-preserve-output", "--import", "tsx", "src/app/cli/main.ts", "serve"],
  { stdio: "inherit", env: { ...process.env, HOST: "127.0.0.1", PORT: String(apiPort) } },
);

/** Vite answers for the pages and their sources, the server for everything else. */
function bypass({ url, method, headers }) {
  const isPage = method === "GET" && headers.accept?.includes("text/html") && !/^\/(docs|auth\/)/.test(url);
  const isSource = /^\/(@|node_modules\/|[\w./-]+\.(tsx?|css)(\?|$)|favicon\.svg)/.test(url);
  return isPage || (isSource && !url.startsWith("/docs")) ? url : undefined;
}

const vite = await createServer({
  server: {
    port,
    strictPort: true,
    hmr: { path: "/@hmr" },
    proxy: { "^/(?!@hmr)": { target: `http://127.0.0.1:${apiPort}`, ws: true, bypass } },
  },
});
await vite.listen();
console.log(`Open http://localhost:${port} for pages that reload on change.`);

for (const signal of ["SIGINT", "SIGTERM"]) process.on(signal, () => api.kill(signal));
api.on("exit", (code) => process.exit(code ?? 0));
