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
      // One look has a network that blocks WebSockets, where the news comes by polling.
      const isBlocked = look === LOOKS[1];
      if (isBlocked) await page.routeWebSocket(/socket.io/, (blocked) => blocked.close());
      await page.goto("/socket-says");
      await expect(
        page.getByText(`curl -fsSO ${site.url}/socket-says.mjs && node socket-says.mjs`),
      ).toBeVisible();
      await expect(page.getByText("The high scores are for members.")).toBeVisible();
      await logIn(page, "ann");
      await Promise.all([page.reload(), isBlocked && page.waitForRequest(/transport=polling&.*sid=/)]);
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
      // A page that polls is never idle.
      if (isBlocked) {
        await page.routeWebSocket(/socket.io/, (allowed) => allowed.connectToServer());
        await page.reload();
      }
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
