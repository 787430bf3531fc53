import { button, expect, link, logIn, logInAs, PASSWORD, test } from "./fixtures.ts";

test("a teacher makes a group and sets it homework, and an outsider reads only the site's notice", async ({
  page,
  site,
}) => {
  const { token } = (await site.send("POST", "/auth/signup", { username: "ann", password: PASSWORD })).body;
  await logInAs(page, site, "teacher", "admin");
  await page.goto("/groups");
  await page.getByLabel("Name").fill("7b");
  await button(page, "Make the group").click();
  await button(page, "Add ann").click();
  await expect(button(page, "Change ann")).toBeVisible();
  await link(page, "Set homework").click();
  await page.getByLabel("Title").fill("Capitals");
  await button(page, "Hold the event").click();
  await expect(link(page, "Only for 7b")).toBeVisible();
  const event = new URL(page.url()).pathname;
  await site.send("POST", `/api${event}/attempts`, {}, token);
  await link(page, "Only for 7b").click();
  await expect(page.getByRole("row", { name: "ann Started" })).toBeVisible();

  await page.request.put("/api/admin/site/legal/privacy", { data: { text: "Ask office@example.org." } });
  await logIn(page, "eve");
  await page.goto(event);
  await expect(page.getByText("There is no such event.")).toBeVisible();
  await site.setRole("ann", "admin");
  await site.send("PUT", "/api/admin/site", { private: true }, token);
  await page.context().clearCookies();
  await page.goto("/join");
  await link(page, "Privacy notice").click();
  await expect(link(page, "office@example.org")).toHaveAttribute("href", "mailto:office@example.org");
});
