import { createClient, waitFor } from "../client.ts";
import type { Unfinished } from "../format.ts";
import { attemptChase, EASY_CHASE } from "./attempts.ts";
import type { Player, Stage } from "./stage.ts";

/** A party that has ended, one in its lobby, and one in its second round. Players tie, leave and are removed. */
export async function playParties(stage: Stage): Promise<Unfinished["party"]> {
  const { release, url, ada, bob, guest, tess, theo, pupil, cheat, leaver, watch } = stage;

  async function open(host: Player, players: Player[], form = {}): Promise<{ id: string; path: string }> {
    const { id, code } = await host.post<{ id: string; code: string }>("/api/parties", form);
    for (const player of players) await player.post("/api/parties/join", { code });
    await createClient(url).post("/api/parties/join", { code, nickname: "Passer-by" });
    const path = `/api/parties/${id}`;
    watch(host, "/api/parties", path, `${path}/standings.csv`);
    if ((await host.ask("GET", `${path}/addresses`)).status === 200) watch(host, `${path}/addresses`);
    return { id, path };
  }
  async function playRound(host: Player, path: string, ...runs: [Player, number][]): Promise<void> {
    await host.post(`${path}/rounds`, { ...EASY_CHASE, seconds: 3600 });
    release.advance(5000);
    for (const [player, seconds] of runs)
      await attemptChase(release, player, `${path}/rounds/current/attempt`, seconds);
    await host.post(`${path}/rounds/current/end`);
    release.advance(6000);
    await waitFor<{ rounds: { final: boolean }[] }>(host, path, ({ rounds }) => rounds.at(-1)?.final);
  }

  const ended = await open(bob, [ada, guest, tess, theo, cheat, leaver]);
  await playRound(bob, ended.path, [ada, 10], [guest, 10], [tess, 15], [theo, 5], [leaver, 20], [cheat, 25]);
  await tess.delete(`${ended.path}/players/${tess.account.id}`);
  await bob.delete(`${ended.path}/players/${theo.account.id}`);
  await playRound(bob, ended.path, [ada, 20], [guest, 10]);
  await bob.post(`${ended.path}/end`);
  watch(guest, ended.path);

  const playlist = [{ format: "solitaire", seconds: 3600 }, { format: "chase" }];
  const { id, path } = await open(ada, [bob, guest, pupil, cheat, leaver], { playlist });
  await playRound(ada, path, [bob, 10], [pupil, 15], [cheat, 20], [leaver, 12]);
  await ada.post(`${path}/rounds`);
  release.advance(5000);
  for (const player of [bob, guest]) await player.post(`${path}/rounds/current/attempt`);

  await tess.put((await open(tess, [theo])).path, { locked: true });
  return { as: ada.name, id };
}
