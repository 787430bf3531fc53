import sharp from "sharp";
import { publishedRatings, ratingOf } from "../support/carcool.ts";
import { picture } from "../support/pictures.ts";
import { keepFirstTasks } from "../support/storage.ts";
import { answerOf, startVpic } from "../support/vpic.ts";
import { button, expect, inspect, inspectInEachLook, LOOKS, link, logIn, logInAs, test } from "./fixtures.ts";

const field = (page, name) => page.getByLabel(name, { exact: true }).and(page.locator("input, textarea"));
const file = (name, buffer) => ({ name, buffer: Buffer.from(buffer), mimeType: "image/jpeg" });
const addPhotos = (page, ...files) => page.locator("input[type=file]").setInputFiles(files);
const photos = (page) => page.getByRole("list", { name: "Photos" }).getByRole("img", { name: /^Number/ });
const post = (page, data) => page.request.post("/api/newrating", { data });
const ratingNow = async (page, { id }) => (await page.request.get(`/api/rating/${id}`)).json();
const DESCRIPTION = "What is it like to live with?";

test.describe("on a phone", () => {
  test.use(LOOKS[1].use);

  test("a member rates a car with photos, edits it, finds it, compares it and deletes it", async ({
    page,
    site,
  }) => {
    await keepFirstTasks(site.storage);
    const see = (name) => inspectInEachLook(page, `carcool-${name}`);
    await logIn(page, "bob");
    await post(page, ratingOf("Volvo", "V70", [5, 4, 5, 3, 5, 6, 9, 9, 10, 8]));
    await post(page, ratingOf("Mazda", "MX-5", [8, 5, 9, 10, 7, 4, 5, 8, 2, 9], { year: 2016 }));
    await logIn(page, "ann");
    await page.goto("/allcars");
    await link(page, "Rate a car").click();
    await expect(page.getByRole("heading", { name: "Rate a car" })).toBeVisible();

    await field(page, "Brand").fill("maz");
    await page.getByRole("option", { name: "Mazda" }).click();
    await field(page, "Model").fill("mx5");
    await page.getByRole("option", { name: "MX-5" }).click();
    await page.getByRole("slider", { name: "Fun" }).press("End");
    await page.getByRole("slider", { name: "Practicality" }).press("ArrowLeft");
    await expect(page.getByLabel("Weekend total")).toHaveText("30 / 50");
    await field(page, "Title").fill("<i>Small</i> & happy");
    await field(page, DESCRIPTION).fill("First line.\nSecond line, and more.");
    await addPhotos(
      page,
      file("one.jpg", await picture(900, 600).jpeg().toBuffer()),
      file("two.jpg", await picture(600, 900).jpeg().toBuffer()),
    );
    await expect(photos(page)).toHaveCount(2);
    await page.reload();
    await expect(photos(page)).toHaveCount(2);
    await see("form");
    await button(page, "Publish my rating").click();
    await expect(page.getByRole("heading", { name: "<i>Small</i> & happy" })).toBeVisible();
    await expect(page.getByRole("row", { name: /^Total/ })).toHaveText("Total5460.5");
    expect(await page.getByText("First line.").innerText()).toBe("First line.\nSecond line, and more.");
    await see("rating");

    await link(page, "Mazda MX-5").click();
    await expect(page.getByRole("heading", { name: "2 ratings" })).toBeVisible();
    await see("car");
    await link(page, "Rate this car").click();
    await expect(button(page, "Publish my rating")).toBeVisible();
    for (const name of ["Title", DESCRIPTION]) await field(page, name).fill("Again");
    await button(page, "Publish my rating").click();
    await link(page, "Edit my earlier rating").click();
    await expect(button(page, "Save my changes")).toBeVisible();
    await page.getByRole("slider", { name: "Value" }).press("End");
    await button(page, "Remove photo 1").click();
    await button(page, "Save my changes").click();
    await expect(page.getByRole("row", { name: /^Total/ })).toHaveText("Total5963");

    await link(page, "All cars").click();
    await page.getByRole("checkbox", { name: "Compare the Volvo V70" }).check();
    await see("list");
    await page.getByRole("searchbox").pressSequentially("mx 5");
    await expect(page).toHaveURL(/q=mx\+5/);
    await page.reload();
    await expect(page.getByText("1 car", { exact: true })).toBeVisible();
    await page.getByRole("checkbox", { name: "Compare the Mazda MX-5" }).check();
    await link(page, "Compare 2 of 4").click();
    await expect(page.getByRole("row", { name: /^Total/ })).toHaveText("Total6463");
    await see("compare");

    await page.goto("/");
    await expect(page.getByRole("link", { name: /Mazda MX-5/ }).locator("img")).toHaveAttribute(
      "src",
      /^\/api\/images/,
    );
    await page.goto("/user");
    await page.getByRole("link", { name: /Mazda MX-5 <i>Small/ }).click();
    await button(page, "Delete").click();
    await button(page, "Delete it").click();
    await expect(page.getByRole("heading", { name: "1 rating" })).toBeVisible();
  });

  test("the pages hold 567 published ratings", async ({ page }) => {
    test.skip(!process.env.REFERENCE_DATA, "REFERENCE_DATA is not set");
    await logIn(page, "ann");
    for (const { form } of publishedRatings(process.env.REFERENCE_DATA)) await post(page, form);
    await page.goto("/allcars");
    await expect(page.getByRole("checkbox")).toHaveCount(24);
    await inspectInEachLook(page, "carcool-many");
    await page.goto("/compare");
    for (const name of [
      "McLaren F1",
      "GMC Hummer EV Pickup",
      "Lucid Air Dream Edition",
      "McLaren Speedtail",
    ]) {
      await field(page, "Add a car").fill(name);
      await page.getByRole("option", { name, exact: true }).click();
    }
    await expect(page.getByRole("row", { name: /^Total/ })).toHaveText("Total74737374");
    await inspectInEachLook(page, "carcool-four");
  });
});

