// A game's time passes only when the test says so. A slow machine then plays the same game, and nothing waits for real.
import { expect } from "./fixtures.ts";

/** A little less than the longest frame that a game plays in full. */
const FRAME_MS = 190;

/** Runs in the page. Frames keep coming for the menus, and now and then for a loop. They take no time and paint nothing. */
function holdFrames() {
  let [now, framedAt, last, beats, isPainting, running] = [0, 0, 0, 0, true];
  const waiting = new Map();
  performance.now = () => now;
  Object.defineProperty(Event.prototype, "timeStamp", { get: () => now });
  window.requestAnimationFrame = (callback) =>
    waiting.set(++last, { callback, isLoop: callback === running }) && last;
  window.cancelAnimationFrame = (request) => waiting.delete(request);

  const pen = CanvasRenderingContext2D.prototype;
  for (const name of Object.getOwnPropertyNames(pen).filter((name) =>
    /^(fill|stroke)(Rect|Text)?$|^(drawImage|putImageData|clearRect|clip)$/.test(name),
  )) {
    const paint = pen[name];
    pen[name] = function (...given) {
      // A canvas that is not on the page is a sprite or a screenshot, which is painted only once.
      if (isPainting || !this.canvas.isConnected) paint.apply(this, given);
    };
  }

  // The road is worked out pixel by pixel, into an image of the size that this gives.
  const { createImageData } = pen;
  pen.createImageData = function (width, height) {
    const isSeen = isPainting || !this.canvas.isConnected;
    return createImageData.call(this, isSeen ? width : 1, isSeen ? height : 1);
  };

  function frame(at, isPainted, withLoops = true) {
    [now, isPainting] = [at, isPainted];
    if (withLoops) framedAt = at;
    for (const [request, { callback, isLoop }] of [...waiting]) {
      running = callback;
      if ((withLoops || !isLoop) && waiting.delete(request)) callback(now);
    }
    [isPainting, running] = [true];
  }
  setInterval(() => frame(now, false, ++beats % 8 === 0), 50);

  // React shows what was loading 300 ms after its fallback. With its clock held, each update would start that wait afresh.
  const { setTimeout: later } = window;
  window.setTimeout = (callback, ms, ...rest) => later(callback, ms === 300 ? 0 : ms, ...rest);

  window.gameTime = {
    /** Leaves the time since the last whole frame to the next one, as when a key comes between two. */
    pass(ms, frameMs) {
      const until = now + ms;
      while (framedAt + frameMs < until) frame(framedAt + frameMs, false);
      now = until;
    },
    frame: (isPainted) => frame(now, isPainted),
  };
}

/** Before the page is opened. Its timers and its date run on, until `skip` moves them. */
export async function holdTime(page) {
  await page.clock.install();
  await page.addInitScript(holdFrames);
}

/** Plays this long, in frames of `frameMs`. Painting is most of a frame's cost, so at most the last one is painted. */
export function play(page, ms, { frameMs = FRAME_MS, isPainted = false } = {}) {
  return page.evaluate(
    ([ms, frameMs, isPainted]) => {
      gameTime.pass(ms, frameMs);
      gameTime.frame(isPainted);
    },
    [ms, frameMs, isPainted || Boolean(process.env.SCREENSHOTS)],
  );
}

/** Plays in steps of `ms` until that is on the page. */
export function playUntil(page, locator, ms) {
  const isShown = () => play(page, ms).then(() => locator.isVisible());
  return expect.poll(isShown, { message: `${locator} shows`, intervals: [0], timeout: 60_000 }).toBe(true);
}

/** Plays a list of `{ code, isDown, at }` in one go, as a bot's lap has hundreds. `at` counts from `since`. */
export function playKeys(page, presses, since = 0) {
  return page.evaluate(
    ([presses, now, frameMs]) => {
      for (const { code, isDown, at } of presses) {
        gameTime.pass(at - now, frameMs);
        now = at;
        const press = { code, key: code.replace("Key", ""), bubbles: true, cancelable: true };
        document.activeElement.dispatchEvent(new KeyboardEvent(isDown ? "keydown" : "keyup", press));
      }
    },
    [presses, since, FRAME_MS],
  );
}

/** Moves the server's clock, and the date and the timers of those pages. No game is played meanwhile. */
export async function skip(ms, site, ...pages) {
  await site.advance(Math.ceil(ms));
  for (const page of pages) await page.clock.fastForward(Math.ceil(ms));
}
