import { noContent, idParams as params } from "#platform/public/contract.ts";
import {
  type Api,
  type Caller,
  type Cell,
  callerOf,
  createRateLimit,
  everyItem,
  headingOf,
  sendCsv,
  sharedOriginOf,
} from "#platform/public/http.ts";
import { languageOf, readerOf, type Services } from "#platform/public/server.ts";
import { attemptReply, standingList, standingsQuery } from "../../../contests/contract.ts";
import { startAttempt, statusOf } from "../../../contests/server/attempts.ts";
import { formatOf, loadContest } from "../../../contests/server/context.ts";
import { trySettling } from "../../../contests/server/settling.ts";
import { listStandings } from "../../../contests/server/standings.ts";
import { type Report, report } from "../../../matches/contract.ts";
import { REPORTS_PER_ACCOUNT } from "../../../matches/limits.ts";
import { reportOfContest, sendReport } from "../../../matches/server/report.ts";
import {
  admissionBody,
  entryParams,
  event,
  eventEditBody,
  eventList,
  eventsQuery,
  newEventBody,
  noticesReply,
  strikeBody,
} from "../../contract.ts";
import { PAGES } from "../../pages.ts";
import { isInCharge, loadVisible } from "../audience.ts";
import { calendarFileOf } from "../calendar-file.ts";
import { loadEvent, refusal } from "../collections.ts";
import { admitNewcomer, cancelEvent, closeEvent, editEvent, holdEvent, strikePlayer } from "../holding.ts";
import { isTooNew } from "../newcomers.ts";
import { noticesFor } from "../notices.ts";
import { listEvents, toEventView } from "../views.ts";

const tags = ["Events"];
const config = { access: "user" } as const;
const response = { 200: event };

export function holdingRoutes(api: Api, services: Services): void {
  /** An event that was just ended is settled before the reply, where its format allows. */
  async function settled<Reply extends { id: string }>(ending: Promise<Reply>): Promise<Reply> {
    const reply = await ending;
    await trySettling(services, reply.id);
    return reply;
  }

  api.post(
    "/api/events",
    { config, schema: { tags, summary: "Hold an event", body: newEventBody, response: { 201: event } } },
    async (request, reply) =>
      reply
        .code(201)
        .send(await holdEvent(services, callerOf(request), request.body, languageOf(request.headers))),
  );

  api.put(
    "/api/events/:id",
    {
      config,
      schema: {
        tags,
        summary: "Edit an event (its holder, or staff)",
        params,
        body: eventEditBody,
        response,
      },
    },
    (request) => editEvent(services, callerOf(request), request.params.id, request.body),
  );

  api.post(
    "/api/events/:id/close",
    { config, schema: { tags, summary: "End an event now (its holder, or staff)", params, response } },
    (request) => settled(closeEvent(services, callerOf(request), request.params.id)),
  );

  api.post(
    "/api/events/:id/admissions",
    {
      config,
      schema: {
        tags,
        summary: "Let in a player whose account is too new (its holder, or staff)",
        params,
        body: admissionBody,
        response,
      },
    },
    (request) => admitNewcomer(services, callerOf(request), request.params.id, request.body.username),
  );

  api.delete(
    "/api/events/:id",
    { config, schema: { tags, summary: "Cancel an event (its holder, or staff)", params, response } },
    (request) => settled(cancelEvent(services, callerOf(request), request.params.id)),
  );

  api.delete(
    "/api/events/:id/entries/:userId",
    {
      config: { access: "moderator" },
      schema: {
        tags,
        summary: "Strike a player's entry",
        params: entryParams,
        body: strikeBody,
        response: { 204: noContent },
      },
    },
    async (request, reply) => {
      await strikePlayer(services, callerOf(request), request.params, request.body.reason);
      return reply.code(204).send();
    },
  );
}