test("photos as people have them are taken, the rest are refused by name, and the review stays", async ({
  page,
}) => {
  await logIn(page, "ann");
  await page.goto("/newrating?brand=Saab&model=900");
  for (const name of ["Title", DESCRIPTION]) await field(page, name).fill("Long hours of typing");
  const jpeg = await picture(800, 400).jpeg().toBuffer();
  await addPhotos(
    page,
    file("cut.jpg", jpeg.subarray(0, jpeg.length - 900)),
    file("IMG_1.HEIC", "\0\0\0\x18ftypheic\0\0\0\0mif1heic"),
    file("logo.svg", '<svg xmlns="http://www.w3.org/2000/svg"/>'),
    file("huge.jpg", Buffer.alloc(16 * 1024 * 1024)),
  );
  await expect(page.getByRole("alert")).toHaveText(
    /cut.jpg: .*cut short.*HEIC: .*cut short.*svg: .*SVG.*huge.jpg: .*over 15 MB/s,
  );

  const clear = sharp({ create: { width: 60, height: 40, channels: 4, background: "#00000000" } });
  await addPhotos(
    page,
    file("SIDEWAYS.JPG", await picture().withMetadata({ orientation: 6 }).jpeg().toBuffer()),
    file("clear.jpg", await clear.png().toBuffer()),
    file('写真 "машина".jpeg', await picture().toColourspace("cmyk").jpeg().toBuffer()),
  );
  await button(page, "Publish my rating").click();
  await expect(page.getByRole("heading", { name: "Long hours of typing" })).toBeVisible();
  const { images } = await (await page.request.get(page.url().replace("/rating/", "/api/rating/"))).json();
  const [sideways, transparent, cmyk] = await Promise.all(
    images.map(async (url) =>
      sharp(await (await page.request.get(url)).body())
        .raw()
        .toBuffer({ resolveWithObject: true }),
    ),
  );
  expect([sideways.info.width, sideways.info.height, transparent.data[3]]).toEqual([40, 80, 0]);
  expect(cmyk.data[0] - cmyk.data[2]).toBeGreaterThan(150);
});

