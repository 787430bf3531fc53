import type { PageKit } from "#tests/support/kits.ts";

export default (async ({ send, leader }) => {
  const game = await send("POST", "/v1/game", { draw: 3 });
  const freecell = await send("POST", "/v1/game", { variant: "freecell", deal: 1 });
  const spider = await send("POST", "/v1/game", { variant: "spider", suits: 4 });
  return {
    "/solitaire/puzzles/:grade": ["/solitaire/puzzles/easy"],
    "/solitaire/:gameID": [
      ...[game, freecell, spider].map(({ id }) => `/solitaire/${id}`),
      await leader("solitaire-draw1", "solitaire-draw3"),
    ],
  };
}) satisfies PageKit;
