import { picture } from "../support/pictures.ts";
import { button, expect, inspect, link, logIn, test, watch } from "./fixtures.ts";

const QUESTIONS = [
  { type: "slide", text: "Welcome to <b>Friday's</b> quiz" },
  {
    type: "choice",
    text: "Which planet is the largest?",
    choices: ["Mars", "Jupiter", "Venus", "Saturn"],
    correct: [1],
    explanation: "It is eleven times as wide as the Earth.",
  },
  { type: "text", text: "What is the capital of Austria?", accepted: ["Vienna"] },
  {
    type: "pairs",
    text: "Match each animal to its young",
    pairs: [
      ["Cat", "Kitten"],
      ["Goat", "Kid"],
      ["Swan", "Cygnet"],
    ],
  },
  { type: "number", text: "How many kilometres is a marathon?", correct: 42.195, tolerance: 0.3 },
  { type: "poll", text: "One word for this week" },
];

const heading = (page, name) => page.getByRole("heading", { name });
const post = async (page, path, data) => (await page.request.post(path, { data })).json();

async function type(page, text) {
  await page.getByLabel("Your answer").fill(text);
  await page.keyboard.press("Enter");
}

test("a room plays a quiz, through a lost reply and a reload, and the host reads the report", async ({
  page: host,
  browser,
  site,
}) => {
  const faults = [];
  async function device(viewport, more = {}) {
    const context = await browser.newContext({
      viewport,
      baseURL: site.url,
      reducedMotion: "reduce",
      ...more,
    });
    faults.push(watch(context, site.url));
    return context.newPage();
  }
  await logIn(host, "teacher");
  const file = { name: "planet.jpg", mimeType: "image/jpeg", buffer: await picture().jpeg().toBuffer() };
  const { id: imageId } = await (await host.request.post("/api/images", { multipart: { file } })).json();
  const quiz = await post(host, "/api/quizzes", {
    title: "Friday",
    questions: QUESTIONS.with(1, { ...QUESTIONS[1], imageId }),
  });
  const party = await post(host, "/api/parties", {});
  const screen = await device({ width: 1280, height: 720 });
  const ann = await device({ width: 390, height: 700 }, { colorScheme: "dark", hasTouch: true });
  const bob = await device({ width: 740, height: 360 }, { hasTouch: true });
  await screen.goto(party.screenUrl);
  for (const [phone, nickname] of [
    [ann, "Ann"],
    [bob, "Bob"],
  ]) {
    await post(phone, "/api/parties/join", { code: party.code, nickname });
    await phone.goto(`/party/${party.id}`);
  }
  await host.goto(`/party/${party.id}`);
  await post(host, `/api/parties/${party.id}/rounds`, {
    format: "quiz",
    options: { quizId: quiz.id, speed: false },
  });

  async function look(name) {
    if (process.env.SCREENSHOTS)
      for (const [who, page] of Object.entries({ screen, ann, bob, host }))
        await page.screenshot({ path: `${process.env.SCREENSHOTS}/quiz-${name}-${who}.png` });
  }
  async function ask(at) {
    await button(host, "Next").click();
    await expect(heading(host, QUESTIONS[at].text)).toBeVisible();
    await site.advance(4000);
  }

  for (const page of [screen, ann, bob, host]) await expect(heading(page, QUESTIONS[0].text)).toBeVisible();
  await ask(1);
  await expect(button(bob, "Mars")).toBeEnabled();
  await look("ask");
  await ann.route("**/actions", (route) => route.fetch().then(() => route.abort()), { times: 1 });
  await button(ann, "Jupiter").click();
  await expect(screen.getByText("1 of 2 are in")).toBeVisible();
  await ann.reload();
  await expect(heading(ann, "Your answer is in")).toBeVisible();
  await button(bob, "Saturn").click();
  await expect(heading(ann, "Right! +1,000")).toBeVisible();
  await expect(screen.getByText("1 of 2 had it right")).toBeVisible();
  await inspect(ann, "quiz-reveal");
  await look("reveal");

  await ask(2);
  await type(ann, " VIENNA. ");
  await type(bob, "Wien");
  await expect(heading(bob, "Not this time")).toBeVisible();
  await expect(screen.getByText("Wien")).toHaveCount(0);
  await look("text");
  await button(host, "Accept Wien").click();
  await expect(heading(bob, "Right! +1,000")).toBeVisible();

  await ask(3);
  for (const young of ["Kitten", "Kid"]) await button(ann, young).click();
  await inspect(bob, "quiz-pairs");
  await look("pairs");
  for (const name of ["Cygnet", "Send"]) await button(ann, name).click();
  await button(host, "Move on (1 of 2 in)").click();
  await expect(heading(bob, "No answer")).toBeVisible();
  await look("paired");

  await ask(4);
  await type(bob, "far");
  await expect(bob.getByRole("alert")).toContainText("Type a number");
  await type(bob, "40");
  await type(ann, "42,2");
  await expect(ann.getByText("4 in a row")).toBeVisible();
  await look("number");

  await ask(5);
  await type(ann, "Sunny");
  await type(bob, "Rude");
  await expect(screen.getByText("Rude")).toBeVisible();
  await look("cloud");
  await button(host, "Hide Rude").click();
  await expect(screen.getByText("Rude")).toHaveCount(0);
  await button(host, "Next").click();
  await expect(heading(ann, "You won the round!")).toBeVisible();
  await link(host, "Round 1: Quiz").click();
  await expect(host.getByRole("row", { name: /^Bob/ })).toContainText("1,0001✗ Saturn✓ Wien");
  await inspect(host, "quiz-report");
  expect(faults.flat()).toEqual([]);
});

test("homework keeps its answers back until the close, and its holder has a report", async ({
  page,
  browser,
  site,
}) => {
  const teacher = await (await browser.newContext({ baseURL: site.url })).newPage();
  await logIn(teacher, "teacher");
  await logIn(page, "ann");
  const quiz = await post(teacher, "/api/quizzes", { title: "Planets", questions: [QUESTIONS[1]] });
  const closesAt = new Date(Date.now() + 3_600_000).toISOString();
  const event = await post(teacher, "/api/events", {
    title: "Homework",
    format: "quiz",
    options: { quizId: quiz.id, speed: false },
    closesAt,
  });
  await page.goto(event.link);
  await button(page, /^Play$/).click();
  await expect(heading(page, QUESTIONS[1].text)).toBeVisible();
  await site.advance(4000);
  await button(page, "Saturn").click();
  await button(page, "Next").click();
  await expect(page.getByText("You have finished.")).toBeVisible();
  await expect(page.getByText("Jupiter")).toHaveCount(0);
  await post(teacher, `/api/events/${event.id}/close`);
  await expect(page.getByText("The answer: Jupiter")).toBeVisible();
  await inspect(page, "quiz-review");
  await teacher.goto(event.link);
  await expect(teacher.getByText("0 of 1 had it right")).toBeVisible();
});
