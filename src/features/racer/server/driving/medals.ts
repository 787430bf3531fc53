import { nested } from "#kernel/messages.ts";
import { sum } from "#kernel/numbers.ts";
import { defineFacts, type Services } from "#platform/public/server.ts";
import type { Reader, Transaction } from "#platform/public/store.ts";
import { pay, publicUsers } from "#site/public/server.ts";
import type { DriveResult } from "../../driving/contract.ts";
import { MEDALS, type Medal } from "../../rules/driving/medals.ts";
import { countOf, REWARDS, rewardFor } from "../../rules/driving/rewards.ts";
import { announceDriver } from "../broadcasts.ts";
import { madeTracks, medalId, type TrackMedal, trackMedals } from "./collections.ts";
import { STANDARD_TRACKS, standardTrack } from "./tracks.ts";

const reasonOf = defineFacts({
  "racer/medal":
    "The {medal, select, bronze {bronze} silver {silver} gold {gold} other {author}} medal at {track}",
});

export async function isMember(reader: Reader, userId: string): Promise<boolean> {
  return (await publicUsers(reader, [userId])).get(userId)?.guest === false;
}

/** On the twelve tracks, which are the medals that open others. */
export async function countMedals(reader: Reader, userId: string): Promise<number> {
  const won = await reader.getMany(
    trackMedals,
    STANDARD_TRACKS.map(({ id }) => medalId(userId, id)),
  );
  return sum([...won.values()].map(({ medal }) => countOf(medal)));
}

function unpaidOf({ paid, medal }: TrackMedal): Medal[] {
  return MEDALS.slice(paid, countOf(medal));
}

/** Saves it with all its medals paid. Gives what was still owed. */
async function payUp(tx: Transaction, services: Services, won: TrackMedal): Promise<number> {
  const { userId, trackId, medal } = won;
  const owed = unpaidOf(won);
  const track = standardTrack(trackId) ?? (await tx.get(madeTracks, trackId));
  for (const each of owed)
    await pay(tx, {
      userId,
      amount: REWARDS.medals[each],
      reason: reasonOf("racer/medal", { medal: each, track: nested(track?.name ?? trackId) }),
      reference: `${trackId}/${each}`,
      at: services.clock.now(),
    });
  await tx.put(trackMedals, { ...won, paid: countOf(medal) });
  if (owed.length > 0) announceDriver(tx, services, userId);
  return rewardFor(owed);
}

type Award = Partial<Pick<DriveResult, "newMedals" | "reward" | "rewardWaiting" | "opened">>;

/** Keeps the medal if it is better than the player's. A member is paid at once. Hold the account first. */
export async function award(
  tx: Transaction,
  services: Services,
  { userId, trackId, medal, driveId }: Omit<TrackMedal, "id" | "paid">,
): Promise<Award> {
  const id = medalId(userId, trackId);
  const before = await tx.get(trackMedals, id);
  const newMedals = MEDALS.slice(countOf(before?.medal), countOf(medal));
  if (newMedals.length === 0) return {};

  const had = await countMedals(tx, userId);
  const has = had + (standardTrack(trackId) ? newMedals.length : 0);
  const opened = STANDARD_TRACKS.filter(({ needs }) => needs > had && needs <= has).map((track) => track.id);
  const won = { id, userId, trackId, medal, driveId, paid: before?.paid ?? 0 };
  if (await isMember(tx, userId)) return { newMedals, opened, reward: await payUp(tx, services, won) };
  await tx.put(trackMedals, won);
  const owed = (await tx.find(trackMedals, { where: { userId } })).flatMap(unpaidOf);
  return { newMedals, opened, rewardWaiting: rewardFor(owed) };
}

export async function payGuestMedals(tx: Transaction, services: Services, userId: string): Promise<void> {
  for (const won of await tx.find(trackMedals, { where: { userId } })) await payUp(tx, services, won);
}
