import { must } from "#kernel/must.ts";
import { type List, type ListQuery, MAX_LIST_LENGTH } from "#platform/public/contract.ts";
import { type Caller, hasRole, readList } from "#platform/public/http.ts";
import { commitChange, defineFacts, type Services } from "#platform/public/server.ts";
import { isoDate } from "#platform/public/shared.ts";
import { newId, type Reader, type Where } from "#platform/public/store.ts";
import {
  audit,
  markRead,
  type NoticeDetails,
  type NoticeSource,
  notify,
  publicUsers,
  requireAccount,
  unreadNotices,
  withdrawNotices,
} from "#site/public/server.ts";
import { fullName } from "../../rules/names.ts";
import { TALK } from "../../rules/talk.ts";
import type { CommentView, UnreadComments } from "../../talking-contract.ts";
import { loadCar } from "../cars.ts";
import { cars, ratings } from "../collections.ts";
import { loadRating } from "../rating.ts";
import { type Comment, commentQuota, commentSubject, comments } from "./collections.ts";
import { refusal } from "./refusals.ts";

const act = defineFacts({
  "carcool/comment-removed": "Removed a comment on a rating of the {car}",
});

const COMMENTED = "carcool/commented";
const ANSWERED = "carcool/answered";
const MOST_UNREAD = 20;
/** An answer is told to the latest 50 writers among a thread's latest 500 comments. */
const TOLD = { writers: 50, comments: 500 };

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
    await commentQuota.require(tx, userId);
    const rating = await loadRating(tx, ratingId);
    // Whatever deletes a rating writes its car, so no comment can slip past that.
    await tx.update(cars, { id: rating.carId }, { increment: { touches: 1 } });
    const thread = await tx.find(comments, {
      where: { ratingId },
      by: "createdAt",
      sort: "desc",
      limit: TOLD.comments,
    });
    // An answer never stands above its question, even within one millisecond.
    const createdAt = Math.max(services.clock.now(), (thread[0]?.createdAt ?? 0) + 1);
    const comment = { id: newId(), ratingId, userId, text, createdAt };
    await tx.insert(comments, comment);
    const writers = [...new Set(thread.map((each) => each.userId))].slice(0, TOLD.writers);
    for (const readerId of new Set([rating.userId, ...writers]))
      if (readerId !== userId)
        await notify(tx, services, readerId, {
          subject: commentSubject(comment),
          code: readerId === rating.userId ? COMMENTED : ANSWERED,
          values: { commentId: comment.id },
          at: createdAt,
        });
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
      await audit(tx, caller, services.clock.now(), act("carcool/comment-removed", { car: fullName(car) }));
    }
    await tx.delete(comments, { id });
    await withdrawNotices(tx, commentSubject(comment), services);
    return { id };
  });
}

async function readWithCar(
  reader: Reader,
  id: string,
): Promise<UnreadComments["comments"][number] | undefined> {
  const comment = await reader.get(comments, id);
  const rating = comment && (await reader.get(ratings, comment.ratingId));
  const car = rating && (await reader.get(cars, rating.carId));
  const [view] = car ? await toCommentViews(reader, [comment]) : [];
  return car && view && { ...view, car: fullName(car) };
}

const describeComment: NoticeDetails = async (reader, { commentId }) => {
  const comment = await readWithCar(reader, String(commentId));
  if (!comment) return undefined;
  const { id, ratingId, user, car, text, date } = comment;
  const earlier = await reader.count(
    comments,
    { ratingId, createdAt: { lt: Date.parse(date) } },
    MAX_LIST_LENGTH - 1,
  );
  const page = 1 + Math.floor(earlier / TALK.commentsPerPage);
  return {
    link: `/rating/${ratingId}${page > 1 ? `?comments=${page}` : ""}`,
    values: { commentId: id, ratingId, page, username: user.username, car, text },
  };
};

export const commentNotices: NoticeSource = {
  kinds: { [COMMENTED]: describeComment, [ANSWERED]: describeComment },
};

export async function readUnread(reader: Reader, userId: string): Promise<UnreadComments> {
  const unread = await unreadNotices(reader, userId, COMMENTED, MOST_UNREAD);
  const found = await Promise.all(unread.map(({ values }) => readWithCar(reader, String(values.commentId))));
  return { comments: found.flatMap((comment) => comment ?? []) };
}

export function markCommentsRead(
  services: Services,
  userId: string,
  ids: string[],
): Promise<{ read: number }> {
  return commitChange(services.store, userId, async (tx) => {
    const subjects = [...(await tx.getMany(comments, ids)).values()].map(commentSubject);
    return { read: await markRead(tx, services, userId, subjects) };
  });
}
