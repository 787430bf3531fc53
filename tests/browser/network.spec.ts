import { execFileSync, spawn } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { findNginx, findTestBrowser } from "../../scripts/programs.mjs";
import { freePort } from "../support/mongod.ts";
import { picture } from "../support/pictures.ts";
import { button, expect, signUp, test, watch } from "./fixtures.ts";

const HOST = "arcade.test";
test.use({
  launchOptions: {
    executablePath: findTestBrowser(),
    args: [`--host-resolver-rules=MAP ${HOST} 127.0.0.1`, "--no-proxy-server"],
  },
});

/** Cookies, an upload, a socket, a move and a canvas game. Gives the cookies. */
async function tour(browser, origin) {
  const context = await browser.newContext({ ignoreHTTPSErrors: true, baseURL: origin });
  const faults = watch(context, origin);
  const [page, other] = [await context.newPage(), await context.newPage()];
  await page.goto("/signup");
  await signUp(page, "ann");
  expect(await page.evaluate(() => isSecureContext)).toBe(origin.startsWith("https"));

  const socket = other.waitForEvent("websocket");
  await other.goto("/racer");
  const heard = (await socket).waitForEvent("framereceived", ({ payload }) =>
    payload.includes("account:changed"),
  );
  await page.goto("/user/edit");
  await page
    .locator("input[type=file]")
    .setInputFiles({ name: "me.jpg", mimeType: "image/jpeg", buffer: await picture().jpeg().toBuffer() });
  await expect(button(page, "Remove it")).toBeVisible();
  await heard;

  await page.goto("/solitaire");
  await button(page, "Play draw 1").click();
  const moved = page.waitForResponse((reply) => reply.request().method() === "PUT" && reply.ok());
  await button(page, /^draw pile/).press("Enter");
  await moved;
  await page.goto("/chase");
  await button(page, /^Play$/).click();
  await expect(page.getByRole("status").filter({ hasText: "Lives 3" })).toHaveCount(1);
  await page.goto("/socket-says");
  await expect(page.getByText(`${origin}/socket-says.mjs`).first()).toBeVisible();

  expect(faults).toEqual([]);
  return context.cookies().finally(() => context.close());
}

test("the site works over plain HTTP under a name that is not localhost", async ({ browser, site }) => {
  const cookies = await tour(browser, site.url.replace("127.0.0.1", HOST));
  expect(cookies.map(({ secure }) => secure)).toEqual([false, false]);
});

test("the site works behind nginx with TLS, as deploy/nginx.conf sets it up", async ({ browser, site }) => {
  test.skip(!findNginx(), "There is no nginx on PATH.");
  const [{ folder }, port] = [site.storage, await freePort()];
  const origin = `https://${HOST}:${port}`;
  await site.kill();
  await site.start({ PUBLIC_URL: origin, TRUST_PROXY: "true" });

  const certify = `req -x509 -newkey rsa:2048 -nodes -subj /CN=${HOST} -keyout key.pem -out cert.pem`;
  execFileSync("openssl", certify.split(" "), { cwd: folder, stdio: "ignore" });
  const block = readFileSync("deploy/nginx.conf", "utf8")
    .replace("listen 443", `listen 127.0.0.1:${port}`)
    .replaceAll("/etc/ssl/pitstop", folder)
    .replace("http://localhost:8080", site.url);
  const scratch = ["client_body", "proxy", "fastcgi", "uwsgi", "scgi"].map(
    (kind) => `${kind}_temp_path ${kind};`,
  );
  const config = `daemon off; master_process off; pid nginx.pid; events {} http { access_log off; ${scratch.join(" ")}\n${block} }`;
  writeFileSync(join(folder, "nginx.conf"), config);
  const nginx = spawn(findNginx(), ["-p", folder, "-c", "nginx.conf", "-e", "stderr"], { stdio: "inherit" });
  try {
    const cookies = await tour(browser, origin);
    expect(cookies.map(({ secure }) => secure)).toEqual([true, true]);
  } finally {
    nginx.kill();
  }
});
