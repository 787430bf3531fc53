// The tracks that members draw: publishing, listing and removing them.

import { msg } from "#kernel/messages.ts";
import { fold } from "#kernel/text.ts";
import type { List } from "#platform/public/contract.ts";
import {
  answerRepeat,
  badInput,
  type Caller,
  hasRole,
  mapList,
  type RateLimit,
  readList,
} from "#platform/public/http.ts";
import { commitChange, defineFacts, type Services, totalQuota } from "#platform/public/server.ts";
import { isoDate, MINUTE } from "#platform/public/shared.ts";
import { createKeyedQueue, newId, type Transaction } from "#platform/public/store.ts";
import { rowId } from "#play/public/server.ts";
import { about, audit, DELETED, isRudeName, publicUsers, requireAccount } from "#site/public/server.ts";
import type { NewTrack, TrackView, UserTrackSummary, UserTracksQuery } from "../../driving/contract.ts";
import { medalFor } from "../../rules/driving/medals.ts";
import { USER_TRACK } from "../../rules/driving/tracks.ts";
import { PHYSICS_VERSION } from "../../rules/driving/tuning.ts";
import type * as tasks from "../../tasks.ts";
import { bestTimes, boardOf, LIMITS, madeTracks, type UserTrack, userTracks } from "./collections.ts";
import { tellRemoved } from "./notices.ts";
import { refusal } from "./refusals.ts";
import { viewTrack } from "./track-views.ts";
import { keptOf, toFound } from "./tracks.ts";

const act = defineFacts({
  "racer/track-removed": "Removed the track {name} by {player}",
  "racer/track-removed:nameless": "Removed a track by {player}",
});

export const trackQuota = totalQuota(userTracks, {
  owner: "userId",
  most: LIMITS.publishedTracks,
  what: "tracks",
});

/** All makers take turns at one thread, so the others stay free for laps. */
const VETTING = { priority: "run", owner: "members' tracks", timeLimit: MINUTE } as const;

const oneAtATime = createKeyedQueue();

/** A member has one track in that line. So a request that is sent again waits for the first, and gets its reply. */
export function publishTrack(
  services: Services,
  userId: string,
  form: NewTrack,
  limit: RateLimit,
): Promise<TrackView> {
  return oneAtATime(userId, () => publish(services, userId, form, limit));
}

async function publish(
  services: Services,
  userId: string,
  { name, layout, inputs }: NewTrack,
  limit: RateLimit,
): Promise<TrackView> {
  const { store, clock, workers } = services;
  await answerRepeat(store);
  if (isRudeName(name)) throw badInput({ name: msg("Everyone will see this name. Choose another.") });
  await trackQuota.require(store, userId);
  await limit(userId);
  const vetted = await workers.of<typeof tasks>("racer", VETTING)("vetTrack", { layout, inputs });
  if (!vetted.ok) throw refusal(`racer/track-${vetted.reason}`);

  const { design, medals } = vetted.value;
  const id = USER_TRACK + newId();
  const made = { ...keptOf(vetted.value), id, name: "", design, physics: PHYSICS_VERSION };
  return commitChange(store, userId, async (tx) => {
    await requireAccount(tx, userId);
    await trackQuota.require(tx, userId);
    await tx.insert(madeTracks, made);
    await tx.insert(userTracks, {
      id,
      userId,
      name,
      search: fold(name),
      layout,
      medals,
      createdAt: clock.now(),
    });
    return viewTrack(tx, { ...toFound(made), name, makerId: userId, layout }, userId);
  });
}

/** A visitor has the empty id, under which nothing is stored. */
export async function listUserTracks(
  { store }: Services,
  { q = "", maker, ...query }: UserTracksQuery,
  userId = "",
): Promise<List<UserTrackSummary>> {
  const words = fold(q).split(" ").filter(Boolean);
  const where = { ...(maker && { userId: maker }), ...(words.length > 0 && { search: { contains: words } }) };
  const list = await readList(
    store,
    userTracks,
    { createdAt: { gte: 0 }, ...where },
    { ...query, by: "createdAt" },
  );
  const idOfBest = ({ id }: UserTrack): string =>
    rowId(boardOf({ trackId: id, version: 1, physics: PHYSICS_VERSION }, "house"), userId);
  const bests = await store.getMany(bestTimes, list.items.map(idOfBest));
  const makers = await publicUsers(store, [...new Set(list.items.map((track) => track.userId))]);
  return mapList(list, (track) => {
    const best = bests.get(idOfBest(track)) ?? null;
    return {
      ...track,
      maker: makers.get(track.userId) ?? null,
      date: isoDate(track.createdAt),
      medal: (best && medalFor(track.medals, best.timeMs)) ?? null,
      best,
    };
  });
}

/** Of a track that is being removed. Its road stays. */
export async function dropMedalLaps(tx: Transaction, { id }: UserTrack): Promise<void> {
  await tx.update(madeTracks, { id }, { set: { laps: undefined } });
}

export async function removeTrack(services: Services, caller: Caller, id: string): Promise<void> {
  const { store, clock } = services;
  await commitChange(store, id, async (tx) => {
    const track = await tx.get(userTracks, id);
    if (!track) throw refusal("racer/no-such-track");
    const { userId, name } = track;
    if (userId !== caller.id && !hasRole(caller, "moderator")) throw refusal("racer/not-your-track");
    await tx.delete(userTracks, { id });
    await dropMedalLaps(tx, track);
    if (userId === caller.id) return;

    const maker = (await publicUsers(tx, [userId])).get(userId) ?? DELETED;
    await audit(tx, caller, clock.now(), {
      ...about(maker, act("racer/track-removed", { name })),
      nameless: act("racer/track-removed:nameless"),
    });
    await tellRemoved(tx, services, track);
  });
}
