import { HOUR } from "../release.ts";
import type { Stage } from "./stage.ts";

/** An ended season of one cup, and a weekly event with an attempt in progress. Format 1 has no events. */
export async function playEvents({ release, url, admin, ada, bob, watch }: Stage): Promise<void> {
  if ((await ada.ask("GET", "/api/formats")).status === 404) return;
  const form = {
    format: "solitaire",
    closesAt: new Date(release.now() + 72 * HOUR).toISOString(),
    attempts: 2,
  };
  const cup = await admin.post("/api/events", { ...form, title: "Cup", prizes: [500], official: true });
  const weekly = await bob.post("/api/events", { ...form, title: "Weekly", repeat: "weekly" });
  for (const player of [ada, bob]) {
    const { gameId } = await player.post<{ gameId: string }>(`/api/events/${cup.id}/attempts`);
    const path = `/v1/game/${gameId}`;
    for (let count = 0; count < 40; count++) {
      const { moves } = await player.get<{ moves: { dst: string }[] }>(`${path}/moves`);
      release.advance(1000);
      await player.put(path, moves.find(({ dst }) => dst.startsWith("stack")) ?? moves.at(-1));
    }
  }
  await admin.post(`/api/events/${cup.id}/close`);
  await fetch(`${url}/api/events/${weekly.id}/attempts`, {
    method: "POST",
    headers: { authorization: `Bearer ${ada.account.token}`, "idempotency-key": "first attempt" },
  });
  const season = await admin.post("/api/seasons", { title: "Spring", eventIds: [cup.id] });
  await admin.post(`/api/seasons/${season.id}/end`);

  watch(
    ada,
    "/api/formats",
    "/api/events",
    "/api/events/notices",
    "/api/players/ada/trophies",
    "/api/seasons",
  );
  watch(ada, "/api/leaderboards/chase-easy/entries.csv?period=month");
  watch(ada, `/api/events/${cup.id}.ics`, `/api/contests/${weekly.id}`);
  for (const path of [`/api/events/${cup.id}`, `/api/events/${weekly.id}`, `/api/seasons/${season.id}`])
    watch(ada, path, `${path}/standings`, `${path}/standings.csv`);
}
