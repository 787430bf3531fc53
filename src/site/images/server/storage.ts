import { sum } from "#kernel/numbers.ts";
import { owned, type Services } from "#platform/public/server.ts";
import { DAY } from "#platform/public/shared.ts";
import {
  collection,
  findOne,
  inspectEach,
  newId,
  type Reader,
  type Store,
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

export function readImage(reader: Reader, id: string, size: keyof Converted): Promise<Buffer | undefined> {
  return reader.getBlob(blobId(id, size));
}

/** Whether that account may put it on something. */
export async function isOwnImage(reader: Reader, ownerId: string, id: string): Promise<boolean> {
  const image = await reader.get(images, id);
  return image?.ownerId === ownerId && !image.isPrivate;
}

export async function freeRoom(
  tx: Transaction,
  { ownerId, bytes }: Pick<Image, "ownerId" | "bytes">,
): Promise<void> {
  if (ownerId !== undefined) await tx.update(imageRoom, { id: ownerId }, { increment: { bytes: -bytes } });
}

async function deleteFiles(tx: Transaction, image: Image): Promise<void> {
  await tx.deleteBlob(blobId(image.id, "full"));
  await tx.deleteBlob(blobId(image.id, "thumbnail"));
  await freeRoom(tx, image);
}

/** Removes one picture that matches, if there is one. */
export async function discardImage(tx: Transaction, where: Where<Image>): Promise<void> {
  const image = await findOne(tx, images, { where });
  if (!image) return;
  await tx.delete(images, { id: image.id });
  await deleteFiles(tx, image);
}

export function sweepImages(services: Services): Promise<void> {
  const where = { unusedSince: { lte: services.clock.now() - DAY } };
  return sweepEach(services, images, { where }, ({ id }) =>
    services.store.transaction("images", (tx) => discardImage(tx, { id, ...where })),
  );
}

export const OWNED = [
  owned(images, {
    owner: "ownerId",
    quota: "`MAX_BYTES_PER_ACCOUNT`",
    async onMerge(tx, image, ownerId) {
      await freeRoom(tx, image);
      await tx.put(images, { ...image, ownerId });
      const taken = (await tx.get(imageRoom, ownerId))?.bytes ?? 0;
      await tx.put(imageRoom, { id: ownerId, bytes: taken + image.bytes });
    },
    onDelete: deleteFiles,
    exported: {
      name: "images",
      async view({ id }, { store }) {
        const bytes = await store.getBlob(blobId(id, "full"));
        return bytes && { ...toImageView(id), data: `data:image/webp;base64,${bytes.toString("base64")}` };
      },
    },
  }),
  owned(imageRoom, { owner: "id", quota: "One", onMerge: "drop" }),
];

export async function* checkImages(store: Store): AsyncIterable<string> {
  yield* inspectEach(store, images, async (reader, { id, bytes }) => {
    const stored = [await reader.getBlob(blobId(id, "full")), await reader.getBlob(blobId(id, "thumbnail"))];
    return (
      sum(stored.map((blob) => blob?.length ?? 0)) !== bytes && `The picture ${id} is missing or cut off.`
    );
  });
  yield* inspectEach(store, imageRoom, async (reader, { id, bytes }) => {
    const taken = sum((await reader.find(images, { where: { ownerId: id } })).map((image) => image.bytes));
    return taken !== bytes && `The pictures of ${id} take ${taken} bytes, not ${bytes}.`;
  });
}
