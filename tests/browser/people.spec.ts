import { workbookOf } from "../support/sheets.ts";
import { button, expect, inspect, link, logInAs, PASSWORD, signUp, test } from "./fixtures.ts";

const ROSTER = "Class 7b\r\nSurname;First name\r\nLee;Ann\r\n<i>Roy</i>;Zoë\r\n";

test("a teacher brings a class into a private site, and keeps order", async ({ page, browser, site }) => {
  await logInAs(page, site, "teacher", "admin");
  const pupil = await (await browser.newContext({ baseURL: site.url })).newPage();

  await page.goto("/admin/invites");
  await page.getByLabel("For whom").fill("Bob");
  await page.getByLabel("How many people").fill("1");
  await button(page, "Make the invitation").click();
  await expect(page.getByRole("img", { name: "QR code" })).toBeVisible();
  const invitation = await page.getByLabel("Invitation link").inputValue();
  await pupil.goto(invitation);
  await signUp(pupil, "bob");
  await expect(button(pupil, "Account of bob")).toBeVisible();
  await pupil.context().clearCookies();
  await pupil.goto(invitation);
  await expect(pupil.getByRole("heading", { name: "This invitation is used up" })).toBeVisible();
  await expect(page.getByRole("dialog")).toContainText("1 of 1 joined");
  await button(page, "Close").click();
  await button(page, "Remove Bob").click();
  await button(page, "Remove it").click();
  await expect(page.getByText("None yet.")).toBeVisible();

  await link(page, "Roster").click();
  await page
    .locator("input[type=file]")
    .setInputFiles({ name: "7b.csv", mimeType: "text/csv", buffer: Buffer.from(ROSTER, "latin1") });
  await expect(page.getByRole("cell", { name: "Zoë <i>Roy</i>" })).toBeVisible();
  await expect(page.getByLabel("Make the site private")).toBeChecked();
  await button(page, "Make 2 accounts").click();
  await expect(page.getByText("The site is private now.")).toBeVisible();
  expect((await pupil.request.get("/api/leaderboards")).status()).toBe(401);
  await expect(button(page, "Print 2 slips")).toBeVisible();
  await inspect(page, "slips");
  await page.emulateMedia({ media: "print" });
  await expect(page.getByRole("heading")).toHaveCount(0);
  await expect(page.getByRole("img", { name: "QR code" })).toHaveCount(2);
  const slip = page.getByRole("listitem").filter({ hasText: "Ann Lee" });
  const [url, code] = [
    await slip.getByRole("link").getAttribute("href"),
    await slip.getByRole("code").innerText(),
  ];
  await page.emulateMedia({ media: "screen" });

  await pupil.goto("/welcome");
  await pupil.getByLabel("The code on your slip").fill(code.toLowerCase().replaceAll("-", " "));
  await button(pupil, "Continue").click();
  await expect(pupil.getByLabel("Username")).toHaveValue("Ann-L");
  await pupil.getByLabel("Password", { exact: true }).fill(PASSWORD);
  await button(pupil, "Start playing").click();
  await link(pupil, "I have kept it, continue").click();
  await expect(button(pupil, "Account of Ann-L")).toBeVisible();

  await link(page, "Users").click();
  await button(page, "Leave without printing").click();
  const [download] = await Promise.all([page.waitForEvent("download"), link(page, "Export members").click()]);
  expect(download.suggestedFilename()).toBe("members.csv");
  await link(page, "Ann-L").click();
  await page.getByLabel("Reason").fill("Rude comments");
  await button(page, "Suspend").click();
  await expect(page.getByText("Ann-L is suspended")).toBeVisible();
  await pupil.goto(url);
  await expect(pupil.getByRole("alert")).toContainText("This link has been used");
  await pupil.goto("/login");
  await pupil.getByLabel("Username or e-mail").fill("ann-l");
  await pupil.getByLabel("Password", { exact: true }).fill(PASSWORD);
  await button(pupil, "Log in").click();
  await expect(pupil.getByRole("alert")).toContainText("Rude comments");
  await button(page, "Lift the suspension").click();
  await expect(page.getByLabel("Reason")).toBeVisible();
  await button(pupil, "Log in").click();
  await expect(button(pupil, "Account of Ann-L")).toBeVisible();
  await pupil.context().close();
});

