import type { Move } from "#kernel/match-game.ts";
import type { MatchView } from "#play/matches/contract.ts";
import type { Release } from "../release.ts";
import type { Player } from "./stage.ts";

/** What the player in that seat does in a phase. */
export type Tactic<View> = (phase: string, view: View, seat: number) => Move[];

/** Plays a match to its end. The host, who in an event is the player, ends each phase that does not end itself. */
export async function playMatch<View>(
  release: Release,
  path: string,
  host: Player,
  players: Player[],
  tactic: Tactic<View>,
): Promise<void> {
  for (;;) {
    const { step, ended } = await host.get<MatchView>(path);
    if (ended) return;
    for (const [seat, player] of players.entries()) {
      release.advance(200);
      const seen = await player.get<MatchView>(path);
      if (seen.step !== step || seen.ended) break;
      for (const move of tactic(seen.phase, seen.view as View, seat))
        await player.post(`${path}/actions`, { step, ...move });
    }
    if (!(await host.get<MatchView>(path)).ended) await host.post(`${path}/next`, { step });
  }
}
