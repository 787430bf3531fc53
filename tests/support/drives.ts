import { createBot, SKILLS } from "#features/racer/rules/driving/bot.ts";
import { buildCourse } from "#features/racer/rules/driving/course.ts";
import { TRACKS } from "#features/racer/rules/driving/tracks.ts";
import { seededRandom } from "#kernel/random.ts";
import { body } from "./site.ts";

export const [AIRFIELD_TRACK] = TRACKS;

const bots = new Map();

/** A bot's lap, which differs with the seed. `track` may be a reply of `GET /tracks/:id`. */
export function botLap(seed, skill = "regular", track = AIRFIELD_TRACK, car = undefined) {
  const key = JSON.stringify([track.design, skill, car]);
  if (!bots.has(key)) bots.set(key, createBot(buildCourse(track.design), SKILLS[skill], car));
  return bots.get(key)(seededRandom(seed));
}

export async function startDrive(player, form = { track: AIRFIELD_TRACK.id }) {
  const drive = body(await player.post("/racer/drives", form));
  return { ...drive, path: `/racer/drives/${drive.id}` };
}

/** Starts a drive, and sends the lap after just the time that it takes. Gives the drive and its result in one. */
export async function driveLap(site, player, { inputs, timeMs }, form = undefined) {
  const drive = await startDrive(player, form);
  site.clock.advance(timeMs);
  return { ...drive, ...body(await player.put(drive.path, { inputs })) };
}
