// A drive arrives as inputs. It is replayed, and what comes of that is its time.
import { must } from "#kernel/must.ts";
import { Refusal, refuseLargeBody } from "#platform/public/http.ts";
import { commitChange, type Services } from "#platform/public/server.ts";
import type { Reader, Transaction } from "#platform/public/store.ts";
import { requireAccount } from "#site/public/server.ts";
import type { DriveResult } from "../../driving/contract.ts";
import { MEDALS, medalFor } from "../../rules/driving/medals.ts";
import { PHYSICS_VERSION } from "../../rules/driving/tuning.ts";
import type { Proof } from "../../tasks.ts";
import { countLap, endOf, scoreOf } from "./attempts.ts";
import { attempts, type Drive, drives, LIMITS, lapMarks, recordingId, sentId } from "./collections.ts";
import { fingerprintOf } from "./fingerprint.ts";
import { award } from "./medals.ts";
import { qualify } from "./qualifying.ts";
import { refusal } from "./refusals.ts";
import { postTime, toTime } from "./times.ts";
import { type FoundTrack, findTrack } from "./tracks.ts";
import { inTurn } from "./work.ts";

export const MODE = "time-trial";

async function loadOwnDrive(reader: Reader, userId: string, id: string): Promise<Drive> {
  const drive = await reader.get(drives, id);
  if (!drive) throw refusal("racer/no-such-drive");
  if (drive.userId !== userId) throw refusal("racer/not-your-drive");
  return drive;
}

function isMedalLap(track: FoundTrack, fingerprint: string): boolean {
  return MEDALS.some((medal) => fingerprintOf(track.lapFor(medal) ?? []) === fingerprint);
}

/** A contest's and a race's laps count there, and stay off the track's board. */
async function count(
  tx: Transaction,
  services: Services,
  drive: Drive,
  track: FoundTrack,
  timeMs: number,
): Promise<Partial<DriveResult> | undefined> {
  const { id, userId, attemptId, raceId } = drive;
  if (attemptId) return countLap(tx, services, drive, timeMs);
  if (raceId) return qualify(tx, services, { userId, raceId, timeMs }, track.medals);
  const at = must(drive.sentAt);
  const figures = { track: track.id, timeMs, class: drive.class };
  await services.endings.announce(tx, {
    game: "racer",
    id,
    userId,
    at,
    link: `/racer/drives/${id}`,
    assisted: false,
    result: {
      mode: MODE,
      won: false,
      score: scoreOf(track.medals.author, timeMs),
      tieBreak: timeMs,
      figures,
    },
  });
  return postTime(tx, toTime(drive, timeMs));
}

async function rank(
  tx: Transaction,
  services: Services,
  drive: Drive,
  track: FoundTrack,
  { timeMs, fingerprint }: Proof,
): Promise<Partial<DriveResult>> {
  const { id: driveId, userId, trackId } = drive;
  if (timeMs === undefined) return { reason: "unfinished" };
  if (must(drive.sentAt) - drive.createdAt < timeMs) return { reason: "too-early" };
  const markId = `${trackId}/${fingerprint}`;
  const mark = await tx.get(lapMarks, markId);
  if (mark ? mark.userId !== userId : isMedalLap(track, fingerprint)) return { reason: "copied" };
  const counted = await count(tx, services, drive, track, timeMs);
  if (!counted) return { reason: "too-late" };

  // Two players who send the same lap at once write this same document, so the second finds the first's.
  if (!mark) await tx.put(lapMarks, { id: markId, userId });
  const medal = medalFor(track.medals, timeMs);
  // Staff can add any number of maps, so those pay nothing.
  const won =
    medal && track.kind !== "map" ? await award(tx, services, { userId, trackId, medal, driveId }) : {};
  return { ...counted, ...won, medal: medal ?? null, ranked: true };
}

