import { expect, test } from "vitest";
import { body, PASSWORD, refused, startSite } from "#tests/support/site.ts";

const LOCKED = refused(429, "auth/too-many-attempts");

/** Everyone is at one address, as in a school. */
async function school(env = {}) {
  const site = await startSite(env);
  const logIn = (browser, username, password = PASSWORD) =>
    browser.post("/auth/login", { username, password });
  async function browserOf(username) {
    const { cookies, body } = await logIn(site, username);
    const loggedOut = await site.client({ authorization: `Bearer ${body.token}` }).post("/auth/logout");
    const kept = cookies.filter(({ name }) => !loggedOut.cookies.some((cleared) => cleared.name === name));
    return site.client({ cookie: kept.map(({ name, value }) => `${name}=${value}`).join("; ") });
  }
  async function guess(browser, username, times = 10) {
    for (let count = 0; count < times; count++) await logIn(browser, username, "a wrong guess");
  }
  const ann = await site.signUp("ann");
  await site.signUp("bob");
  return { site, ann, logIn, browserOf, guess };
}

test("wrong passwords from the same address do not lock out a browser that has logged in before", async () => {
  const { site, ann, logIn, browserOf, guess } = await school();
  const [anns, bobs] = [await browserOf("ann"), await browserOf("bob")];
  await guess(bobs, "ann");
  for (const stranger of [site, bobs, site.client({ cookie: `pitstop_browser=${"a".repeat(43)}` })])
    expect(await logIn(stranger, "ann")).toMatchObject(LOCKED);
  body(await logIn(anns, "ann"));
  body(await ann.post("/api/user/recovery-code", { password: PASSWORD }));
});

test("a known browser has ten guesses of its own, and is forgotten with the password", async () => {
  const { site, ann, logIn, browserOf, guess } = await school();
  const [first, second] = [await browserOf("ann"), await browserOf("ann")];
  await guess(first, "ann");
  expect(await logIn(first, "ann")).toMatchObject(LOCKED);
  body(await logIn(site, "ann"));

  body(await ann.put("/api/user/edit", { password: PASSWORD, newPassword: "another password" }));
  await guess(site, "ann");
  expect(await logIn(second, "ann", "another password")).toMatchObject(LOCKED);
});

test("a known browser logs in when its address has used up its password checks", async () => {
  const { site, logIn, browserOf } = await school({ RATE_LIMIT_SCALE: "0.02" });
  const anns = await browserOf("ann");
  for (let count = 0; count < 20; count++) await logIn(site, `nobody${count}`);
  expect((await logIn(site, "bob")).status).toBe(429);
  body(await logIn(anns, "ann"));
});
