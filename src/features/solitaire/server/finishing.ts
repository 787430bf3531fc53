import type { Services } from "#platform/public/server.ts";
import type { GameView } from "../contract.ts";
import { readState } from "../rules/variants.ts";
import type * as tasks from "../tasks.ts";
import { loadOwnGame } from "./games.ts";
import { type Finish, play, type Request } from "./play.ts";
import { finishOf } from "./views.ts";

/** The search for Klondike's best finish is too long for a transaction, so it comes first. `beforeSolving` may refuse. */
export async function finishGame(
  services: Services,
  { maxCost, ...request }: Omit<Request, "action"> & Pick<Finish, "maxCost">,
  beforeSolving: () => Promise<void>,
): Promise<GameView> {
  const game = await loadOwnGame(services.store, request.userId, request.gameId);
  const action: Finish = { maxCost };
  if (game.variant === "klondike" && finishOf(game, readState(game).state)) {
    await beforeSolving();
    const moves = await services.workers.of<typeof tasks>("solitaire", { owner: game.userId })(
      "finish",
      game.state,
    );
    action.best = { from: game.state, moves };
  }
  return play(services, { ...request, action });
}
