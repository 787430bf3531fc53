// The uploaded pictures of quizzes.
import type { Services } from "#platform/public/server.ts";
import { DAY } from "#platform/public/shared.ts";
import { sweepEach, type Transaction } from "#platform/public/store.ts";
import { type Converted, readImage, replaceImages, requireAccount, saveImage } from "#site/public/server.ts";
import { type Draft, imageIdsOf } from "../rules/questions.ts";
import { pictureHolds, type Quiz } from "./collections.ts";
import { isBeingPlayed } from "./secrecy.ts";

/** How long a round's pictures outlast it at least, for a look back at its questions. */
const KEPT_FOR = 30 * DAY;

/** In a transaction of its own, since a quiz's pictures may be many megabytes. One that no quiz takes up is swept away. */
export function addPicture({ store, clock }: Services, ownerId: string, picture: Converted): Promise<string> {
  return store.transaction(ownerId, async (tx) => {
    await requireAccount(tx, ownerId);
    return saveImage(tx, picture, { ownerId, isPrivate: false, now: clock.now() });
  });
}

/** The questions, with copies of their pictures that belong to that member. */
export async function copyPictures(services: Services, userId: string, questions: Draft[]): Promise<Draft[]> {
  const copies = new Map<string | undefined, string>();
  for (const id of imageIdsOf(questions)) {
    const full = await readImage(services.store, id, "full");
    const thumbnail = await readImage(services.store, id, "thumbnail");
    if (full && thumbnail) copies.set(id, await addPicture(services, userId, { full, thumbnail }));
  }
  return questions.map((question) => ({ ...question, imageId: copies.get(question.imageId) }));
}

/** Keeps them for a round that is about to copy these questions. */
export async function holdPictures(
  tx: Transaction,
  { id: quizId, userId }: Quiz,
  questions: Draft[],
  now: number,
): Promise<void> {
  const until = now + DAY;
  const holds = imageIdsOf(questions).map((imageId) => ({
    id: `${quizId}/${imageId}`,
    quizId,
    imageId,
    userId,
    until,
  }));
  if (holds.length === 0) return;
  const held = await tx.getMany(
    pictureHolds,
    holds.map(({ id }) => id),
  );
  const after = holds.filter(({ id }) => !held.has(id)).map(({ imageId }) => imageId);
  await replaceImages(tx, { ownerId: userId, before: [], after, now });
  await tx.putMany(pictureHolds, holds);
}

/** A hold is looked at daily while its quiz is being played, and ends `KEPT_FOR` after that. */
export function releasePictures(services: Services): Promise<void> {
  const { store, clock } = services;
  const now = clock.now();
  return sweepEach(services, pictureHolds, { where: { until: { lte: now } } }, ({ id, userId }) =>
    store.transaction(userId, async (tx) => {
      const hold = await tx.get(pictureHolds, id);
      if (!hold || hold.until > now) return;
      if (await isBeingPlayed(tx, hold.quizId, now))
        return tx.put(pictureHolds, { ...hold, until: now + DAY, isEnding: undefined });
      if (!hold.isEnding) return tx.put(pictureHolds, { ...hold, until: now + KEPT_FOR, isEnding: true });
      await tx.delete(pictureHolds, { id });
      await replaceImages(tx, { ownerId: userId, before: [hold.imageId], after: [], now });
    }),
  );
}
