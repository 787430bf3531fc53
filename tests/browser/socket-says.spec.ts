import { io } from "socket.io-client";
import { expect, inspect, LOOKS, link, logIn, PASSWORD, test } from "./fixtures.ts";

for (const look of LOOKS) {
  test.describe(look.name, () => {
    test.use(look.use);

    test("the page gives everyone the line to paste, and members each game as it ends, with its rounds", async ({
      page,
      site,
    }) => {
      const socket = io(`${site.url}/socket-says`, { transports: ["websocket"], forceNew: true });
      const next = (event) => new Promise((resolve) => socket.once(event, resolve));
      await socket.emitWithAck("signup", { username: "ann", password: PASSWORD });
      await page.goto("/socket-says");
      await expect(
        page.getByText(`curl -fsSO ${site.url}/socket-says.mjs && node socket-says.mjs`),
      ).toBeVisible();
      await expect(page.getByText("The high scores are for members.")).toBeVisible();
      await logIn(page, "ann");
      await page.reload();
      await expect(page.getByText("The games that you play in the terminal")).toBeVisible();

      socket.emit("game:start", { set: "classic" });
      for (const extra of ["", "red"]) {
        const { round, sequence } = await next("round");
        await next("clear");
        socket.emit("game:answer", { round, text: sequence + extra });
      }
      await next("game:over");
      socket.close();

      await expect(page.getByText("1 round of classic")).toBeVisible();
      await inspect(page, `says-${look.name}`);
      await link(page, "1").click();
      await expect(page.getByRole("table", { name: "Rounds" }).getByRole("row")).toHaveText([
        /ann/,
        /\d\.\d s/,
        /Wrong/,
      ]);
      await inspect(page, `says-game-${look.name}`);
    });
  });
}
