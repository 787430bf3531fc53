import { createBot, SKILLS } from "#features/racer/rules/driving/bot.ts";
import { buildCourse, type Design } from "#features/racer/rules/driving/course.ts";
import { type Layout, roadOf } from "#features/racer/rules/editor/layout.ts";
import { range } from "#kernel/numbers.ts";
import { seededRandom } from "#kernel/random.ts";
import type { Thing } from "../client.ts";
import { HOUR } from "../release.ts";
import type { Player, Stage } from "./stage.ts";

const RING: Layout = {
  scenery: "meadow",
  width: 15,
  points: range(8).map((at) => ({
    x: Math.round(200 + 66 * Math.cos((at * Math.PI) / 4)),
    y: Math.round(200 + 66 * Math.sin((at * Math.PI) / 4)),
    surface: "asphalt",
  })),
};

/** Times and medals on a standard track and the day's, a struck time, a member's track, and an attempt in an open event. */
export async function playDriving({
  release,
  moderator,
  ada,
  bob,
  guest,
  leaver,
  cheat,
  pupil,
  watch,
}: Stage): Promise<void> {
  const random = seededRandom(1);

  async function drive(player: Player, form: object): Promise<string> {
    const { id, track } = await player.post<{ id: string; track: string }>("/racer/drives", form);
    const { design } = await player.get<{ design: Design }>(`/tracks/${track}`);
    const { inputs, timeMs = 0 } = createBot(buildCourse(design), SKILLS.regular)(random);
    release.advance(timeMs);
    await player.put(`/racer/drives/${id}`, { inputs });
    if (![leaver, cheat, pupil].includes(player)) watch(player, `/racer/drives/${id}/ghost`);
    return `/tracks/${track}`;
  }

  for (const player of [bob, bob, guest, leaver, cheat, pupil, pupil])
    await drive(player, { track: "old-airfield" });
  const times = "/tracks/old-airfield/times";
  const { items } = await pupil.get<{ items: { driveId: string; user: Thing }[] }>(times);
  await moderator.delete(`${times}/${items.find(({ user }) => user.id === pupil.account.id)?.driveId}`);
  await drive(cheat, { track: "daily" });
  watch(undefined, times);
  for (const track of ["old-airfield", "daily"]) {
    const path = await drive(ada, { track });
    watch(ada, path, `${path}/times`, `${path}/rivals`, `${path}/ghosts/gold`);
  }
  await ada.post("/racer/drives", { track: "salt-flats" });

  const { inputs } = createBot(buildCourse(roadOf(RING).design), SKILLS.regular)(random);
  const ring = await bob.post("/racer/user-tracks", { name: "Ring Road", layout: RING, inputs });
  const made = await drive(ada, { track: ring.id });
  watch(ada, "/racer/user-tracks", made, `${made}/times`);

  const event = await ada.post("/api/events", {
    title: "Time trial",
    format: "racer-time-trial",
    closesAt: new Date(release.now() + 72 * HOUR).toISOString(),
    attempts: 2,
  });
  const { gameId } = await bob.post<{ gameId: string }>(`/api/events/${event.id}/attempts`);
  await drive(bob, { attempt: gameId });
  await bob.post(`/racer/attempts/${gameId}/finish`);
  watch(bob, "/tracks", `/racer/attempts/${gameId}`, `/api/events/${event.id}/standings`);
}
