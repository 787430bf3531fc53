import { keyboardLap, speedAfter } from "#features/racer/testing/keyboard.ts";
import { button, expect, inspect, link, logIn, logInByForm, settle, test, told, watch } from "./fixtures.ts";
import { holdTime, play, playKeys, skip } from "./game-time.ts";

const DRIVE = "/tracks/old-airfield/drive";
/** A lap waits in the page until its drive is as old as the lap is long. None here takes this long. */
const LAP_MS = 40_000;
/** A stick a fifth of the way to the right. By then the car is off the road, at a speed that no other lock gives. */
const GENTLE = { lock: 12, ms: 5260 };

const clock = (page) => page.getByRole("timer", { name: "Lap time" });
const result = (page) => page.getByRole("region", { name: "Result" });
const shown = (ms) => `0:${(ms / 1000).toFixed(3)}`;
const speed = async (page) => Number.parseInt(await page.getByText("km/h").textContent(), 10);

async function onTheGrid(page) {
  await expect(page.getByText("Hold the gas to start")).toBeVisible();
  await expect.poll(() => play(page, 0).then(() => clock(page).textContent())).toBe("0:00.000");
}

/** Lets the drives that the page has asked for grow old enough for a lap. */
async function ageDrives(site, page) {
  await settle(page);
  await skip(LAP_MS, site, page);
}

/** Restarts, and drives a bot's lap by its keys. Gives its time. */
async function driveLap(page, seed, halfWay = async () => {}) {
  const { presses, timeMs } = keyboardLap(seed);
  const half = presses.findIndex(({ at }) => at >= timeMs / 2);
  await page.keyboard.press("r");
  await playKeys(page, presses.slice(0, half));
  await halfWay();
  await playKeys(page, presses.slice(half), presses[half - 1].at);
  await play(page, 100);
  await expect(result(page)).toContainText(shown(timeMs));
  await expect(told(page, shown(timeMs))).toBeAttached();
  return timeMs;
}

async function picture(page, name) {
  if (process.env.SCREENSHOTS)
    await page.screenshot({ path: `${process.env.SCREENSHOTS}/driving-${name}.png` });
}

test.use({ viewport: { width: 800, height: 500 } });

test("a lap by keyboard wins a medal through a lost reply, and a visitor takes up its challenge", async ({
  page,
  site,
}) => {
  await holdTime(page);
  await logIn(page, "ann");
  await page.goto("/tracks");
  await expect(page.getByText("Needs 2 more medals")).toBeVisible();
  await link(page, "Drive Old Airfield").click();
  await onTheGrid(page);
  await expect(page.getByText(/^Bronze 0:/)).toBeVisible();
  await ageDrives(site, page);
  await page.route("**/racer/drives/*", (route) => route.fetch().then(() => route.abort()), { times: 1 });
  const timeMs = await driveLap(page, 7, async () => {
    await expect(page.getByRole("status", { name: "Split" })).toContainText(/−\d\.\d{3}/);
    await picture(page, "lap");
  });
  await expect(result(page)).toContainText("You hold the record");
  const prize = Number((await result(page).textContent()).match(/You win \$(\d+)/)[1]);
  expect((await (await page.request.get("/api/racer/driver")).json()).money).toBe(2000 + prize);
  await inspect(page, "driving-result");
  await button(page, "Challenge a friend").click();
  const challenge = await page.getByLabel("Send this link to a friend").inputValue();

  await page.context().clearCookies();
  await page.goto(challenge);
  await expect(page.getByRole("heading", { name: `ann drove ${shown(timeMs)}` })).toBeVisible();
  await link(page, "Race this ghost").click();
  await expect(page.getByText(`ann ${shown(timeMs)}`)).toBeVisible();
  await onTheGrid(page);
  const started = page.waitForResponse((reply) => reply.url().endsWith("/racer/drives") && reply.ok());
  await page.keyboard.down("w");
  await play(page, 100);
  await started;
});

test("with the network away a key restarts by the next frame, and a lap is ranked later, through a reload", async ({
  page,
  site,
}) => {
  await holdTime(page);
  await logIn(page, "ann");
  await page.route("**/racer/drives", (route) => route.abort());
  await page.goto(DRIVE);
  await onTheGrid(page);
  await page.context().setOffline(true);
  const timeMs = await driveLap(page, 8);
  await expect(result(page)).toContainText("kept in your browser");
  await page.keyboard.press("Enter");
  await play(page, 16);
  await expect(clock(page)).toHaveText("0:00.000");
  await expect(page.getByText(`My best ${shown(timeMs)}`)).toBeVisible();

  await page.context().setOffline(false);
  await page.goto("/tracks/old-airfield");
  const started = page.waitForResponse("**/racer/drives");
  await page.unrouteAll();
  await page.evaluate(() => dispatchEvent(new Event("online")));
  await started;
  await ageDrives(site, page);
  await expect(page.getByRole("row", { name: /ann/ })).toContainText(shown(timeMs));
});

