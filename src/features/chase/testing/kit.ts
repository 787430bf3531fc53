import { playChase } from "#tests/support/chase.ts";
import type { Kit } from "#tests/support/kits.ts";
import { picture, upload } from "#tests/support/pictures.ts";
import { body } from "#tests/support/site.ts";

export default {
  access: {
    visitor: "GET /chase/games/{id}, GET /chase/survival",
    guest: "POST /chase/games, GET /chase/games",
    owner: "PUT /chase/games/{id}, PUT /chase/games/{id}/image, DELETE /chase/games/{id}",
  },
  async play(site, member) {
    const game = await playChase(site, member, "easy", 20);
    body(
      await upload(member, await picture().jpeg().toBuffer(), { path: `${game.path}/image`, method: "put" }),
    );
    return game;
  },
  async changeEverything(_site, member, game) {
    body(await member.delete(game.path));
  },
  parameters: (game) => ({ "/chase/games/{id}": game.id }),
  validBody: ({ inputs }) => ({ inputs }),
  uploads: ["PUT /chase/games/{id}/image"],
} satisfies Kit;
