import { pick } from "#kernel/random.ts";
import type { Services } from "#platform/public/server.ts";
import type { DemoVisit } from "#play/public/server.ts";
import type { NewDrive } from "../../driving/contract.ts";
import { createBot, SKILLS } from "../../rules/driving/bot.ts";
import { buildCourse } from "../../rules/driving/course.ts";
import { countMedals } from "./medals.ts";
import { runs } from "./sending.ts";
import { startDrive } from "./starting.ts";
import { findTrack, STANDARD_TRACKS } from "./tracks.ts";

type Visit = Pick<DemoVisit, "player" | "random" | "wait">;

/** Working out a bot's line takes far longer than its lap. */
const bots = new Map<string, ReturnType<typeof createBot>>();

export async function driveLikeABot(
  services: Services,
  { player, random, wait }: Visit,
  form: NewDrive,
): Promise<void> {
  const drive = await startDrive(services, player.id, form);
  const { design } = await findTrack(services, drive.track);
  const skill = pick(["beginner", "regular", "regular"] as const, random);
  const key = `${drive.track} ${skill}`;
  const bot = bots.get(key) ?? createBot(buildCourse(design), SKILLS[skill]);
  bots.set(key, bot);
  const { inputs, timeMs = 0 } = bot(random);
  wait(timeMs);
  await runs.submit(services, player.id, drive.id, Buffer.from(JSON.stringify({ inputs })));
}

export async function demoDrive(services: Services, visit: Visit): Promise<void> {
  const won = await countMedals(services.store, visit.player.id);
  const open = STANDARD_TRACKS.filter(({ needs }) => needs <= won);
  await driveLikeABot(services, visit, { track: pick(open, visit.random).id });
}
