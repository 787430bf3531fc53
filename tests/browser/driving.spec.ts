import { keyboardLap, speedAfter } from "#features/racer/testing/keyboard.ts";
import { button, expect, inspect, link, logIn, logInByForm, test, told, watch } from "./fixtures.ts";

const DRIVE = "/tracks/old-airfield/drive";
/** A lap that is wound through quickly waits in the page until it could have been driven. */
const ONCE_DRIVEN = { timeout: 90_000 };
const FRAME_MS = 190;
/** A stick a fifth of the way to the right. By then the car is off the road, at a speed that no other lock gives. */
const GENTLE = { lock: 12, ms: 5260 };

const clock = (page) => page.getByRole("timer", { name: "Lap time" });
const result = (page) => page.getByRole("region", { name: "Result" });
const shown = (ms) => `0:${(ms / 1000).toFixed(3)}`;
const speed = async (page) => Number.parseInt(await page.getByText("km/h").textContent(), 10);

/** The page's time passes only when the test winds it on, so a slow machine drives the same lap. */
function stopTime(page) {
  return page.addInitScript((frameMs) => {
    let [now, drawnAt, last, waiting] = [0, 0, 0, new Map()];
    performance.now = () => now;
    Object.defineProperty(Event.prototype, "timeStamp", { get: () => now });
    window.requestAnimationFrame = (callback) => waiting.set(++last, callback) && last;
    window.cancelAnimationFrame = (id) => waiting.delete(id);
    function draw(at) {
      const due = waiting;
      [now, drawnAt, waiting] = [at, at, new Map()];
      for (const callback of due.values()) callback(now);
    }
    window.wind = (ms, isDrawn) => {
      const until = now + ms;
      while (drawnAt + frameMs < until) draw(drawnAt + frameMs);
      now = until;
      if (isDrawn) draw(now);
    };
  }, FRAME_MS);
}

const wind = (page, ms, isDrawn = true) => page.evaluate((given) => window.wind(...given), [ms, isDrawn]);

async function onTheGrid(page) {
  await expect(page.getByText("Hold the gas to start")).toBeVisible();
  await expect.poll(() => wind(page, 0).then(() => clock(page).textContent())).toBe("0:00.000");
}

/** Restarts, and drives a bot's lap by real keys. Gives its time. */
async function driveLap(page, seed, halfWay = async () => {}) {
  const { presses, timeMs } = keyboardLap(seed);
  await page.keyboard.press("r");
  let now = 0;
  for (const { code, isDown, at } of presses) {
    if (at > now) await wind(page, at - now, false);
    if (now < timeMs / 2 && at >= timeMs / 2) await halfWay();
    now = at;
    await page.keyboard[isDown ? "down" : "up"](code);
  }
  await wind(page, 100);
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
}) => {
  await stopTime(page);
  await logIn(page, "ann");
  await page.goto("/tracks");
  await expect(page.getByText("Needs 2 more medals")).toBeVisible();
  await link(page, "Drive Old Airfield").click();
  await onTheGrid(page);
  await expect(page.getByText(/^Bronze 0:/)).toBeVisible();
  await page.route("**/racer/drives/*", (route) => route.fetch().then(() => route.abort()), { times: 1 });
  const timeMs = await driveLap(page, 7, async () => {
    await expect(page.getByRole("status", { name: "Split" })).toContainText(/−\d\.\d{3}/);
    await picture(page, "lap");
  });
  await expect(result(page)).toContainText("You hold the record", ONCE_DRIVEN);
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
  await wind(page, 100);
  await started;
});

test("with the network away a key restarts by the next frame, and a lap is ranked later, through a reload", async ({
  page,
}) => {
  await stopTime(page);
  await logIn(page, "ann");
  await page.route("**/racer/drives", (route) => route.abort());
  await page.goto(DRIVE);
  await onTheGrid(page);
  await page.context().setOffline(true);
  const timeMs = await driveLap(page, 8);
  await expect(result(page)).toContainText("kept in your browser");
  await page.keyboard.press("Enter");
  await wind(page, 16);
  await expect(clock(page)).toHaveText("0:00.000");
  await expect(page.getByText(`My best ${shown(timeMs)}`)).toBeVisible();

  await page.context().setOffline(false);
  await page.goto("/tracks/old-airfield");
  await page.unrouteAll();
  await expect(page.getByRole("row", { name: /ann/ })).toContainText(shown(timeMs), ONCE_DRIVEN);
});

test("a visitor's lap with the network away reaches only the account that brings it", async ({ page }) => {
  await logIn(page, "ann");
  await logIn(page, "bob");
  await page.context().clearCookies();
  await stopTime(page);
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
  await page.goto("/tracks", { waitUntil: "networkidle" });
  expect(starts).toEqual([]);

  await page.context().clearCookies();
  await page.goto("/login");
  await box.check();
  const started = page.waitForResponse("**/racer/drives");
  await logInByForm(page, "ann");
  await started;
  // Without waiting for the drive to be as old as the lap.
  await page.clock.setSystemTime(Date.now() + 60_000);
  const sent = page.waitForResponse("**/racer/drives/*");
  await page.reload();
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
  await stopTime(page);
  await page.goto(DRIVE);
  await onTheGrid(page);
  async function hold(ms, buttons, stick = 0) {
    const pad = {
      axes: [stick, 0],
      buttons: Array.from({ length: 17 }, (_, at) => ({ value: Number(buttons.includes(at)) })),
    };
    await page.evaluate((given) => Object.assign(navigator, { getGamepads: () => [null, given] }) && 0, pad);
    await wind(page, ms);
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
  await hold(16, [B]);
  await expect(clock(page)).toHaveText("0:00.000");
  await hold(GENTLE.ms - 16, [TRIGGER], 0.32);
  expect(await speed(page)).toBe(speedAfter(GENTLE.ms, GENTLE.lock));
  await hold(16, [B]);
  await hold(2500, [BRAKE]);
  await expect(page.getByRole("alert")).toHaveText("Wrong way");
});

test.describe("on a phone", () => {
  test.use({ viewport: { width: 390, height: 780 }, hasTouch: true, isMobile: true, colorScheme: "dark" });

  test("two thumbs drive, upright and sideways, and a third finger restarts", async ({ page }) => {
    await stopTime(page);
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
      await wind(page, 3000);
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
      await wind(page, GENTLE.ms);
      expect(await speed(page)).toBe(speedAfter(GENTLE.ms, GENTLE.lock));
      await page.keyboard.press("r");
      await touch("touchMove", await on(0, pedal("brake")), thumb);
      await expect(pedal("brake")).toHaveAttribute("data-down", "true");
      await wind(page, 2500);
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
    await stopTime(page);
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
  const namesOn = (page) => wind(page, 16).then(() => page.evaluate(() => [...window.written]));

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
  await ann.keyboard.down("ArrowUp");
  await wind(ann, 2900);
  await ann.keyboard.up("ArrowUp");
  await expect.poll(() => namesOn(bob)).toContain("Ann");
  const timeMs = await driveLap(ann, 9);
  await expect(result(ann)).toContainText("This is now the lap that counts", ONCE_DRIVEN);
  await expect.poll(() => namesOn(screen)).toContainEqual(expect.stringContaining("Ann"));
  await expect.poll(() => wind(screen, 16).then(() => screen.getByText(shown(timeMs)).count())).toBe(1);
  for (const [name, page] of Object.entries({ ann, bob, screen })) {
    await picture(page, `party-${name}`);
    await page.context().close();
  }
  expect(faults.flat()).toEqual([]);
});
