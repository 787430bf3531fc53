import { button, expect, inspect, link, logIn, test } from "./fixtures.ts";

const field = (page, name) => page.getByRole("textbox", { name, exact: true });
const outline = (page) => page.getByRole("list", { name: "Questions" }).getByRole("button");
const isSaved = (page) => expect(page.getByText("Saved", { exact: true })).toBeVisible();
const isSave = (url) => /^\/api\/quizzes\/[^/]+$/.test(url.pathname);

/** Each line is followed by Enter. */
async function type(page, ...lines) {
  for (const line of lines) {
    if (line.startsWith("*")) await page.keyboard.press("*");
    if (line) await page.keyboard.insertText(line.replace(/^\*/, ""));
    await page.keyboard.press("Enter");
  }
}

/** From the question's text, where the list of kinds is the field before. */
async function chooseKind(page, letters) {
  await page.keyboard.press("Shift+Tab");
  await page.keyboard.type(letters);
  await page.keyboard.press("Tab");
}

test("a quiz is written by keyboard, outlasts the network, a reload and a second tab, and is hosted", async ({
  page,
  context,
}) => {
  await logIn(page, "ann");
  await page.goto("/quizzes");
  await button(page, "Write a quiz").press("Enter");
  await expect(field(page, "Title")).toBeFocused();
  const editor = new URL(page.url()).pathname;
  const saved = async () => (await page.request.get(`/api${editor.replace("/edit", "")}`)).json();

  await type(page, "Friday quiz", "Capital of France?", "Lyon", "*Paris", "Nice", "");
  await chooseKind(page, "t");
  await type(page, "Bats are birds.");
  await page.keyboard.type("f\n");
  await chooseKind(page, "w");
  await type(page, "Longest river?", "Nile", "");
  await chooseKind(page, "n");
  await type(page, "Half of five?", "2,5", "");
  await chooseKind(page, "o");
  await type(page, "Smallest first", "Ant", "Cat", "Cow", "");
  await chooseKind(page, "pa");
  await type(page, "Their young", "Cat", "Kitten", "Dog", "Puppy", "");
  await chooseKind(page, "po");
  await type(page, "Your mood?", "");
  await chooseKind(page, "s");
  await type(page, "Thanks");
  await isSaved(page);
  expect(await saved()).toMatchObject({
    title: "Friday quiz",
    unfinished: [],
    questions: [
      { type: "choice", text: "Capital of France?", choices: ["Lyon", "Paris", "Nice"], correct: [1] },
      { type: "truefalse", correct: false },
      { type: "text", accepted: ["Nile"] },
      { type: "number", correct: 2.5 },
      { type: "order", choices: ["Ant", "Cat", "Cow"] },
      {
        type: "pairs",
        pairs: [
          ["Cat", "Kitten"],
          ["Dog", "Puppy"],
        ],
      },
      { type: "poll", text: "Your mood?" },
      { type: "slide", text: "Thanks" },
    ],
  });

  // This tab's saves get nowhere, before and after a reload.
  await page.route(isSave, (route) =>
    route.request().method() === "PUT" ? route.abort() : route.fallback(),
  );
  const other = await context.newPage();
  await other.goto(editor);
  await expect(outline(other)).toHaveCount(8);
  await chooseKind(page, "m");
  await type(page, "Typed offline", "Yes");
  await expect(page.getByText("Give at least 2 choices. Mark the right answer.")).toBeVisible();
  await expect(page.getByText("Your changes are kept in this browser.")).toBeVisible();
  await page.reload();
  await expect(outline(page).last()).toContainText("Typed offline");

  await field(other, "Explanation").fill("Since 987.");
  await field(other, "Explanation").evaluate(async (target) => {
    const canvas = new OffscreenCanvas(300, 200);
    canvas.getContext("2d").fillRect(40, 40, 220, 120);
    const clipboardData = new DataTransfer();
    clipboardData.items.add(new File([await canvas.convertToBlob()], "pasted.png", { type: "image/png" }));
    target.dispatchEvent(new ClipboardEvent("paste", { clipboardData, bubbles: true }));
  });
  await expect(button(other, "Change the picture")).toBeVisible();
  // A scroll between the press and the move would put another question under the pointer.
  await outline(other).first().scrollIntoViewIfNeeded();
  await outline(other).nth(3).dragTo(outline(other).nth(1));
  await outline(other).nth(1).press("Alt+ArrowDown");
  await expect(outline(other).nth(2)).toBeFocused();
  await isSaved(other);
  await other.close();

  await field(page, "Question").fill("The capital of France?");
  await page.unroute(isSave);
  await page.evaluate(() => dispatchEvent(new Event("online")));
  await isSaved(page);
  const { questions } = await saved();
  expect(questions.map(({ type }) => type).join()).toBe(
    "choice,truefalse,number,text,order,pairs,poll,slide,choice",
  );
  expect(questions[0]).toMatchObject({
    text: "The capital of France?",
    explanation: "Since 987.",
    imageId: expect.any(String),
  });
  expect(await page.evaluate(() => Object.keys(localStorage).filter((key) => key.includes("quiz")))).toEqual(
    [],
  );

  await link(page, "All quizzes").click();
  await link(page, "Import").click();
  await field(page, "Pasted text").fill(
    "Question,Answer 1,Answer 2,Correct answer\nSky?,Blue,Green,1\nGrass?,Blue,Green,7",
  );
  await button(page, "Preview the text").click();
  await expect(page.getByRole("list", { name: "Problems" })).toContainText("Row 3: ");
  await inspect(page, "quiz-import");
  await button(page, "Import 1 question").click();
  await expect(link(page, "Open it in the editor")).toBeVisible();

  await link(page, "All quizzes").click();
  const card = page.getByRole("listitem").filter({ hasText: "Friday quiz" });
  await expect(card).toContainText("8 questions · 1 unfinished · private");
  await card.getByRole("link", { name: "Set as homework" }).click();
  await expect(page.getByRole("combobox", { name: "Quiz" }).locator(":checked")).toHaveText(
    "Friday quiz (8 questions)",
  );
  await page.getByRole("textbox", { name: "Title" }).fill("Week 1");
  await button(page, "Hold the event").click();
  await expect(page.getByText("Quiz: Friday quiz · held by ann")).toBeVisible();
  await page.goto("/quizzes");
  await button(page, "Host Friday quiz").click();
  await expect(page.getByRole("list", { name: "Playlist" }).getByRole("listitem")).toHaveText(
    /Quiz\s*3 min\s*Friday quiz$/,
  );
});
