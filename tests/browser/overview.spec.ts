import { rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { pitstop } from "../support/process.ts";
import {
  button,
  expect,
  inspect,
  link,
  logIn,
  logInAs,
  PASSWORD,
  settle,
  test,
  testDemo,
} from "./fixtures.ts";

testDemo("an admin sees play and backups, downloads one, and hears of a failure", async ({ page, site }) => {
  const folder = join(site.storage.folder, "backups");
  await logInAs(page, site, "boss", "admin");
  await site.restart({ BACKUP_DIR: folder, BACKUP_CRON: "*/3 * * * * *", BACKUP_KEEP: "2" });
  await expect.poll(site.output).toContain("Backed up");
  await page.goto("/admin");
  await expect(page.getByText(/B, checked$/)).toBeVisible();
  await expect(page.getByRole("application", { name: /by day/ })).toHaveCount(2);
  const step = (name) =>
    page
      .getByRole("listitem")
      .filter({ has: link(page, name) })
      .first();
  await expect(step("Keep backups")).toContainText("(done)");
  await expect(step("Name the site")).not.toContainText("(done)");
  await inspect(page, "overview");

  await button(page, "Download a backup").click();
  await page.getByLabel("Current password").fill("wrong");
  await button(page, "Back up and download").click();
  await expect(page.getByText("That is not your current password.")).toBeVisible();
  await page.getByLabel("Current password").fill(PASSWORD);
  const [download] = await Promise.all([page.waitForEvent("download"), page.keyboard.press("Enter")]);
  expect(download.suggestedFilename()).toMatch(/^pitstop-.*\.backup$/);
  await expect(page.getByText("The backup is in your downloads.")).toBeVisible();
  await inspect(page, "overview-download");
  const env = { DATA_DIR: join(site.storage.folder, "copy"), DB_URL: "" };
  expect(await pitstop(site.storage, ["restore", await download.path()], { env })).toMatchObject({
    code: 0,
  });

  await expect(() => {
    rmSync(folder, { recursive: true, force: true });
    writeFileSync(folder, "");
  }).toPass();
  await expect.poll(site.output).toContain("backup failed");
  await page.setViewportSize({ width: 390, height: 780 });
  await page.emulateMedia({ colorScheme: "dark" });
  await page.reload();
  await expect(page.getByRole("alert").filter({ hasText: /backups? failed/ })).toBeVisible();
  await expect(page.getByText("The last try failed")).toBeVisible();
  await inspect(page, "overview-failed");
  await button(page, "Hide the checklist").click();
  await page.reload();
  await expect(page.getByText("Last good backup")).toBeVisible();
  await expect(page.getByText("Getting started")).toHaveCount(0);
});

test.describe("in a browser in Los Angeles", () => {
  test.use({ timezoneId: "America/Los_Angeles" });
  const zoneOf = async (site) => (await site.send("GET", "/api/site")).body.timeZone;

  test("a container takes the zone of its first admin, and of no player", async ({ page, site }) => {
    const DATA_DIR = join(site.storage.folder, "new");
    await site.restart({ DATA_DIR, DB_URL: "", TIME_ZONE: "", IN_CONTAINER: "true" });
    await logIn(page, "boss");
    await page.goto(site.output().match(/\/setup\?token=[\w-]+/)[0]);
    await settle(page);
    expect(await zoneOf(site)).toBe("UTC");
    await button(page, "Make me the admin").click();
    await expect.poll(() => zoneOf(site)).toBe("America/Los_Angeles");
  });

  test("the overview offers the browser's zone, and the Site page any other", async ({ page, site }) => {
    await site.restart({ TIME_ZONE: "" });
    await logInAs(page, site, "boss", "admin");
    await page.goto("/admin");
    await inspect(page, "overview-zone");
    await button(page, "Use America/Los_Angeles").click();
    await expect(button(page, "Keep UTC")).toBeHidden();
    await page.goto("/admin/site");
    await expect(page.getByLabel("Time zone")).toHaveValue("America/Los_Angeles");
    await page.getByLabel("Time zone").selectOption("Europe/Berlin");
    await page.getByRole("switch", { name: "Let search engines" }).check();
    await button(page, "Save").click();
    await expect(page.getByText("Saved.")).toBeVisible();
    expect((await site.send("GET", "/api/site")).body).toMatchObject({
      timeZone: "Europe/Berlin",
      listed: true,
    });
  });
});