test("a visitor's lap with the network away reaches only the account that brings it", async ({
  page,
  site,
}) => {
  await logIn(page, "ann");
  await logIn(page, "bob");
  await page.context().clearCookies();
  await holdTime(page);
  await page.route("**/auth/guest", (route) => route.abort());
  await page.goto(DRIVE);
  await onTheGrid(page);
  await driveLap(page, 8);
  await expect(result(page)).toContainText("kept in your browser");

  const starts = [];
  page.on("request", (request) => request.url().endsWith("/racer/drives") && starts.push(request));
  const box = page.getByRole("checkbox", { name: "Bring my games" });
  await page.goto("/login");
  await expect(box).not.toBeChecked();
  await picture(page, "bring");
  await logInByForm(page, "bob");
  await page.goto("/tracks");
  await settle(page);
  expect(starts).toEqual([]);

  await page.context().clearCookies();
  await page.goto("/login");
  await box.check();
  const started = page.waitForResponse("**/racer/drives");
  await logInByForm(page, "ann");
  await started;
  const sent = page.waitForResponse("**/racer/drives/*");
  await ageDrives(site, page);
  expect(await (await sent).json()).toMatchObject({ finished: true });
});

test("a lap that an earlier release held is sent for its member alone, also once its drive is gone", async ({
  page,
}) => {
  await logIn(page, "ann");
  const { id: memberId } = await (await page.request.get("/api/user")).json();
  const lap = { order: { track: "old-airfield" }, inputs: [], timeMs: 0 };
  const laps = [
    { ...lap, drivenAt: Date.now() },
    { ...lap, drivenAt: 1, memberId, ticket: { id: "gone", madeAt: 1 } },
  ];
  await page.goto("/healthz");
  await page.evaluate((laps) => {
    for (const lap of laps) localStorage.setItem(`pitstop.racer.lap.${lap.drivenAt}`, JSON.stringify(lap));
  }, laps);
  const held = () => page.evaluate(() => Object.keys(localStorage).filter((key) => key.includes(".lap.")));
  const sent = page.waitForResponse((reply) => reply.request().method() === "PUT" && reply.ok());
  await page.goto("/tracks");
  await sent;
  await expect.poll(held).toEqual([`pitstop.racer.lap.${laps[0].drivenAt}`]);
});

test("a gamepad drives, steers, pauses and restarts", async ({ page }) => {
  await holdTime(page);
  await page.goto(DRIVE);
  await onTheGrid(page);
  async function hold(ms, buttons, stick = 0) {
    const pad = {
      axes: [stick, 0],
      buttons: Array.from({ length: 17 }, (_, at) => ({ value: Number(buttons.includes(at)) })),
    };
    await page.evaluate((given) => Object.assign(navigator, { getGamepads: () => [null, given] }) && 0, pad);
    await play(page, 0);
    await play(page, ms);
  }
  const [B, BRAKE, TRIGGER, START] = [1, 6, 7, 9];
  await hold(3000, [TRIGGER], 0.1);
  expect(await speed(page)).toBeGreaterThan(60);
  await hold(50, [START]);
  const pausedAt = await clock(page).textContent();
  await hold(1000, []);
  await expect(page.getByRole("region", { name: "Paused" })).toBeVisible();
  await expect(clock(page)).toHaveText(pausedAt);
  await picture(page, "pause");
  await hold(0, [B]);
  await expect(clock(page)).toHaveText("0:00.000");
  await hold(GENTLE.ms, [TRIGGER], 0.32);
  expect(await speed(page)).toBe(speedAfter(GENTLE.ms, GENTLE.lock));
  await hold(16, [B]);
  await hold(2500, [BRAKE]);
  await expect(page.getByRole("alert")).toHaveText("Wrong way");
});

