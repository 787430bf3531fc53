// For a game whose players may also come by a protocol of its own, as from a terminal.
import type { Services } from "#platform/public/server.ts";
import { logSetback } from "#platform/public/store.ts";
import type { MatchView } from "../contract.ts";
import { loadCurrent } from "./clock.ts";
import { matches } from "./collections.ts";
import { rollOf } from "./loading.ts";
import { CHANGED } from "./phases.ts";
import { findViewer, viewFor } from "./views.ts";

/** Nothing if they do not play in it, or no longer do. */
export async function readMatchAs(
  services: Services,
  id: string,
  userId: string,
): Promise<MatchView | undefined> {
  const found = await services.store.get(matches, id);
  const viewer = found && (await findViewer(services, found, userId));
  return viewer?.isPlayer ? viewFor(services, await loadCurrent(services, id), viewer) : undefined;
}

/** The matches of that game which are going on in the rooms where that user plays. */
export async function runningMatchesOf(
  services: Services,
  game: string,
  userId: string,
): Promise<MatchView[]> {
  const running = await services.store.find(matches, { where: { dueAt: 0 } });
  const own = running.filter((match) => match.game === game && !match.userId);
  return (await Promise.all(own.map(({ id }) => readMatchAs(services, id, userId)))).flatMap(
    (view) => view ?? [],
  );
}

/** Tells of the players of each match of that game that has changed, in any process, for as long as `isWanted`. */
export function onMatchChange(
  services: Services,
  { game, isWanted }: { game: string; isWanted(): boolean },
  tell: (userIds: string[]) => void,
): void {
  async function hear(ids: string[]): Promise<void> {
    for (const match of (await services.store.getMany(matches, ids)).values())
      if (match.game === game) tell([...(await rollOf(services, match, true)).players.keys()]);
  }
  services.realtime.onSignal(CHANGED, (ids) => {
    if (isWanted())
      hear(ids).catch((err) => logSetback(services.log, err, "A match's players could not be told"));
  });
}
