import { callerOf } from "#platform/public/http.ts";
import { owned } from "#platform/public/server.ts";
import { isoDate } from "#platform/public/shared.ts";
import { NOTHING_TO_CONVERT } from "#platform/public/store.ts";
import type { SitePart } from "../../part.ts";
import { noticeList, noticesQuery, readBody, readReply } from "../contract.ts";
import { PAGES } from "../pages.ts";
import { listNotices, notices, readMarks, readNotices } from "./notices.ts";

const tags = ["Notices"];
const config = { access: "user" } as const;

export function noticesPart(served: readonly SitePart[]): SitePart {
  const sources = served.flatMap((part) => part.notices ?? []);
  return {
    name: "notices",
    collections: [
      owned(notices, {
        owner: "userId",
        quota: "`MOST_NOTICES`",
        onMerge: { id: ({ subject }, heirId) => `${heirId}/${subject}` },
        exported: {
          name: "notices",
          by: "at",
          view: ({ code, values, at, isRead }) => ({ code, values, date: isoDate(at), read: isRead }),
        },
      }),
      owned(readMarks, { owner: "id", quota: "One", onMerge: "drop" }),
    ],
    migrations: [NOTHING_TO_CONVERT],
    pages: PAGES,
    routes(api, services) {
      api.get(
        "/api/notices",
        {
          config,
          schema: {
            tags,
            summary: "The caller's notices",
            querystring: noticesQuery,
            response: { 200: noticeList },
          },
        },
        (request) => listNotices(services, sources, callerOf(request).id, request.query),
      );
      api.post(
        "/api/notices/read",
        {
          config,
          schema: { tags, summary: "Mark notices as read", body: readBody, response: { 200: readReply } },
        },
        (request) => readNotices(services, sources, callerOf(request).id, request.body.ids),
      );
    },
  };
}
