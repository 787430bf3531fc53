import { must } from "#kernel/must.ts";
import { type List, type ListQuery, MAX_LIST_LENGTH } from "#platform/public/contract.ts";
import { type Caller, hasRole, readList } from "#platform/public/http.ts";
import { commitChange, defineFacts, type Services } from "#platform/public/server.ts";
import { isoDate } from "#platform/public/shared.ts";
import { newId, type Reader, type Transaction } from "#platform/public/store.ts";
import { hasBlocked } from "#play/public/server.ts";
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
import { PAGES } from "../../pages.ts";
import { fullName } from "../../rules/names.ts";
import { TALK } from "../../rules/talk.ts";
import type { CommentView, UnreadComments } from "../../talking-contract.ts";
import { loadCar } from "../cars.ts";
import { cars, ratings } from "../collections.ts";
import { loadRating } from "../rating.ts";
import {
  type Comment,
  carLists,
  commentQuota,
  commentSubject,
  comments,
  type Thread,
} from "./collections.ts";
import { loadSharedList } from "./list-views.ts";
import { refusal } from "./refusals.ts";

const act = defineFacts({
  "carcool/comment-removed": "Removed a comment on a rating of the {car}",
  "carcool/list-comment-removed": "Removed a comment on a shared list of cars",
});

const COMMENTED = "carcool/commented";
const ANSWERED = "carcool/answered";
const LIST_COMMENTED = "carcool/list-commented";
const LIST_ANSWERED = "carcool/list-answered";
const MOST_UNREAD = 20;
/** An answer is told to the latest 50 writers among a thread's latest 500 comments. */
const TOLD = { writers: 50, comments: 500 };

/** Leaves out those of an account that is being deleted. */
export async function toCommentViews(reader: Reader, all: readonly Comment[]): Promise<CommentView[]> {
  const authors = await publicUsers(
    reader,
    all.map(({ userId }) => userId),
  );
  return all.flatMap(({ id, ratingId = null, listId = null, userId, text, createdAt }) => {
    const user = authors.get(userId);
    return user ? { id, ratingId, listId, user, text, date: isoDate(createdAt) } : [];
  });
}

export async function listComments(
  reader: Reader,
  thread: Thread,
  query: ListQuery<"date">,
): Promise<List<CommentView>> {
  const list = await readList(reader, comments, thread, { ...query, by: "createdAt" });
  return { ...list, items: await toCommentViews(reader, list.items) };
}

/** A rating, or a list by the secret of its link. */
type Topic = { ratingID: string } | { token: string };

/** Writes what a deletion of the topic writes too, so that no comment can slip past that. */
async function holdThread(
  tx: Transaction,
  topic: Topic,
): Promise<{ thread: Thread; ownerId: string; codes: { owner: string; writer: string } }> {
  if ("token" in topic) {
    const { id, userId } = await loadSharedList(tx, topic.token);
    await tx.update(carLists, { id }, { increment: { touches: 1 } });
    return {
      thread: { listId: id },
      ownerId: userId,
      codes: { owner: LIST_COMMENTED, writer: LIST_ANSWERED },
    };
  }
  const { id, userId, carId } = await loadRating(tx, topic.ratingID);
  await tx.update(cars, { id: carId }, { increment: { touches: 1 } });
  return { thread: { ratingId: id }, ownerId: userId, codes: { owner: COMMENTED, writer: ANSWERED } };
}

export function addComment(
  services: Services,
  userId: string,
  topic: Topic,
  text: string,
): Promise<CommentView> {
  return commitChange(services.store, "carcool", async (tx) => {
    await requireAccount(tx, userId);
    await commentQuota.require(tx, userId);
    const { thread, ownerId, codes } = await holdThread(tx, topic);
    const latest = await tx.find(comments, {
      where: thread,
      by: "createdAt",
      sort: "desc",
      limit: TOLD.comments,
    });
    // An answer never stands above its question, even within one millisecond.
    const createdAt = Math.max(services.clock.now(), (latest[0]?.createdAt ?? 0) + 1);
    const token = "token" in topic ? topic.token : undefined;
    const comment = { id: newId(), ...thread, token, userId, text, createdAt };
    await tx.insert(comments, comment);
    const withLink = latest.filter((each) => each.token === token);
    const writers = [...new Set(withLink.map((each) => each.userId))].slice(0, TOLD.writers);
    for (const readerId of new Set([ownerId, ...writers]))
      if (readerId !== userId && !(await hasBlocked(tx, readerId, userId)))
        await notify(tx, services, readerId, {
          subject: commentSubject(comment),
          code: readerId === ownerId ? codes.owner : codes.writer,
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
      const car = comment.ratingId && (await loadCar(tx, (await loadRating(tx, comment.ratingId)).carId));
      const done = car
        ? act("carcool/comment-removed", { car: fullName(car) })
        : act("carcool/list-comment-removed");
      await audit(tx, caller, services.clock.now(), done);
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
  if (!comment?.ratingId) return undefined;
  const rating = await reader.get(ratings, comment.ratingId);
  const car = rating && (await reader.get(cars, rating.carId));
  const [view] = car ? await toCommentViews(reader, [comment]) : [];
  return car && view && { ...view, car: fullName(car) };
}

/** The page of its thread that a comment of this date is on, and the address of that page. */
async function findPage(
  reader: Reader,
  thread: Thread,
  path: string,
  date: string,
): Promise<{ page: number; link: string }> {
  const earlier = await reader.count(
    comments,
    { ...thread, createdAt: { lt: Date.parse(date) } },
    MAX_LIST_LENGTH - 1,
  );
  const page = 1 + Math.floor(earlier / TALK.commentsPerPage);
  return { page, link: page > 1 ? `${path}?comments=${page}` : path };
}

const describeOnRating: NoticeDetails = async (reader, { commentId }) => {
  const comment = await readWithCar(reader, String(commentId));
  if (!comment?.ratingId) return undefined;
  const { id, ratingId, user, car, text, date } = comment;
  const { page, link } = await findPage(reader, { ratingId }, `/rating/${ratingId}`, date);
  return { link, values: { commentId: id, ratingId, page, username: user.username, car, text } };
};

const describeOnList: NoticeDetails = async (reader, { commentId }) => {
  const comment = await reader.get(comments, String(commentId));
  const list = comment?.listId ? await reader.get(carLists, comment.listId) : undefined;
  const [view] = comment ? await toCommentViews(reader, [comment]) : [];
  if (!view || !list?.token) return undefined;
  const { id, user, text, date } = view;
  const path = PAGES.sharedList.replace(":token", list.token);
  const { page, link } = await findPage(reader, { listId: list.id }, path, date);
  return { link, values: { commentId: id, path, page, username: user.username, list: list.name, text } };
};

/** A notice leads to the list's present link, which a writer from before it must not be given. */
const describeAnswerOnList: NoticeDetails = async (reader, values) => {
  const comment = await reader.get(comments, String(values.commentId));
  const list = comment?.listId ? await reader.get(carLists, comment.listId) : undefined;
  return list?.token === comment?.token ? describeOnList(reader, values) : undefined;
};

export const commentNotices: NoticeSource = {
  kinds: {
    [COMMENTED]: describeOnRating,
    [ANSWERED]: describeOnRating,
    [LIST_COMMENTED]: describeOnList,
    [LIST_ANSWERED]: describeAnswerOnList,
  },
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
