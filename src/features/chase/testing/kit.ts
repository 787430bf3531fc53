import { beginRun, playChase, playSurvival } from "#tests/support/chase.ts";
import type { Kit } from "#tests/support/kits.ts";
import { picture, upload } from "#tests/support/pictures.ts";
import { body } from "#tests/support/site.ts";
import { unlocks } from "../server/collections.ts";

export default {
  access: {
    visitor: "GET /chase/games/{id}, GET /chase/survival",
    guest: "POST /chase/games, GET /chase/games, PUT /chase/offline-games/{id}",
    owner:
      "PUT /chase/games/{id}, PUT /chase/games/{id}/image, PUT /chase/games/{id}/inputs, PUT /chase/games/{id}/played, DELETE /chase/games/{id}",
  },
  starter: ["chaseDailySeeds"],
  async play(site, member) {
    await playSurvival(site, member, { daily: true }, 3);
    await beginRun(member);
    // A feat takes minutes of play.
    const { id } = member.user;
    await site.server.services.store.transaction(id, (tx) => tx.put(unlocks, { id, unlocked: ["ember"] }));
    const game = await playChase(site, member, "easy", 20);
    body(
      await upload(member, await picture().jpeg().toBuffer(), { path: `${game.path}/image`, method: "put" }),
    );
    return game;
  },
  async changeEverything(_site, member, game) {
    body(await member.put(`${(await beginRun(member)).path}/played`, {}));
    const start = { mode: "classic", difficulty: "easy", seed: 1, rulesVersion: 1 };
    body(await member.put("/chase/offline-games/offline-12345678", start));
    body(await member.delete(game.path));
  },
  parameters: (game) => ({ "/chase/games/{id}": game.id }),
  validBody: ({ inputs }) => ({ inputs }),
  uploads: ["PUT /chase/games/{id}/image"],
} satisfies Kit;
