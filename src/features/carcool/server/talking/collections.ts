import { totalQuota } from "#platform/public/server.ts";
import { collection } from "#platform/public/store.ts";
import type { CarName } from "../../rules/names.ts";

export interface Comment {
  id: string;
  ratingId: string;
  userId: string;
  text: string;
  createdAt: number;
}

export interface ListEntry {
  carId: string;
  /** As it was at the list's last change. It stands in for a car that has gone, and finds one that has come back. */
  name: CarName;
  note: string;
}

export interface CarList {
  id: string;
  userId: string;
  name: string;
  /** The secret of its link, while it is shared. */
  token?: string;
  entries: ListEntry[];
  createdAt: number;
  changedAt: number;
}

export const comments = collection<Comment>(
  "ratingComments",
  { fields: ["ratingId", "createdAt"] },
  { fields: ["userId", "createdAt"] },
);

export const commentQuota = totalQuota(comments, { owner: "userId", most: 10_000, what: "comments" });

export const carLists = collection<CarList>(
  "carLists",
  { fields: ["userId", "createdAt"] },
  { fields: ["token"], unique: true },
);

/** What the notices of a rating's comments are about. */
export function commentsSubject(ratingId: string): string {
  return `comment/${ratingId}`;
}

export function commentSubject({ ratingId, id }: Comment): string {
  return `${commentsSubject(ratingId)}/${id}`;
}
