// The time trial in a contest.

import { z } from "zod";
import { msg, nested } from "#kernel/messages.ts";
import { commitChange, type Services } from "#platform/public/server.ts";
import { MINUTE } from "#platform/public/shared.ts";
import { newId, sweepEach, type Transaction } from "#platform/public/store.ts";
import { type Format, graceEndOf, RUN_GRACE_MS } from "#play/public/server.ts";
import { holdAccount } from "#site/public/server.ts";
import type { AttemptView } from "../../driving/contract.ts";
import { isUserTrack } from "../../rules/driving/tracks.ts";
import { deleteAttempt } from "./account.ts";
import { loadOwnAttempt, readAttempt, toStanding } from "./attempts.ts";
import { attempts, drives, LIMITS, type TrialAttempt } from "./collections.ts";
import { driveLikeABot } from "./demo.ts";
import { MODE, runs } from "./sending.ts";
import { TRACK_CHECKS, trackOption, trackToPlay } from "./track-option.ts";
import { standardTrack } from "./tracks.ts";

const linkOf = (attemptId: string): string => `/racer/attempts/${attemptId}`;

/** Takes no more drives, and replays those that have come. */
async function shut(services: Services, { id, userId }: TrialAttempt, at: number): Promise<void> {
  await services.store.transaction(userId, (tx) =>
    tx.update(attempts, { id, state: "open" }, { set: { state: "shut", dueAt: at } }),
  );
  for (const drive of await services.store.find(drives, { where: { attemptId: id, state: "received" } }))
    await runs.judgeReceived(services, drive, at);
}

async function conclude(tx: Transaction, { endings }: Services, id: string, at: number): Promise<void> {
  const attempt = await tx.get(attempts, id);
  if (!attempt || attempt.state === "over") return;
  const { userId, contestId } = attempt;
  await tx.put(attempts, { ...attempt, state: "over", dueAt: undefined });
  if (!(await holdAccount(tx, userId))) return;
  const result = { ...toStanding(attempt), mode: MODE, won: false };
  await endings.announce(tx, {
    game: "racer",
    id,
    userId,
    at,
    link: linkOf(id),
    assisted: false,
    paysNothing: isUserTrack(attempt.trackId),
    contestId,
    result,
  });
}

/** It may be cut short and run again, and run in two processes at once. */
async function endAttempt(services: Services, attempt: TrialAttempt, at: number): Promise<void> {
  if (attempt.state === "over") return;
  await shut(services, attempt, at);
  await services.store.transaction(attempt.userId, (tx) => conclude(tx, services, attempt.id, at));
}

/** A player who is content need not wait for the window to close. */
export async function finishAttempt(services: Services, userId: string, id: string): Promise<AttemptView> {
  const { store, clock } = services;
  await shut(services, await loadOwnAttempt(store, userId, id), clock.now());
  return commitChange(store, userId, async (tx) => {
    await conclude(tx, services, id, clock.now());
    return readAttempt(tx, clock.now(), userId, id);
  });
}

export function endDueAttempts(services: Services): Promise<void> {
  const now = services.clock.now();
  return sweepEach(services, attempts, { where: { dueAt: { lte: now } }, limit: 200 }, async (attempt) => {
    const { state, endsAt = 0 } = attempt;
    if (state !== "open" || now >= (await graceEndOf(services, endsAt)))
      await endAttempt(services, attempt, now);
  });
}

/** The track is never drawn by lot: a player's attempts are compared with each other. */
export const format: Format<{ track: string }, { trackId: string; authorMs?: number }> = {
  id: "racer-time-trial",
  title: msg("Racer: time trial"),
  card: { line: msg("Take the wheel, and drive the quickest lap in the room."), kind: "reflexes" },
  options: z.strictObject({ track: trackOption }),
  ...TRACK_CHECKS,
  columns: [
    { key: "timeMs", label: msg("Best lap"), kind: "milliseconds" },
    { key: "laps", label: msg("Laps"), kind: "number" },
  ],
  isSetupPublic: true,
  runsInBrowser: true,
  graceMs: RUN_GRACE_MS,
  live: { seconds: 150 },
  describe({ track }) {
    const [name, minutes] = [standardTrack(track)?.name, LIMITS.window / MINUTE];
    return name
      ? msg(
          "Drive {track} in the house car as often as time allows ({minutes} minutes in an event or a duel), and the quickest lap wins.",
          { track: nested(name), minutes },
        )
      : msg(
          "Drive a member's track in the house car as often as time allows ({minutes} minutes in an event or a duel), and the quickest lap wins.",
          { minutes },
        );
  },
  async makeSetup({ store }, { track }) {
    const { id, medals } = await trackToPlay(store, track);
    return { trackId: id, authorMs: medals.author };
  },
  async start(tx, { clock }, { userId, contestId, isLive, setup }) {
    const id = newId();
    const endsAt = isLive ? undefined : clock.now() + LIMITS.window;
    const dueAt = endsAt && endsAt + RUN_GRACE_MS;
    const fresh = { state: "open", isSecret: true, received: 0, laps: 0 } as const;
    await tx.insert(attempts, { ...setup, ...fresh, id, userId, contestId, endsAt, dueAt });
    return { gameId: id, link: linkOf(id) };
  },
  standingOf: async (reader, id) => toStanding(await reader.get(attempts, id)),
  async close(services, id, closedAt) {
    const attempt = await services.store.get(attempts, id);
    if (attempt) await endAttempt(services, attempt, closedAt);
    await services.store.transaction(id, (tx) =>
      tx.update(attempts, { id }, { set: { isSecret: undefined } }),
    );
  },
  remove: (tx, _services, { gameId }) => deleteAttempt(tx, gameId),
  async demo(services, visit, id) {
    await driveLikeABot(services, visit, { attempt: id });
    await finishAttempt(services, visit.player.id, id);
  },
};
