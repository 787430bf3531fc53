import type { Stage } from "./stage.ts";

/** A party with one round behind it, and a playlist. Format 1 has no parties. */
export async function playParty({ release, ada, bob, guest, watch }: Stage): Promise<void> {
  if ((await ada.ask("GET", "/api/parties")).status === 404) return;
  const playlist = [{ format: "solitaire" }, { format: "chase" }];
  const { id, code } = await ada.post<{ id: string; code: string }>("/api/parties", { playlist });
  const path = `/api/parties/${id}`;
  for (const player of [bob, guest]) await player.post("/api/parties/join", { code });
  await ada.post(`${path}/rounds`);
  release.advance(5000);
  for (const player of [bob, guest]) await player.post(`${path}/rounds/current/attempt`);
  await ada.post(`${path}/rounds/current/end`);
  // Its `connected` depends on who has asked for what, so the party itself is read from one that has ended.
  const ended = await bob.post("/api/parties");
  await bob.post(`/api/parties/${ended.id}/end`);
  watch(bob, "/api/parties", `${path}/standings.csv`, `/api/parties/${ended.id}`);
}
