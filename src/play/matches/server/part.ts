import { idParams as params } from "#platform/public/contract.ts";
import { type Api, type Caller, callerOf, createRateLimit, screenTokens } from "#platform/public/http.ts";
import { languageOf, type Services } from "#platform/public/server.ts";
import { createAnswerer } from "#platform/public/sockets.ts";
import { inspectEach, NOTHING_TO_CONVERT, type Store } from "#platform/public/store.ts";
import type { Accounts } from "#site/public/server.ts";
import { contests } from "../../contests/server/collections.ts";
import type { PlayPart } from "../../part.ts";
import {
  actionBody,
  attachments,
  attachmentsQuery,
  match,
  type Report,
  report,
  requests,
  stepBody,
} from "../contract.ts";
import { ATTACHMENT_REQUESTS, REPORTS_PER_ACCOUNT } from "../limits.ts";
import { PAGES } from "../pages.ts";
import { COLLECTIONS, deleteAccount, mergeAccount } from "./account.ts";
import { act, next, pause } from "./acting.ts";
import { readAttachments } from "./attachments.ts";
import { catchUpAll, loadCurrent } from "./clock.ts";
import { loadMatch, matches, states, storeStatesAsText } from "./collections.ts";
import { admitLatecomers } from "./latecomers.ts";
import { reportOfMatch, sendReport } from "./report.ts";
import { requireViewer, viewFor } from "./views.ts";
import { watchersOf } from "./watchers.ts";

const tags = ["Matches"];
const response = { 200: match };
/** Each of these can be sent twice to no effect, and a saved reply would show a phase that is over. */
const config = { access: "session", ignoresKey: true } as const;

function routes(api: Api, services: Services): void {
  api.addHook("onClose", async () => watchersOf(services).stop());

  api.get(
    "/api/matches/:id",
    {
      config: { subject: { kind: "contest", param: "id" } },
      schema: {
        tags,
        summary: "A match, as the caller sees it: a player, the host or the screen",
        params,
        response,
      },
    },
    async ({ params, caller, headers }) => {
      const found = await loadCurrent(services, params.id);
      const viewer = await requireViewer(services, found, caller, { tokens: screenTokens(headers) });
      return viewFor(services, await admitLatecomers(services, found), viewer);
    },
  );

  const limitAttachments = createRateLimit(ATTACHMENT_REQUESTS, services.settings);
  api.get(
    "/api/matches/:id/attachments",
    {
      config: { subject: { kind: "contest", param: "id" } },
      schema: {
        tags,
        summary: "Large things that a view refers to, such as drawings",
        params,
        querystring: attachmentsQuery,
        response: { 200: attachments },
      },
    },
    async ({ params, query, caller, headers }) => {
      const found = await loadCurrent(services, params.id);
      const viewer = await requireViewer(services, found, caller, { tokens: screenTokens(headers) });
      await limitAttachments(viewer.userId ?? found.id);
      return { items: await readAttachments(services, found, viewer, query.keys?.split(",") ?? []) };
    },
  );

  const limit = createRateLimit(REPORTS_PER_ACCOUNT, services.settings);
  async function readReport(caller: Caller, id: string, language: string): Promise<Report> {
    await limit(caller.id);
    return reportOfMatch(services, caller, id, language);
  }

  api.get(
    "/api/matches/:id/report",
    {
      config,
      schema: { tags, summary: "Each player by each question (the host)", params, response: { 200: report } },
    },
    (request) => readReport(callerOf(request), request.params.id, languageOf(request.headers)),
  );

  api.get(
    "/api/matches/:id/report.csv",
    { config, schema: { tags, summary: "The report, as CSV (the host)", params } },
    async (request, reply) =>
      sendReport(
        reply,
        "match",
        await readReport(callerOf(request), request.params.id, languageOf(request.headers)),
      ),
  );

  api.post(
    "/api/matches/:id/actions",
    { config, schema: { tags, summary: "Act in the current phase", params, body: actionBody, response } },
    (request) => act(services, callerOf(request), request.params.id, request.body),
  );

  api.post(
    "/api/matches/:id/next",
    { config, schema: { tags, summary: "End that phase (the host)", params, body: stepBody, response } },
    (request) => next(services, callerOf(request), request.params.id, request.body.step),
  );

  for (const [action, summary] of [
    ["pause", "Stop the clock (the host)"],
    ["resume", "Start the clock again (the host)"],
  ] as const)
    api.post(
      `/api/matches/:id/${action}`,
      { config, schema: { tags, summary, params, response } },
      (request) => pause(services, callerOf(request), request.params.id, action === "pause"),
    );
}

/** A socket watches one match at a time. */
function serve(accounts: Accounts): void {
  const [answer, watchers] = [createAnswerer(accounts, requests), watchersOf(accounts)];
  accounts.realtime.channel.on("connection", (socket) =>
    answer(socket, {
      async "match:watch"({ matchId }, caller) {
        const found = await loadMatch(accounts.store, matchId);
        const viewer = await requireViewer(accounts, found, caller, { screenOf: socket.data.screenOf }).catch(
          async (error) => {
            // To someone outside its group, there is no such match.
            await accounts.requireVisible({ kind: "contest", id: matchId }, caller?.id);
            throw error;
          },
        );
        // Before it is read, so that no change falls between the two.
        watchers.watch(socket, found, viewer);
        return viewFor(
          accounts,
          await admitLatecomers(accounts, await loadCurrent(accounts, matchId)),
          viewer,
        );
      },
      "match:act": ({ matchId, ...form }, caller) => act(accounts, caller, matchId, form),
    }),
  );
}

function check(store: Store): AsyncIterable<string> {
  return inspectEach(store, matches, async (reader, { id, contestId, revision }) => {
    if (!(await reader.get(contests, contestId))) return `The match ${id} has no contest.`;
    return (
      ((await reader.get(states, id))?.revision ?? Infinity) > revision &&
      `The match ${id} has no state that fits it.`
    );
  });
}

export const matchesPart: PlayPart = {
  name: "matches",
  collections: COLLECTIONS,
  migrations: [NOTHING_TO_CONVERT, storeStatesAsText],
  pages: PAGES,
  routes,
  sockets: { namespace: "/", requests, serve },
  async tick(services) {
    await catchUpAll(services);
    await watchersOf(services).refreshAll();
  },
  check,
  mergeAccount,
  deleteAccount,
};
