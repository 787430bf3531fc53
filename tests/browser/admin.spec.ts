import { pitstop } from "../support/process.ts";
import {
  button,
  expect,
  inspect,
  inspectInEachLook,
  link,
  logIn,
  logInAs,
  PASSWORD,
  signUp,
  test,
  testDemo,
} from "./fixtures.ts";

testDemo("the host becomes the admin, and looks after users and boards", async ({ page, site }) => {
  await site.send("POST", "/auth/signup", { username: "ann", password: PASSWORD });
  await page.goto(site.output().match(/http:\S+token=[\w-]+/)[0]);
  await page.getByLabel("Username").fill("boss");
  await page.getByLabel("Password", { exact: true }).fill(PASSWORD);
  await button(page, "Create the admin's account").click();
  await link(page, "I have kept it, continue").click();

  await link(page, "Strike scores").click();
  await page.getByLabel("Board").selectOption("Racer: Respect");
  const strikes = button(page, /^Strike demo/);
  await expect(strikes).toHaveCount(8);
  await strikes.first().click();
  await button(page, "Strike it").click();
  await expect(strikes).toHaveCount(7);
  await button(page, "Clear this board").click();
  await button(page, "Clear it").click();
  await expect(page.getByText("Nobody is on this board yet")).toBeVisible();

  await link(page, "Users").click();
  await button(page, "User").click();
  await expect(page.getByRole("row").nth(1)).toContainText("demo-puffin");
  await link(page, "demo-otter").click();
  await button(page, "Delete this account").click();
  await button(page, "Delete for good").click();
  await expect(page.getByText("9 accounts")).toBeVisible();
  await page.getByRole("searchbox").fill(" ANN");
  await expect(page.getByRole("row")).toHaveCount(2);
  await link(page, "ann").click();
  await page.getByLabel("Role").waitFor();
  // The open form must not undo this.
  await pitstop(site.storage, ["user", "role", "ann", "moderator"]);
  await page.getByLabel("Money", { exact: true }).fill("$12,000");
  await button(page, "Save").click();
  await expect(page.getByText("Saved.")).toBeVisible();
  await button(page, "Make a reset link").click();
  await page.getByLabel("Your password", { exact: true }).fill(PASSWORD);
  await button(page, "Confirm").click();
  const reset = await page.getByLabel("Reset link").inputValue();
  await expect(page.getByRole("img", { name: "QR code" })).toBeVisible();
  await page.context().grantPermissions(["clipboard-read", "clipboard-write"]);
  await button(page, "Copy the link").click();
  await expect(button(page, "Copied")).toBeVisible();
  expect(await page.evaluate(() => navigator.clipboard.readText())).toBe(reset);
  await inspect(page, "reset-link");
  await link(page, "Audit log").click();
  await expect(page.getByText("Changed the money of ann from 2000 to 12000")).toBeVisible();

  await page.context().clearCookies();
  await page.goto(reset);
  await expect(page.getByText("Choose a new password for ann.")).toBeVisible();
  await page.getByLabel("New password").fill("a new password");
  await button(page, "Set the new password").click();
  await link(page, "I have kept it, continue").click();
  await button(page, "Account of ann").click();
  await page.getByRole("menuitem", { name: "Moderation" }).click();
  await expect(link(page, "Look after the maps")).toBeVisible();
  await expect(link(page, "Manage users")).toHaveCount(0);
  await page.goto(reset);
  await expect(page.getByText("This link has been used")).toBeVisible();
});

test("a user logs another device out, and downloads their data", async ({ page, site }) => {
  const { token } = (await site.send("POST", "/auth/signup", { username: "ann", password: PASSWORD })).body;
  await logIn(page, "ann");
  await page.goto("/user/edit");
  await expect(page.getByText(/^Chrome on /)).toBeVisible();
  await button(page, "Log it out").click();
  await expect(button(page, "Log it out")).toHaveCount(0);
  expect((await site.send("GET", "/api/user", undefined, token)).status).toBe(401);
  // As after 12 hours.
  await page.context().clearCookies({ name: /token$/ });
  const [download] = await Promise.all([
    page.waitForEvent("download"),
    link(page, "Download my data").click(),
  ]);
  expect([download.suggestedFilename(), await download.failure()]).toEqual(["pitstop-export.json", null]);
});

test("a site with a code and two features asks for the one and shows the two", async ({ page, site }) => {
  await site.restart({ SIGNUP_CODE: "otter", FEATURES: "solitaire,chase" });
  await page.goto("/solitaire");
  await expect(page.getByRole("navigation", { name: "Main" }).getByRole("link")).toHaveText([
    "Solitaire",
    "Monster Chase",
    "Party",
    "Events",
    "Leaderboards",
  ]);
  await button(page, "Play draw 1").click();
  await page.getByLabel("Sign-up code").fill("badger");
  await button(page, "Play as a guest").click();
  await expect(page.getByText("takes its sign-up code")).toBeVisible();
  await page.getByLabel("Sign-up code").fill("Otter");
  await button(page, "Play as a guest").click();
  await button(page, "Play draw 1").click();
  await expect(page).toHaveURL(/solitaire\/\w/);

  await page.goto("/signup");
  await signUp(page, "bob");
  await page.context().clearCookies();
  await page.goto("/signup?code=otter");
  await signUp(page, "ann");
  await expect(page.getByText("Good to see you, ann")).toBeVisible();
});

test("removing an admin lists their unused slips, and making one takes the password", async ({
  page,
  site,
}) => {
  for (const name of ["boss", "teacher"]) await logInAs(page, site, name, "admin");
  const file = { name: "7b.csv", mimeType: "text/csv", buffer: Buffer.from("Name\nAnn Lee\nDan Jones") };
  const { people } = await (await page.request.post("/api/admin/roster", { multipart: { file } })).json();
  const { id } = await (await page.request.get("/api/user")).json();
  await logIn(page, "boss");

  await page.goto(`/admin/users/${id}`);
  await button(page, "Suspend").click();
  await expect(page.getByRole("dialog").getByRole("listitem")).toHaveText([
    "Ann Lee (Ann-L)",
    "Dan Jones (Dan-J)",
  ]);
  await inspectInEachLook(page, "admin-slips");
  await button(page, "Keep them working").click();
  await button(page, "Lift the suspension").click();
  await page.getByLabel("Your password", { exact: true }).fill("not the password");
  await button(page, "Confirm").click();
  await expect(page.getByText("That is not your current password.")).toBeVisible();
  await inspectInEachLook(page, "admin-password");
  await page.getByLabel("Your password", { exact: true }).fill(PASSWORD);
  await button(page, "Confirm").click();
  await expect(button(page, "Suspend")).toBeVisible();
  expect((await site.send("POST", "/auth/recover/check", { token: people[0].slip.code })).status).toBe(200);
});
