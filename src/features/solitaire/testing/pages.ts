import type { PageKit } from "#tests/support/kits.ts";

export default (async ({ send, leader }) => {
  const game = await send("POST", "/v1/game", { draw: 3 });
  return {
    "/solitaire/:gameID": [`/solitaire/${game.id}`, await leader("solitaire-draw1", "solitaire-draw3")],
  };
}) satisfies PageKit;
