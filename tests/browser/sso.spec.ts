import { startProvider } from "../support/oidc.ts";
import { button, expect, inspect, link, logIn, PASSWORD, test, watch } from "./fixtures.ts";

const people = { ann: { name: "Ann Lee", email: "ann@school.example.org", email_verified: true } };

test("a pupil joins a closed site through the school's provider, and the admin links an account", async ({
  browser,
  site,
}) => {
  const provider = await startProvider(site.url, { people });
  const env = { ...provider.env, OIDC_NAME: "Hill School", SIGNUP: "closed" };
  await site.send("POST", "/auth/signup", { username: "boss", password: PASSWORD });
  await site.setRole("boss", "admin");
  await site.restart(env);

  const faults = [];
  async function open(look) {
    const context = await browser.newContext({ baseURL: site.url, ...look });
    faults.push(watch(context, site.url));
    return context.newPage();
  }
  async function signInAs(page, subject) {
    await page.getByLabel("School account").fill(subject);
    await button(page, "Sign in").click();
  }
  const ann = await open({ viewport: { width: 390, height: 780 }, colorScheme: "dark" });
  const boss = await open({ viewport: { width: 1280, height: 800 } });

  await ann.goto("/user/edit");
  await link(ann, "Continue with Hill School").click();
  await signInAs(ann, "ann");
  await expect(ann.getByRole("alert")).toContainText("This site takes no new players");
  await inspect(ann, "sso-refused");

  await logIn(boss, "boss");
  await boss.goto("/admin/sso");
  await expect(boss.getByText(`${site.url}/auth/oidc/callback`)).toBeVisible();
  await boss.getByLabel("People with an address at our domains").check();
  await boss.getByRole("textbox", { name: "Domains" }).fill("@School.example.org");
  await button(boss, "Save").click();
  await expect(boss.getByText("Saved.")).toBeVisible();
  await inspect(boss, "sso-admin");

  // She signs in long before she wants a password, and the server is killed while she is away.
  provider.loginAge = 3600;
  await ann.getByLabel("Stay logged in").uncheck();
  await link(ann, "Continue with Hill School").click();
  await ann.getByLabel("School account").waitFor();
  await site.kill();
  await site.start(env);
  await signInAs(ann, "ann");
  await expect(ann.getByRole("textbox", { name: "Username" })).toHaveValue("Ann-L");
  await expect(ann.getByText("It is your only way in")).toBeVisible();
  await inspect(ann, "sso-account");
  provider.loginAge = 0;
  await button(ann, "Confirm with Hill School").click();
  await signInAs(ann, "ann");
  await expect(ann.getByText("You have just signed in")).toBeVisible();
  await ann.getByLabel("New password").fill(PASSWORD);
  await button(ann, "Save e-mail and password").click();
  await expect(ann.getByText("Your new recovery code")).toBeVisible();
  await ann.locator("section", { hasText: "Single sign-on" }).getByLabel("Current password").fill(PASSWORD);
  await button(ann, "Unlink my account").click();
  await expect(button(ann, /^Link my account/)).toBeVisible();
  await expect(ann.getByText("you need no password")).toHaveCount(0);

  await boss.goto("/user/edit");
  const panel = boss.locator("section", { hasText: "Single sign-on" });
  await panel.getByLabel("Current password").fill(PASSWORD);
  await button(boss, "Link my account").click();
  await signInAs(boss, "head");
  await expect(boss.getByRole("alert")).toContainText("Your account is linked.");
  await inspect(boss, "sso-linked");
  await boss.request.post("/auth/logout");
  await boss.goto("/login?next=/user/edit");
  await inspect(boss, "sso-login");
  await link(boss, "Continue with Hill School").click();
  await expect(boss.getByRole("textbox", { name: "Username" })).toHaveValue("boss");

  await boss.request.put("/api/admin/site", { data: { private: true } });
  await boss.request.put("/api/admin/sso", { data: { newAccounts: "signup" } });
  await site.restart({ ...env, SIGNUP: "code", SIGNUP_CODE: "blue otter" });
  const cy = await open({ viewport: { width: 390, height: 780 } });
  await cy.goto("/leaderboards");
  await link(cy, "Continue with Hill School").click();
  await signInAs(cy, "cy");
  await expect(cy.getByRole("alert")).toContainText("takes its sign-up code");
  await expect(button(cy, "Play as a guest")).toHaveCount(0);
  await cy.getByLabel("Sign-up code").fill("Blue Otter");
  await link(cy, "Continue with Hill School").click();
  await expect(cy.getByRole("heading", { name: "Leaderboards" })).toBeVisible();

  expect(faults.flat().filter((fault) => !fault.startsWith(env.OIDC_ISSUER))).toEqual([]);
  for (const page of [ann, boss, cy]) await page.context().close();
  await provider.stop();
});

test("on a private site a pupil gives her slip's code after signing in, and another says that he has none", async ({
  browser,
  page,
  site,
}) => {
  const provider = await startProvider(site.url, { people });
  await site.send("POST", "/auth/signup", { username: "boss", password: PASSWORD });
  await site.setRole("boss", "admin");
  await site.restart({ ...provider.env, OIDC_NAME: "Hill School", SIGNUP_CODE: "blue otter" });
  await logIn(page, "boss");
  await page.request.put("/api/admin/site", { data: { private: true } });
  const file = { name: "7b.csv", mimeType: "text/csv", buffer: Buffer.from("Name\nAnn Lee\nDan Jones\n") };
  const roster = await (await page.request.post("/api/admin/roster", { multipart: { file } })).json();

  async function arrive(subject, look) {
    const pupil = await (await browser.newContext({ baseURL: site.url, ...look })).newPage();
    await pupil.goto("/user/edit");
    await link(pupil, "Continue with Hill School").click();
    await pupil.getByLabel("School account").fill(subject);
    await button(pupil, "Sign in").click();
    return pupil;
  }
  const ann = await arrive("ann", { viewport: { width: 390, height: 780 }, colorScheme: "dark" });
  await ann.getByLabel("The code on your slip").fill("AAAAA-AAAAA-AAAAA");
  await button(ann, "Open my account").click();
  await expect(ann.getByText("That code is mistyped")).toBeVisible();
  await inspect(ann, "sso-slip");
  await ann.reload();
  await ann.getByLabel("The code on your slip").fill(roster.people[0].slip.url);
  await button(ann, "Open my account").click();
  await expect(ann.getByRole("textbox", { name: "Username" })).toHaveValue("Ann-L");

  const cy = await arrive("cy", { viewport: { width: 1280, height: 900 } });
  await button(cy, "Continue without a slip").click();
  await cy.getByLabel("Sign-up code").fill("blue otter");
  await inspect(cy, "sso-no-slip");
  await button(cy, "Continue without a slip").click();
  await expect(cy.getByText("It is your only way in")).toBeVisible();

  for (const pupil of [ann, cy]) await pupil.context().close();
  await provider.stop();
});
