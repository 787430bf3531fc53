import { waitFor } from "../client.ts";
import type { Release } from "../release.ts";
import type { Player } from "./stage.ts";

export interface Party {
  id: string;
  code: string;
  path: string;
}

export async function openParty(host: Player, players: Player[], form = {}): Promise<Party> {
  const { id, code } = await host.post<{ id: string; code: string }>("/api/parties", form);
  for (const player of players) await player.post("/api/parties/join", { code });
  return { id, code, path: `/api/parties/${id}` };
}

/** Gives the path of the round's match, once the countdown is over. */
export async function startMatch(
  release: Release,
  host: Player,
  path: string,
  form: object,
): Promise<string> {
  const { matchId } = await host.post<{ matchId: string }>(`${path}/rounds`, form);
  release.advance(5000);
  return `/api/matches/${matchId}`;
}

/** Waits until the round that has ended has its points. */
export function settleRound(release: Release, host: Player, path: string): Promise<void> {
  release.advance(6000);
  return waitFor<{ rounds: { final: boolean }[] }>(host, path, ({ rounds }) => rounds.at(-1)?.final);
}