test("a namesake is a question, and unprinted slips are not left unasked", async ({ page, site }) => {
  await logInAs(page, site, "teacher", "admin");
  const choose = (rows) =>
    page.locator("input[type=file]").setInputFiles({
      name: "a.csv",
      mimeType: "text/csv",
      buffer: Buffer.from(`Name,Class,Mail\n${rows}`),
    });
  await page.goto("/admin/users");
  await link(page, "Roster").click();
  await page.getByLabel("Make the site private").uncheck();
  await choose("Dan Jones,7b,\nAmy Stone,7b,stones@example.org");
  await button(page, "Make 2 accounts").click();
  await expect(button(page, "Print 2 slips")).toBeVisible();

  await page.evaluate(() => history.back());
  await button(page, "Cancel").click();
  await expect(page).toHaveURL("/admin/roster");
  const reloading = page.waitForEvent("dialog");
  await page.evaluate(() => void setTimeout(() => location.reload()));
  await (await reloading).dismiss();
  await expect(button(page, "Print 2 slips")).toBeVisible();

  await choose("Dan Jones,8a,\nTom Stone,8a,stones@example.org");
  await button(page, "Go on without printing").click();
  await expect(page.getByText("is the address of Amy-S")).toBeVisible();
  await expect(page.getByText("Answer 1 more question first.")).toBeVisible();
  await inspect(page, "roster-question");
  await page.getByRole("radio", { name: "Someone else" }).check();
  await button(page, "Make 2 accounts").click();
  await expect(page.getByRole("listitem").filter({ hasText: "Dan Jones" })).toContainText("Dan-J2");
  expect((await (await page.request.get("/api/site")).json()).private).toBe(false);

  await page.evaluate(() => history.back());
  await button(page, "Leave without printing").click();
  await expect(link(page, "Dan-J2")).toBeVisible();
});

test("on a phone, a teacher picks a sheet, and its slip is known wherever its code is typed", async ({
  page,
  site,
}) => {
  await page.setViewportSize({ width: 360, height: 640 });
  await logInAs(page, site, "teacher", "admin");
  await page.goto("/admin/roster");
  const sheetOf = (...cells) => [["Name", "E-mail"], cells];
  const address = "maximiliane.featherstonehaugh@a-school.example";
  const buffer = Buffer.from(
    workbookOf(sheetOf("Ann Lee", ""), sheetOf("Maximiliane Featherstonehaugh", address)),
  );
  await page
    .locator("input[type=file]")
    .setInputFiles({ name: "7.xlsx", mimeType: "application/zip", buffer });
  await page.getByLabel("This workbook has 2 sheets").selectOption("Sheet2");
  await page.getByText(address).scrollIntoViewIfNeeded();
  await expect(page.getByRole("cell", { name: "New account" })).toBeInViewport({ ratio: 0.99 });
  await inspect(page, "roster-phone");
  await button(page, "Make 1 account").click();
  await expect(page.getByText("The site is private now.")).toBeVisible();
  const code = await page.getByRole("code").first().innerText();

  const pupil = await (await page.context().browser().newContext({ baseURL: site.url })).newPage();
  await pupil.goto("/signup");
  await pupil.getByLabel("Invitation code").fill(code);
  await button(pupil, "Continue").click();
  await expect(pupil.getByLabel("Username")).toHaveValue("Maximiliane-F");

  const { items } = await (await page.request.get("/api/admin/users")).json();
  const { id } = items.find(({ email }) => email === address);
  await page.request.put(`/api/admin/users/${id}`, { data: { suspended: true } });
  await pupil.reload();
  await expect(pupil.getByRole("alert")).toContainText("This account is suspended.");
  await expect(pupil.getByText("Your account is ready")).toHaveCount(0);
  await pupil.goto("/login");
  await inspect(pupil, "login-private");
  await link(pupil, "Enter its code").click();
  await expect(pupil.getByLabel("The code on your slip")).toBeVisible();
});
