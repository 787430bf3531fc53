import { readFileSync } from "node:fs";
import { parse } from "dotenv";
import { findNginx } from "../../scripts/programs.mjs";
import { freePort } from "../support/mongod.ts";
import { picture } from "../support/pictures.ts";
import { button, expect, PASSWORD, signUp, test, watch } from "./fixtures.ts";
import { withNginx } from "./nginx.ts";

// playwright.config.ts leads this name to 127.0.0.1.
const HOST = "arcade.test";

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
  expect(cookies.map(({ secure }) => secure)).toEqual(Array(3).fill(false));
});

/** What a block of the recipe holds, without the indentation of its list. */
function inRecipe(language) {
  const [, block] = readFileSync("docs/remote.md", "utf8").match(`   \`\`\`${language}\n([^]*?)   \`\`\``);
  return block.replace(/^ {3}/gm, "");
}

/** A guest follows a party's link, and is told of its round over a WebSocket. */
async function joinFromAfar(browser, origin, post) {
  const party = await post("/api/parties", { admitGuests: true });
  expect(party.joinUrl).toBe(`${origin}/join/${party.code}`);
  const context = await browser.newContext({ ignoreHTTPSErrors: true });
  const phone = await context.newPage();
  const frames = [];
  phone.on("websocket", (socket) =>
    socket.on("framereceived", ({ payload }) => frames.push(`${socket.url()} ${payload}`)),
  );
  await phone.goto(party.joinUrl);
  await phone.getByLabel("Nickname").fill("Far away");
  await button(phone, "Join the party").click();
  await expect(phone.getByRole("heading", { name: "You are in!" })).toBeVisible();
  await post(`/api/parties/${party.id}/rounds`, { format: "solitaire" });
  const overTls = `^${origin.replace("https", "wss")}/socket.io/.* 42\\["party:.*solitaire`;
  await expect.poll(() => frames).toContainEqual(expect.stringMatching(overTls));
  await context.close();
}

test("the recipe for remote players works: nginx with TLS, the site's pages, and a party", async ({
  browser,
  site,
}) => {
  test.skip(!findNginx(), "There is no nginx on PATH.");
  const [{ folder }, port, plainPort] = [site.storage, await freePort(), await freePort()];
  const origin = `https://${HOST}:${port}`;
  const settings = parse(inRecipe("dotenv").replace("arcade.example.org", `${HOST}:${port}`));
  // The tour signs up, which the recipe leaves to invitations.
  await site.restart({ ...settings, SIGNUP: "open" });

  const [block, redirect] = ["nginx", "nginx-redirect"].map((name) =>
    readFileSync(`deploy/${name}.conf`, "utf8"),
  );
  expect(inRecipe("nginx")).toBe(block);
  const blocks = (block + redirect)
    .replace("listen 443", `listen 127.0.0.1:${port}`)
    .replace("listen 80", `listen 127.0.0.1:${plainPort}`)
    .replaceAll("arcade.example.org", HOST)
    .replaceAll("/etc/ssl/pitstop", folder)
    .replace("http://localhost:8080", site.url);
  await withNginx(folder, HOST, blocks, async () => {
    const typed = await fetch(`http://127.0.0.1:${plainPort}/join`, { redirect: "manual" });
    expect([typed.status, typed.headers.get("location")]).toEqual([301, "https://127.0.0.1/join"]);
    const cookies = await tour(browser, origin);
    expect(cookies.map(({ name }) => name).sort()).toEqual([
      "pitstop_browser",
      "pitstop_device",
      "pitstop_token",
    ]);
    for (const cookie of cookies)
      expect(cookie).toMatchObject({ secure: true, httpOnly: true, sameSite: "Lax" });

    const context = await browser.newContext({ ignoreHTTPSErrors: true, baseURL: origin });
    await context.addCookies(cookies.filter(({ name }) => name === "pitstop_device"));
    const page = await context.newPage();
    await page.goto("/user/edit");
    await button(page, "Account of ann").click();
    // `pitstop_browser` is no login, and outlives one.
    const ofLogin = async () => (await context.cookies()).filter(({ name }) => name !== "pitstop_browser");
    expect(await ofLogin()).toMatchObject(Array(2).fill({ secure: true }));
    await page.getByRole("menuitem", { name: "Log out" }).click();
    await expect.poll(ofLogin).toEqual([]);
    await context.close();

    await site.setRole("ann", "admin");
    await site.restart(settings);
    const { token } = (await site.send("POST", "/auth/login", { username: "ann", password: PASSWORD })).body;
    await joinFromAfar(
      browser,
      origin,
      async (path, form) => (await site.send("POST", path, form, token)).body,
    );
  });
});

test("behind an nginx that changes Host, HTTPS needs no setting, and plain HTTP says which", async ({
  browser,
  site,
}) => {
  test.skip(!findNginx(), "There is no nginx on PATH.");
  const sockets =
    "proxy_http_version 1.1; proxy_set_header Upgrade $http_upgrade; proxy_set_header Connection $http_connection;";
  const blocks = [];
  async function proxy(scheme, settings) {
    const port = await freePort();
    const tls = scheme === "https" ? " ssl; ssl_certificate cert.pem; ssl_certificate_key key.pem" : "";
    blocks.push(
      `server { listen 127.0.0.1:${port}${tls}; location / { proxy_pass ${site.url}; ${settings} } }`,
    );
    return `${scheme}://${HOST}:${port}`;
  }
  const secure = [
    // By default nginx passes no WebSocket on, so that page polls.
    await proxy("https", ""),
    await proxy("https", `${sockets} proxy_set_header Host $host;`),
  ];
  const plain = await proxy("http", "");

  await withNginx(site.storage.folder, HOST, blocks.join("\n"), async () => {
    const context = await browser.newContext({ ignoreHTTPSErrors: true });
    const page = await context.newPage();
    for (const [at, origin] of secure.entries()) {
      await page.goto(`${origin}/signup`);
      await signUp(page, `ann${at}`);
      const { value: token } = (await context.cookies()).find(({ name }) => name === "pitstop_token");
      // Only the socket tells the page of a rename, and it may still be connecting.
      let renames = 0;
      await expect(async () => {
        await site.send("PUT", "/api/user/edit", { username: `renamed${at}-${renames++}` }, token);
        await expect(button(page, "Account of renamed")).toBeVisible({ timeout: 1000 });
      }).toPass();
      await context.clearCookies();
    }

    await page.goto(`${plain}/signup`);
    await expect(page.getByText("its host must set PUBLIC_URL")).toBeVisible();
    await site.restart({ PUBLIC_URL: plain });
    await page.reload();
    await signUp(page, "bob");
    await context.close();
  });
});
