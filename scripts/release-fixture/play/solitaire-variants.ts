import type { Move } from "#features/solitaire/rules/state.ts";
import type { Stage } from "./stage.ts";

const THINKING_MS = 500;

/** FreeCell and Spider in progress and given up, a pause, and the table's settings. */
export async function playSolitaireVariants({ release, ada, bob, watch }: Stage): Promise<void> {
  for (const dealing of [
    { variant: "freecell", deal: 1 },
    { variant: "spider", suits: 2 },
  ]) {
    for (const player of [ada, bob]) {
      const path = `/v1/game/${(await player.post("/v1/game", dealing)).id}`;
      for (let made = 0; made < 2; made++) {
        release.advance(THINKING_MS);
        const { moves } = await player.get<{ moves: Move[] }>(`${path}/moves`);
        await player.put(path, moves.at(-1));
      }
      watch(player, path, `${path}/history?size=100&page=1`);
      if (player === bob) await bob.post(`${path}/give-up`);
      else if (dealing.variant === "spider") await ada.post(`${path}/pause`);
      else watch(ada, `${path}/moves`, `${path}/winnable`);
    }
  }
  await ada.put("/v1/settings", { fourColours: true, leftHanded: true });
  for (const player of [ada, bob])
    watch(player, "/v1/settings", "/v1/games?variant=all", "/v1/stats?variant=all");
}