export function playingRoutes(api: Api, services: Services): void {
  const { store } = services;

  api.get(
    "/api/events",
    { schema: { tags, summary: "The events", querystring: eventsQuery, response: { 200: eventList } } },
    ({ query, caller }) => listEvents(services, query, caller),
  );

  api.get(
    "/api/events/notices",
    {
      config,
      schema: {
        tags,
        summary: "What has opened, and where the caller was overtaken or has won",
        response: { 200: noticesReply },
      },
    },
    async (request) => ({ notices: await noticesFor(services, callerOf(request).id) }),
  );

  api.get(
    "/api/events/:id",
    { config: { page: PAGES.event }, schema: { tags, summary: "An event", params, response } },
    async ({ params, caller }) =>
      toEventView(store, services, await loadVisible(store, params.id, caller?.id), caller),
  );

  api.post(
    "/api/events/:id/attempts",
    {
      config,
      schema: {
        tags,
        summary: "Start an attempt, or get the one in progress",
        params,
        response: { 200: attemptReply, 201: attemptReply },
      },
    },
    async (request, reply) => {
      const userId = callerOf(request).id;
      const { id, holderId } = await loadVisible(store, request.params.id, userId);
      const started = await startAttempt(services, id, userId, {
        id: holderId,
        async requireAdmission(reader) {
          if (await isTooNew(reader, services, await loadVisible(reader, id, userId), userId))
            throw refusal("events/account-too-new");
        },
        isRestricted: async (reader) => (await loadEvent(reader, id)).groupId !== undefined,
      });
      return reply.code(statusOf(started)).send(started);
    },
  );

  api.get(
    "/api/events/:id/standings",
    {
      schema: {
        tags,
        summary: "An event's standings, best first",
        params,
        querystring: standingsQuery,
        response: { 200: standingList },
      },
    },
    async ({ params, query, caller }) => {
      const { id } = await loadVisible(store, params.id, caller?.id);
      return listStandings(services, await loadContest(store, id), query, caller?.id);
    },
  );
}

export function fileRoutes(api: Api, services: Services): void {
  const { store, settings } = services;

  api.get(
    "/api/events/:id/standings.csv",
    { schema: { tags, summary: "An event's standings, as CSV", params } },
    async (request, reply) => {
      const contest = await loadContest(
        store,
        (await loadVisible(store, request.params.id, request.caller?.id)).id,
      );
      const [{ columns }, origin] = [formatOf(services, contest), sharedOriginOf(request, settings)];
      async function* rows(): AsyncIterable<Cell[]> {
        for await (const { place, user, result, attempts, link } of everyItem((query) =>
          listStandings(services, contest, { ...query, by: "place" }),
        ))
          yield [
            place,
            user.username,
            ...columns.map(({ key }) => result[key]),
            attempts,
            link && origin + link,
          ];
      }
      const { t } = readerOf(request);
      const figures = columns.map((column) => headingOf(column, t));
      return sendCsv(
        reply,
        `event-${contest.id}`,
        [t("Place"), t("Player"), ...figures, t("Attempts"), t("Replay")],
        rows(),
      );
    },
  );

  const limit = createRateLimit(REPORTS_PER_ACCOUNT, settings);
  async function readReport(caller: Caller, id: string, language: string): Promise<Report> {
    if (!(await isInCharge(store, await loadVisible(store, id, caller.id), caller)))
      throw refusal("events/not-your-report");
    await limit(caller.id);
    return reportOfContest(services, await loadContest(store, id), language);
  }

  api.get(
    "/api/events/:id/report",
    {
      config,
      schema: {
        tags,
        summary: "Each player by each question (its holder, or staff)",
        params,
        response: { 200: report },
      },
    },
    (request) => readReport(callerOf(request), request.params.id, languageOf(request.headers)),
  );

  api.get(
    "/api/events/:id/report.csv",
    { config, schema: { tags, summary: "The report, as CSV (its holder, or staff)", params } },
    async (request, reply) =>
      sendReport(
        reply,
        "event",
        await readReport(callerOf(request), request.params.id, languageOf(request.headers)),
      ),
  );

  api.get(
    "/api/events/:id.ics",
    { schema: { tags, summary: "An event, as a calendar file", params } },
    async (request, reply) => {
      const found = await loadVisible(store, request.params.id, request.caller?.id);
      const url = sharedOriginOf(request, settings) + found.link;
      return reply
        .type("text/calendar; charset=utf-8")
        .header("content-disposition", `attachment; filename="event-${found.id}.ics"`)
        .send(calendarFileOf(services, found, url, readerOf(request)));
    },
  );
}
