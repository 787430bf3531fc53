// Runs one script in other JavaScript engines, to compare its result with Node's.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtemp, rm, writeFile } from "node:fs/promises";
import { createServer } from "node:http";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { json } from "node:stream/consumers";
import { chromium } from "@playwright/test";
import { findFirefox, findTestBrowser } from "../scripts/programs.mjs";

export interface Engine {
  name: string;
  /** Absent if it is not installed. */
  path: string | undefined;
  /** Runs `script`, and gives the value of `expression` by way of JSON. */
  run(path: string, script: string, expression: string): Promise<unknown>;
}

async function inChromium(executablePath: string, script: string, expression: string): Promise<unknown> {
  const browser = await chromium.launch({ executablePath });
  try {
    const page = await browser.newPage();
    await page.addScriptTag({ content: script });
    return JSON.parse(await page.evaluate<string>(`JSON.stringify(${expression})`));
  } finally {
    await browser.close();
  }
}

/** Playwright drives only its own build of Firefox, so this one opens a page that posts its result back. */
async function inFirefox(path: string, script: string, expression: string): Promise<unknown> {
  const page = `<!doctype html><meta charset="utf-8"><script>
    const report = (body) => fetch("/", { method: "POST", body: JSON.stringify(body) });
    onerror = (message) => report({ error: message });
    </script><script>${script};report(${expression})</script>`;
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const address = server.address();
  const profile = await mkdtemp(join(tmpdir(), "pitstop-firefox-"));
  // With no names to look up, it calls none of its makers' services.
  await writeFile(join(profile, "user.js"), 'user_pref("network.dns.disabled", true);');
  const url = `http://127.0.0.1:${typeof address === "object" && address?.port}/`;
  const firefox = spawn(path, ["--headless", "--no-remote", "--profile", profile, url], {
    env: { ...process.env, HOME: profile },
    stdio: "ignore",
  });
  const exit = once(firefox, "exit");
  try {
    return await new Promise((resolve, reject) => {
      exit.then(() => reject(new Error("Firefox ended without a result.")), reject);
      server.on("request", (request, reply) => {
        if (request.method === "POST") resolve(json(request));
        else reply.setHeader("content-type", "text/html").end(page);
      });
    });
  } finally {
    firefox.kill();
    await exit;
    server.close().closeAllConnections();
    await rm(profile, { recursive: true, force: true, maxRetries: 10 });
  }
}

export const ENGINES: Engine[] = [
  { name: "Chromium", path: findTestBrowser(), run: inChromium },
  { name: "Firefox", path: findFirefox(), run: inFirefox },
];
