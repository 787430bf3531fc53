import { sum } from "#kernel/numbers.ts";
import type { Services } from "#platform/public/server.ts";
import { DAY } from "#platform/public/shared.ts";
import {
  BATCH,
  collection,
  findOne,
  newId,
  sweepEach,
  type Transaction,
  type Where,
} from "#platform/public/store.ts";
import type { ImageView } from "../contract.ts";
import { imageUrl, MAX_BYTES_PER_ACCOUNT, thumbnailUrl } from "../rules/limits.ts";
import type { Converted } from "./convert.ts";
import { refusal } from "./refusals.ts";

export interface Image {
  id: string;
  /** Absent once it belongs to the site. */
  ownerId?: string;
  /** Seen only by its owner and by moderators. */
  isPrivate: boolean;
  bytes: number;
  uses: number;
  /** Present while nothing uses it. */
  unusedSince?: number;
  /** It was taken off the last thing that showed it. Only its owner still sees it, and can put it back. */
  isWithdrawn?: true;
}

export const images = collection<Image>("images", { fields: ["ownerId"] }, { fields: ["unusedSince"] });
/** How much each account's pictures take up. */
export const imageRoom = collection<{ id: string; bytes: number }>("imageRoom");

export function blobId(id: string, size: keyof Converted): string {
  return `images/${id}/${size}`;
}

export function toImageView(id: string): ImageView {
  return { id, url: imageUrl(id), thumbnail: thumbnailUrl(id) };
}

/** Hold the owner's account first. A private picture counts as used until it is discarded. */
export async function saveImage(
  tx: Transaction,
  { full, thumbnail }: Converted,
  { ownerId, isPrivate, now }: { ownerId: string; isPrivate: boolean; now: number },
): Promise<string> {
  const id = newId();
  const bytes = full.length + thumbnail.length;
  const taken = ((await tx.get(imageRoom, ownerId))?.bytes ?? 0) + bytes;
  if (taken > MAX_BYTES_PER_ACCOUNT) throw refusal("images/storage-full");
  await tx.put(imageRoom, { id: ownerId, bytes: taken });
  await tx.insert(images, {
    id,
    ownerId,
    isPrivate,
    bytes,
    ...(isPrivate ? { uses: 1 } : { uses: 0, unusedSince: now }),
  });
  await tx.putBlob(blobId(id, "full"), full);
  await tx.putBlob(blobId(id, "thumbnail"), thumbnail);
  return id;
}

export async function freeRoom(
  tx: Transaction,
  { ownerId, bytes }: Pick<Image, "ownerId" | "bytes">,
): Promise<void> {
  if (ownerId !== undefined) await tx.update(imageRoom, { id: ownerId }, { increment: { bytes: -bytes } });
}

/** Removes one picture that matches, and says whether there was one. */
export async function discardImage(tx: Transaction, where: Where<Image>): Promise<boolean> {
  const image = await findOne(tx, images, { where });
  if (!image) return false;
  await tx.delete(images, { id: image.id });
  await tx.deleteBlob(blobId(image.id, "full"));
  await tx.deleteBlob(blobId(image.id, "thumbnail"));
  await freeRoom(tx, image);
  return true;
}

export function sweepImages(services: Services): Promise<void> {
  const where = { unusedSince: { lte: services.clock.now() - DAY } };
  return sweepEach(services, images, { where }, ({ id }) =>
    services.store.transaction("images", (tx) => discardImage(tx, { id, ...where })),
  );
}

export async function deleteImages({ store }: Services, ownerId: string): Promise<void> {
  while (await store.transaction(ownerId, (tx) => discardImage(tx, { ownerId })));
  await store.transaction(ownerId, (tx) => tx.delete(imageRoom, { id: ownerId }));
}

export async function moveImages(tx: Transaction, guestId: string, heirId: string): Promise<boolean> {
  const batch = await tx.find(images, { where: { ownerId: guestId }, limit: BATCH });
  if (batch.length === 0) return false;
  const bytes = sum(batch.map((image) => image.bytes));
  await freeRoom(tx, { ownerId: guestId, bytes });
  await tx.putMany(
    images,
    batch.map((image) => ({ ...image, ownerId: heirId })),
  );
  const taken = (await tx.get(imageRoom, heirId))?.bytes ?? 0;
  await tx.put(imageRoom, { id: heirId, bytes: taken + bytes });
  return true;
}
