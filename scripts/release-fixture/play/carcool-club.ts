import type { Stage } from "./stage.ts";

/** Comments, a list, and a round of Guess the score. */
export async function talkCars({ release, ada, bob, leaver, cheat, watch }: Stage): Promise<void> {
  const [rating] = (await ada.get<{ items: { id: string; carId: string }[] }>("/api/user/ratings")).items;
  if (!rating) throw new Error("Ada has rated no car.");
  const { id, carId } = rating;
  await bob.post(`/api/rating/${id}/comments`, { text: "Too “kind”." });
  for (const player of [leaver, cheat]) await player.post(`/api/rating/${id}/comments`, { text: "No." });
  const list = await ada.post<{ id: string; link: string }>("/api/lists", { name: "Keepers", shared: true });
  await ada.post(`/api/lists/${list.id}/cars`, { carId, note: "The first." });
  const shared = `/api/shared-lists/${list.link.split("/").at(-1)}`;
  await bob.post(`${shared}/comments`, { text: "Keep it." });

  const party = await bob.post<{ id: string; code: string }>("/api/parties");
  const path = `/api/parties/${party.id}`;
  await ada.post("/api/parties/join", { code: party.code });
  await bob.post(`${path}/rounds`, { format: "carcool-guess", options: { cars: 2 } });
  release.advance(5000);
  const match = `/api/matches/${party.id}-1`;
  await ada.post(`${match}/actions`, { step: 0, action: "rate", value: { weekend: 8, daily: 4 } });
  await ada.post(`${match}/actions`, { step: 1, action: "guess", value: 61 });
  await bob.post(`${path}/end`);

  watch(
    ada,
    "/api/cars/table",
    "/api/cars/table.csv",
    `/api/onecar/${carId}/insights`,
    "/api/players/bob/taste",
  );
  watch(
    ada,
    `/api/rating/${id}/comments`,
    "/api/comments/unread",
    "/api/lists",
    `/api/lists/${list.id}`,
    match,
  );
  watch(ada, `${shared}/comments`);
  watch(undefined, shared);
}