test("the form works whatever vPIC does", async ({ page, site }) => {
  const vpic = await startVpic(({ make }, response) => {
    if (make === "jeep") return answerOf([["JEEP", "Wagoneer"]]);
    if (make === "fiat") return answerOf([]);
    if (make === "audi") response.end("<html>Down for maintenance</html>");
    if (make === "saab") response.writeHead(429).end();
  });
  await logIn(page, "ann");
  for (const [brand, model] of Object.entries({
    Jeep: "Wagoneer",
    Fiat: "Panda",
    Audi: "Quattro",
    Saab: "9000",
    Volvo: "P1800",
  })) {
    // A fresh server has not backed off yet.
    if (brand === "Jeep" || brand === "Volvo") await site.restart({ VPIC_URL: vpic.url });
    await page.goto("/newrating");
    await field(page, "Brand").fill(brand);
    await expect.poll(() => vpic.asked.at(-1)?.make).toBe(brand.toLowerCase());
    await field(page, "Model").fill(model.slice(0, 4));
    await page.getByRole("option", { name: model }).click();
    for (const name of ["Title", DESCRIPTION]) await field(page, name).fill("Fine");
    await button(page, "Publish my rating").click();
    await expect(link(page, `${brand} ${model}`)).toBeVisible();
  }
  vpic.close();
});

test("a moderator renames a car, and is asked before a name merges two", async ({ page, site }) => {
  await logInAs(page, site, "mod", "moderator");
  await post(page, ratingOf("Volkswagen", "Golf", 5, { year: 1990 }));
  const stray = await (await post(page, ratingOf("volks", "golf"))).json();
  await page.goto(`/car/${stray.carId}`);
  await link(page, "Compare it").click();
  await expect(button(page, "Remove")).toBeVisible();
  await page.goBack();
  await field(page, "Model").fill("Golf");
  await button(page, "Rename the car").click();
  await expect(page.getByRole("heading", { name: "volks Golf", exact: true })).toBeVisible();
  await field(page, "Brand").fill(" ");
  await button(page, "Rename the car").click();
  await expect(page.getByText("Name the brand.")).toBeVisible();
  await field(page, "Brand").fill("vw");
  await button(page, "Rename the car").click();
  await button(page, "Merge them").click();
  await expect(page.getByRole("heading", { name: "2 ratings" })).toBeVisible();

  await link(page, "All cars").click();
  await page.getByRole("checkbox", { name: "Compare the Volkswagen Golf", checked: true }).click();
  await expect(page.getByRole("complementary", { name: "Comparison" })).toHaveCount(0);

  await page.goto(`/user/${stray.id}`);
  await field(page, "Title").fill("Typed before the rename");
  await page.request.put(`/api/onecar/${(await ratingNow(page, stray)).carId}`, {
    data: { model: "Rabbit" },
  });
  await button(page, "Save my changes").click();
  await expect(page.getByRole("heading", { name: "Typed before the rename" })).toBeVisible();
  await expect(link(page, "Volkswagen Rabbit")).toBeVisible();
});

test("nothing that is typed or uploaded is lost on the way", async ({ page }) => {
  await logIn(page, "ann");
  await post(page, ratingOf("Pagani", "Zonda"));
  await page.goto("/newrating?brand=Pagani&model=Zonda");
  let release = null;
  await page.route("**/api/images", (route) => {
    release = () => route.continue();
  });
  async function holdPhoto() {
    release = null;
    await addPhotos(page, file("one.jpg", await picture().jpeg().toBuffer()));
    await expect.poll(() => release).not.toBeNull();
  }
  for (const name of [DESCRIPTION, "Title"]) await field(page, name).fill("Early");
  await field(page, "Title").press("Enter");
  await holdPhoto();
  await link(page, "All cars").click();
  await expect(page.getByRole("searchbox")).toBeVisible();
  await field(page, "Brand").fill("paga");
  await Promise.all([page.waitForResponse(/brandStart=paga/), release()]);
  await expect(page.getByText("1 car", { exact: true })).toBeVisible();
  await page.keyboard.press("Escape");

  await link(page, "Rate a car").click();
  await expect(photos(page)).toHaveCount(1);
  await holdPhoto();
  await button(page, "Publish my rating").click();
  await field(page, "Title").fill("Late");
  await release();
  await button(page, /^Replace its text/).click();
  await expect(page.getByRole("heading", { name: "Late" })).toBeVisible();
  await expect(button(page, /^Photo \d/)).toHaveCount(2);
});

