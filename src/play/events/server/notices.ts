import type { Services } from "#platform/public/server.ts";
import { DAY, inEnglish } from "#platform/public/shared.ts";
import type { Where } from "#platform/public/store.ts";
import { type DerivedNotice, groups, type NoticeSource } from "#site/public/server.ts";
import { KEY_OF_NOTHING } from "../../contests/rules/ranking.ts";
import { entries, entryId } from "../../contests/server/collections.ts";
import { placeOf } from "../../contests/server/standings.ts";
import type { Notice } from "../contract.ts";
import { TROPHY_PLACES } from "../rules/limits.ts";
import { type EventNoticeKind, sentenceOf } from "../rules/notices.ts";
import { listFor } from "./audience.ts";
import type { Event } from "./collections.ts";
import { placesWon } from "./trophies.ts";
import { withStatus } from "./views.ts";

const NEWS_FOR = 7 * DAY;
const EVENTS_IN_THE_NEWS = 50;

type News = Omit<DerivedNotice, "code"> & { kind: EventNoticeKind };

async function noticesOfOpen({ store, clock }: Services, userId: string, open: Event[]): Promise<News[]> {
  const own = await store.getMany(
    entries,
    open.map(({ id }) => entryId(id, userId)),
  );
  const [overtaken, opened]: [News[], News[]] = [[], []];
  for (const { id, title, link, holderId, opensAt } of open) {
    const entry = own.get(entryId(id, userId));
    if (!entry && holderId !== userId)
      opened.push({ subject: `opened/${id}`, kind: "opened", values: { title }, link, at: opensAt });
    if (!entry?.key || entry.key === KEY_OF_NOTHING || entry.placeReached === undefined) continue;
    const place = await placeOf(store, id, entry.key);
    // One notice for each attempt, and not for every player who goes past.
    if (place > entry.placeReached)
      overtaken.push({
        subject: `overtaken/${id}/${entry.attempts.length}`,
        kind: "overtaken",
        values: { title, place },
        at: clock.now(),
        link,
      });
  }
  return [...overtaken, ...opened];
}

/** What a member would want to hear, the best news first. */
async function newsFor(services: Services, userId: string): Promise<News[]> {
  const { store, clock } = services;
  const now = clock.now();
  // A leader is not told of their own groups' homework.
  const groupIds = (await groups.membershipsOf(store, userId)).flatMap(({ groupId, isLeader }) =>
    isLeader ? [] : groupId,
  );
  const find = async (where: Where<Event>, sort: "asc" | "desc"): Promise<Event[]> =>
    (await listFor(store, groupIds, where, { page: 1, size: EVENTS_IN_THE_NEWS, sort })).items;
  const lately = { isCancelled: false, closesAt: { gt: now - NEWS_FOR, lte: now } };
  const closed = await find(lately, "desc");
  const places = await placesWon(store, userId, closed);
  const won = closed.flatMap(({ id, title, link, closesAt }): News[] => {
    const place = places.get(id) ?? Infinity;
    return place <= TROPHY_PLACES
      ? [{ subject: `won/${id}/${place}`, kind: "won", values: { title, place }, link, at: closesAt }]
      : [];
  });
  const open = await find(withStatus("open", now), "asc");
  return [...won, ...(await noticesOfOpen(services, userId, open))];
}

export const eventNotices: NoticeSource = {
  derive: async (services, userId) =>
    (await newsFor(services, userId)).map(({ kind, ...news }) => ({ ...news, code: `events/${kind}` })),
};

/** As sentences, whether they were read or not. */
export async function noticesFor(services: Services, userId: string): Promise<Notice[]> {
  return (await newsFor(services, userId)).map(({ subject, kind, values, link }) => ({
    id: subject,
    kind,
    text: inEnglish(sentenceOf(kind, values)),
    link,
  }));
}
