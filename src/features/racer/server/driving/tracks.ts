// Finding a track by its id: one of the twelve, a member's, a day's, or a race map's. The last two are made when first
// asked for.
import { randomInt } from "node:crypto";
import { msg } from "#kernel/messages.ts";
import { lengthOf, sum } from "#kernel/numbers.ts";
import type { Remote, Services } from "#platform/public/server.ts";
import { MINUTE } from "#platform/public/shared.ts";
import { createKeyedQueue, type Reader } from "#platform/public/store.ts";
import type { CarClass, TrackView } from "../../driving/contract.ts";
import { around, type Design } from "../../rules/driving/course.ts";
import { type InputRun, PHYSICS } from "../../rules/driving/lap.ts";
import { designOf } from "../../rules/driving/map-design.ts";
import { medalLap } from "../../rules/driving/medal-laps.ts";
import type { Medal, MedalTimes, Standard } from "../../rules/driving/medals.ts";
import { isUserTrack, TRACKS, type Track } from "../../rules/driving/tracks.ts";
import { PHYSICS_VERSION } from "../../rules/driving/tuning.ts";
import type { Layout } from "../../rules/editor/layout.ts";
import type * as tasks from "../../tasks.ts";
import { maps, type StoredMap } from "../collections.ts";
import { type Edition, type MadeTrack, madeTracks, userTracks } from "./collections.ts";
import { refusal } from "./refusals.ts";

const [DAILY, MAP] = ["daily", "map-"];

const LESSONS = {
  daily: msg("New today, and nobody has had longer to learn it than you."),
  map: msg("The road of a race map. A lap here before a race is worth up to 2% of pace."),
  user: msg("Drawn by a member. It pays nothing, so drive it for the board."),
};
const REMOVED_NAME = msg("Removed track");

export interface FoundTrack extends Track {
  kind: TrackView["kind"];
  /** Whether a lap on it may earn money or respect, by any path. Anyone can make an easy track, so few do. */
  pays: boolean;
  /** Of a member's track, until it is removed. */
  makerId?: string;
  layout?: Layout;
  /** A member's track that has gone. Contests and replays that used it still open; nothing new may begin on it. */
  isRemoved?: true;
  endsAt?: number;
  lapFor(medal: Medal): InputRun[] | undefined;
}

export const STANDARD_TRACKS: readonly FoundTrack[] = TRACKS.map((track) => ({
  ...track,
  kind: "standard",
  pays: true,
  lapFor: (medal) => medalLap(track.id, medal),
}));

export function standardTrack(id: string): FoundTrack | undefined {
  return STANDARD_TRACKS.find((track) => track.id === id);
}

export function editionOf({ id, version }: Track, carClass: CarClass): Edition {
  return { trackId: id, version, physics: PHYSICS[carClass] };
}

export function toFound({ laps, physics, ...made }: MadeTrack): FoundTrack {
  const kind = isUserTrack(made.id) ? "user" : made.id.startsWith(MAP) ? "map" : "daily";
  const lapFor = (medal: Medal) => (physics === PHYSICS_VERSION ? laps?.[medal] : undefined);
  return { ...made, kind, pays: kind === "daily", lesson: LESSONS[kind], version: 1, needs: 0, lapFor };
}

/** Any track that exists already, also inside a transaction. `findTrack` makes a day's or a map's too. */
export async function lookUpTrack(reader: Reader, id: string): Promise<FoundTrack | undefined> {
  const standard = standardTrack(id);
  if (standard) return standard;
  const made = await reader.get(madeTracks, id);
  if (!made || !isUserTrack(id)) return made && toFound(made);
  const published = await reader.get(userTracks, id);
  return published
    ? { ...toFound(made), name: published.name, makerId: published.userId, layout: published.layout }
    : { ...toFound(made), name: REMOVED_NAME, isRemoved: true };
}

/** For whatever is about to begin on it. */
export function requireNotRemoved(track: FoundTrack): FoundTrack {
  if (track.isRemoved) throw refusal("racer/track-removed");
  return track;
}

export function keptOf({ medals, laps }: Standard): Pick<MadeTrack, "medals" | "laps"> {
  const { bronze, silver, gold, author } = laps;
  return {
    medals,
    laps: { bronze: bronze.inputs, silver: silver.inputs, gold: gold.inputs, author: author.inputs },
  };
}

/** For a map on which a bot got stuck: the times of usual average speeds, in metres a second. */
function medalsByLength({ outline }: Design): MedalTimes {
  const metres = sum(
    outline.map(([x, y], at) => lengthOf(around(outline, at + 1)[0] - x, around(outline, at + 1)[1] - y)),
  );
  const at = (speed: number): number => Math.ceil((metres / speed) * 10) * 100;
  return { bronze: at(18), silver: at(23), gold: at(26), author: at(28) };
}

/** Making a track takes seconds, and far longer on a busy machine. Cut short, each request would begin it anew. */
const MAKING = { priority: "run", owner: "new tracks", timeLimit: 2 * MINUTE } as const;
const oneMakerAtATime = createKeyedQueue();

/** If two processes make it at once, the store keeps one for both. */
async function provide(
  services: Services,
  id: string,
  make: (task: Remote<typeof tasks>) => Promise<Omit<MadeTrack, "id" | "physics">>,
): Promise<FoundTrack> {
  const { store } = services;
  const stored =
    (await store.get(madeTracks, id)) ??
    (await oneMakerAtATime(id, async () => {
      const made = (await store.get(madeTracks, id)) ?? {
        ...(await make(services.workers.of("racer", MAKING))),
        id,
        physics: PHYSICS_VERSION,
      };
      return store.transaction(id, async (tx) => {
        const first = await tx.get(madeTracks, id);
        if (!first) await tx.put(madeTracks, made);
        return first ?? made;
      });
    }));
  return toFound(stored);
}

export function trackOfMap(services: Services, map: StoredMap): Promise<FoundTrack> {
  return provide(services, MAP + map.id, async (task) => {
    const design = designOf(map);
    const standard = await task("standardOf", design);
    return { name: map.name, design, ...(standard ? keptOf(standard) : { medals: medalsByLength(design) }) };
  });
}

export async function hasDailySince(reader: Reader, day: string): Promise<boolean> {
  return (await reader.count(madeTracks, { id: { gte: `${DAILY}-${day}`, lt: `${DAILY}-9999` } }, 1)) > 0;
}

/** A past day has a track only if someone asked for it then. */
export async function findTrack(services: Services, id: string): Promise<FoundTrack> {
  const { store, clock, calendar } = services;
  const now = clock.now();
  const todays = `${DAILY}-${calendar.day(now)}`;
  if (id === DAILY || id === todays)
    return provide(services, todays, async (task) => {
      const { name, design, ...standard } = await task("generateDailyTrack", randomInt(2 ** 31));
      return { name, design, ...keptOf(standard), endsAt: calendar.dayEnd(now) };
    });

  const existing = await lookUpTrack(store, id);
  if (existing) return existing;
  const map = id.startsWith(MAP) && (await store.get(maps, id.slice(MAP.length)));
  if (!map) throw refusal("racer/no-such-track");
  return trackOfMap(services, map);
}
