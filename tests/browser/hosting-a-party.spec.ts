import { button, expect, inspect, link, logInAs, test } from "./fixtures.ts";

test.use({ settings: { HOST: "localhost" } });

const heading = (page, name) => page.getByRole("heading", { name });
const itemsOf = (page, name) => page.getByRole("list", { name }).getByRole("listitem");

test("a first-time host plans for a class, lets the phones in, runs a round, and plays again", async ({
  page,
  site,
}) => {
  const choose = async (menu, item) => {
    await button(page, menu).click();
    await page.getByRole("menuitem", { name: item }).click();
  };
  await logInAs(page, site, "teacher", "admin");
  // A page on plain HTTP has no clipboard API.
  await page.addInitScript(() => {
    delete Navigator.prototype.clipboard;
    document.addEventListener("copy", () => Object.assign(window, { copied: String(getSelection()) }));
  });
  await page.goto("/");
  await button(page, "Host a party").click();
  await page.getByRole("radio", { name: "A class" }).check();
  const path = `/api/parties/${page.url().split("/").at(-1)}`;
  const party = async () => (await page.request.get(path)).json();
  const planned = async () => (await party()).playlist.map(({ title }) => title);
  await button(page, "Use these games").click();
  await expect(page.getByText(/rounds · about 1[456] min/)).toBeVisible();
  await expect(page.getByRole("switch", { name: "Show only the top five" })).toBeChecked();
  await expect(itemsOf(page, "Playlist").first()).toContainText("Name the picture");

  const [first, second, third, ...rest] = await planned();
  const handles = itemsOf(page, "Playlist").getByRole("button", { name: /^Move / });
  await handles.first().press("ArrowDown");
  await page.keyboard.press("ArrowDown");
  await expect.poll(planned).toEqual([second, third, first, ...rest]);
  await handles.nth(2).dragTo(handles.first());
  await expect.poll(planned).toEqual([first, second, third, ...rest]);
  await button(page, /^Save$/).click();
  await page.getByRole("textbox", { name: "Name" }).fill("Year 7");
  await button(page, "Save it").click();
  await expect(page.getByText("Saved as Year 7.")).toBeVisible();

  await button(page, "Let phones on this network in").click();
  await expect(page.getByLabel("Link to join")).toHaveValue(/^http:\/\/127\.0\.0\.2:/);
  await button(page, "Copy link").click();
  const { code, joinUrl } = await party();
  expect(await page.evaluate("copied")).toBe(joinUrl);
  await expect(page.getByRole("main")).not.toContainText(/HOST|PUBLIC_URL/);

  await site.send("POST", "/api/parties/join", { code });
  await page.getByLabel("Number of teams").selectOption("2 teams");
  await choose(/^Manage /, "Rename");
  await page.getByLabel("New name").fill("Ann");
  await button(page, /^Rename$/).click();
  await choose("Manage Ann", /^Move to the Whales/);
  await expect.poll(party).toMatchObject({ players: [{ nickname: "Ann", teamId: "whales" }] });
  await inspect(page, "desk");

  await page.getByLabel("For no points").check();
  await button(page, "Start round 1: Quiz").click();
  await expect(page.getByText("0 of 1 ready. Not yet: Ann.")).toBeVisible();
  await button(page, "Start the game").click();
  await expect.poll(party).toMatchObject({ rounds: [{ status: "running", practice: true }] });
  await site.advance(4000);
  await page.reload();
  await choose(/^Host$/, "Pause");
  await expect.poll(party).toMatchObject({ rounds: [{ paused: true }] });
  await choose(/^Host$/, "Skip this round");
  await button(page, "Skip the round").click();
  await expect(heading(page, /^Next up: /)).toBeVisible();
  expect((await party()).rounds).toMatchObject([{ skipped: true }]);

  await button(page, "End the party").click();
  await button(page, "Show the podium").click();
  await button(page, "Play again").click();
  await expect(itemsOf(page, "Players")).toHaveText([/Ann/]);
  await button(page, "Use Year 7").click();
  await expect(button(page, "Start round 1: Quiz")).toBeEnabled();

  await page.goto(path.replace("/api/parties", "/party"));
  await button(page, "Delete the party").click();
  await button(page, "Delete it").click();
  await expect(heading(page, "Your parties")).toBeVisible();
  expect((await page.request.get(path)).status()).toBe(404);
  await link(page, "Pitstop").click();
  await expect(link(page, "Back to your party")).toBeVisible();
});
