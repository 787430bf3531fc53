// Runs axe directly. Its Playwright wrapper loads the unminified source twice and opens a second page for every scan.
import { readFileSync } from "node:fs";
import { createRequire } from "node:module";

const SOURCE = readFileSync(createRequire(import.meta.url).resolve("axe-core/axe.min.js"), "utf8");

/** The styles of text in which axe has found enough contrast. Measuring it is most of axe's work, so each is measured once. */
const legible = new Set();

/** Runs in the page. */
async function scan({ known, runOnly }) {
  // A colour on its way to another has the contrast of neither. One that ends can start another in a child.
  const fading = () => document.getAnimations().filter((each) => each instanceof CSSTransition);
  while (fading().length > 0) for (const transition of fading()) transition.finish();

  const options = { selectors: false, preload: false };
  // Only serious faults count. `region` is slow, and finds none.
  const rules = { "color-contrast": { enabled: false }, region: { enabled: false } };
  const { violations } = await axe.run({ ...options, resultTypes: ["violations"], runOnly, rules });

  /** What lies behind an element's text, or could. */
  function layersOf(element) {
    if (!element) return "";
    const { backgroundColor, backgroundImage, opacity, filter, position } = getComputedStyle(element);
    const paint = `${backgroundColor} ${backgroundImage} ${opacity} ${filter}`;
    const isClear = paint === "rgba(0, 0, 0, 0) none 1 none" && position === "static";
    return (isClear ? "" : `${element.getAttribute("class")} ${paint}/`) + layersOf(element.parentElement);
  }
  function styleOf(element) {
    const { color, fontSize, fontWeight, textShadow } = getComputedStyle(element);
    const own = [element.tagName, element.getAttribute("class"), color, fontSize, fontWeight, textShadow];
    return `${own} ${layersOf(element)}`;
  }
  const hasText = (element) =>
    element.matches("input, select, textarea") ||
    [...element.childNodes].some((node) => node instanceof Text && node.data.trim());
  const texts = [...document.querySelectorAll("body *")].filter(
    (each) => hasText(each) && each.checkVisibility(),
  );
  const styles = new Map(texts.map((element) => [element, styleOf(element)]));
  const passed = new Set(known);

  async function measure(elements) {
    const include = elements.filter((element) => element.isConnected && !passed.has(styles.get(element)));
    if (include.length === 0) return;
    const results = await axe.run({ include }, { ...options, runOnly: ["color-contrast"], elementRef: true });
    for (const { element } of results.passes.flatMap(({ nodes }) => nodes)) passed.add(styles.get(element));
    violations.push(...results.violations);
  }
  // One element of each style first. If it is covered or disabled, axe has no verdict, and the others are tried.
  const samples = new Set(new Map(texts.map((element) => [styles.get(element), element])).values());
  await measure([...samples]);
  await measure(texts.filter((element) => !samples.has(element)));

  return {
    faults: violations
      .filter(({ impact }) => impact === "serious" || impact === "critical")
      .map(({ id, nodes }) => `${id}: ${nodes[0].html} ${nodes[0].failureSummary}`),
    passed: [...passed].slice(known.length),
  };
}

/** The serious faults that axe finds in the page. `coloursOnly` is for a page of which only the theme has changed. */
export async function findFaults(page, { coloursOnly = false } = {}) {
  // Playwright's `evaluate` is slow with arguments of this size.
  const session = await page.context().newCDPSession(page);
  async function evaluate(expression) {
    const reply = await session.send("Runtime.evaluate", {
      expression,
      awaitPromise: true,
      returnByValue: true,
    });
    if (reply.exceptionDetails) throw new Error(reply.exceptionDetails.exception.description);
    return reply.result.value;
  }
  if (!(await evaluate('"axe" in window'))) await evaluate(`${SOURCE};0`);
  const input = { known: [...legible], runOnly: coloursOnly ? ["link-in-text-block"] : undefined };
  const { faults, passed } = await evaluate(`(${scan})(${JSON.stringify(input)})`);
  await session.detach();
  for (const style of passed) legible.add(style);
  return faults;
}
