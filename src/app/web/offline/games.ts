import type { OfflineGame } from "#play/web/feature.ts";
import { served } from "../parts.ts";

export type ListedGame = OfflineGame & { feature: string };

export function loadOfflineGames(): Promise<ListedGame[]> {
  return Promise.all(
    served.flatMap(
      ({ name, loadOffline }) =>
        loadOffline?.().then(({ default: game }) => ({ ...game, feature: name })) ?? [],
    ),
  );
}
