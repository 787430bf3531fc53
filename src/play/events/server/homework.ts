// Who in a group has done which of its events.

import { setImmediate as nextTurn } from "node:timers/promises";
import { msg } from "#kernel/messages.ts";
import { must } from "#kernel/must.ts";
import { type List, type ListQuery, idParams as params } from "#platform/public/contract.ts";
import {
  type Api,
  type Cell,
  callerOf,
  createRateLimit,
  headingOf,
  readList,
  sendCsv,
} from "#platform/public/http.ts";
import { readerOf, type Services } from "#platform/public/server.ts";
import { isoDate } from "#platform/public/shared.ts";
import { groups, guardedText } from "#site/public/server.ts";
import { type ContestEntry, entries, entryId } from "../../contests/server/collections.ts";
import { formatOf } from "../../contests/server/context.ts";
import { resultOf } from "../../contests/server/standings.ts";
import { type Homework, type HomeworkMark, homework, homeworkQuery } from "../contract.ts";
import { LIMITS } from "../rules/limits.ts";
import { type Event, events, statusOf } from "./collections.ts";

const tags = ["Groups"];
const config = { access: "user" } as const;
/** A table of 1,000 people by 100 events is a lot to read. */
const READS_PER_ACCOUNT = { times: 60, perSeconds: 60 };

const WORDS: Record<HomeworkMark["state"], string> = {
  done: msg("done"),
  started: msg("started"),
  missing: msg("not done"),
  struck: msg("struck"),
  excused: "",
};

function stateOf(event: Event, entry: ContestEntry | undefined, joinedAt: number): HomeworkMark["state"] {
  if (!entry) return joinedAt >= event.closesAt ? "excused" : "missing";
  if (entry.struckFor !== undefined) return "struck";
  // The close ends every attempt, but only one that ended before it has reached a place.
  return entry.placeReached === undefined ? "started" : "done";
}

/** For each member, in the order of their names. */
async function* rowsOf(
  services: Services,
  groupId: string,
  set: Event[],
): AsyncIterable<Homework["rows"][number]> {
  const { store } = services;
  for (const { person, userId, isLeader, joinedAt } of await groups.peopleIn(store, groupId)) {
    if (isLeader) continue;
    const own = await store.getMany(
      entries,
      set.map(({ id }) => entryId(id, userId)),
    );
    const marks = set.map((event) => {
      const entry = own.get(entryId(event.id, userId));
      const state = stateOf(event, entry, joinedAt);
      return { state, result: entry && state !== "struck" ? resultOf(services, event, entry) : null };
    });
    yield { user: person, marks };
    await nextTurn();
  }
}

export function homeworkRoutes(api: Api, services: Services): void {
  const { store, clock, calendar, settings } = services;
  const limit = createRateLimit(READS_PER_ACCOUNT, settings);

  /** The group's events that have opened, and were not called off. */
  async function readSet(
    userId: string,
    groupId: string,
    query: Omit<ListQuery<string>, "by">,
  ): Promise<List<Event>> {
    await groups.requireLeader(store, groupId, userId);
    await limit(userId);
    const where = { audience: groupId, isCancelled: false, opensAt: { lte: clock.now() } };
    return readList(store, events, where, { ...query, by: "closesAt" });
  }

  api.get(
    "/api/groups/:id/homework",
    {
      config,
      schema: {
        tags,
        summary: "Each member by a page of the group's events (a leader)",
        params,
        querystring: homeworkQuery,
        response: { 200: homework },
      },
    },
    async (request) => {
      const list = await readSet(callerOf(request).id, request.params.id, request.query);
      const rows: Homework["rows"] = [];
      for await (const row of rowsOf(services, request.params.id, list.items)) rows.push(row);
      const items = list.items.map((event, at) => ({
        ...event,
        closesAt: isoDate(event.closesAt),
        status: statusOf(event, clock.now()),
        columns: formatOf(services, event).columns,
        done: rows.filter(({ marks }) => marks[at]?.state === "done").length,
        due: rows.filter(({ marks }) => marks[at]?.state !== "excused").length,
      }));
      return { ...list, items, rows };
    },
  );

  api.get(
    "/api/groups/:id/homework.csv",
    { config, schema: { tags, summary: `The latest ${LIMITS.homework} of them, as CSV (a leader)`, params } },
    async (request, reply) => {
      const { id } = request.params;
      const latest = await readSet(callerOf(request).id, id, {
        page: 1,
        size: LIMITS.homework,
        sort: "desc",
      });
      const { t } = readerOf(request);
      const set = latest.items.reverse();
      const deciding = set.map((event) => must(formatOf(services, event).columns[0]));
      const headings = set.flatMap(({ title, closesAt }, at) => {
        const name = `${title} (${calendar.day(closesAt)})`;
        return [name, `${name}: ${headingOf(must(deciding[at]), t)}`];
      });
      async function* rows(): AsyncIterable<Cell[]> {
        for await (const { user, marks } of rowsOf(services, id, set))
          yield [
            ...[user.name, user.username].map(guardedText),
            marks.filter(({ state }) => state === "done").length,
            marks.filter(({ state }) => state !== "excused").length,
            ...marks.flatMap(({ state, result }, at) => [t(WORDS[state]), result?.[must(deciding[at]).key]]),
          ];
      }
      const name = `homework-${calendar.day(clock.now())}`;
      return sendCsv(
        reply,
        name,
        [t("Name"), t("Username"), t("Done"), t("homework|Set"), ...headings],
        rows(),
      );
    },
  );
}
