// A member's notices. Each is a code and its values, and the page that shows it chooses the words.
//
// What happens to one person is stored, with `notify`. What would need a write for every member, such as an event's
// opening, is derived by its part whenever it is asked for, and only the fact that it was read is stored.

import type { List } from "#platform/public/contract.ts";
import { sliceList } from "#platform/public/http.ts";
import { commitChange, type Services } from "#platform/public/server.ts";
import { isoDate } from "#platform/public/shared.ts";
import { userRoom } from "#platform/public/sockets.ts";
import { collection, type Reader, type Transaction } from "#platform/public/store.ts";
import { holdAccount, requireAccount } from "../../accounts/server/users.ts";
import type { NoticeNews, NoticesQuery, NoticeValues, NoticeView } from "../contract.ts";

/** For each member. The oldest makes room. */
export const MOST_NOTICES = 200;

export interface Notice {
  /** What it is about, as a path such as `comment/RATING/COMMENT`. A member has one notice for each subject. */
  subject: string;
  code: string;
  /** Ids, and no person's name or words: those may change or be deleted, so `NoticeSource.kinds` looks them up. */
  values: NoticeValues;
  at: number;
}

/** The link, and the values as they are shown now. Nothing, if what the notice was about has gone. */
export type NoticeDetails = (
  reader: Reader,
  values: NoticeValues,
) => Promise<Pick<NoticeView, "link" | "values"> | undefined>;

/** A part's notices. */
export interface NoticeSource {
  /** By code. */
  kinds?: Record<string, NoticeDetails>;
  /** Those that follow from the part's own records. */
  derive?(services: Services, userId: string): Promise<DerivedNotice[]>;
}

export interface DerivedNotice extends Notice {
  link: string;
}

interface StoredNotice extends Notice {
  /** The user and the subject. */
  id: string;
  userId: string;
  isRead: boolean;
}

export const notices = collection<StoredNotice>(
  "notices",
  { fields: ["userId", "at"] },
  { fields: ["subject"] },
);
/** By the user's id: the derived notices that they have read, the latest first. */
export const readMarks = collection<{ id: string; subjects: string[] }>("noticeReadMarks");

function tell(tx: Transaction, { realtime }: Services, userId: string): void {
  realtime.to<NoticeNews>(tx, userRoom(userId)).emit("notices:changed", {});
}

/**
 * Call it in the transaction of what has happened. An account that is being deleted gets none.
 * With `unlessSince`, neither does one who has had a notice about that subject since then.
 */
export async function notify(
  tx: Transaction,
  services: Services,
  userId: string,
  notice: Notice,
  unlessSince?: number,
): Promise<void> {
  const earlier = unlessSince !== undefined && (await tx.get(notices, `${userId}/${notice.subject}`));
  if (earlier && earlier.at > unlessSince) return;
  if (!(await holdAccount(tx, userId))) return;
  await tx.put(notices, { ...notice, id: `${userId}/${notice.subject}`, userId, isRead: false });
  const surplus = await tx.find(notices, {
    where: { userId },
    by: "at",
    sort: "desc",
    skip: MOST_NOTICES,
    limit: MOST_NOTICES,
  });
  await tx.deleteMany(
    notices,
    surplus.map(({ id }) => id),
  );
  tell(tx, services, userId);
}

/** Deletes everyone's notices about a subject, and about those below it. With `services`, open pages hear of it. */
export async function withdrawNotices(tx: Transaction, subject: string, services?: Services): Promise<void> {
  // "0" follows "/".
  const found = (await tx.find(notices, { where: { subject: { gte: subject, lt: `${subject}0` } } })).filter(
    (notice) => `${notice.subject}/`.startsWith(`${subject}/`),
  );
  await tx.deleteMany(
    notices,
    found.map(({ id }) => id),
  );
  if (services) for (const userId of new Set(found.map(({ userId }) => userId))) tell(tx, services, userId);
}

/** The stored ones with that code, the newest first. */
export function unreadNotices(
  reader: Reader,
  userId: string,
  code: string,
  limit: number,
): Promise<Notice[]> {
  return reader.find(notices, { where: { userId, code, isRead: false }, by: "at", sort: "desc", limit });
}

/** Marks stored ones. Gives how many were unread. */
export async function markRead(
  tx: Transaction,
  services: Services,
  userId: string,
  subjects: readonly string[],
): Promise<number> {
  const found = await tx.getMany(
    notices,
    subjects.map((subject) => `${userId}/${subject}`),
  );
  const unread = [...found.values()].filter(({ isRead }) => !isRead);
  await tx.putMany(
    notices,
    unread.map((notice) => ({ ...notice, isRead: true })),
  );
  if (unread.length > 0) tell(tx, services, userId);
  return unread.length;
}

async function deriveAll(
  services: Services,
  sources: readonly NoticeSource[],
  userId: string,
): Promise<DerivedNotice[]> {
  return (await Promise.all(sources.map(({ derive }) => derive?.(services, userId) ?? []))).flat();
}

/** Marks notices of both sorts. */
export async function readNotices(
  services: Services,
  sources: readonly NoticeSource[],
  userId: string,
  subjects: string[],
): Promise<{ read: number }> {
  const derived = (await deriveAll(services, sources, userId)).map(({ subject }) => subject);
  return commitChange(services.store, userId, async (tx) => {
    const before = (await tx.get(readMarks, userId))?.subjects ?? [];
    const added = derived.filter((subject) => subjects.includes(subject) && !before.includes(subject));
    if (added.length > 0) {
      await requireAccount(tx, userId);
      await tx.put(readMarks, { id: userId, subjects: [...added, ...before].slice(0, MOST_NOTICES) });
      tell(tx, services, userId);
    }
    return { read: added.length + (await markRead(tx, services, userId, subjects)) };
  });
}

/** A part that is switched off is not among the sources, so its stored notices are left out. */
export async function listNotices(
  services: Services,
  sources: readonly NoticeSource[],
  userId: string,
  query: NoticesQuery,
): Promise<List<NoticeView>> {
  const { store } = services;
  const kinds = new Map(sources.flatMap(({ kinds = {} }) => Object.entries(kinds)));
  const [stored, derived, marks] = await Promise.all([
    store.find(notices, { where: { userId }, by: "at" }),
    deriveAll(services, sources, userId),
    store.get(readMarks, userId),
  ]);
  const all: (Notice & { isRead: boolean; link?: string })[] = [
    ...stored.filter(({ code }) => kinds.has(code)),
    ...derived.map((notice) => ({ ...notice, isRead: marks?.subjects.includes(notice.subject) ?? false })),
  ];
  const wanted = all.filter(({ isRead }) => !query.status || isRead === (query.status === "read"));
  const list = sliceList(
    wanted.sort((a, b) => a.at - b.at),
    query,
  );
  const items = await Promise.all(
    list.items.map(async ({ subject, code, values, link, at, isRead }) => {
      const details = link === undefined ? await kinds.get(code)?.(store, values) : { link, values };
      return details ? [{ id: subject, code, ...details, date: isoDate(at), read: isRead }] : [];
    }),
  );
  return { ...list, items: items.flat() };
}