test("the form names every fault at once, and one car's draft does not stand in for another's", async ({
  page,
}) => {
  await logIn(page, "ann");
  await page.goto("/newrating");
  await button(page, "Publish my rating").click();
  await expect(page.locator("[aria-invalid=true]")).toHaveCount(4);
  await expect(field(page, "Brand")).toBeFocused();
  await field(page, "Title").fill("Undecided");
  await expect(page.getByText("Give it a title.")).toHaveCount(0);

  await page.goto("/newrating?brand=Porsche&model=911");
  await field(page, "Title").fill("Fast");
  await page.goto("/newrating?brand=Honda&model=Civic");
  await expect(field(page, "Brand")).toHaveValue("Honda");
  await page.goto("/newrating?brand=Porsche&model=911");
  await expect(field(page, "Title")).toHaveValue("Fast");
  await page.goto("/newrating");
  await expect(field(page, "Title")).toHaveValue("Undecided");
});

test("an edit never overwrites a newer rating unasked, and a photo says how far it is", async ({ page }) => {
  await logIn(page, "ann");
  const rating = await (await post(page, ratingOf("Fiat", "Panda"))).json();
  await page.goto(`/user/${rating.id}`);
  await field(page, "Title").fill("From the desk");
  await page.route("**/api/images", (route) =>
    route.fulfill({ status: 429, json: { error: "Slow down.", code: "http/too-fast" } }),
  );
  await addPhotos(page, file("one.jpg", await picture(400, 300).jpeg().toBuffer()));
  await expect(page.getByRole("alert")).toContainText("Not addedone.jpg: Slow down.");
  await page.unroute("**/api/images");
  await button(page, "Try again").click();
  await expect(page.getByText("Ready, not saved yet")).toBeVisible();
  await expect(photos(page)).toHaveCSS("object-fit", "contain");

  await page.request.put(`/api/rating/${rating.id}`, { data: { title: "From the phone" } });
  await page.reload();
  await button(page, "Save my changes").click();
  await expect(page.getByRole("row", { name: /^Title/ })).toHaveText("TitleFrom the phoneFrom the desk");
  await inspect(page, "carcool-conflict");
  expect((await ratingNow(page, rating)).title).toBe("From the phone");
  await button(page, "Save this edit over it").click();
  await expect(page.getByRole("heading", { name: "From the desk" })).toBeVisible();

  // As the first release kept a draft: with no version.
  const marks = { ...rating.ratings.weekend, ...rating.ratings.daily };
  await page.evaluate(
    ([key, draft]) => localStorage.setItem(key, JSON.stringify(draft)),
    [
      `rating-draft/${rating.user.id}/${rating.id}`,
      { brand: "Fiat", model: "Panda", year: "", title: "Long ago", description: "Old", marks, imageIds: [] },
    ],
  );
  await link(page, "Edit").click();
  await expect(field(page, "Title")).toHaveValue("Long ago");
  await button(page, "Save my changes").click();
  await button(page, "Keep the saved one").click();
  await link(page, "Edit").click();
  await expect(field(page, "Title")).toHaveValue("From the desk");
  await expect(page.getByText("Saved", { exact: true })).toBeVisible();
});