test.describe("on a phone", () => {
  test.use({ viewport: { width: 390, height: 780 }, hasTouch: true, isMobile: true, colorScheme: "dark" });

  test("two thumbs drive, upright and sideways, and a third finger restarts", async ({ page }) => {
    await holdTime(page);
    await page.goto(DRIVE);
    await onTheGrid(page);
    await inspect(page, "driving-grid");
    const client = await page.context().newCDPSession(page);
    const touch = (type, ...touchPoints) => client.send("Input.dispatchTouchEvent", { type, touchPoints });
    async function on(id, locator) {
      const { x, y, width, height } = await locator.boundingBox();
      return { id, x: x + width / 2, y: y + height / 2 };
    }
    const pedal = (name) => page.locator("[data-down]", { hasText: name });
    for (const viewport of [
      { width: 390, height: 780 },
      { width: 780, height: 360 },
    ]) {
      await page.setViewportSize(viewport);
      const gas = await on(0, pedal("gas"));
      await touch("touchStart", gas);
      await expect(pedal("gas")).toHaveAttribute("data-down", "true");
      await play(page, 3000);
      expect(await speed(page)).toBeGreaterThan(60);
      await picture(page, `phone-${viewport.width}`);
      const [thumb, finger] = [
        { id: 1, x: 120, y: viewport.height - 60 },
        await on(2, button(page, "Restart")),
      ];
      await touch("touchStart", gas, thumb);
      await touch("touchMove", gas, { ...thumb, x: 40 });
      await expect(page.locator("[data-stick] > div > div")).toHaveCSS("translate", "-40px");
      await touch("touchMove", gas, { ...thumb, x: 128 });
      await expect(page.locator("[data-stick] > div > div")).toHaveCSS("translate", "8px");
      await touch("touchStart", gas, { ...thumb, x: 128 }, finger);
      await touch("touchEnd", finger);
      await play(page, GENTLE.ms);
      expect(await speed(page)).toBe(speedAfter(GENTLE.ms, GENTLE.lock));
      await page.keyboard.press("r");
      await touch("touchMove", await on(0, pedal("brake")), thumb);
      await expect(pedal("brake")).toHaveAttribute("data-down", "true");
      await play(page, 2500);
      await expect(page.getByRole("alert")).toHaveText("Wrong way");
      await touch("touchEnd");
      await page.keyboard.press("r");
    }
  });
});

test("at a party two phones see each other's cars, and the screen shows the best lap", async ({
  request,
  browser,
  site,
}) => {
  const faults = [];
  async function device(viewport) {
    const context = await browser.newContext({ viewport, baseURL: site.url });
    faults.push(watch(context, site.url));
    const page = await context.newPage();
    await holdTime(page);
    await page.addInitScript(() => {
      const { fillText } = CanvasRenderingContext2D.prototype;
      window.written = new Set();
      CanvasRenderingContext2D.prototype.fillText = function (...given) {
        window.written.add(given[0]);
        fillText.apply(this, given);
      };
    });
    return page;
  }
  const namesOn = (page) =>
    play(page, 16, { isPainted: true }).then(() => page.evaluate(() => [...window.written]));

  await logIn({ request }, "teacher");
  const party = await (await request.post("/api/parties", { data: {} })).json();
  const screen = await device({ width: 1024, height: 640 });
  await screen.goto(new URL(party.screenUrl).pathname);
  const phones = {
    Ann: await device({ width: 360, height: 640 }),
    Bob: await device({ width: 640, height: 360 }),
  };
  for (const [nickname, phone] of Object.entries(phones)) {
    await phone.goto(`/join/${party.code}`);
    await phone.getByLabel("Nickname").fill(nickname);
    await button(phone, "Join the party").click();
    await expect(phone.getByRole("heading", { name: "You are in!" })).toBeVisible();
  }
  const { Ann: ann, Bob: bob } = phones;
  await request.post(`/api/parties/${party.id}/rounds`, {
    data: { format: "racer-time-trial", seconds: 300 },
  });
  for (const phone of [ann, bob]) await onTheGrid(phone);
  for (const phone of [ann, bob]) await settle(phone);
  await skip(LAP_MS, site, ann, bob, screen);
  await ann.keyboard.down("ArrowUp");
  await play(ann, 2900);
  await ann.keyboard.up("ArrowUp");
  await expect.poll(() => namesOn(bob)).toContain("Ann");
  const timeMs = await driveLap(ann, 9);
  await expect(result(ann)).toContainText("This is now the lap that counts");
  await expect.poll(() => namesOn(screen)).toContainEqual(expect.stringContaining("Ann"));
  await expect.poll(() => play(screen, 16).then(() => screen.getByText(shown(timeMs)).count())).toBe(1);
  for (const [name, page] of Object.entries({ ann, bob, screen })) {
    await picture(page, `party-${name}`);
    await page.context().close();
  }
  expect(faults.flat()).toEqual([]);
});
