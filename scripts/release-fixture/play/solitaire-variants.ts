import type { Move } from "#features/solitaire/rules/state.ts";
import type { Stage } from "./stage.ts";

const THINKING_MS = 500;

/** FreeCell and Spider in progress and given up, a pause, a try at a puzzle, and the table's settings. */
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
  const { day, puzzles } = await bob.get<{ day: string; puzzles: [{ state: { pile1: object[] } }] }>(
    "/v1/puzzles",
  );
  const cards = puzzles[0].state.pile1.slice(-1);
  await bob.post("/v1/puzzles/easy", { day, cards, src: "pile1", dst: "cell1" });
  watch(bob, "/v1/puzzles");
  await ada.put("/v1/settings", { fourColours: true, leftHanded: true });
  for (const player of [ada, bob])
    watch(player, "/v1/settings", "/v1/games?variant=all", "/v1/stats?variant=all");
}
