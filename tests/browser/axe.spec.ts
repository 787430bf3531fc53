import { expect, test } from "@playwright/test";
import { findFaults } from "./axe.ts";

test("a style of text that has passed is measured again once it, or what is behind it, changes", async ({
  page,
}) => {
  async function faultsOf(body) {
    await page.setContent(`<html lang=en><title>Text</title>${body}`);
    return (await findFaults(page)).map((fault) => fault.split(":")[0]);
  }
  expect(await faultsOf("<div><p>Legible</p></div>")).toEqual([]);
  for (const style of ["color: #ccc", "background: #222", "opacity: 0.2"]) {
    const faint = `<div style="${style}"><p>Faint</p></div>`;
    expect(await faultsOf(`${faint}<div><p>Legible</p></div>`), style).toEqual(["color-contrast"]);
    // The sample, which is the last of its style, gets no verdict.
    expect(await faultsOf(`${faint}<div aria-disabled=true>${faint}</div>`), style).toEqual([
      "color-contrast",
    ]);
  }
  expect(await faultsOf("<button></button>")).toEqual(["button-name"]);
});
