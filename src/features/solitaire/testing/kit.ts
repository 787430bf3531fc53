import { DRAW, FILLING_THE_CELLS } from "#tests/support/deals.ts";
import type { Kit } from "#tests/support/kits.ts";
import { body } from "#tests/support/site.ts";
import { luckyGame, newGame, playAll, winEasyGame } from "#tests/support/solitaire.ts";
import { shortMove } from "../rules/short-moves.ts";

export default {
  access: {
    visitor: "GET /v1/daily, GET /v1/puzzles, GET /v1/game/{gameID}/review",
    guest: `
      POST /v1/game, POST /v1/offline-games, GET /v1/games, GET /v1/stats, GET /v1/settings, PUT /v1/settings
      POST /v1/puzzles/{grade}`,
    owner: `
      GET /v1/game/{gameID}, GET /v1/game/{gameID}/moves, GET /v1/game/{gameID}/history
      PUT /v1/game/{gameID}, POST /v1/game/{gameID}/undo, POST /v1/game/{gameID}/redo, POST /v1/game/{gameID}/hint
      POST /v1/game/{gameID}/give-up, POST /v1/game/{gameID}/finish, POST /v1/game/{gameID}/rewind
      POST /v1/game/{gameID}/pause, POST /v1/game/{gameID}/resume, GET /v1/game/{gameID}/winnable`,
  },
  async play(site, member) {
    const won = await winEasyGame(site, member, await luckyGame(site, member), 60);
    const path = await newGame(member);
    body(await member.post(`${path}/hint`));
    const freecell = body(await member.post("/v1/game", { variant: "freecell", deal: 1 }));
    body(await member.put("/v1/settings", { leftHanded: true }));
    return { won, freecell, open: { id: path.split("/").at(-1) } };
  },
  async changeEverything(_site, member, { open, freecell }) {
    const path = `/v1/game/${open.id}`;
    body(await member.put(path, DRAW));
    for (const command of ["pause", "resume", "undo", "redo", "give-up"])
      body(await member.post(`${path}/${command}`));
    await playAll(member, `/v1/game/${freecell.id}`, FILLING_THE_CELLS);
    body(await member.post(`/v1/game/${freecell.id}/rewind`));
    body(await member.put("/v1/settings", { sound: false }));
    const deal = { variant: "klondike", drawCount: 1, suits: 1, seed: 1 };
    body(await member.post("/v1/offline-games", { ...deal, moves: [shortMove(DRAW)], seconds: 0 }));
    const { day, puzzles } = body(await member.get("/v1/puzzles"));
    const cards = puzzles[0].state.pile1.slice(-1);
    body(await member.post("/v1/puzzles/easy", { day, cards, src: "pile1", dst: "cell1" }));
  },
  parameters: ({ won, open, freecell }) => ({
    "/v1/game/{gameID}": open.id,
    "/v1/puzzles/{grade}": "easy",
    "/v1/game/{gameID}/review": won.id,
    "/v1/game/{gameID}/winnable": freecell.id,
    // The platform has no board with entries of its own.
    "/api/leaderboards/{board}": "solitaire-draw1",
    "/api/leaderboards/{board}/entries/{id}": won.id,
  }),
  validBody: () => ({ ...DRAW, day: "2000-01-01" }),
  usesUp: ["POST /v1/game/{gameID}/give-up"],
} satisfies Kit;
