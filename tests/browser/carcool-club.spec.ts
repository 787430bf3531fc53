import { ratingOf } from "../support/carcool.ts";
import { button, expect, inspect, link, logIn, test } from "./fixtures.ts";

const CARS = [
  ["Lotus", "Elise", [8, 9, 10, 9, 9, 3, 2, 5, 1, 4]],
  ["Volvo", "V60", [6, 5, 4, 4, 4, 9, 9, 10, 10, 8]],
  ["Mazda", "MX-5", [7, 5, 9, 9, 6, 4, 5, 7, 3, 8]],
];

async function rateAll(page, username) {
  await logIn(page, username);
  const rated = [];
  for (const car of CARS)
    rated.push(await (await page.request.post("/api/newrating", { data: ratingOf(...car) })).json());
  return rated;
}

test("a member weighs the table, orders a list by keyboard, and hears of a comment", async ({
  page,
  request,
}) => {
  const [elise, ...rest] = await rateAll(page, "ann");
  await page.goto("/cartable");
  const names = page.getByRole("rowheader");
  await expect(names).toContainText(["V60", "MX-5", "Elise"]);
  await button(page, "Track day").click();
  await expect(page).toHaveURL(/weights=/);
  await page.reload();
  await expect(names).toContainText(["Elise", "MX-5", "V60"]);
  await button(page, "Comfort").click();
  await expect(names).toContainText(["V60", "MX-5", "Elise"]);
  await link(page, "3 Lotus Elise").click();

  await button(page, "Add to a list").click();
  await page.getByLabel("Name of a new list").fill("Best first cars");
  await button(page, "Start the list").click();
  await expect(page).toHaveURL(/lists/);
  const list = `/api${new URL(page.url()).pathname}`;
  for (const { carId } of rest) await page.request.post(`${list}/cars`, { data: { carId } });
  await page.reload();
  await button(page, "Down: Lotus Elise").focus();
  for (const place of [2, 3]) {
    await page.keyboard.press("Enter");
    await expect(page.getByText(`Lotus Elise is now ${place} of 3.`)).toBeAttached();
  }
  await button(page, "Note: Lotus Elise").click();
  await page.getByLabel("Note on the Lotus Elise").fill("From this tab");
  await page.reload();
  await expect(page.getByLabel("Note on the Lotus Elise")).toHaveValue("From this tab");
  await page.request.put(`${list}/cars/${elise.carId}`, { data: { note: "From another" } });
  await button(page, "Save the note").click();
  await expect(page.getByText("From another")).toBeVisible();
  await button(page, "Replace it with mine").click();
  await expect
    .poll(async () => (await (await page.request.get(list)).json()).entries[2].note)
    .toBe("From this tab");

  for (let count = 0; count < 20; count++)
    await page.request.post(`/api/rating/${elise.id}/comments`, { data: { text: "A note of my own." } });
  await page.goto("/lists");
  await logIn({ request }, "bob");
  await request.post(`/api/rating/${elise.id}/comments`, { data: { text: "Comfort 2? Generous." } });
  await link(page, "Read it").click();
  await expect(page.getByRole("listitem").filter({ hasText: "Comfort 2? Generous." })).toBeVisible();
  await expect
    .poll(async () => (await (await page.request.get("/api/comments/unread")).json()).comments)
    .toEqual([]);
  await page.getByLabel("Your comment").fill("I have a cushion.");
  await button(page, "Post the comment").click();
  await expect(page.getByRole("heading", { name: "22 comments" })).toBeVisible();
});

test("a party rates a car and guesses its total, which the big screen reveals", async ({
  page,
  context,
  site,
}) => {
  await rateAll(page, "ann");
  const party = await (await page.request.post("/api/parties", { data: {} })).json();
  await page.goto(`/party/${party.id}`);
  await button(page, "Play along").click();
  await expect(button(page, "Play along")).toBeHidden();
  const data = { format: "carcool-guess", options: { cars: 1 } };
  await page.request.post(`/api/parties/${party.id}/rounds`, { data });
  await site.advance(4000);
  const screen = await context.newPage();
  await Promise.all([screen.goto(party.screenUrl), page.reload()]);
  await page.bringToFront();
  await button(page, /^9$/).click();
  await expect(
    screen.getByRole("heading", { name: await page.getByRole("heading", { level: 1 }).textContent() }),
  ).toBeVisible();
  await button(page, /^3$/).click();
  await page.getByRole("slider").fill("64");
  await inspect(page, "guess");
  await button(page, "Guess 64").click();
  await expect(screen.getByRole("heading", { name: "The room gave it" })).toBeVisible();
  await site.advance(3500);
  await expect(page.getByRole("strong")).toHaveText("You said 64, which is 4 off. You get 840 points.");
  await expect(screen.getByText(/The club gave it \d/)).toBeVisible();
  await site.advance(9000);
  await expect(page).toHaveURL(`/party/${party.id}`);
});

test("on a phone, the table shows the whole of a long name", async ({ page }) => {
  await page.setViewportSize({ width: 360, height: 640 });
  await rateAll(page, "ann");
  await page.request.post("/api/newrating", {
    data: ratingOf("Land Rover", "Range Rover Sport SVR Carbon Edition"),
  });
  await page.goto("/cartable");
  const name = page.getByRole("rowheader", { name: "Carbon Edition" });
  await name.scrollIntoViewIfNeeded();
  const isWhole = (cell) =>
    [cell, ...cell.querySelectorAll("a, b")].every((each) => each.scrollWidth <= each.clientWidth);
  expect(await name.evaluate(isWhole)).toBe(true);
  await inspect(page, "table-long-name");
});
