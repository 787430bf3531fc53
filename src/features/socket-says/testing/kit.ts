import type { Kit } from "#tests/support/kits.ts";
import { quitGame, startDaily, startGame } from "../server/play.ts";

export default {
  access: {
    visitor: "GET /socket-says.mjs, GET /api/socket-says/spread",
    user: "GET /api/socket-says/games, GET /api/socket-says/games/{id}",
  },
  starter: ["saysDailyScripts"],
  async play({ server: { services } }, { user }) {
    await startDaily(services, user.id);
    await quitGame(services, user.id);
    const game = await startGame(services, user.id, { set: "classic", goal: 8 });
    await quitGame(services, user.id);
    return game;
  },
  async askEverything(ask) {
    await ask("scores", { set: "classic" });
    const { gameId } = await ask("game:start", { set: "classic" });
    await ask("game:begin", { gameId });
    await ask("game:quit", { gameId });
    await ask("daily:start", {});
    await ask("game:quit", {});
    await ask("duel:create", { set: "classic" });
  },
  parameters: (game) => ({ "/api/socket-says/games/{id}": game.id }),
} satisfies Kit;