test("each tab has its own draft, which outlives it, and the form works without storage", async ({
  page,
  context,
}) => {
  await logIn(page, "ann");
  await page.goto("/newrating");
  await field(page, "Title").fill("First tab");
  const other = await context.newPage();
  await other.goto("/newrating");
  await expect(other.getByText("Another tab has a draft: First tab")).toBeVisible();
  await expect(field(other, "Title")).toHaveValue("");
  await field(other, "Brand").fill("Saab");
  await field(other, "Model").fill("900");
  await field(other, "Title").fill("Second tab");
  await other.goto("about:blank");
  await page.reload();
  await expect(field(page, "Title")).toHaveValue("First tab");
  await page.goto("/newrating?brand=Saab&model=900");
  await expect(field(page, "Title")).toHaveValue("Second tab");

  await other.addInitScript(() => {
    for (const name of ["localStorage", "sessionStorage"])
      Object.defineProperty(window, name, {
        get() {
          throw new DOMException("Blocked", "SecurityError");
        },
      });
  });
  await other.goto("/newrating");
  for (const name of ["Brand", "Model", "Title", DESCRIPTION]) await field(other, name).fill("Unstored");
  await button(other, "Publish my rating").click();
  await expect(other.getByRole("heading", { name: "Unstored" })).toBeVisible();
});

test("lists keep their place and every change, and a comparison keeps its cars", async ({ page }) => {
  await logIn(page, "ann");
  for (let model = 1; model <= 12; model++) await post(page, ratingOf("Acura", `No ${model}`, 4));
  await post(page, ratingOf("AC", "Cobra", 9, { year: 1965 }));
  await post(page, ratingOf("AC", "Cobra", 5, { year: 1990 }));
  const scrolled = () => page.evaluate(() => Math.round(scrollY));
  const car = (name) => page.getByRole("listitem", { name, exact: true }).getByRole("link");

  await page.goto("/user");
  await button(page, "Next").click();
  await expect(page.getByText("Page 2 of 3")).toBeVisible();
  await page.getByRole("link", { name: /Acura No 7/ }).click();
  await expect(button(page, "Delete")).toBeVisible();
  await page.goBack();
  await expect(page.getByText("Page 2 of 3")).toBeVisible();

  await page.goto("/allcars?by=name");
  await car("Acura No 12").scrollIntoViewIfNeeded();
  await car("Acura No 12").hover();
  const top = await scrolled();
  await car("Acura No 12").click();
  // Deleting empties the cache, so the list is drawn only once it has arrived again.
  await page.getByRole("link", { name: /My No 12/ }).click();
  await page.request.post("/api/newrating", { data: ratingOf("Acura", "No 13", 4) });
  await button(page, "Delete").click();
  await button(page, "Delete it").click();
  await expect(car("Acura No 13")).toBeVisible();
  await page.goBack();
  await expect(page.getByRole("heading", { name: "Nothing here" })).toBeVisible();
  await page.goBack();
  expect(top).toBeGreaterThan(300);
  await expect.poll(scrolled).toBe(top);

  await page.evaluate(() => {
    for (const [label, index] of Object.entries({ "Least score": 1, Order: 1 })) {
      const select = document.querySelector(`select[aria-label="${label}"]`);
      select.selectedIndex = index;
      select.dispatchEvent(new Event("change", { bubbles: true }));
    }
  });
  await expect(page).toHaveURL(/by=score&minScore=40/);
  await car("Acura No 1").click();
  await link(page, "Compare it").click();
  await expect(button(page, "Remove")).toHaveCount(1);
  await page.goto("/allcars?brand=AC");
  await expect(page.getByText("1 car", { exact: true })).toBeVisible();
  await car("AC Cobra").click();
  await page.getByLabel("Model year").selectOption("1965");
  await expect(page.getByRole("heading", { name: "Average, 1965 model" })).toBeVisible();
  await expect(page.getByText("90/100")).toBeVisible();
  await link(page, "Compare it").click();
  await expect(page.getByRole("row", { name: /^Total/ })).toHaveText("Total4070");
  await button(page, "Remove").evaluateAll((buttons) => buttons.map((each) => each.click()));
  await expect(link(page, "Browse the cars")).toBeVisible();
});
