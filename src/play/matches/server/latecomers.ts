import { admitted, ownOf } from "#kernel/match-referee.ts";
import type { Services } from "#platform/public/server.ts";
import { loadMatch, type Match } from "./collections.ts";
import { gameOf, type Loaded, logFault, readContext, rollOf, withState } from "./loading.ts";
import { saveMatch, saveState } from "./phases.ts";

/** Lets the phase deal in those who have come since it began. Nothing is written unless there are any. */
export async function admitLatecomers(services: Services, found: Match): Promise<Match> {
  const game = gameOf(services, found);
  const phase = ownOf(game?.phases, found.phase);
  if (!game || !phase?.admit) return found;
  const players = [...(await rollOf(services, found, true)).players.keys()];

  const admit = ({ match, context }: Pick<Loaded, "match" | "context">) => {
    if (match.step !== found.step || match.isEnding || match.endedAt !== undefined) return undefined;
    try {
      return admitted(game, phase, context, players);
    } catch (err) {
      logFault(services, match, err, "failed to admit a latecomer");
      return undefined;
    }
  };

  if (!admit(await withState(services, found))) return found;
  return services.store.transaction(found.id, async (tx) => {
    const match = await loadMatch(tx, found.id);
    const scored = admit({ match, context: await readContext(tx, match) });
    if (!scored) return match;
    await saveState(tx, match, scored);
    return saveMatch(tx, services, match);
  });
}
