import { exec } from "node:child_process";
import { appendFileSync, cpSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { promisify } from "node:util";
import { copyCheckout } from "../support/checkout.ts";
import { pitstop } from "../support/process.ts";
import { button, expect, link, logIn, test } from "./fixtures.ts";

test("a sixth game is one folder and two lines, passes the shared access test, and is played in an event and at a party", async ({
  page,
  site,
}) => {
  test.setTimeout(400_000);
  const copy = copyCheckout(site.storage.folder);
  cpSync("tests/sixth-game/dice", join(copy, "src/features/dice"), { recursive: true });
  appendFileSync(
    join(copy, "src/app/features.ts"),
    'export { dice } from "#features/dice/server/part.ts";\n',
  );
  appendFileSync(
    join(copy, "src/app/web/features.ts"),
    'export { dice } from "#features/dice/web/part.ts";\n',
  );

  // `npm run check` has checked the types of the rest.
  const types = { extends: "./tsconfig.json", include: ["src/features/dice", "src/**/*.d.ts"] };
  writeFileSync(join(copy, "tsconfig.dice.json"), JSON.stringify(types));
  for (const command of [
    "npm run build",
    "npm run api-types",
    "node node_modules/typescript-7/bin/tsc --project tsconfig.dice.json",
    "npm exec --no -- vitest run --project=sqlite tests/access.test.ts",
  ])
    await promisify(exec)(command, { cwd: copy }).catch(({ stdout, stderr }) => {
      throw new Error(`${command} failed:\n${stdout}${stderr}`);
    });
  await site.kill();
  site.storage.cli = join(copy, "dist/cli.js");
  await site.start();

  await logIn(page, "ann");
  await page.goto("/");
  await page.getByRole("link", { name: "Try your luck" }).click();
  await button(page, "Roll").click();
  await expect(page.getByText(/You rolled [1-6]/)).toBeVisible();
  await page.goto("/challenges");
  await button(page, "Claim $10 for Dice").click();
  await expect(link(page, "Your money: $2,010")).toBeVisible();
  await page.goto("/players/ann");
  await expect(page.getByText("Best roll")).toBeVisible();

  await page.goto("/events/new");
  await page.getByLabel("Game").selectOption("Dice");
  await page.getByLabel("Sides").selectOption("20");
  await page.getByLabel("Title").fill("Dice cup");
  await button(page, "Hold the event").click();
  await expect(page.getByText("Everyone throws the same die of 20 sides.")).toBeVisible();
  await button(page, "Play attempt 1 of 2").click();
  await button(page, "Roll").click();
  const pips = (await page.getByText(/You rolled/).textContent()).match(/\d+/)[0];
  await link(page, "Dice cup").click();
  await button(page, "Close now").click();
  await button(page, "Close it").click();
  await expect(page.getByRole("list", { name: "Podium" })).toHaveText(`ann1stPips ${pips}`);

  await page.goto("/party");
  await button(page, "Host a party").click();
  await button(page, "Play along").click();
  await button(page, "Add a game").click();
  await button(page, /^Dice/).click();
  await button(page, "Add the round").click();
  await button(page, "Start round 1: Dice").click();
  await button(page, "Start the game").click();
  await button(page, "Roll").click();
  await expect(page.getByRole("heading", { name: "You won the round!" })).toBeVisible();
  expect((await pitstop(site.storage, ["check"])).code).toBe(0);
});
