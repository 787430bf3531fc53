import { createClient, waitFor } from "../client.ts";
import type { Unfinished } from "../format.ts";
import { HOUR } from "../release.ts";
import { attemptChase, EASY_CHASE } from "./attempts.ts";
import type { Player, Stage } from "./stage.ts";

/**
 * An ended season and a running one. Their events are final, open, upcoming and cancelled, and have ties, second
 * attempts, an attempt in progress, overtaken players, and entries that were struck before and after the close.
 */
export async function playEvents(stage: Stage): Promise<Unfinished["season"]> {
  const { release, url, admin, moderator, ada, bob, tess, theo, pupil, cheat, leaver, watch } = stage;
  const inHours = (hours: number): string => new Date(release.now() + hours * HOUR).toISOString();
  const events: string[] = [];

  async function hold(holder: Player, title: string, form: object): Promise<string> {
    const { id } = await holder.post("/api/events", { title, closesAt: inHours(72), attempts: 2, ...form });
    events.push(id);
    return id;
  }
  async function compete(id: string, ...runs: [Player, number][]): Promise<void> {
    for (const [player, seconds] of runs)
      await attemptChase(release, player, `/api/events/${id}/attempts`, seconds);
  }
  async function close(id: string): Promise<void> {
    await admin.post(`/api/events/${id}/close`);
    release.advance(10_000);
    await waitFor<{ final: boolean }>(admin, `/api/events/${id}`, ({ final }) => final);
  }
  const strike = (id: string, { account }: Player): Promise<unknown> =>
    moderator.delete(`/api/events/${id}/entries/${account.id}`, { reason: "Had help" });

  const cup = await hold(admin, "Cup", { format: "solitaire", prizes: [500], official: true });
  for (const player of [ada, bob]) {
    const { gameId } = await player.post<{ gameId: string }>(`/api/events/${cup}/attempts`);
    const path = `/v1/game/${gameId}`;
    for (let count = 0; count < 40; count++) {
      const { moves } = await player.get<{ moves: { dst: string }[] }>(`${path}/moves`);
      release.advance(1000);
      await player.put(path, moves.find(({ dst }) => dst.startsWith("stack")) ?? moves.at(-1));
    }
  }
  await close(cup);
  const hunt = await hold(admin, "Hunt", { ...EASY_CHASE, prizes: [300, 200, 100], official: true });
  await compete(hunt, [ada, 20], [bob, 20], [pupil, 8], [tess, 45], [theo, 40], [cheat, 35], [leaver, 30]);
  await strike(hunt, tess);
  await close(hunt);
  const spring = await admin.post("/api/seasons", { title: "Spring", eventIds: [cup, hunt] });
  await admin.post(`/api/seasons/${spring.id}/end`);
  await strike(hunt, theo);

  const opener = await hold(moderator, "Opener", EASY_CHASE);
  await compete(opener, [pupil, 25], [ada, 10], [ada, 30], [cheat, 40], [leaver, 20], [bob, 15]);
  await close(opener);
  const open = await hold(admin, "Sprint", { ...EASY_CHASE, prizes: [150, 50], official: true });
  await compete(open, [ada, 10], [bob, 20], [pupil, 20], [tess, 30], [cheat, 40], [leaver, 15]);
  await strike(open, tess);
  const weekly = await hold(bob, "Weekly", { format: "solitaire", repeat: "weekly" });
  await createClient(url, ada.account.token, { "idempotency-key": "first attempt" }).post(
    `/api/events/${weekly}/attempts`,
  );
  const upcoming = await hold(admin, "Finale", { format: "socket-says", opensAt: inHours(48) });
  await tess.delete(`/api/events/${await hold(tess, "Called off", EASY_CHASE)}`);
  const summer = await admin.post("/api/seasons", {
    title: "Summer",
    eventIds: [opener, open, weekly, upcoming],
  });

  for (const player of [ada, bob, tess, theo, pupil])
    watch(player, "/api/events/notices", `/api/players/${player.account.username}/trophies`);
  watch(tess, `/api/events/${hunt}`, `/api/events/${open}`);
  watch(
    ada,
    "/api/formats",
    "/api/events",
    "/api/seasons",
    `/api/events/${cup}.ics`,
    `/api/contests/${weekly}`,
  );
  watch(ada, "/api/leaderboards/chase-easy/entries.csv?period=month");
  for (const path of [
    ...events.map((id) => `/api/events/${id}`),
    ...[spring, summer].map(({ id }) => `/api/seasons/${id}`),
  ]) {
    watch(ada, path, `${path}/standings`, `${path}/standings.csv`);
    watch(undefined, `${path}/standings`);
  }
  return { id: summer.id, openEventId: open };
}
