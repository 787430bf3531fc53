import { promisify } from "node:util";
import { gunzip } from "node:zlib";
import { LRUCache } from "lru-cache";
import type { Services } from "#platform/public/server.ts";
import type { Reader } from "#platform/public/store.ts";
import { publicUsers } from "#site/public/server.ts";
import type { GhostView } from "../../driving/contract.ts";
import type { Ghost } from "../../rules/driving/ghost.ts";
import { MEDALS, type Medal } from "../../rules/driving/medals.ts";
import type * as tasks from "../../tasks.ts";
import type { Recording } from "../../tasks.ts";
import { attempts, type Drive, drives, recordingId } from "./collections.ts";
import { refusal } from "./refusals.ts";
import { THE_HOUSE_CAR } from "./starting.ts";
import { editionOf, type FoundTrack, findTrack } from "./tracks.ts";

export async function unpackRecording(packed: Uint8Array): Promise<Recording> {
  return JSON.parse(String(await promisify(gunzip)(packed)));
}

export async function readRecording(reader: Reader, driveId: string): Promise<Recording | undefined> {
  const packed = await reader.getBlob(recordingId(driveId));
  return packed && unpackRecording(packed);
}

const medalGhosts = new LRUCache<string, Ghost[], () => Promise<Ghost[]>>({
  max: 32,
  fetchMethod: (_key, _stale, { context }) => context(),
  ignoreFetchAbort: true,
});

/** In the order of the medals. A track may have none. A contest's laps wait for them. */
export async function medalGhostsOf({ workers }: Services, track: FoundTrack): Promise<Ghost[]> {
  const { id, version, medals, design } = track;
  const task = workers.of<typeof tasks>("racer", { priority: "contest", owner: "medal ghosts" });
  const context = () =>
    task("houseGhosts", { design, laps: MEDALS.map(track.lapFor).filter((lap) => lap !== undefined) });
  return medalGhosts.forceFetch(JSON.stringify([id, version, medals]), { context });
}

async function isSecret(reader: Reader, { attemptId }: Drive): Promise<boolean> {
  return attemptId !== undefined && (await reader.get(attempts, attemptId))?.isSecret === true;
}

export async function readGhost(
  services: Services,
  userId: string | undefined,
  id: string,
): Promise<GhostView> {
  const { store } = services;
  const drive = await store.get(drives, id);
  if (!drive) throw refusal("racer/no-such-drive");
  if (drive.attemptId) await services.requireVisible({ kind: "game", id: drive.attemptId }, userId);
  if (drive.userId !== userId && (await isSecret(store, drive))) throw refusal("racer/secret-drive");
  const recording = await readRecording(store, id);
  if (!recording) throw refusal("racer/no-ghost");
  return {
    ...drive,
    ...recording.ghost,
    driveId: id,
    track: drive.trackId,
    user: (await publicUsers(store, [drive.userId])).get(drive.userId) ?? null,
    ranked: drive.result?.ranked ?? false,
  };
}

export async function readMedalGhost(services: Services, trackId: string, medal: Medal): Promise<GhostView> {
  const track = await findTrack(services, trackId);
  const ghost = (await medalGhostsOf(services, track))[MEDALS.indexOf(medal)];
  if (!ghost) throw refusal("racer/no-ghost");
  return {
    ...editionOf(track, "house"),
    ...THE_HOUSE_CAR,
    ...ghost,
    driveId: null,
    track: track.id,
    user: null,
    ranked: false,
  };
}
