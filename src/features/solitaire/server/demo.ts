import { must } from "#kernel/must.ts";
import { pick } from "#kernel/random.ts";
import type { Services } from "#platform/public/server.ts";
import type { DemoVisit } from "#play/public/server.ts";
import type { Move } from "../rules/state.ts";
import { readState } from "../rules/variants.ts";
import { solveState, winnableDeals } from "../tasks.ts";
import type { DealSupply } from "./deal-supply.ts";
import { createGame } from "./dealing.ts";
import { findGame } from "./history.ts";
import { type Command, play } from "./play.ts";

const CARELESS_MOVES = 30;

const supply: DealSupply = {
  fill() {},
  take: async (variant, options) => must(winnableDeals({ variant, options, count: 1 })[0]),
};

/** Most visits win a game by the solver's line. The others play at random and give up. */
export async function demo(services: Services, { player, random, wait }: DemoVisit): Promise<void> {
  const kind = pick(
    [
      { variant: "klondike", options: { drawCount: 1 }, deal: "winnable" },
      { variant: "klondike", options: { drawCount: 3 }, deal: "winnable" },
      { variant: "klondike", options: { drawCount: 3 }, deal: "daily" },
      { variant: "freecell", options: {}, deal: "winnable" },
      { variant: "freecell", options: {}, deal: "daily" },
      { variant: "spider", options: { suits: 1 }, deal: "winnable" },
    ] as const,
    random,
  );
  const { id } = await createGame(services, supply, player, kind);
  let game = must(await findGame(services.store, id));
  async function act(action: Move | Command): Promise<void> {
    wait(800 + random(2000));
    await play(services, { userId: player.id, gameId: id, action });
    game = must(await findGame(services.store, id));
  }
  if (random(4) > 0) for (const move of solveState(game).moves) await act(move);
  while (game.status === "playing") {
    const { rules, state } = readState(game);
    const moves = rules.validMoves(state);
    await act(game.moves < CARELESS_MOVES && moves.length > 0 ? pick(moves, random) : "give-up");
  }
}

/** Follows the solver's line for a while, now and then to its end. */
export async function playPartOfAWin(
  services: Services,
  { player, random, wait }: Omit<DemoVisit, "others">,
  gameId: string,
): Promise<void> {
  const { moves } = solveState(must(await findGame(services.store, gameId)));
  const some = moves.slice(0, 15 + random(moves.length || 1));
  for (const action of some.length < moves.length || moves.length === 0
    ? [...some, "give-up" as const]
    : some) {
    wait(800 + random(2000));
    await play(services, { userId: player.id, gameId, action });
  }
}
