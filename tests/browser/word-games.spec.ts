import { button, expect, inspect, logIn, test, watch } from "./fixtures.ts";

test("a host who plays pastes a list, joins and hides in Hive, and then writes and votes in Punchline", async ({
  page: host,
  browser,
  site,
}) => {
  const post = async (path, data) => (await host.request.post(path, { data })).json();
  await host.setViewportSize({ width: 390, height: 780 });
  await host.emulateMedia({ reducedMotion: "reduce" });
  await logIn(host, "teacher");
  const { id, code, screenUrl } = await post("/api/parties", {});
  await post("/api/parties/join", { code, nickname: "Ann" });
  const tokens = [];
  for (const nickname of ["Bob", "Cy", "Di"])
    tokens.push((await site.send("POST", "/api/parties/join", { code, nickname })).body.token);

  await host.goto(`/party/${id}`);
  await button(host, "Add a game").click();
  await button(host, /^Hive/).click();
  await button(host, "Paste your own categories").click();
  await host
    .getByLabel("Paste your own categories")
    .fill("Category\n1. Name a <b>seat</b>\n\n2. name a <b>SEAT</b>");
  await expect(host.getByText("Left out as a repeat")).toBeVisible();
  await button(host, "Add the round").click();
  await expect(host.getByText("Save your list first")).toBeVisible();
  await inspect(host, "word-list");
  await button(host, "Save the list").click();
  await expect(button(host, "Change this list")).toBeVisible();
  await host.getByLabel("Wait until I have checked the answers").check();
  await button(host, "Add the round").click();
  await expect(host.getByRole("dialog")).toHaveCount(0);

  let match = "";
  async function start(round) {
    match = `/api/matches/${(await post(`/api/parties/${id}/rounds`, round)).matchId}`;
    await site.advance(4000);
  }
  const read = async () => (await host.request.get(match)).json();
  const act = (token, step, action, value) =>
    site.send("POST", `${match}/actions`, { step, action, value }, token);
  async function pauseAt(phase, ms = 0) {
    for (let now = await read(); now.phase !== phase; now = await read())
      await post(`${match}/next`, { step: now.step });
    await site.advance(ms);
    await post(`${match}/pause`);
  }

  const context = await browser.newContext({ baseURL: site.url, reducedMotion: "reduce" });
  const faults = watch(context, site.url);
  const screen = await context.newPage();
  await screen.goto(screenUrl);
  await start({});
  await expect(host.getByRole("heading", { name: "Name a <b>seat</b>" })).toBeVisible();
  for (const [at, text] of ["a sofa", "couch", "Mr Smith's lap"].entries())
    await act(tokens[at], 0, "answer", text);
  // The Enter that ends an input method's composition sends nothing.
  const keyboard = await host.context().newCDPSession(host);
  await host.getByRole("textbox").focus();
  await keyboard.send("Input.imeSetComposition", { text: "そふぁ", selectionStart: 3, selectionEnd: 3 });
  await keyboard.send("Input.dispatchKeyEvent", { type: "keyDown", key: "Enter", text: "\r" });
  await keyboard.send("Input.insertText", { text: "Sofas" });
  await host.reload();
  await expect(host.getByRole("textbox")).toHaveValue("Sofas");
  await expect(host.getByText("couch")).toHaveCount(0);
  await host.getByRole("textbox").press("Enter");
  await expect(host.getByRole("textbox")).toHaveCount(0);
  await button(host, "Hide Mr Smith's lap").click();
  await expect(button(host, "Allow Mr Smith's lap")).toBeVisible();
  await pauseAt("reveal");
  await expect(screen.getByRole("listitem")).toHaveText([/a sofa.*\+100/, /couch/]);
  await button(host, "couch ×1").click();
  await button(host, "a sofa ×2").click();
  await expect(screen.getByRole("listitem")).toHaveText([/a sofa \+ couch.*\+200/]);
  await inspect(host, "hive-reveal");
  await button(host, /^Undo joining/).click();
  await expect(host.getByText("1 other said it too+100")).toBeVisible();
  await post(`/api/parties/${id}/rounds/current/end`);

  await start({ format: "punchline" });
  await host.goto(match.replace("/api", ""));
  for (const task of [0, 1]) {
    await expect(host.getByText(`Prompt ${task + 1} of 2`)).toBeVisible();
    await host.getByRole("textbox").fill(`Ann's joke ${task}`);
    await host.keyboard.press("Enter");
    for (const [at, token] of tokens.entries())
      await act(token, 0, "write", { task, text: `Joke ${at}${task}` });
  }
  await expect(host.getByRole("textbox")).toHaveCount(0);
  // The first pair that is not the host's own.
  let now = await read();
  for (; now.phase !== "vote" || now.view.pair.sides.some(({ isOwn }) => isOwn); now = await read())
    await post(`${match}/next`, { step: now.step });
  const [{ text }] = now.view.pair.sides;
  await host.getByRole("button", { name: text, exact: true }).click();
  await expect(host.getByText("Your vote is in.").first()).toBeVisible();
  await pauseAt("reveal", 4000);
  await expect(host.getByText(`${["Bob", "Cy", "Di"][text.at(-2)]} wins!`).first()).toBeVisible();
  await expect(screen.getByText("+1,000")).toBeVisible();
  await inspect(host, "punchline-reveal");
  expect(faults).toEqual([]);
});
