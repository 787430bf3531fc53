import { test as base, expect } from "@playwright/test";
import { sendTo, serve } from "../support/process.ts";
import { newStorage } from "../support/storage.ts";
import { findFaults } from "./axe.ts";
import { createHost, newDemoStorage } from "./host.ts";

export { expect };
export const PASSWORD = "correct horse";

const unanswered = new WeakMap();
const isFetching = (page) => unanswered.get(page)?.size > 0;

/** Keeps each page's unanswered requests. Playwright's `networkidle` waits half a second, and only after a load. */
function trackRequests(page) {
  const requests = new Set();
  unanswered.set(page, requests);
  page.on("request", (request) => {
    if (request.isNavigationRequest()) requests.clear();
    // A socket's long poll is always open.
    else if (!request.url().includes("/socket.io/")) requests.add(request);
  });
  for (const end of ["requestfinished", "requestfailed"]) page.on(end, (request) => requests.delete(request));
}

/** Collects what no page may do: throw, break its policy, or ask another site. */
export function watch(context, url) {
  const faults = [];
  context.on("page", trackRequests);
  context.on("weberror", (error) => faults.push(error.error().stack));
  context.on("console", (message) => {
    // The browser reports every 4xx and every dropped connection like this, expected or not.
    const isNetwork = /^(Failed to load resource|WebSocket connection)/.test(message.text());
    if (message.type() === "error" && !isNetwork) faults.push(message.text());
  });
  context.on("request", (request) => {
    if (/^http/.test(request.url()) && !request.url().startsWith(url)) faults.push(request.url());
  });
  return faults;
}

/**
 * Each test has a server to itself, `site`, on a new store. It runs in a process that the worker keeps warm.
 * `test.use({ settings })` sets it up, and `site.advance(ms)` moves its clock. The page's clock is `page.clock`.
 */
export const test = base.extend({
  /** Settings for the server's first start. */
  settings: [{}, { option: true }],
  /** Whether the store starts with what `pitstop demo` makes. */
  hasDemo: [false, { option: true }],
  host: [
    // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern
    async ({}, use) => {
      const host = createHost();
      await use(host);
      await host.kill();
    },
    { scope: "worker" },
  ],
  async site({ host, browser, settings, hasDemo }, use) {
    const storage = hasDemo ? await newDemoStorage() : newStorage();
    let server = await host.serve(storage, settings);
    const { url, port } = server;
    await use({
      storage,
      url,
      send: sendTo(url),
      pages: server.pages,
      output: () => server.output(),
      /** Moves the server's clock forward, and runs what has become due. The clock goes on from there. */
      advance: (ms) => host.advance(ms),
      /** What `pitstop user role` does. */
      setRole: (username, role) => host.setRole(username, role),
      /** Stops in good order, and starts with other settings. Much quicker than `kill` and `start`. */
      async restart(env) {
        await server.stop();
        server = await host.serve(storage, { PORT: port, ...env });
      },
      /** Stops in good order, until `start`. */
      stop: () => server.stop(),
      /** Ends the server's process with SIGKILL. */
      kill: () => server.stop("SIGKILL"),
      async start(env) {
        const start = storage.cli ? serve : host.serve;
        server = await start(storage, { PORT: port, ...env });
      },
    });
    // A page that is left open would go on drawing and reconnecting through the next tests.
    for (const context of browser.contexts()) await context.close();
    await server.stop();
    host.resetClock();
    await storage.remove();
  },
  baseURL: ({ site }, use) => use(site.url),
  async context({ context, site }, use) {
    const faults = watch(context, site.url);
    await use(context);
    expect(faults).toEqual([]);
  },
});

export const testDemo = test.extend({ hasDemo: true });

export async function signUp(page, username) {
  await page.getByRole("textbox", { name: "Username" }).fill(username);
  await page.getByLabel("Password", { exact: true }).fill(PASSWORD);
  await page.getByRole("button", { name: "Create my account" }).click();
  const code = await page.getByText(/^\w{5}(-\w{5}){3}$/).textContent();
  await page.getByRole("link", { name: "I have kept it" }).click();
  return code;
}

/** Waits until the page has what it asked the server for, and has drawn it. */
export async function settle(page) {
  await page.waitForLoadState();
  const isQuiet = () =>
    page.evaluate(async () => {
      const requests = () => performance.getEntriesByType("resource").length;
      const before = requests();
      await new Promise((done) => requestAnimationFrame(() => requestIdleCallback(done, { timeout: 100 })));
      return requests() === before && !document.querySelector("[role=status] > .mantine-Loader-root");
    });
  const isSettled = async () => !isFetching(page) && (await isQuiet()) && !isFetching(page);
  await expect.poll(isSettled, { message: "the page settles", intervals: [30] }).toBe(true);
}

/** Nothing serious for axe, and no sideways scroll. With SCREENSHOTS set to a folder, it also saves a picture. */
export async function inspect(page, name, options = undefined) {
  await settle(page);
  expect.soft(await findFaults(page, options), name).toEqual([]);
  if (process.env.SCREENSHOTS)
    await page.screenshot({ path: `${process.env.SCREENSHOTS}/${name}.png`, fullPage: true });
  expect
    .soft(await page.evaluate(() => document.documentElement.scrollWidth - innerWidth), name)
    .toBeLessThanOrEqual(0);
}

export const LOOKS = [
  { name: "desktop-light", use: { viewport: { width: 1280, height: 800 }, colorScheme: "light" } },
  { name: "phone-dark", use: { viewport: { width: 390, height: 780 }, colorScheme: "dark", hasTouch: true } },
];

const sessions = new WeakMap();

/** Gives the open page another size, theme and pointer, which costs a tenth of a load. */
export async function changeLook(page, { viewport, colorScheme, hasTouch = false }) {
  if (!sessions.has(page)) sessions.set(page, await page.context().newCDPSession(page));
  await sessions.get(page).send("Emulation.setTouchEmulationEnabled", { enabled: hasTouch });
  await page.setViewportSize(viewport);
  await page.emulateMedia({ colorScheme });
  await expect(page.locator("html")).toHaveAttribute("data-mantine-color-scheme", colorScheme);
}

/** Inspects the page as a desktop and as a phone, and leaves it as the one that it was. */
export async function inspectInEachLook(page, name) {
  for (const look of page.viewportSize().width < 500 ? LOOKS : LOOKS.toReversed()) {
    await changeLook(page, look.use);
    await inspect(page, `${name}-${look.name}`);
  }
}

export const button = (page, name) => page.getByRole("button", { name });
export const link = (page, name) => page.getByRole("link", { name, exact: true });

/** The live region that holds those words, or would. */
export const told = (page, words) => page.locator("[aria-live=polite]").filter({ hasText: words });

/** Signs up if need be. */
export async function logIn(page, username) {
  await page.request.post("/auth/signup", { data: { username, password: PASSWORD } });
  await page.request.post("/auth/login", { data: { username, password: PASSWORD } });
}

export async function logInAs(page, site, username, role) {
  await logIn(page, username);
  await site.setRole(username, role);
}

/** On the login page, which is open. */
export async function logInByForm(page, username) {
  await page.getByRole("textbox", { name: "Username or e-mail" }).fill(username);
  await page.getByLabel("Password", { exact: true }).fill(PASSWORD);
  await page.getByRole("main").getByRole("button", { name: "Log in" }).click();
  await expect(button(page, `Account of ${username}`)).toBeVisible();
}
