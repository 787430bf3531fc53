import { waitFor } from "../client.ts";
import { attemptChase, EASY_CHASE } from "./attempts.ts";
import type { Player, Stage } from "./stage.ts";

/** Duels that are finished, half played, declined, withdrawn and offered by link, a rematch, and blocks. */
export async function playDuels({ release, ada, bob, tess, cheat, leaver, watch }: Stage): Promise<void> {
  async function challenge(opponent?: Player): Promise<string> {
    const { id } = await ada.post("/api/duels", { ...EASY_CHASE, opponentId: opponent?.account.id });
    // A duel may go with a deleted account.
    if (opponent !== leaver) watch(ada, `/api/duels/${id}`);
    return `/api/duels/${id}`;
  }

  async function fight(opponent: Player): Promise<string> {
    const path = await challenge(opponent);
    await attemptChase(release, ada, `${path}/attempts`, 10);
    await attemptChase(release, opponent, `${path}/attempts`, 5);
    release.advance(10_000);
    await waitFor<{ status: string }>(ada, path, ({ status }) => status === "finished");
    return path;
  }

  const finished = await fight(bob);
  await fight(leaver);
  const rematch = `/api/duels/${(await bob.post(`${finished}/rematch`)).id}`;
  await attemptChase(release, bob, `${rematch}/attempts`, 10);
  await tess.post(`${await challenge(tess)}/decline`);
  await ada.delete(await challenge(cheat));
  watch(undefined, finished, await challenge());
  for (const { account } of [cheat, leaver]) await bob.put(`/api/blocks/${account.id}`);

  for (const player of [ada, bob]) watch(player, "/api/duels", rematch);
  watch(bob, "/api/players/ada/duels", "/api/blocks");
}
