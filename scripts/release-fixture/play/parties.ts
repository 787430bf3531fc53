import { createClient } from "../client.ts";
import type { Unfinished } from "../format.ts";
import { attemptChase, EASY_CHASE } from "./attempts.ts";
import { openParty, type Party, settleRound } from "./hosting.ts";
import type { Player, Stage } from "./stage.ts";

/** A party that has ended, one in its lobby, and one in its second round. Players tie, leave and are removed. */
export async function playParties(stage: Stage): Promise<Unfinished["party"]> {
  const { release, url, ada, bob, guest, tess, theo, pupil, cheat, leaver, watch } = stage;

  async function open(host: Player, players: Player[], form = {}): Promise<Party> {
    const { id, code, path } = await openParty(host, players, form);
    await createClient(url).post("/api/parties/join", { code, nickname: "Passer-by" });
    watch(host, "/api/parties", path, `${path}/standings.csv`);
    if ((await host.ask("GET", `${path}/addresses`)).status === 200) watch(host, `${path}/addresses`);
    return { id, code, path };
  }
  async function playRound(host: Player, path: string, ...runs: [Player, number][]): Promise<void> {
    await host.post(`${path}/rounds`, { ...EASY_CHASE, seconds: 3600 });
    release.advance(5000);
    for (const [player, seconds] of runs)
      await attemptChase(release, player, `${path}/rounds/current/attempt`, seconds);
    await host.post(`${path}/rounds/current/end`);
    await settleRound(release, host, path);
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

  const lobby = await open(tess, [theo]);
  await tess.put(lobby.path, { locked: true });
  watch(tess, `${lobby.path}/formats`);
  watch(undefined, `/api/parties/door?code=${lobby.code}`);
  return { as: ada.name, id };
}