async function save(
  tx: Transaction,
  services: Services,
  { id, userId, sentAt }: Drive,
  track: FoundTrack,
  proof: Proof,
): Promise<DriveResult> {
  await requireAccount(tx, userId);
  const drive = { sentAt, ...(await loadOwnDrive(tx, userId, id)) };
  const { timeMs, splits, fingerprint, packed } = proof;
  if (drive.result) {
    if (drive.fingerprint !== fingerprint) throw refusal("racer/other-inputs");
    return drive.result;
  }
  const result: DriveResult = {
    finished: timeMs !== undefined,
    timeMs: timeMs ?? null,
    splits,
    medal: null,
    reward: 0,
    ranked: false,
    reason: null,
    newMedals: [],
    rewardWaiting: 0,
    opened: [],
    improved: false,
    place: null,
    pace: null,
    ...(await rank(tx, services, drive, track, proof)),
  };
  const expiresAt = result.ranked ? undefined : services.clock.now() + LIMITS.keptFor;
  await tx.put(drives, { ...drive, state: "judged", fingerprint, result, expiresAt });
  await tx.putBlob(recordingId(id), Buffer.from(packed));
  if (drive.state === "received") await tx.deleteBlob(sentId(id));
  return result;
}

/** Stores an attempt's drive before it is replayed, so that it counts however long that takes, and through a crash. */
function receive(
  { store }: Services,
  { id, userId }: Drive,
  body: Uint8Array,
  sentAt: number,
): Promise<Drive> {
  return store.transaction(userId, async (tx) => {
    const drive = await loadOwnDrive(tx, userId, id);
    if (drive.state === "received" && !(await tx.getBlob(sentId(id)))?.equals(body))
      throw refusal("racer/other-inputs");
    const attempt = await tx.get(attempts, must(drive.attemptId));
    const isInTime = attempt?.state === "open" && sentAt <= (await endOf(tx, attempt)) + LIMITS.grace;
    if (drive.state !== "unsent" || !isInTime) return { sentAt, ...drive };
    // The attempt is written, so that its ending either sees this drive or comes first.
    await tx.update(attempts, { id: attempt.id }, { increment: { received: 1 } });
    const received = { ...drive, state: "received", sentAt } as const;
    await tx.put(drives, received);
    await tx.putBlob(sentId(id), Buffer.from(body));
    return received;
  });
}

/** A body that was refused makes way for another. */
function forget({ store }: Services, { id, userId }: Drive): Promise<void> {
  return store.transaction(userId, async (tx) => {
    const set = { state: "unsent", sentAt: undefined } as const;
    if (await tx.update(drives, { id, state: "received" }, { set })) await tx.deleteBlob(sentId(id));
  });
}

async function replay(services: Services, drive: Drive, body: Uint8Array): Promise<[FoundTrack, Proof]> {
  try {
    const track = await findTrack(services, drive.trackId);
    if (drive.version !== track.version || drive.physics !== PHYSICS_VERSION)
      throw refusal("racer/old-version");
    const proof = await inTurn(services, (task) =>
      task("proveDrive", { design: track.design, car: drive.car, body }),
    );
    if ("fault" in proof) throw refuseLargeBody(proof.fault);
    return [track, proof];
  } catch (error) {
    if (error instanceof Refusal && drive.state === "received") await forget(services, drive);
    throw error;
  }
}

export async function sendDrive(
  services: Services,
  userId: string,
  id: string,
  body: Uint8Array,
): Promise<DriveResult> {
  const { store, clock } = services;
  const sentAt = clock.now();
  const found = await loadOwnDrive(store, userId, id);
  const drive = found.attemptId ? await receive(services, found, body, sentAt) : { ...found, sentAt };
  const [track, proof] = await replay(services, drive, body);
  // Qualifying laps compete for their race.
  return commitChange(store, drive.raceId ?? userId, (tx) => save(tx, services, drive, track, proof));
}

/** Replays what an attempt has received, whether or not the requests that brought it are still at work. */
export async function judgeReceived(services: Services, attemptId: string): Promise<void> {
  const { store } = services;
  for (const drive of await store.find(drives, { where: { attemptId, state: "received" } })) {
    const body = await store.getBlob(sentId(drive.id));
    if (!body) continue;
    try {
      const [track, proof] = await replay(services, drive, body);
      await store.transaction(drive.userId, (tx) => save(tx, services, drive, track, proof));
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
    }
  }
}
