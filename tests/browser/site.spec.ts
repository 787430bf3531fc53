import { DRAW, EASY_DEAL, EASY_OPENING } from "../support/deals.ts";
import { openDeal, settled } from "./card-table.ts";
import { expect, inspect, LOOKS, PASSWORD, signUp, test } from "./fixtures.ts";

async function chooseFromAccountMenu(page, item) {
  await page.getByRole("button", { name: /^Account of/ }).click();
  await page.getByRole("menuitem", { name: item, exact: true }).click();
}

test("a guest signs up, edits the profile, recovers the account and deletes it", async ({
  page,
  context,
}) => {
  const id = await openDeal(page, 1, EASY_DEAL);
  await chooseFromAccountMenu(page, "Log out");
  await page
    .getByRole("dialog", { name: "Log out and lose your games?" })
    .getByRole("button", { name: "Cancel" })
    .click();
  await page.getByRole("link", { name: "Sign up" }).click();
  await page.getByRole("textbox", { name: "Username" }).fill("a b");
  await page.getByRole("button", { name: "Create my account" }).click();
  await expect(page.getByText("A username has 2 to 24")).toBeVisible();
  await expect(page.getByRole("textbox", { name: "Username" })).toHaveValue("a b");
  const code = await signUp(page, "Zoë");
  await expect(page).toHaveURL(`/solitaire/${id}`);

  await chooseFromAccountMenu(page, "Edit profile");
  await page.getByLabel("Full name").fill("<img src=x onerror=alert(1)>");
  // As after 12 hours: the session is gone, and the device renews it unnoticed.
  await context.clearCookies({ name: /token$/ });
  await page.getByRole("button", { name: "Save name" }).click();
  await expect(page.getByText("Saved.")).toBeVisible();
  await page.goto("/players/zoë");
  await expect(page.getByText("<img src=x onerror=alert(1)>")).toBeVisible();

  await chooseFromAccountMenu(page, "Log out");
  await expect(page.getByRole("link", { name: "Log in" })).toBeVisible();
  await page.goto("/user/edit");
  await page.getByRole("link", { name: "Forgot your password?" }).click();
  await page.getByLabel("Recovery code").fill(code);
  await page.getByLabel("Username or e-mail").fill("ZOË");
  await page.getByLabel("New password").fill("another password");
  await page.getByRole("button", { name: "Set the new password" }).click();
  await page.getByRole("link", { name: "I have kept it" }).click();

  const { id: owner } = await (await page.request.get("/v1/user/Zoë")).json();
  await page.evaluate((run) => localStorage.setItem("pitstop.unsent", run), JSON.stringify({ owner }));
  await page.getByRole("button", { name: "Delete my account" }).click();
  await page.getByRole("dialog").getByLabel("Current password").fill("another password");
  await page.getByRole("button", { name: "Delete it for good" }).click();
  await expect(page.getByRole("link", { name: "Log in" })).toBeVisible();
  expect((await page.request.get("/v1/user/Zoë")).status()).toBe(404);
  expect(await page.evaluate(() => JSON.stringify(localStorage))).not.toContain(owner);
});

test("logging in brings a guest's games along, and leads to this site only", async ({ page, site }) => {
  await site.send("POST", "/auth/signup", { username: "ann", password: PASSWORD });
  await openDeal(page, 1, EASY_DEAL);
  await page.goto("/login?next=//elsewhere.invalid");
  await page.getByLabel("Username or e-mail").fill("ann");
  await page.getByLabel("Password", { exact: true }).fill(PASSWORD);
  await page.getByRole("button", { name: "Log in" }).click();
  await expect(page.getByText("Good to see you, ann")).toBeVisible();
  await expect(page.getByRole("link", { name: "Continue" })).toBeVisible();
});

test("so does recovering an account", async ({ page, site }) => {
  const { body } = await site.send("POST", "/auth/signup", { username: "ann", password: PASSWORD });
  const id = await openDeal(page, 1, EASY_DEAL);
  await page.goto("/recover");
  await page.getByLabel("Username or e-mail").fill("ann");
  await page.getByLabel("Recovery code").fill(body.recoveryCode);
  await page.getByLabel("New password").fill("another password");
  await page.getByRole("button", { name: "Set the new password" }).click();
  await page.getByRole("link", { name: "I have kept it" }).click();
  await expect(page.getByText("Good to see you, ann")).toBeVisible();
  await expect(page.getByRole("link", { name: "Continue" })).toHaveAttribute("href", `/solitaire/${id}`);
});

test("the leaderboards open on one board for each game, and can be narrowed to one game", async ({
  page,
}) => {
  await page.goto("/leaderboards");
  for (const name of ["Lap times", /^Solitaire/])
    await expect(page.getByRole("heading", { name })).toHaveCount(1);
  await page.getByRole("combobox", { name: "Game" }).selectOption("Racer");
  await page.reload();
  await expect(page.getByRole("heading", { level: 2 })).toHaveText(["Racer: Respect"]);
});

test("/docs shows the API under its policy", async ({ page }) => {
  await page.goto("/docs");
  await expect(page.getByText("Make a move")).toBeVisible();
});

for (const { name, use } of LOOKS) {
  test.describe(name, () => {
    test.use(use);

    test("Solitaire's win, replay and table fit and are accessible", async ({ page }) => {
      await page.goto("/signup");
      await signUp(page, "ann");

      const id = await openDeal(page, 1, EASY_DEAL);
      for (const data of EASY_OPENING) await page.request.put(`/v1/game/${id}`, { data });
      await page.reload();
      await page.getByRole("button", { name: "Finish" }).click();
      await expect(page.getByRole("heading", { name: "You won!" })).toBeVisible();
      await settled(page);
      await inspect(page, `${name}-won`);
      await page.getByRole("button", { name: "Watch the replay" }).click();
      await page.getByRole("slider").fill("70");
      await settled(page);
      await inspect(page, `${name}-replay`);

      const running = await openDeal(page, 3, "random");
      await page.request.put(`/v1/game/${running}`, { data: DRAW });
      await page.reload();
      await inspect(page, `${name}-table`);
    });
  });
}
