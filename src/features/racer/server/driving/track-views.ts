import type { ListQuery } from "#platform/public/contract.ts";
import { sliceList } from "#platform/public/http.ts";
import type { Services } from "#platform/public/server.ts";
import { isoDate } from "#platform/public/shared.ts";
import type { Reader } from "#platform/public/store.ts";
import { rowId } from "#play/public/server.ts";
import { publicUsers } from "#site/public/server.ts";
import type { CarClass, TrackList, TrackView } from "../../driving/contract.ts";
import { centreLineOf } from "../../rules/driving/course.ts";
import { medalFor } from "../../rules/driving/medals.ts";
import { REWARDS } from "../../rules/driving/rewards.ts";
import { PHYSICS_VERSION, TICK_RATE } from "../../rules/driving/tuning.ts";
import { bestTimes, boardOf, medalId, trackMedals } from "./collections.ts";
import { countMedals } from "./medals.ts";
import { editionOf, type FoundTrack, findTrack, STANDARD_TRACKS } from "./tracks.ts";

const UNPAID = { bronze: 0, silver: 0, gold: 0, author: 0 };

const millimetres = (metres: number): number => Math.round(metres * 1000) / 1000;

/** A visitor has the empty id, under which nothing is stored. */
async function viewerOf(
  reader: Reader,
  userId: string,
  tracks: readonly FoundTrack[],
): Promise<{ medalsWon: number; toView(track: FoundTrack): TrackView }> {
  const idOfBest = (track: FoundTrack, carClass: CarClass): string =>
    rowId(boardOf(editionOf(track, carClass), carClass), userId);
  const medalsWon = await countMedals(reader, userId);
  const won = await reader.getMany(
    trackMedals,
    tracks.map(({ id }) => medalId(userId, id)),
  );
  const bests = await reader.getMany(
    bestTimes,
    tracks.flatMap((track) => [idOfBest(track, "house"), idOfBest(track, "garage")]),
  );
  const makers = await publicUsers(
    reader,
    tracks.flatMap(({ makerId }) => makerId ?? []),
  );
  /** A member's track keeps no medals, since nothing is paid for them. They follow from the best time. */
  function medalOn(track: FoundTrack): TrackView["medal"] {
    if (track.kind !== "user") return won.get(medalId(userId, track.id))?.medal ?? null;
    const best = bests.get(idOfBest(track, "house"));
    return (best && medalFor(track.medals, best.timeMs)) ?? null;
  }
  return {
    medalsWon,
    toView: (track) => ({
      ...track,
      physics: PHYSICS_VERSION,
      points: centreLineOf(track.design).map(([x, y]) => [millimetres(x), millimetres(y)]),
      width: track.design.width,
      tickRate: TICK_RATE,
      rewards: track.pays ? REWARDS.medals : UNPAID,
      locked: medalsWon < track.needs,
      medal: medalOn(track),
      best: {
        house: bests.get(idOfBest(track, "house")) ?? null,
        garage: bests.get(idOfBest(track, "garage")) ?? null,
      },
      endsAt: track.endsAt === undefined ? null : isoDate(track.endsAt),
      maker: makers.get(track.makerId ?? "") ?? null,
      layout: track.layout ?? null,
      removed: track.isRemoved === true,
    }),
  };
}

export async function listTracks(
  { store }: Services,
  query: ListQuery<string>,
  userId = "",
): Promise<TrackList> {
  const list = sliceList(STANDARD_TRACKS, query);
  const { medalsWon, toView } = await viewerOf(store, userId, list.items);
  return { ...list, items: list.items.map(toView), medalsWon };
}

export async function viewTrack(reader: Reader, track: FoundTrack, userId: string): Promise<TrackView> {
  return (await viewerOf(reader, userId, [track])).toView(track);
}

export async function readTrack(services: Services, id: string, userId = ""): Promise<TrackView> {
  return viewTrack(services.store, await findTrack(services, id), userId);
}
