import { commitChange, type Services } from "#platform/public/server.ts";
import type { GameView } from "../contract.ts";
import { paused, resumed } from "../rules/played-time.ts";
import { type Asking, loadOwnGame, requireCurrent } from "./games.ts";
import { changeGame } from "./history.ts";
import { toView } from "./views.ts";

export const PAUSING = ["pause", "resume"] as const;

/** Neither is a step of the history, so the version stays. Either may be sent twice. */
export function pauseOrResume(
  { store, clock }: Services,
  asking: Asking,
  action: (typeof PAUSING)[number],
): Promise<GameView> {
  return commitChange(store, asking.gameId, async (tx) => {
    const now = clock.now();
    const before = requireCurrent(await loadOwnGame(tx, asking.userId, asking.gameId), asking, now);
    const game = { ...before, ...(action === "pause" ? paused : resumed)(before, now) };
    if (game.pausedAt !== before.pausedAt) await changeGame(tx, before, game);
    return toView(game, now);
  });
}
