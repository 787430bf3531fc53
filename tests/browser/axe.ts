// Runs axe directly. Its Playwright wrapper loads the unminified source twice and opens a second page for every scan.
import { readFileSync } from "node:fs";
import { createRequire } from "node:module";

const SOURCE = readFileSync(createRequire(import.meta.url).resolve("axe-core/axe.min.js"), "utf8");

/** What axe finds wrong with the page, by the rules named or else by all. */
export async function findViolations(page, rules = undefined) {
  if (!(await page.evaluate(() => "axe" in window))) {
    // Playwright's `evaluate` is slow with an argument of this size.
    const session = await page.context().newCDPSession(page);
    await session.send("Runtime.evaluate", { expression: SOURCE });
    await session.detach();
  }
  return page.evaluate(async (runOnly) => {
    // A colour on its way to another has the contrast of neither. One that ends can start another in a child.
    const fading = () => document.getAnimations().filter((each) => each instanceof CSSTransition);
    while (fading().length > 0) for (const transition of fading()) transition.finish();
    const options = { resultTypes: ["violations"], selectors: false, ...(runOnly && { runOnly }) };
    return (await axe.run(options)).violations;
  }, rules);
}
