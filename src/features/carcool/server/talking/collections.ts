import { msg } from "#kernel/messages.ts";
import { totalQuota } from "#platform/public/server.ts";
import { collection } from "#platform/public/store.ts";
import type { CarName } from "../../rules/names.ts";

/** What is commented on: a rating or a list. */
export type Thread = { ratingId: string } | { listId: string };

export interface Comment {
  id: string;
  /** It has one of these two. */
  ratingId?: string;
  listId?: string;
  /** The list's, when it was written. Its writer is never told a later one. */
  token?: string;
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
  /** Rises with a comment, so that it conflicts with the deletion of the list. */
  touches?: number;
  createdAt: number;
  changedAt: number;
}

export const comments = collection<Comment>(
  "ratingComments",
  { fields: ["ratingId", "createdAt"] },
  { fields: ["listId", "createdAt"] },
  { fields: ["userId", "createdAt"] },
);

export const commentQuota = totalQuota(comments, { owner: "userId", most: 10_000, what: msg("comments") });

export const carLists = collection<CarList>(
  "carLists",
  { fields: ["userId", "createdAt"] },
  { fields: ["token"], unique: true },
);

/** What the notices of a rating's or a list's comments are about. */
export function commentsSubject(threadId: string): string {
  return `comment/${threadId}`;
}

export function commentSubject({ ratingId, listId = "", id }: Comment): string {
  return `${commentsSubject(ratingId ?? listId)}/${id}`;
}
