import { test as base, expect } from "@playwright/test";
import { serve } from "../support/process.ts";
import { newStorage } from "../support/storage.ts";
import { findViolations } from "./axe.ts";

export { expect };
export const PASSWORD = "correct horse";

/** Collects what no page may do: throw, break its policy, or ask another site. */
export function watch(context, url) {
  const faults = [];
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

/** Each test has the built server to itself, as a process on a new store. */
export const test = base.extend({
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern
  async site({}, use) {
    const storage = newStorage();
    let server = await serve(storage);
    await use({
      storage,
      url: server.url,
      send: server.send,
      output: () => server.output(),
      kill: () => server.stop("SIGKILL"),
      async start(env) {
        server = await serve(storage, { PORT: server.port, ...env });
      },
    });
    await server.stop("SIGKILL");
    await storage.remove();
  },
  baseURL: ({ site }, use) => use(site.url),
  async context({ context, site }, use) {
    const faults = watch(context, site.url);
    await use(context);
    expect(faults).toEqual([]);
  },
});

export async function signUp(page, username) {
  await page.getByRole("textbox", { name: "Username" }).fill(username);
  await page.getByLabel("Password", { exact: true }).fill(PASSWORD);
  await page.getByRole("button", { name: "Create my account" }).click();
  const code = await page.getByText(/^\w{5}(-\w{5}){3}$/).textContent();
  await page.getByRole("link", { name: "I have kept it" }).click();
  return code;
}

/** Nothing serious for axe, and no sideways scroll. With SCREENSHOTS set to a folder, it also saves a picture. */
export async function inspect(page, name, rules = undefined) {
  await page.waitForLoadState("networkidle");
  await expect(page.getByRole("status", { name: "Loading" })).toHaveCount(0);
  const violations = await findViolations(page, rules);
  if (process.env.SCREENSHOTS)
    await page.screenshot({ path: `${process.env.SCREENSHOTS}/${name}.png`, fullPage: true });
  const serious = violations.filter(({ impact }) => impact === "serious" || impact === "critical");
  expect
    .soft(
      serious.map(({ id, nodes }) => `${id}: ${nodes[0].html} ${nodes[0].failureSummary}`),
      name,
    )
    .toEqual([]);
  expect
    .soft(await page.evaluate(() => document.documentElement.scrollWidth - innerWidth), name)
    .toBeLessThanOrEqual(0);
}

export const LOOKS = [
  { name: "desktop-light", use: { viewport: { width: 1280, height: 800 }, colorScheme: "light" } },
  { name: "phone-dark", use: { viewport: { width: 390, height: 780 }, colorScheme: "dark", hasTouch: true } },
];

export const button = (page, name) => page.getByRole("button", { name });
export const link = (page, name) => page.getByRole("link", { name, exact: true });

/** The live region that holds those words, or would. */
export const told = (page, words) => page.locator("[aria-live=polite]").filter({ hasText: words });

/** Signs up if need be. */
export async function logIn(page, username) {
  await page.request.post("/auth/signup", { data: { username, password: PASSWORD } });
  await page.request.post("/auth/login", { data: { username, password: PASSWORD } });
}

/** On the login page, which is open. */
export async function logInByForm(page, username) {
  await page.getByRole("textbox", { name: "Username or e-mail" }).fill(username);
  await page.getByLabel("Password", { exact: true }).fill(PASSWORD);
  await page.getByRole("main").getByRole("button", { name: "Log in" }).click();
  await expect(button(page, `Account of ${username}`)).toBeVisible();
}
