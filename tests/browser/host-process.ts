// The process in which a worker's servers run, one after another. It does what `pitstop serve` does, with quick password
// hashes and a clock that can be moved forward.
import { startServing } from "#app/cli/serve.ts";
import { createServer } from "#app/server.ts";
import { systemClock } from "#platform/clock.ts";
import { parseSettings } from "#platform/settings.ts";
import { BY_COMMAND } from "#site/accounts/server/confirmation.ts";
import { requirePlayer } from "#site/accounts/server/users.ts";
import { updateUser } from "#site/admin/server/users.ts";
import { borrowWorkers } from "../support/workers.ts";

function movableClock(ahead) {
  const timers = new Set();
  function arm(timer) {
    timer.cancel?.();
    timer.cancel = systemClock.at(timer.when - ahead, () => timers.delete(timer) && timer.callback());
  }
  return {
    now: () => Date.now() + ahead,
    at(when, callback) {
      const timer = { when, callback };
      timers.add(timer);
      arm(timer);
      return () => timers.delete(timer) && timer.cancel();
    },
    advance(ms) {
      ahead += ms;
      timers.forEach(arm);
    },
  };
}

let [clock, server, stopServing] = [];

const commands = {
  async start({ env, ahead }) {
    clock = movableClock(ahead);
    server = await createServer(parseSettings(env), { clock, passwordCost: 4, workers: borrowWorkers() });
    // With HOST=localhost, this stands for the local network that an admin can open.
    stopServing = await startServing(server, () => [{ name: "Wi-Fi", address: "127.0.0.2" }]);
    // The log is written in the background, and this line comes after all of the start's.
    server.services.log.info("Ready for the test");
    return server.pages;
  },
  async advance(ms) {
    clock.advance(ms);
    await server.sweep();
  },
  async setRole({ username, role }) {
    const { id } = await requirePlayer(server.services.store, username, { role: "admin" });
    await updateUser(server.accounts, BY_COMMAND, id, { role });
  },
  async stop() {
    const stopped = stopServing();
    server.api.server.closeAllConnections();
    await stopped;
  },
};

process.on("message", async ({ name, input }) =>
  process.send({ isDone: true, result: await commands[name](input) }),
);
process.on("disconnect", () => process.exit());
