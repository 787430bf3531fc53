import { picture } from "../support/pictures.ts";
import { button, expect, inspect, LOOKS, link, logInAs, PASSWORD, test, watch } from "./fixtures.ts";

test("an admin makes the site their own and private, and a party's guest plays there", async ({
  page: admin,
  browser,
  site,
}) => {
  await logInAs(admin, site, "teacher", "admin");
  const context = await browser.newContext({ ...LOOKS[1].use, baseURL: site.url });
  const faults = watch(context, site.url);
  const phone = await context.newPage();
  await phone.goto("/");

  await admin.goto("/admin/site");
  await admin.getByRole("textbox", { name: "Name" }).fill("<b>Room 12 Games Club");
  await admin.getByLabel("Tagline").fill("Lunchtime games, every day.");
  await admin.getByLabel("Accent").fill("#0b7a5c");
  await admin.getByLabel("Announcement").fill("The final is on Friday.");
  const buffer = await picture().png().toBuffer();
  const held = [];
  await admin.route("**/api/images", (route) => held.push(route));
  await admin.locator("input[type=file]").setInputFiles({ name: "logo.png", mimeType: "image/png", buffer });
  await admin.getByLabel("Private site").check();
  await button(admin, "Save").click();
  await expect(button(admin, "Remove the logo")).toHaveCount(0);
  await expect.poll(() => held.length).toBe(1);
  await held[0].continue();
  await expect(admin.getByText("Saved.")).toBeVisible();
  await expect(button(admin, "Remove the logo")).toBeVisible();
  await expect(admin).toHaveTitle("Your site · <b>Room 12 Games Club");
  await expect(button(admin, "Save")).toHaveCSS("background-color", /^rgb\(1[01], 1[02]\d, [89]\d\)$/);
  await inspect(admin, "site-identity");

  // Its page was open before the change.
  await button(phone, "Menu").click();
  await link(phone, "Leaderboards").click();
  await expect(phone).toHaveURL("/login?next=%2Fleaderboards");
  await phone.reload();
  await expect(phone.getByText("Lunchtime games, every day.")).toBeVisible();
  await expect(phone.getByRole("banner").locator("img")).toBeVisible();
  await expect(link(phone, "Sign up")).toHaveCount(0);
  await inspect(phone, "site-private");
  await button(phone, "Close the announcement").click();

  const party = await (await admin.request.post("/api/parties", { data: { admitGuests: true } })).json();
  await link(phone, "Here for a party?").click();
  await phone.getByLabel("Code").fill(party.code);
  await phone.getByLabel("Nickname").fill("Ann");
  await button(phone, "Join the party").click();
  await expect(phone.getByRole("heading", { name: "You are in!" })).toBeVisible();
  await admin.request.post(`/api/parties/${party.id}/rounds`, { data: { format: "solitaire" } });
  await expect(phone.locator("[data-face]")).toHaveCount(7);
  await button(phone, "Settings").click();
  const unsaved = phone.waitForResponse((reply) => reply.request().method() === "PUT");
  await phone.getByLabel("Four-colour deck").click();
  await expect(phone.getByLabel("Four-colour deck")).toBeChecked();
  await (await unsaved).finished();
  await inspect(phone, "site-party-settings");
  await expect(phone.getByRole("dialog").getByRole("alert")).toHaveCount(0);
  await admin.request.post(`/api/parties/${party.id}/rounds/current/end`);
  await expect(phone).toHaveURL(`/party/${party.id}`);
  const screen = await browser.newPage({ baseURL: site.url });
  const roundStatus = async () => (await screen.request.get(`/api/contests/${party.id}-1`)).status();
  expect(await roundStatus()).toBe(401);
  await screen.goto(new URL(party.screenUrl).pathname);
  await expect.poll(roundStatus).toBe(200);
  await screen.close();
  await phone.goto("/solitaire");
  await expect(phone).toHaveURL(`/party/${party.id}`);

  await phone.goto("/login?next=/leaderboards");
  await expect(phone.getByText("The final is on Friday.")).toHaveCount(0);
  await phone.getByLabel("Username or e-mail").fill("teacher");
  await phone.getByLabel("Password", { exact: true }).fill(PASSWORD);
  await button(phone, /^Log in$/).click();
  await expect(phone.getByRole("heading", { name: "Leaderboards" })).toBeVisible();
  await context.close();
  expect(faults).toEqual([]);
});
