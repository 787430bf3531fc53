import type { Transaction } from "#platform/public/store.ts";
import type { User } from "../../accounts/server/collections.ts";
import { thumbnailUrl } from "../rules/limits.ts";
import { refusal } from "./refusals.ts";
import { freeRoom, type Image, images } from "./storage.ts";

async function attach(tx: Transaction, ownerId: string, id: string): Promise<Image> {
  const found = await tx.get(images, id);
  if (found?.ownerId !== ownerId || found.isPrivate) throw refusal("images/not-yours");
  const image = { ...found, uses: found.uses + 1, unusedSince: undefined, isWithdrawn: undefined };
  await tx.put(images, image);
  return image;
}

async function release(tx: Transaction, id: string, now: number): Promise<void> {
  const image = await tx.get(images, id);
  if (!image) return;
  const uses = image.uses - 1;
  await tx.put(
    images,
    uses > 0 ? { ...image, uses } : { ...image, uses, unusedSince: now, isWithdrawn: true },
  );
}

interface Replacement {
  ownerId: string;
  before: readonly string[];
  after: readonly string[];
  now: number;
}

/** Call it whenever the pictures that something shows change, so that the sweep knows which are in use. */
export async function replaceImages(
  tx: Transaction,
  { ownerId, before, after, now }: Replacement,
): Promise<void> {
  for (const id of after) if (!before.includes(id)) await attach(tx, ownerId, id);
  for (const id of before) if (!after.includes(id)) await release(tx, id, now);
}

export async function replacePortrait(
  tx: Transaction,
  user: User,
  id: string | null,
  now: number,
): Promise<User["portrait"]> {
  await replaceImages(tx, {
    ownerId: user.id,
    before: user.portrait ? [user.portrait.id] : [],
    after: id ? [id] : [],
    now,
  });
  return id ? { id, url: thumbnailUrl(id) } : undefined;
}

/** The picture stays for good, whatever becomes of the account that uploaded it. */
export async function giveToSite(tx: Transaction, ownerId: string, id: string): Promise<void> {
  const image = await attach(tx, ownerId, id);
  await freeRoom(tx, image);
  await tx.put(images, { ...image, ownerId: undefined });
}
