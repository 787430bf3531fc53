import { button, expect, inspect, link, logIn, PASSWORD, signUp, test } from "./fixtures.ts";

const CODE = /^\w{5}(-\w{5}){3}$/;

/** The next request to this path reaches the server, and neither its reply nor its cookies come back. */
function loseReply(page, site, path) {
  return page.route(
    `**${path}`,
    async (route) => {
      const request = route.request();
      const { cookie = "" } = await request.allHeaders();
      const reply = await fetch(site.url + path, {
        method: request.method(),
        body: request.postData(),
        headers: { cookie },
      });
      expect(reply.ok).toBe(true);
      await route.abort();
    },
    { times: 1 },
  );
}

test("a lost reply spoils no set-up, sign-up, password change, recovery or deletion", async ({
  page,
  context,
  site,
}) => {
  await page.goto(site.output().match(/\/setup\?token=[\w-]+/)[0]);
  await loseReply(page, site, "/auth/setup");
  await page.getByRole("textbox", { name: "Username" }).fill("boss");
  await page.getByLabel("Password", { exact: true }).fill(PASSWORD);
  await button(page, "Create the admin's account").click();
  await link(page, "I have kept it, continue").click();
  await expect(link(page, "Manage users")).toBeVisible();

  await context.clearCookies();
  await page.goto("/signup?next=/user/edit");
  await loseReply(page, site, "/auth/signup");
  await signUp(page, "ann.lee");

  await loseReply(page, site, "/api/user/edit");
  const [current, next] = [page.getByLabel("Current password").first(), page.getByLabel("New password")];
  await next.fill("second password");
  await current.fill(PASSWORD);
  await button(page, "Save e-mail and password").click();
  const code = await page.getByText(CODE).textContent();
  for (const field of [current, next]) await expect(field).toHaveValue("");
  await inspect(page, "new-password");

  await context.clearCookies();
  await page.goto("/recover?next=/user/edit");
  await loseReply(page, site, "/auth/recover");
  await page.getByLabel("Username or e-mail").fill("ann.lee");
  await page.getByLabel("Recovery code").fill(code);
  await page.getByLabel("New password").fill("third password");
  await button(page, "Set the new password").click();
  await expect(page.getByText(CODE)).toBeVisible();
  await page.reload();
  await link(page, "Not now").click();

  await loseReply(page, site, "/api/user/delete");
  await button(page, "Delete my account").click();
  await page.getByRole("dialog").getByLabel("Current password").fill("third password");
  await button(page, "Delete it for good").click();
  await expect(page).toHaveURL("/");
  expect((await site.send("GET", "/v1/user/ann.lee")).status).toBe(404);
});

test("a guest signs up without the code, is offered a recovery code until it is kept, and is made a moderator", async ({
  page,
  site,
}) => {
  await site.restart({ SIGNUP_CODE: "otter" });
  const [, token] = site.output().match(/\/setup\?token=([\w-]+)/);
  const boss = (await site.send("POST", "/auth/setup", { token, username: "boss", password: PASSWORD })).body;
  const { user } = await (await page.request.post("/auth/guest", { data: { signupCode: "otter" } })).json();
  await page.setViewportSize({ width: 390, height: 780 });
  await page.goto("/signup");
  const username = page.getByRole("textbox", { name: "Username" });
  await username.fill("boss");
  await page.getByLabel("Password", { exact: true }).fill(PASSWORD);
  await button(page, "Create my account").click();
  await expect(link(page, "log in instead")).toBeVisible();
  await inspect(page, "name-taken");
  await username.fill("李明");
  await expect(page.getByText("That username is taken.")).toHaveCount(0);
  await button(page, "Create my account").click();
  const lost = await page.getByText(CODE).textContent();

  await page.reload();
  await link(page, "Not now").click();
  await button(page, "Account of 李明").click();
  await page.getByRole("menuitem", { name: "Keep a recovery code" }).click();
  const password = page.getByLabel("Current password");
  await password.fill(PASSWORD);
  await inspect(page, "code-offer");
  await password.press("Enter");
  await expect(page.getByText(CODE)).not.toHaveText(lost);
  await link(page, "I have kept it, continue").click();
  await button(page, "Account of 李明").click();
  await expect(page.getByRole("menuitem")).toHaveText([
    "My Profile",
    "Edit profile",
    "Duels",
    "Inbox",
    "Groups",
    "Wallet",
    "Log out",
  ]);

  await site.send("PUT", `/api/admin/users/${user.id}`, { role: "moderator" }, boss.token);
  await page.keyboard.press("Escape");
  await button(page, "Account of 李明").click();
  await expect(page.getByRole("menuitem", { name: "Moderation" })).toBeVisible();
});

test("Edit profile saves nothing once another tab has logged in as someone else", async ({ page, site }) => {
  await logIn(page, "ann.lee");
  await page.clock.install();
  await page.goto("/user/edit");
  await page.getByRole("textbox", { name: "Username" }).fill("anna");
  await logIn(page, "bob");
  const refusal = page.getByText("This page was opened for another account");
  await button(page, "Save name").click();
  await expect(refusal).toBeVisible();

  // Back in this tab, the page learns who is logged in.
  await page.clock.fastForward(10_000);
  await page.evaluate(() => dispatchEvent(new Event("visibilitychange")));
  await expect(button(page, "Account of bob")).toBeVisible();
  await page.getByLabel("Full name").fill("Anna");
  await expect(refusal).toHaveCount(0);
  await button(page, "Save name").click();
  await expect(refusal).toBeVisible();
  expect((await site.send("GET", "/v1/user/bob")).body).toMatchObject({ username: "bob", name: "" });
  await page.goto("/players/ann.lee");
  await expect(page.getByRole("heading", { name: "ann.lee" })).toBeVisible();
});

test("a form's error goes when its field is corrected by a suggestion, with no typing", async ({ page }) => {
  await logIn(page, "ann");
  await page.goto("/newrating");
  const brand = page.getByLabel("Brand").first();
  await page.locator("form button[type=submit]").click();
  await expect(brand).toHaveAttribute("aria-invalid", "true");
  await brand.click();
  await page.getByRole("listbox").getByRole("option").first().click();
  await expect(brand).not.toHaveAttribute("aria-invalid", "true");
  await expect(page.getByLabel("Title")).toHaveAttribute("aria-invalid", "true");
});

test("the keyboard keeps its place on a button that waits, and lands on a new page's heading", async ({
  page,
}) => {
  await logIn(page, "ann");
  await page.goto("/user/edit");
  await page.getByLabel("Full name").pressSequentially("Ann Lee");
  await page.route("**/api/user/edit", async (route) => {
    await page.waitForFunction(() => document.activeElement === document.body);
    await route.continue();
  });
  await button(page, "Save name").press("Enter");
  await expect(page.locator("form output")).toBeVisible();
  await expect(button(page, "Save name")).toBeFocused();

  await link(page, "Events").press("Enter");
  await expect(page.getByRole("heading", { level: 1, name: "Events" })).toBeFocused();
});
