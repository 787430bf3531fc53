import { must } from "#kernel/must.ts";
import type { List, ListQuery } from "#platform/public/contract.ts";
import { type Caller, hasRole, readList } from "#platform/public/http.ts";
import { commitChange, type Services } from "#platform/public/server.ts";
import { isoDate } from "#platform/public/shared.ts";
import { userRoom } from "#platform/public/sockets.ts";
import { newId, type Reader, type Transaction, type Where } from "#platform/public/store.ts";
import { audit, publicUsers, requireAccount } from "#site/public/server.ts";
import { fullName } from "../../rules/names.ts";
import type { CommentNews, CommentView, UnreadComments } from "../../talking-contract.ts";
import { loadCar } from "../cars.ts";
import { cars, ratings } from "../collections.ts";
import { loadRating } from "../rating.ts";
import { type Comment, comments } from "./collections.ts";
import { refusal } from "./refusals.ts";

const MOST_UNREAD = 20;

/** Leaves out those of an account that is being deleted. */
export async function toCommentViews(reader: Reader, all: readonly Comment[]): Promise<CommentView[]> {
  const authors = await publicUsers(
    reader,
    all.map(({ userId }) => userId),
  );
  return all.flatMap(({ id, ratingId, userId, text, createdAt }) => {
    const user = authors.get(userId);
    return user ? { id, ratingId, user, text, date: isoDate(createdAt) } : [];
  });
}

function tell(tx: Transaction, { realtime }: Services, { unreadBy, ratingId }: Comment): void {
  if (unreadBy) realtime.to<CommentNews>(tx, userRoom(unreadBy)).emit("carcool:comments", { ratingId });
}

export async function listComments(
  reader: Reader,
  where: Where<Comment>,
  query: ListQuery<"date">,
): Promise<List<CommentView>> {
  const list = await readList(reader, comments, where, { ...query, by: "createdAt" });
  return { ...list, items: await toCommentViews(reader, list.items) };
}

export function addComment(
  services: Services,
  userId: string,
  ratingId: string,
  text: string,
): Promise<CommentView> {
  return commitChange(services.store, "carcool", async (tx) => {
    await requireAccount(tx, userId);
    const rating = await loadRating(tx, ratingId);
    // Whatever deletes a rating writes its car, so no comment can slip past that.
    await tx.update(cars, { id: rating.carId }, { increment: { touches: 1 } });
    const [last] = await tx.find(comments, { where: { ratingId }, by: "createdAt", sort: "desc", limit: 1 });
    // An answer never stands above its question, even within one millisecond.
    const createdAt = Math.max(services.clock.now(), (last?.createdAt ?? 0) + 1);
    const unreadBy = rating.userId === userId ? undefined : rating.userId;
    const comment = { id: newId(), ratingId, userId, text, createdAt, unreadBy };
    await tx.insert(comments, comment);
    tell(tx, services, comment);
    return must((await toCommentViews(tx, [comment]))[0]);
  });
}

export function removeComment(services: Services, caller: Caller, id: string): Promise<{ id: string }> {
  return commitChange(services.store, "carcool", async (tx) => {
    const comment = await tx.get(comments, id);
    if (!comment) throw refusal("carcool/no-such-comment");
    if (comment.userId !== caller.id) {
      if (!hasRole(caller, "moderator")) throw refusal("carcool/not-commenter");
      const car = await loadCar(tx, (await loadRating(tx, comment.ratingId)).carId);
      await audit(tx, caller, services.clock.now(), {
        action: "carcool/comment-removed",
        summary: `Removed a comment on a rating of the ${fullName(car)}`,
      });
    }
    await tx.delete(comments, { id });
    tell(tx, services, comment);
    return { id };
  });
}

export async function readUnread(reader: Reader, userId: string): Promise<UnreadComments> {
  const unread = await reader.find(comments, {
    where: { unreadBy: userId },
    by: "createdAt",
    sort: "desc",
    limit: MOST_UNREAD,
  });
  const rated = await reader.getMany(
    ratings,
    unread.map(({ ratingId }) => ratingId),
  );
  const found = await reader.getMany(
    cars,
    [...rated.values()].map(({ carId }) => carId),
  );
  return {
    comments: (await toCommentViews(reader, unread)).flatMap((view) => {
      const car = found.get(rated.get(view.ratingId)?.carId ?? "");
      return car ? { ...view, car: fullName(car) } : [];
    }),
  };
}

export function markRead(services: Services, userId: string, ids: string[]): Promise<{ read: number }> {
  return commitChange(services.store, userId, async (tx) => {
    const own = [...(await tx.getMany(comments, ids)).values()].filter(({ unreadBy }) => unreadBy === userId);
    for (const { id } of own) await tx.update(comments, { id }, { set: { unreadBy: undefined } });
    if (own[0]) tell(tx, services, own[0]);
    return { read: own.length };
  });
}
